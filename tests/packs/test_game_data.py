from concurrent.futures import ThreadPoolExecutor
from itertools import permutations
from pathlib import Path

import pytest

from builder.battles.session import Session
from builder.engine.matchup import Matchup
from builder.engine.specs.components import Unplayable
from builder.lab.ranking import Ranking
from builder.lab.reports.ranking_report import ranking_findings
from builder.lab.simulation import Simulation
from builder.lab.trials import gauntlet
from builder.model.army import Army, Regiment
from builder.model.battle import Battle, Contestant
from builder.model.catalogue import Catalogue, standing
from builder.model.pack import Pack
from builder.model.scenario import StartingDisk, pitched_battle
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter
from builder.packs.needs import self_contained
from builder.packs.notices import game_notices

PLAIN = Army(
    name="Plain", regiments=[Regiment(hero="karl-franz", units=["huntsmen"])], command_cards=["push"]
)
FIELD = pitched_battle(2)


@pytest.fixture
def buffed(errata):
    return self_contained(PLAIN.but(name="Buffed"), errata("Theirs", attack=9))


@pytest.fixture
def club(catalogue):
    return Catalogue(catalogue.packs.values(), catalogue.rules.but(rounds=3), "Club")


def sample(name):
    return Army.model_validate_json(
        (Path(__file__).parent / f"samples/carried/{name}.army.json").read_bytes()
    )


def huntsmen(matchup):
    return [side.recruits[1].spec.model for side in matchup.sides]


def test_each_side_plays_its_own_version_and_the_notices_say_where_they_differ(catalogue, buffed):
    usual = catalogue.disks["huntsmen"].attack
    mine, theirs = huntsmen(Matchup(catalogue, FIELD, [PLAIN, buffed]))
    assert (mine.attack, theirs.attack, standing(theirs)) == (usual, 9, "corrected")
    assert game_notices(catalogue, FIELD, [PLAIN, buffed]) == [
        "Corrected by “Theirs”, which “Buffed” carries: Huntsmen.",
        f"Each army plays its own version of Huntsmen: attack {usual} in “Plain”; attack 9 in “Buffed”.",
    ]


def test_a_battle_between_two_versions_is_saved_and_resumed(catalogue, buffed):
    session = Session.begin(catalogue, FIELD, [buffed, PLAIN], 3, [Contestant(bot="quick")] * 2)
    session.play_bots()
    again = Session.resume(Battle.model_validate_json(session.record().model_dump_json()))
    assert again.steps == session.steps and huntsmen(again.matchup) == huntsmen(session.matchup)


def test_a_scenarios_corrections_reach_its_own_army_and_not_a_guest(catalogue, errata):
    own = PLAIN.but(name="Garrison")
    scenario = FIELD.but(seats=[FIELD.seats[0].but(army=own), FIELD.seats[1]])
    scenario = self_contained(scenario, errata("Theirs", attack=9))
    attacks = [disk.attack for disk in huntsmen(Matchup(catalogue, scenario, [own, PLAIN]))]
    assert attacks == [9, catalogue.disks["huntsmen"].attack]


def test_starting_places_and_goals_find_an_armys_own_version(catalogue, buffed):
    goal = Goal(kind="destroy", disks=Filter(disks=["huntsmen"]))
    seat = FIELD.seats[0].but(disks=[StartingDisk(id="a", disk="huntsmen", x=300, y=300)], goals=[goal])
    [side, _] = Matchup(catalogue, FIELD.but(seats=[seat, FIELD.seats[1]]), [buffed, PLAIN]).sides
    [_, placed] = side.recruits
    assert placed.start == (300, 300) and placed.spec.model.attack == 9
    assert placed.spec.fits(side.objectives[0].where, 0)


def test_an_army_cannot_borrow_a_disk_that_only_its_opponent_carries(catalogue):
    pack = Pack(id="hill", name="Hill", disks=[catalogue.disks["huntsmen"].but(id="ogres")])
    lacking = PLAIN.but(regiments=[Regiment(hero="karl-franz", units=["ogres"])])
    with pytest.raises(Unplayable, match="ogres"):
        Matchup(catalogue, FIELD, [lacking.but(packs=[pack]), lacking])


def test_an_armys_own_deployment_card_does_not_join_the_draft(catalogue):
    card = next(iter(catalogue.deployment_cards.values())).but(id="mine", disks=20)
    army = PLAIN.but(deployment_cards=["mine"], packs=[Pack(id="own", name="Own", deployment_cards=[card])])
    matchup = Matchup(catalogue, FIELD, [army, PLAIN])
    assert matchup.sides[0].zone_cards[0].disks == 20
    assert [zone.model for zone in matchup.components.zones] == list(catalogue.deployment_cards.values())


def test_a_game_has_one_set_of_rules_wherever_the_armies_sit_and_says_whose(catalogue, club):
    friend = self_contained(PLAIN.but(name="Friend"), club)
    games = [
        (FIELD, [friend, PLAIN], 5, "the built-in rules, and not by those of “Friend”"),
        (FIELD, [friend, friend], 3, "the rules that came with the armies"),
        (self_contained(FIELD, club), [PLAIN, PLAIN], 3, "the rules that came with “Pitched battle”"),
    ]
    for scenario, armies, rounds, whose in games:
        for seated in permutations(armies):
            assert Matchup(catalogue, scenario, seated).rounds == rounds
            assert game_notices(catalogue, scenario, seated)[-1] == f"The game is played by {whose}."


def test_rules_chosen_at_the_table_come_before_a_scenarios(catalogue, club):
    chosen = catalogue.rules.but(rounds=2)
    session = Session.begin(catalogue, self_contained(FIELD, club), [PLAIN] * 2, 1, rules=chosen)
    assert session.matchup.rounds == 2 and "the rules chosen for it" in session.notices[-1]


def test_an_armys_data_changes_no_game_that_it_is_not_in(catalogue):
    plain, orcs, buffed = (sample(name) for name in ("plain", "orcs", "buffed"))

    def played(*trials):
        with ThreadPoolExecutor(1) as executor:
            return Simulation(catalogue, trials, 8, detail=True).run(executor)

    a, b = (gauntlet(FIELD, army, [orcs], 1) for army in (plain, buffed))
    together = played(a, b)
    assert [each.disks for each in together.trial_totals] == [played(t).trial_totals[0].disks for t in (a, b)]
    assert together.entrant_rate(0, 1).value > together.entrant_rate(0, 0).value
    said = [
        row.label
        for section in ranking_findings(Ranking(catalogue, a, [plain, buffed], 0)).sections
        for row in section.rows
    ]
    assert any(line.startswith("Each army plays its own version of Knights Panther") for line in said)

    def orcs_record(third):
        totals = played(gauntlet(FIELD, plain, [orcs, third], 1)).trial_totals[0]
        return {key: value for key, value in totals.disks.items() if key[0] == 1}

    assert orcs_record(buffed) == orcs_record(plain) != {}


def test_each_army_is_checked_on_its_own_data_before_it_plays(run):
    value = run("simulate carried/plain.army.json carried/friend.army.json --games 2 --jobs 1 --json")
    assert not any("breaks the rules" in line for line in value["notices"])
    assert any("own version of Steam Tank" in line for line in value["notices"])
