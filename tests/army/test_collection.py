from random import Random

import pytest

from builder.army import edits
from builder.army.checks import check_army
from builder.army.collection import boxes_needed, disks_needed, left_after, owned, shortages
from builder.army.random_army import NoLegalArmy, random_army
from builder.army.summary import summarise
from builder.lab.stand_ins import stand_in_army
from builder.model.army import Army, Regiment
from builder.model.collection import Collection
from builder.model.pack import Pack

SWORDSMEN = "marienburg-swordsmen"


def short(army, catalogue, collection):
    report = check_army(army, catalogue, collection)
    assert report.legal
    return [fault.message for fault in report.shortages]


def test_what_is_owned(catalogue):
    collection = Collection(boxes={"core": 2}, disks={"orc-boyz": -1, "teclis": -5, "drycha": 1})
    disks = [catalogue.disks[disk] for disk in ("orc-boyz", "teclis", "drycha", "chakax")]
    assert [owned(disk, catalogue, collection) for disk in disks] == [5, 0, 1, 0]


def test_not_owning_a_disk_breaks_no_rule(army, catalogue):
    four = edits.add_unit(army, 1, SWORDSMEN)
    assert short(four, catalogue, None) == []
    assert short(four, catalogue, Collection()) == ["Marienburg Swordsmen: 4 needed, 3 owned"]
    assert short(four, catalogue, Collection(disks={SWORDSMEN: 1})) == []
    assert short(four, catalogue, Collection(boxes={"core": 2})) == []


def test_a_traded_card_is_owned_once_it_is_entered(catalogue):
    army = Army(
        regiments=(Regiment(hero="luthor-huss", units=("huntsmen",)),),
        command_cards=("grim-resolve", "rally"),
    )
    assert short(army, catalogue, Collection()) == ["Grim Resolve: 1 needed, none owned"]
    traded = Collection().with_singles(catalogue.command_cards["grim-resolve"], 1)
    assert short(army, catalogue, traded) == []


def test_terrain_is_gained_and_lost_singly(catalogue):
    first, *_, last = catalogue.terrain.values()
    collection = Collection().with_singles(first, -1).with_singles(last, 2)
    assert [owned(piece, catalogue, Collection()) for piece in (first, last)] == [1, 0]
    assert [owned(piece, catalogue, collection) for piece in (first, last)] == [0, 2]


def test_a_house_design_is_owned_once_it_is_printed(army, catalogue):
    army = army.but(deployment_cards=("earthworks", "scout"))
    many = Collection(boxes={"core": 3})
    assert short(army, catalogue, many) == ["Earthworks, a house design: 1 needed, none printed"]
    assert short(army, catalogue, many.with_singles(catalogue.deployment_cards["earthworks"], 1)) == []


def test_ones_own_pack_is_owned_unless_one_says_otherwise(army, catalogue, altered):
    own = altered(catalogue.disks["huntsmen"].but(id="poachers", name="Poachers", origin="house"))
    army = edits.add_unit(army, 1, "poachers")
    assert short(army, own, Collection()) == []
    assert short(army, own, Collection(boxes={"core": 1, "own": 0})) == ["Poachers: 1 needed, none owned"]


def test_a_friends_file_adds_nothing_to_the_collection(army, catalogue):
    poachers = catalogue.disks["huntsmen"].but(id="poachers", name="Poachers", origin="house")
    theirs = Pack(id="theirs", name="Theirs", disks=(poachers, catalogue.disks[SWORDSMEN].but(copies=9)))
    army = edits.set_units(army, 1, (SWORDSMEN, SWORDSMEN, "poachers")).but(packs=(theirs,))
    assert short(army, catalogue, Collection()) == [
        "Marienburg Swordsmen: 4 needed, 3 owned",
        "Poachers: 1 needed, none owned",
    ]


def test_two_players_sharing_a_box(army, catalogue):
    other = edits.set_units(edits.new_army(), 0, (SWORDSMEN,)).but(command_cards=("attack",))
    armies = [each.but(deployment_cards=("scout", "plain")) for each in (army, other)]
    found = shortages(armies, catalogue, Collection())
    assert [(s.entry.id, s.missing, s.by_army) for s in found] == [
        (SWORDSMEN, 1, (3, 1)),
        ("attack", 1, (1, 1)),
        ("scout", 1, (1, 1)),
    ]
    assert "4 needed, 3 owned" in found[0].message


def test_plain_zones_are_the_reverses_of_the_cards_that_are_not_face_up(catalogue):
    def missing(*cards):
        return [each.missing for each in shortages([Army(deployment_cards=cards)], catalogue, Collection())]

    assert missing(*["plain"] * 12) == missing("scout", *["plain"] * 11) == []
    assert missing("scout", *["plain"] * 12) == [1]
    left = left_after([Army(deployment_cards=("scout", "plain", "earthworks"))], catalogue, Collection())
    assert owned(catalogue.plain_zone, catalogue, left) == 10


def test_a_reserve_shares_disks_with_the_regiment_it_replaces(army):
    reserve = Regiment(units=(SWORDSMEN, "knights-panther"))
    needed = disks_needed(army.but(reserve=reserve))
    assert (needed[SWORDSMEN], needed["knights-panther"]) == (3, 2)


def test_the_boxes_that_an_army_needs(army, catalogue):
    assert boxes_needed(army.but(deployment_cards=("plain", "earthworks")), catalogue) == {"core": 1}
    wizards = edits.set_units(army, 1, ("bright-wizard",) * 3 + ("warrior-priests",))
    assert boxes_needed(wizards, catalogue) == {"core": 3, "hammer-and-hold": 1}


@pytest.mark.parametrize("seed", range(10))
@pytest.mark.parametrize(("players", "collection"), [(4, Collection()), (2, None)])
def test_random_armies_can_share_a_box(catalogue, seed, players, collection):
    rng, armies = Random(seed), []
    for _ in range(players):
        first = None if armies else Collection.one_of_each_box()
        armies.append(
            random_army(catalogue, rng, collection=collection or first, format="core", sharing=armies)
        )
    assert shortages(armies, catalogue, collection or Collection.one_of_each_box()) == []
    assert all(check_army(army, catalogue).legal for army in armies)
    points = [summarise(army, catalogue).points for army in armies]
    assert all(spent > 0.75 * budget for spent, budget in points)


def test_when_the_box_is_used_up_a_stand_in_is_still_made(catalogue):
    rng, armies = Random(0), []
    with pytest.raises(NoLegalArmy, match="the other armies leave too few"):
        while True:
            armies.append(random_army(catalogue, rng, collection=Collection(), sharing=armies))
    assert check_army(stand_in_army(catalogue, rng, 2, 0, Collection(), sharing=armies), catalogue).legal
