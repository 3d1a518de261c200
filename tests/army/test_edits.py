from builder.army import edits
from builder.model.army import MOST_UNITS, Regiment


def test_a_new_army_has_its_empty_regiments():
    assert edits.new_army("core", "orcs", 3).regiments == (Regiment(),) * 3
    assert edits.new_army("tournament", regiments=3).regiments == (Regiment(),) * 2


def test_fewer_regiments_never_loses_a_disk(army):
    assert edits.set_regiment_count(army, 1).regiments == army.regiments
    assert edits.set_regiment_count(edits.set_regiment_count(army, 4), 2) == army


def test_leaving_the_tournament_format_keeps_a_reserve_with_disks(army):
    tournament = edits.set_format(army, "tournament").but(reserve=Regiment())
    assert edits.set_format(tournament, "open") == army
    assert edits.set_format(edits.set_hero(tournament, 2, "teclis"), "open").reserve.hero == "teclis"


def test_copies_stay_together_and_leave_one_at_a_time(army):
    more = edits.add_unit(army, 0, "marienburg-swordsmen")
    assert more.regiments[0].units == ("marienburg-swordsmen",) * 3 + ("knights-panther",)
    assert edits.remove_unit(more, 0, "marienburg-swordsmen") == army


def test_moving_a_unit_to_the_reserve_and_back(army):
    moved = edits.move_unit(army, 0, 2, "knights-panther")
    assert moved.reserve.units == ("knights-panther",)
    assert edits.remove_regiment(edits.move_unit(moved, 2, 0, "knights-panther"), 2) == army


def test_a_move_that_cannot_happen_changes_nothing(army):
    assert edits.move_unit(army, 1, 0, "knights-panther") == army
    full = edits.set_units(army, 1, ("huntsmen",) * MOST_UNITS)
    assert edits.move_unit(full, 0, 1, "knights-panther") == full


def test_swapping_regiments(army):
    assert edits.swap_regiments(army, 0, 1).regiments == army.regiments[::-1]


def test_picking_cards_and_putting_them_back(army):
    assert edits.remove_command_card(army, "rally").command_cards == ("attack", "assault", "garrison")
    picked = edits.add_deployment_card(army, "scout")
    assert picked.deployment_cards == ("scout",)
    assert edits.remove_deployment_card(picked, "scout") == army
