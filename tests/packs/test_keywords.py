"""Retyped and new keywords, and rules that are only printed: how they play, read and travel."""

import pytest
from pydantic import ValidationError

from builder.army.checks import check_army
from builder.army.regiments import list_regiments
from builder.battles.battle_pack import catalogue_of
from builder.battles.session import Session
from builder.bots.roster import make_bot
from builder.english.components import disk_text
from builder.english.glossary import NOT_PLAYED, glossary, terms_used
from builder.english.notes import is_cut_short, note_lines, notes_in_full
from builder.formats.json.layout import to_json
from builder.lab.odds.duels import charge_odds
from builder.model.army import Army, Regiment
from builder.model.battle import Battle
from builder.model.components import BUILT_IN_KEYWORDS, GivenKeyword, KeywordDefinition, TerrainSide
from builder.model.pack import Pack
from builder.model.scenario import pitched_battle
from builder.model.vocabulary.abilities import Ability
from builder.packs.checks import check_pack
from builder.packs.edits import as_checked, blanks, with_entry
from builder.packs.game_data import game_data
from builder.packs.needs import self_contained
from builder.packs.notices import document_notices, game_notices, series_notices
from builder.packs.pairing import catalogue_for
from builder.printing.options import PrintOptions
from builder.printing.print_and_play import packs_html
from builder.printing.roster import roster_html
from builder.printing.scenario_sheet import scenario_html
from tests.engine.table import Table, dead, home_made


def new_keyword(number, when, effect, **fields):
    ability = Ability(when=when, effects=[effect], **fields)
    return KeywordDefinition(id="spite", name="Spite", number=number, abilities=[ability])


SPITE = new_keyword(
    "damage", "engages", {"do": "damage", "amount": 1, "type": "magic"}, select={"pick": "it"}
)


def holder(keyword, value=1, **fields):
    return home_made("imp", new_keywords=[GivenKeyword(keyword=keyword, value=value)], **fields)


def library(catalogue, *entries):
    return catalogue.with_packs(Pack(id="mine", name="Mine").holding(entries))


def army(*units, name="Imps"):
    regiments = [Regiment(hero="karl-franz", units=units)]
    return Army(name=name, regiments=regiments, command_cards=["attack", "approach"])


def sent(document, catalogue):
    return type(document).model_validate_json(to_json(self_contained(document, catalogue)))


def test_the_core_box_has_an_entry_for_each_built_in_keyword(catalogue):
    assert set(catalogue.keywords) == BUILT_IN_KEYWORDS
    assert all(glossary(catalogue)[key].name.startswith(k.name) for key, k in catalogue.keywords.items())


def test_a_built_in_keyword_cannot_be_given_abilities():
    with pytest.raises(ValidationError, match="only its text"):
        SPITE.but(id="flying")


@pytest.mark.parametrize(
    ("keyword", "text"),
    [
        (SPITE, "deal X magic damage to that enemy"),
        (
            new_keyword("damage", "always", {"do": "snare", "amount": {}, "type": "magic"}),
            "d6+X magic damage",
        ),
        (new_keyword("stat", "always", {"do": "stat", "stat": "attack", "by": -1}), "loses X attack"),
        (new_keyword("keyword", "always", {"do": "keyword", "name": "impact", "value": 1}), "gains impact X"),
        (new_keyword("ward", "always", {"do": "ward", "amount": 1}), "any damage it takes by X"),
        (new_keyword("roll", "always", {"do": "save", "on": 5}), "roll of X or more"),
        (
            new_keyword("roll", "wounded", {"do": "token", "change": "heal"}, condition={"roll": 6}),
            "X or more",
        ),
        (
            new_keyword("count", "focus", {"do": "token", "change": "heal"}, select={"pick": "choose"}),
            "X disks",
        ),
    ],
)
def test_x_is_written_where_its_number_is_played(catalogue, keyword, text):
    own = library(catalogue, keyword, holder(keyword, 4).but(stamina=1))
    term = glossary(own)["spite"]
    assert (term.name, term.assumed) == ("Spite X", False) and text in term.text
    assert disk_text(own.disks["imp"], own) == ["Spite 4"]
    plain = home_made("imp", abilities=own.disks["imp"].played_abilities)
    assert disk_text(plain, own) == [term.text.replace("X", "4")]
    assert not check_pack(own.packs["mine"], own).warnings


