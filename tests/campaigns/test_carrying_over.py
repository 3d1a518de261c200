from pathlib import Path

import pytest

from builder.army.collection import shortages
from builder.battles.session import Session
from builder.campaigns import edits
from builder.campaigns.carrying import with_home_made
from builder.campaigns.results import WrongBattle, battle_result
from builder.campaigns.staging import check_muster, chosen_armies, stage
from builder.campaigns.standing import standing_of
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.formats.json.documents import from_json, to_json
from builder.model.army import Regiment
from builder.model.battle import Contestant
from builder.model.campaign import HeldPlace, PlaceTaken, PointsBonus, VeteranReward
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.pack import Pack
from builder.model.scenario import Marker
from builder.packs.pairing import catalogue_for
from builder.scenarios.stock import on_the_table
from tests.campaigns.tales import MEN, chapter, skirmish, tale, trilogy, won

LUTHOR = ("men", "luthor-huss")


def next_battle(campaign, catalogue, *results):
    for result in results:
        campaign = edits.with_result(campaign, result)
    standing = standing_of(campaign)
    return stage(campaign, standing.at, standing.fortunes, catalogue, chosen_armies(campaign))


def disks_in_play(staged, catalogue, name):
    game = new_game(Matchup(catalogue, staged.scenario, [each.army for each in staged.musters]), 1, False)
    return [disk for disk in game.state.disks if disk.spec.model.id == name]


def spent(army, catalogue):
    return sum(catalogue.disks[unit].points for unit in army.regiments[0].units)


@pytest.mark.parametrize(("lasts", "later"), [("next-battle", 0), ("campaign", 5)])
def test_points_go_to_the_side_named_for_as_long_as_stated(catalogue, lasts, later):
    campaign = trilogy(PointsBonus(who="loser", lasts=lasts))
    second = next_battle(campaign, catalogue, won("one", "orcs"))
    assert [seat.handicap for seat in second.scenario.seats] == [5, 0]
    assert spent(second.musters[0].army, catalogue) == 34 + 5
    third = next_battle(campaign, catalogue, won("one", "orcs"), won("two", "men"))
    assert [seat.handicap for seat in third.scenario.seats] == [later, 0]


@pytest.mark.parametrize("points", [-40, -9, -1, 1, 3, 12, 60])
def test_a_refitted_army_is_legal_and_comes_out_of_the_same_box(catalogue, points):
    bonuses = (PointsBonus(who=who, points=points) for who in ("winner", "loser"))
    staged = next_battle(trilogy(*bonuses, fate="dead"), catalogue, won("one", "men", LUTHOR))
    assert [check_muster(staged, each, catalogue).errors for each in staged.musters] == [(), ()]
    armies = [army.but(deployment_cards=()) for army in on_the_table(staged.scenario)]
    assert shortages(armies, catalogue, Collection()) == []


@pytest.mark.parametrize(
    ("fate", "leaders", "wounds"),
    [
        ("recover", ["luthor-huss", "luthor-huss"], [0]),
        ("wounded", ["luthor-huss", "luthor-huss"], [1]),
        ("absent", ["volkmar-the-grim", "luthor-huss"], []),
        ("dead", ["volkmar-the-grim", "volkmar-the-grim"], []),
    ],
)
def test_a_fallen_hero_meets_the_chapters_fate(catalogue, fate, leaders, wounds):
    results = won("one", "orcs", LUTHOR), won("two", "men")
    second, third = (next_battle(trilogy(fate=fate), catalogue, *results[:n]) for n in (1, 2))
    assert [each.musters[0].army.regiments[0].hero for each in (second, third)] == leaders
    assert [disk.wounds for disk in disks_in_play(second, catalogue, "luthor-huss")] == wounds
    assert not any(disk.wounds for disk in disks_in_play(third, catalogue, "luthor-huss"))


def test_a_chosen_army_is_checked_and_never_changed(catalogue):
    campaign = edits.with_result(
        trilogy(PointsBonus(who="loser", points=-3), fate="dead"), won("one", "orcs", LUTHOR)
    )
    staged = next_battle(edits.with_next_army(campaign, "men", MEN), catalogue)
    assert staged.musters[0].army == MEN
    assert [fault.code for fault in check_muster(staged, staged.musters[0], catalogue).errors] == [
        "missing-hero",
        "points",
    ]


def test_a_veterans_reward_is_for_one_disk_and_lasts(catalogue):
    results = won("one", "orcs", veteran="orc-boyz"), won("two", "men")
    staged = next_battle(trilogy(VeteranReward(to="unit")), catalogue, *results)
    veteran, other = disks_in_play(staged, catalogue, "orc-boyz")
    assert veteran.spec.own_name == "Orc Boyz (Veteran)"
    assert len(veteran.spec.abilities) == len(other.spec.abilities) + 1


