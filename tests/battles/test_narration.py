import re
from pathlib import Path

from builder import engine
from builder.battles.assist.action_options import action_options, instruction_for
from builder.battles.narration.ability_lines import AbilityLine
from builder.battles.narration.disk_stats import battle_stats
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.log import narrate
from builder.battles.narration.prompts import prompt
from builder.battles.narration.score_breakdown import objectives_of, result_of
from builder.battles.narration.sentences import sentence
from builder.battles.narration.stat_breakdown import current_stats, lasting_effects
from builder.engine.actions import DONE, Action
from builder.english.components import disk_lines
from builder.model.army import Army
from builder.model.battle import Contestant, EventRecord
from builder.model.pack import Pack
from builder.model.scenario import pitched_battle


def log(session, first=0, viewer=None):
    return [line.text for line in narrate(session.steps[first:], session.names, viewer, first)]


def activate_first_disk(session):
    session.apply(DONE)
    while session.game.decision.kind == "command":
        session.apply(session.game.options()[0])
    session.apply(Action.activate(0))
    return session.last_step


def test_a_charge_is_one_line_with_its_disks(table):
    session = table((0, "knights-panther", 100, 100), (1, "river-troll", 230, 100))
    first = activate_first_disk(session)
    width = 2 * session.game.state.disks[0].radius
    session.apply(Action.flip(0, 100 + width, 100))
    session.apply(Action.flip(0, 100 + 2 * width, 100))
    line = narrate(session.steps[first:], session.names, 0, first)[0]
    assert line.text == "Knights Panther flip twice, onto River Troll, and deal 3 damage on impact."
    assert (line.disks, line.step, line.player) == ((0, 1), first + 1, 0)


def test_a_volley_is_one_line_and_twins_are_told_apart(table):
    session = table(
        (0, "reikland-crossbowmen", 100, 100), (1, "orc-boyz", 200, 100), (1, "orc-boyz", 260, 100)
    )
    for face in ("scatter", "hit", "miss", "critical"):
        session.apply(Action.edit_battle_die(face))
    first = activate_first_disk(session)
    session.apply(Action.shoot(0, 1))
    assert log(session, first)[:2] == [
        "Reikland Crossbowmen shoot at Orc Boyz 1 and roll a scatter to Orc Boyz 2 (then a hit), a miss and "
        "a critical, dealing 3 damage each to Orc Boyz 2 and Orc Boyz 1.",
        "Orc Boyz 1 get an activation token.",
    ]
    mirror = table((0, "teclis", 100, 100), (1, "teclis", 300, 300))
    assert [disk.name for disk in mirror.names.disks] == ["Teclis (south)", "Teclis (north)"]


def test_a_disk_that_hurts_itself_is_told_why(table):
    session = table((0, "bright-wizard", 100, 100), (1, "river-troll", 200, 100))
    session.apply(Action.edit_token(0, "damage", 3))
    first = activate_first_disk(session)
    session.apply(Action.use_magic(0, 1))
    told = log(session, first)
    assert "After using magic, Bright Wizard takes 1 damage." in told
    assert "Bright Wizard is destroyed by its own special rule, after using magic." in told
    fate = battle_stats(session.record()).disks[0].fate_in_words(session.names)
    assert fate == "Destroyed in round 1 by its own special rule, after using magic"


def volley(table, shooter, target, *faces):
    session = table((0, shooter, 100, 100), (1, target, 200, 100))
    for face in faces:
        session.apply(Action.edit_battle_die(face))
    first = activate_first_disk(session)
    session.apply(Action.shoot(0, 1))
    return log(session, first)


def test_what_is_resisted_is_told_with_the_volley(table):
    told = volley(table, "arrer-boyz", "knights-panther", "hit", "hit")
    assert [line for line in told if "resist" in line] == [
        "Arrer Boyz shoot at Knights Panther and roll 2 hits, dealing 2 damage after 2 is resisted."
    ]


def test_a_misfire_is_one_line(table):
    told = volley(table, "hellblaster-volley-gun", "orc-boyz", "miss", "miss", "miss")
    assert [line for line in told if "After" in line or "wound" in line] == [
        "After shooting, Hellblaster Volley Gun takes a wound."
    ]


def test_a_rule_that_finds_no_token_to_change_is_not_told(table):
    told = volley(table, "reikland-crossbowmen", "grimgor-ironhide", "hit", "hit", "miss")
    assert "Grimgor Ironhide takes a wound." in told and not any("token" in line for line in told)


def test_spent_magic_is_not_offered(table):
    session = table((0, "teclis", 100, 100), (1, "river-troll", 200, 100))
    activate_first_disk(session)
    assert "Magic" in [option.title for option in action_options(session.game)]
    session.apply(Action.use_magic(0, 1))
    assert "Magic" not in [option.title for option in action_options(session.game)]


def test_every_kind_of_event_has_words(played):
    table = Path(engine.__file__).with_name("events.py").read_text(encoding="utf-8")
    rows = [row.split("|")[1] for row in table.splitlines() if row.startswith("| `")]
    kinds = re.findall(r"`(.+?)`", " ".join(rows))
    assert len(kinds) > 30
    for kind in kinds:
        text = {"turn-order": "alone", "place": "deploy", "token": "heal"}.get(kind, "")
        said = [sentence(EventRecord(kind, 0, disk, 1, 2, text), played.names) for disk in (0, -1)]
        assert any(f": {kind}" not in words for words in said), kind


