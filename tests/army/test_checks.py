import pytest

from builder.army import edits
from builder.army.checks import check_army
from builder.model.army import Army, Regiment
from builder.model.report import Place

SWORDSMEN = "marienburg-swordsmen"


def codes(*args, **options):
    return [fault.code for fault in check_army(*args, **options).errors]


def test_a_legal_army_has_no_faults(army, catalogue):
    assert check_army(army, catalogue) == ((), ())
    assert check_army(army, catalogue).legal


@pytest.mark.parametrize(
    ("units", "code", "item", "advice"),
    [
        (("huntsmen",) * 3 + ("steam-tank",), "points", None, "3 points over: drop or swap a unit"),
        (("orc-boyz",), "race", "orc-boyz", "move it to an Orc regiment"),
        ((SWORDSMEN,) * 4, "copies", SWORDSMEN, "drop or move 1"),
        ((SWORDSMEN,) * 2 + ("hellblaster-volley-gun", "steam-tank"), "elite", None, "drop or move 1"),
        (("knights-panther",), "small-units", None, "add 1 small unit"),
        (("volkmar-the-grim",), "regiment-count", "volkmar-the-grim", "leads its own regiment"),
        (("gnome",), "unknown", "gnome", "“gnome”"),
    ],
)
def test_a_regiment_fault_says_how_and_where_to_mend_it(army, catalogue, units, code, item, advice):
    (fault,) = check_army(edits.set_units(army, 1, units), catalogue).errors
    assert (fault.code, fault.place) == (code, Place("regiment", 1, item))
    assert advice in fault.message


@pytest.mark.parametrize(
    ("changes", "expected"),
    [
        ({"regiment_count": 3}, ["regiment-count"]),
        ({"regiment_count": None}, []),
        ({"command_cards": ("attack",)}, ["card-count"]),
        ({"command_cards": ("attack", "assault", "push", "lure", "stall")}, ["card-count"]),
        ({"command_cards": ("attack", "attack", "push", "lure")}, ["card-duplicate"]),
        ({"command_cards": ("attack", "intimidate", "push", "lure")}, ["card-restricted"]),
        ({"command_cards": ("attack", "shield-wall", "push", "lure")}, ["card-restricted"]),
        ({"command_cards": ("attack", "feint", "push", "lure")}, ["unknown"]),
        ({"deployment_cards": ("scout",)}, ["deployment"]),
        ({"deployment_cards": ("scout", "scout")}, ["deployment"]),
        ({"deployment_cards": ("plain", "plain")}, []),
        ({"deployment_cards": ("scout", "moat")}, ["unknown"]),
    ],
)
def test_army_rules(army, catalogue, changes, expected):
    assert codes(army.but(**changes), catalogue) == expected


@pytest.mark.parametrize(
    ("hero", "expected"),
    [
        ("teclis", []),
        ("grimgor-ironhide", ["faction"]),
        ("karl-franz", ["unique"]),
        (None, ["regiment-count", "card-count"]),
        ("huntsmen", ["regiment-count", "card-count"]),
        ("nobody", ["unknown"]),
    ],
)
def test_second_hero(army, catalogue, hero, expected):
    assert codes(edits.set_regiment(army, 1, Regiment(hero=hero)), catalogue) == expected


def test_an_army_needs_a_regiment(catalogue):
    assert codes(Army(), catalogue) == ["regiment-count"]


def test_limits_come_from_the_rules_settings(army, altered):
    assert codes(army, altered(small_copies=1)) == ["copies"]
    assert codes(army, altered(medium_copies=0)) == ["copies"]
    assert codes(edits.add_unit(army, 0, "steam-tank"), altered(elites=0)) == ["elite"]
    assert codes(army.but(command_cards=("attack",) * 4), altered(duplicate_cards=True)) == []


def test_a_handicap_changes_each_heros_points(army, catalogue):
    assert codes(army, catalogue, handicap=-13) == []
    assert codes(army, catalogue, handicap=-14) == ["points"]


def test_a_switched_off_expansion_is_named(army, altered):
    (fault,) = check_army(edits.add_unit(army, 1, "warrior-priests"), altered(boxes=["core"])).errors
    assert "Warrior Priests comes in Hammer and Hold, which is switched off" in fault.message


def test_the_core_format_flags_other_boxes_and_races(army, catalogue):
    core = edits.set_format(army, "core", "empire")
    assert codes(core, catalogue) == []
    assert codes(edits.add_unit(core, 1, "talabecland-halberdiers"), catalogue) == ["format"]
    assert codes(core.but(command_cards=("attack", "push", "lure", "grim-resolve")), catalogue) == ["format"]
    allied = edits.set_regiment(core, 1, Regiment(hero="teclis"))
    assert codes(allied, catalogue) == codes(allied.but(core_race=None), catalogue) == ["format"]


def test_a_reserve_is_checked_but_brings_no_cards(army, catalogue):
    tournament = edits.set_format(army, "tournament")

    def with_reserve(hero, *units):
        return tournament.but(reserve=Regiment(hero=hero, units=units))

    assert codes(with_reserve(None), catalogue) == []
    assert codes(with_reserve("teclis", "high-mage"), catalogue) == []
    assert codes(with_reserve("karl-franz"), catalogue) == ["unique"]
    assert codes(with_reserve("grom-the-paunch"), catalogue) == ["faction"]
    (fault,) = check_army(with_reserve("teclis", "sun-dragon"), catalogue).errors
    assert (fault.code, fault.place.regiment) == ("small-units", 2)
    elf_card = with_reserve("teclis").but(command_cards=("attack", "push", "lure", "shield-of-saphery"))
    assert codes(elf_card, catalogue) == ["card-restricted"]


def test_a_tournament_list_has_two_regiments(catalogue):
    lone = Army(format="tournament", regiments=(Regiment(hero="teclis"),), command_cards=("push", "lure"))
    assert codes(lone, catalogue) == ["regiment-count"]


def test_a_house_design_is_an_error_in_the_tournament_format_alone(army, catalogue):
    house = army.but(deployment_cards=("earthworks", "scout"))
    assert codes(house, catalogue) == []
    (fault,) = check_army(house.but(format="tournament"), catalogue).errors
    assert (fault.code, fault.place) == ("house-card", Place("deployment", None, "earthworks"))