def test_a_wounded_veteran_is_one_disk(catalogue):
    first, second = (
        chapter("one", "two", "two", VeteranReward()),
        chapter("two", "one", "ruin", fate="wounded"),
    )
    results = won("one", "men", veteran="luthor-huss"), won("two", "men", LUTHOR)
    (mark,) = next_battle(tale(first, second), catalogue, *results).scenario.seats[0].marked_disks
    assert (mark.name, mark.wounds, len(mark.effects)) == ("Luthor Huss (Veteran)", 1, 1)


def test_a_place_changes_hands_and_serves_its_holder(catalogue):
    mill = HeldPlace(id="mill", name="The Mill", held_by="orcs", points=2, head_start=1, disks=("huntsmen",))
    field = skirmish().but(markers=(Marker(id="spot", name="the mill", x=400, y=400),))
    first = chapter("one", "two", "two", PlaceTaken(place="mill"))
    campaign = tale(first, chapter("two", "peace", "ruin", scenario=field), places=(mill,))
    assert [seat.head_start for seat in next_battle(campaign, catalogue).scenario.seats] == [0, 1]
    staged = next_battle(campaign, catalogue, won("one", "men"))
    men, orcs = staged.scenario.seats
    assert (men.handicap, men.head_start, [area.spot for area in men.held_places]) == (2, 1, ["spot"])
    assert (orcs.handicap, orcs.head_start, orcs.held_places, orcs.waves) == (0, 0, (), ())
    assert [disk.owner for disk in disks_in_play(staged, catalogue, "huntsmen")] == [0]


def test_a_result_is_taken_back_after_reopening_with_its_armies(catalogue):
    chosen = edits.with_next_army(trilogy(fate="dead"), "men", MEN.but(name="Picked"))
    played = edits.with_result(chosen, won("one", "orcs", LUTHOR).but(armies=chosen.next_armies))
    reopened = from_json(to_json(played))
    assert standing_of(reopened).fortunes["men"].dead == ("luthor-huss",)
    assert edits.taken_back(reopened, 0) == chosen


def test_a_battle_on_screen_gives_its_winner_and_its_fallen(catalogue):
    staged = next_battle(tale(chapter("one", "peace", "ruin", scenario=skirmish(rounds=8))), catalogue)
    bots = [Contestant(bot="quick")] * 2
    session = Session.begin(catalogue, staged.scenario, [each.army for each in staged.musters], 3, bots)
    with pytest.raises(WrongBattle, match="not over"):
        battle_result(staged, session.record(), catalogue)
    session.play_bots()
    result, _ = battle_result(staged, session.record(), catalogue)
    dead = [disk for disk in session.game.state.disks if disk.spec.model.is_hero and disk.place == 2]
    assert dead and [each.disk for each in result.fallen] == [disk.spec.model.id for disk in dead]
    assert result.winners == (("men", "orcs")[session.game.outcome.winners[0]],)
    with pytest.raises(WrongBattle, match="not started from"):
        battle_result(next_battle(trilogy(), catalogue, won("one", "men")), session.record(), catalogue)


def test_home_made_disks_travel_with_the_campaign(catalogue):
    ogre = catalogue.disks["huntsmen"].but(id="ogre", name="Ogre", origin="house")
    library = Catalogue(
        [*catalogue.packs.values(), Pack(id="club", name="Club", disks=(ogre,))], catalogue.rules
    )
    army = with_home_made(MEN.but(regiments=(Regiment(hero="luthor-huss", units=("ogre",)),)), library)
    assert catalogue_for(army, catalogue).disks["ogre"].name == "Ogre"
    assert with_home_made(army, library) == army and with_home_made(MEN, library) == MEN


def test_the_frozen_sample_means_what_it_meant(catalogue):
    sample = Path(__file__).parents[1] / "formats" / "samples" / "mill.campaign.json"
    men, orcs = next_battle(from_json(sample.read_text("utf-8")), catalogue).scenario.seats
    assert (men.handicap, men.head_start, men.waves[0].disks) == (1, 1, ("huntsmen",))
    assert [(mark.disk, mark.effects[0].by) for mark in men.marked_disks] == [("talabheim-greatswords", 1)]
    assert (orcs.handicap, [(mark.disk, mark.wounds) for mark in orcs.marked_disks]) == (
        3,
        [("grimgor-ironhide", 1)],
    )