def test_an_x_that_stands_for_nothing_is_pointed_out(catalogue):
    pack = Pack(id="mine", name="Mine", keywords=[SPITE.but(number="ward")])
    assert [fault.code for fault in check_pack(pack, catalogue).warnings] == ["idle-number"]


def test_a_roll_is_printed_as_it_is_played():
    given = GivenKeyword(keyword=new_keyword("roll", "always", {"do": "save", "on": 5}), value=9)
    assert given.number == given.abilities[0].effects[0].on == 6


def test_the_engine_and_the_odds_play_a_new_keyword(catalogue):
    t = Table(own={"disks": [holder(SPITE, 3)]})
    enemy = t.enemy(x=450)
    t.flip(t.add("imp"))
    assert enemy.damage == 3
    own = library(catalogue, holder(SPITE, 9, attack=0))
    assert charge_odds(own, "imp", "orc-boyz").of(1).destroyed == 1


def test_a_bot_uses_a_new_keywords_focus_ability():
    bolt = {"do": "damage", "amount": 1, "type": "magic"}
    keyword = new_keyword("damage", "focus", bolt, select={"pick": "target", "where": {"side": "enemy"}})
    t = Table(own={"disks": [holder(keyword, 9, movement=None)]})
    enemy, bot = t.enemy("orc-boyz", 600), make_bot("quick", 0, 0)
    t.activate(t.add("imp"))
    while t.state.activation:
        t.game.apply(bot.decide(t.game))
    assert dead(enemy)


def test_disks_follow_a_changed_keyword_and_outlast_a_deleted_one(catalogue):
    imp, renamed = holder(SPITE, 2), SPITE.but(name="Malice")
    assert disk_text(library(catalogue, renamed, imp).disks["imp"], catalogue) == ["Malice 2"]
    assert with_entry(Pack(id="mine", name="", disks=[imp]), renamed).disks == (holder(renamed, 2),)
    alone = library(catalogue, imp)
    assert [term.name for term in terms_used([alone.disks["imp"]], alone)] == ["Spite X"]
    assert not check_pack(alone.packs["mine"], alone).errors


def test_recruiting_goes_by_a_keyword(catalogue):
    def errors(keyword, copies):
        own = library(catalogue, holder(keyword, size="large", points=2))
        listed = list_regiments(own.disks["karl-franz"], own, exact=False).options
        faults = {fault.code for fault in check_army(army(*["imp"] * copies), own).errors} - {"card-count"}
        assert (("imp",) * copies in {option.added for option in listed}) == (not faults)
        return faults

    light = KeywordDefinition(id="light", name="Light", counts_as="small")
    assert errors(light.but(counts_as=None), 3) == {"copies", "small-units"}
    assert errors(light, 3) == set()
    assert errors(light.but(most_copies=2), 3) == {"copies"}
    assert glossary(library(catalogue, light))["light"].text == "Counts as a small unit when it is recruited."


def test_retyped_text_is_not_our_reading_and_says_how_it_is_played(catalogue):
    flying, ours = catalogue.keywords["flying"], glossary(catalogue)["flying"]
    term = glossary(library(catalogue, flying.but(text="Soars\nover all.")))["flying"]
    assert (term.text, term.assumed) == ("Soars over all.", False) and ours.text in term.played
    assert ours.assumed and not glossary(library(catalogue, as_checked(flying)))["flying"].assumed