def test_secrets_are_kept(played):
    secrets = {e.player: e.text for step in played.steps for e in step.events if e.kind == "objective"}
    for viewer, known in ((0, [0]), (1, [1]), (-1, []), (None, [0, 1])):
        text = " ".join(log(played, viewer=viewer))
        assert [seat for seat in (0, 1) if secrets[seat] in text] == known
    reasons = " ".join(part.reason for part in objectives_of(played.game_at(100), 0))
    assert secrets[0] in reasons and secrets[1] not in reasons


def test_whole_games_are_prompted_told_and_counted(play):
    kinds = set()

    def watch(session):
        decision, names = session.game.decision, session.names
        said = prompt(session.game, names)
        assert said.text.startswith(f"{names.player(decision.player)}: ") and "a disk may" not in said.text
        assert bool(said.done) == (DONE in session.game.options())
        for disk in session.game.state.field[:2]:
            assert all(s.causes or s.current == s.printed for s in current_stats(session.game.state, disk.id))
        kinds.add(decision.kind)

    for seed in range(5, 9):
        session = play(seed, 2 + seed % 3, watch)
        battle = session.record()
        assert DisplayNames.of_battle(battle).disks == session.names.disks
        assert not [line for line in log(session) if re.search(r"^Event|a disk|Nobody|  |: \.", line)]
        assert not [line for line in log(session) if re.search(r"(its|their) ability|destroyed\.", line)]
        assert re.search(" wins? in round", prompt(session.game, session.names).text)
        for seat, points in enumerate(battle.result.scores):
            assert sum(part.points for part in battle.result.parts if part.seat == seat) == points
        for did, disk in zip(battle_stats(battle).disks, session.frames[-1].disks, strict=True):
            assert (did.fate == "survived") == (disk.place == "field")
            assert (did.fate in ("destroyed", "stranded")) == (disk.place == "casualties")
    assert kinds >= {"initiative", "scenario-card", "draft", "zone", "deploy", "command", "turn", "pick"}


def test_what_each_disk_did(table, catalogue):
    session = table((1, "orc-boyz", 100, 100), (0, "knights-panther", 110, 100))
    session.apply(Action.edit_melee())
    boyz, knights = battle_stats(session.record()).disks
    assert (knights.dealt, knights.taken, knights.kills, knights.fate) == (5, 2, 1, "survived")
    assert boyz.fate_in_words(session.names) == "Destroyed by Knights Panther"


def test_card_plays_are_counted(played):
    shown = [(e.player, e.text) for step in played.steps for e in step.events if e.kind == "card"]
    assert sorted(battle_stats(played.record()).cards.elements()) == sorted(shown) != []


def test_stats_give_their_causes(table, catalogue):
    frightening = next(d for d in catalogue.disks.values() if "fear" in [k.name for k in d.keywords])
    session = table((0, "knights-panther", 100, 100), (1, frightening.id, 110, 100))
    session.apply(Action.edit_token(0, "empowered", 1))
    assert str(current_stats(session.game.state, 0)[1]) == "Attack 5 (printed 5, +1 empowered, −1 from fear)"


def test_lasting_effects_are_named_with_their_text(played):
    step, disk = next(
        (n, d) for n, frame in enumerate(played.frames) for d in frame.disks if d.lasting_effects
    )
    found = lasting_effects(played.game_at(step).state, disk.number)
    assert found[0].source == disk.lasting_effects[0] and found[0].text.endswith(".")


def test_a_result_says_you_only_of_the_one_persons_objective(played):
    def told_as_yours(*contestants):
        parts = result_of(played.game.state, contestants).parts
        theirs = {part.seat for part in parts if "they score" in part.reason.lower()}
        assert not any(re.search(r"\byour?\b", part.reason) for part in parts if part.seat in theirs)
        return {0, 1} - theirs

    assert told_as_yours(Contestant(bot="quick"), Contestant()) == {1}
    assert not told_as_yours(Contestant(), Contestant())


def test_a_hero_is_not_called_it(table):
    session = table((0, "karl-franz", 100, 100), (0, "steam-tank", 300, 100))
    for disk in (0, 1):
        session.apply(Action.edit_token(disk, "damage", 1))
    assert log(session)[-2:] == [
        "Karl Franz has their damage set to 1 by hand.",
        "Steam Tank has its damage set to 1 by hand.",
    ]


def test_a_new_keyword_is_named_as_it_acts(catalogue):
    ability = {
        "when": "focus",
        "select": {"pick": "self"},
        "effects": [{"do": "damage", "amount": 1, "type": "physical"}],
    }
    keyword = {"id": "brittle", "name": "Brittle", "abilities": [ability]}
    disk = catalogue.disks["orc-boyz"].model_dump() | {"new_keywords": [{"keyword": keyword}]}
    pack = Pack.model_validate({"id": "mine", "name": "Mine", "disks": [disk]})
    names = DisplayNames(pitched_battle(2), [Army()] * 2, [Contestant()] * 2, pack.disks, [0], catalogue)
    used, hurt = (EventRecord(kind, 0, 0, 0, 1, "Orc Boyz") for kind in ("ability", "damage"))
    assert AbilityLine(used, [hurt], names).words() == "by focusing, Orc Boyz use Brittle and take 1 damage"


def test_advice_says_which_of_several_shots_to_take(table):
    session = table((0, "steam-tank", 100, 100), (1, "river-troll", 200, 100))
    told = instruction_for(session.game, [Action.shoot(0, 1, 2)], session.names)
    assert told == "Shoot at River Troll with Steam Tank (3 dice, short range)."


def test_a_rule_for_wounds_says_that_the_disk_must_survive(catalogue):
    (line,) = disk_lines(catalogue.disks["grimgor-ironhide"], catalogue)
    assert line.startswith("When this disk survives a wound, ")
