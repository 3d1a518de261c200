import pytest

from builder.army.checks import check_army
from builder.model.army import Army, Regiment


def warnings(catalogue, disks, **cards):
    hero, *units = disks.split()
    army = Army(regiments=(Regiment(hero=hero, units=tuple(units)),), **cards)
    return check_army(army, catalogue).warnings


@pytest.mark.parametrize(
    ("disks", "card", "remedy", "advice"),
    [
        ("karl-franz", "arcane-attack", "bright-wizard", "add a caster"),
        ("karl-franz", "shield-of-faith", "warrior-priests", "add an Empire priest"),
        ("tyrion bolt-thrower", "winds-of-morai-heg", "militia-archers", "with a ranged attack"),
        ("tyrion sky-cutter", "speed-of-asuryan", "militia-archers", "not already mobile"),
        ("queen-helga", "rune-of-cleaving", "venerable-runesmith", "add a Dwarf runesmith"),
        ("heinrich-kemmler", "raise-dead", "black-knights", "add a small or medium undead disk"),
        ("heinrich-kemmler black-knights", "invocation-of-nehek", "dire-wolves", "add a small undead disk"),
    ],
)
def test_a_card_that_no_disk_can_use(catalogue, disks, card, remedy, advice):
    (warning,) = warnings(catalogue, disks, command_cards=(card,))
    assert (warning.code, warning.place.item) == ("useless-card", card)
    assert advice in warning.message
    assert not warnings(catalogue, f"{disks} {remedy}", command_cards=(card,))


def test_a_card_aimed_at_enemies_needs_only_a_user(catalogue):
    assert not warnings(catalogue, "azhag-the-slaughterer", command_cards=("brain-bursta", "intimidate"))


def test_a_deployment_card_that_no_disk_can_use(catalogue):
    (warning,) = warnings(catalogue, "tyrion", deployment_cards=("firing-step",))
    assert warning.place.section == "deployment"


@pytest.mark.parametrize(
    ("disks", "remedy", "advice"),
    [
        ("grom-the-paunch goblin-doom-diver", "doom-diver-catapult", "add Doom Diver Catapult"),
        ("grom-the-paunch doom-diver-catapult", "goblin-doom-diver", "add a Doom Diver disk"),
        ("queen-helga master-engineer", "flame-cannon", "add a Dwarf war machine"),
    ],
)
def test_a_unit_that_needs_another(catalogue, disks, remedy, advice):
    (warning,) = warnings(catalogue, disks)
    assert advice in warning.message
    assert not warnings(catalogue, f"{disks} {remedy}")


def test_warnings_follow_effects_and_not_names(catalogue, altered):
    own = altered(catalogue.disks["doom-diver-catapult"].but(id="sling", name="Sling"))
    assert not warnings(own, "grom-the-paunch goblin-doom-diver sling")


def test_a_reserve_outside_a_tournament_is_pointed_out(army, catalogue):
    report = check_army(army.but(reserve=Regiment(hero="teclis")), catalogue)
    assert [warning.code for warning in report.warnings] == ["reserve"]
