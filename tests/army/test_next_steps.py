from builder.army import edits
from builder.army.addition_preview import AdditionPreview
from builder.army.checks import check_army
from builder.army.next_steps import is_next_step
from builder.army.resolved_army import ResolvedArmy
from builder.model.collection import Collection


def sorted_errors(army, catalogue, collection=None):
    resolved, preview = ResolvedArmy(army, catalogue), AdditionPreview(army, catalogue, collection)
    return {f.code: is_next_step(f, resolved, preview) for f in check_army(army, catalogue).errors}


def test_what_is_only_missing_is_a_step(army, catalogue):
    army = edits.set_hero(edits.set_units(army, 0, ("steam-tank",)), 1, None).but(command_cards=())
    assert sorted_errors(army, catalogue) == {"small-units": True, "regiment-count": True, "card-count": True}
    assert sorted_errors(army.but(deployment_cards=("scout",)), catalogue)["deployment"]


def test_what_has_to_be_put_back_is_a_fault(army, catalogue):
    # 23 of 33 points leave exactly enough for two swordsmen, and a third bigger unit leaves too little.
    two = ("steam-tank", "knights-panther")
    assert sorted_errors(edits.set_units(army, 0, two), catalogue) == {"small-units": True}
    three = edits.set_units(army, 0, (*two, "hochland-pistoliers"))
    assert sorted_errors(three, catalogue) == {"small-units": False}
    assert sorted_errors(edits.add_command_card(army, "push"), catalogue) == {"card-count": False}


def test_small_units_that_are_not_owned_balance_nothing(army, catalogue):
    army = edits.set_units(army, 0, ("steam-tank", "knights-panther"))
    lost = Collection().with_singles(catalogue.disks["marienburg-swordsmen"], -9)
    assert sorted_errors(army, catalogue, lost) == {"small-units": False}