def test_keywords_travel_with_an_army_onto_paper_and_into_a_saved_battle(catalogue):
    flying = catalogue.keywords["flying"].but(text="Soars <over> all.")
    unused = catalogue.keywords["poison"].but(text="Stings.")
    imps = sent(army("imp"), library(catalogue, flying, unused, SPITE, holder(SPITE, 3)))
    assert imps.packs[0].keywords == (flying, SPITE)
    assert "Flying" in " ".join(document_notices(imps, catalogue))
    page = roster_html([imps], catalogue, PrintOptions())
    assert all(words in page for words in ("Soars &lt;over&gt; all.", "Spite 3", "deal X magic damage"))
    session = Session.begin(catalogue, pitched_battle(2), [army(), imps], 1)
    saved = Battle.model_validate_json(to_json(session.record()))
    played = catalogue_of(saved)
    assert glossary(played)["flying"].text == flying.text
    assert any(disk.spec.triggered for disk in Session.resume(saved).game.state.disks)


def test_a_scenario_carries_the_text_of_its_own_terrain(catalogue):
    own = library(catalogue, catalogue.keywords["rough"].but(text="Boggy."))
    bog = blanks("empire")["terrain"].but(sides=[TerrainSide(name="Bog", keywords=["rough"])])
    pieces = [{"id": "bog", "card": bog.id, "x": 400, "y": 400}]
    scenario = sent(pitched_battle(2).but(terrain_mode="fixed", own_terrain=[bog], pieces=pieces), own)
    assert glossary(catalogue_for(scenario, catalogue))["rough"].text == "Boggy."


def test_two_armies_play_their_own_versions_of_a_keyword(catalogue):
    harsher = SPITE.but(number=None)
    armies = [sent(army("imp"), library(catalogue, each, holder(each, 3))) for each in (SPITE, harsher)]
    data = game_data(library(catalogue, SPITE, holder(SPITE, 3)), pitched_battle(2), armies)
    disks = [data.catalogue.disks[each.regiments[0].units[0]] for each in data.armies]
    assert [disk.played_abilities[0].effects[0].amount for disk in disks] == [3, 1]


def test_rules_in_own_words_are_printed_and_marked_as_not_played(catalogue):
    stench = KeywordDefinition(id="stench", name="Stench", text="Allies keep away.")
    card = catalogue.command_cards["attack"].but(own_rule="Shout first.")
    own = library(catalogue, stench, card, holder(stench, own_rule="Never retreats.", note="Rerolls ones."))
    scenario, armies = pitched_battle(2).but(own_rule="It rains."), [army("imp"), army()]
    said = game_notices(own, scenario, armies)
    assert [line.removeprefix("Not played, only printed: ") for line in said if "Not played" in line] == [
        "the scenario's own rule, “It rains.”",
        "the own rule of imp, “Never retreats.”",
        "the keyword Stench, “Allies keep away.”",
        f"the own rule of {card.name}, “Shout first.”",
        "any rule in the note on imp.",
    ]
    assert series_notices(own, scenario, [armies]) == said
    assert glossary(own)["stench"].played == NOT_PLAYED
    assert "Own rule: Never retreats." in roster_html(armies[:1], own, PrintOptions())
    assert "Own rule: It rains." in scenario_html([scenario], own, PrintOptions())


def test_a_printed_pack_explains_its_new_keywords_with_their_own_rules(catalogue):
    keyword = SPITE.but(own_rule="Hiss when it does.")
    pack = Pack(id="mine", name="Mine", disks=[holder(keyword)], keywords=[keyword])
    assert "to that enemy. Hiss when it does." in packs_html([pack], catalogue, PrintOptions())
    assert "Hiss" not in glossary(catalogue.with_packs(pack))["spite"].played


def test_a_long_own_rule_is_printed_in_full_after_the_roster():
    disk = home_made("imp", own_rule="Very long. " * 40, note="Short.")
    assert is_cut_short(disk) and note_lines(disk)[1] == "Note: Short."
    assert notes_in_full([disk])[0] == ("imp", disk.own_rule.strip())
