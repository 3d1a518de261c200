"""The model, and panels on it, with no window."""

import pytest

from builder.app.ui.session import AppSession
from builder.app.workspaces.army.model import ArmyModel, Holder, Offered, Slot
from builder.app.workspaces.army.panels.army_sheet import ArmySheet
from builder.app.workspaces.army.panels.checks import ArmyChecks
from builder.app.workspaces.army.panels.inspector import ComponentInspector
from builder.app.workspaces.army.panels.picker import CataloguePicker
from builder.army import edits
from builder.army.collection import shortages
from builder.army.house_designs import is_house_design
from builder.library.user_library import Library
from builder.model.collection import Collection
from tests.app.driving import click_on, words


@pytest.fixture
def model(qapp):
    return ArmyModel(edits.new_army("core"), AppSession(Library()))


def shown(qtbot, panel):
    qtbot.addWidget(panel)
    panel.resize(500, 600)
    panel.show()
    return panel


def test_disks_go_to_the_selected_regiment_and_leave_it_first(model, catalogue):
    huntsmen = catalogue.disks["huntsmen"]
    model.add(huntsmen)
    model.select_next_regiment(1)
    model.add(huntsmen)
    model.remove_one(huntsmen)
    assert [regiment.units for regiment in model.document.regiments] == [("huntsmen",), ()]
    model.history.undo()
    assert model.state.copies(huntsmen) == 2


def test_moving_a_hero_swaps_the_leaders(model, catalogue):
    for hero in ("karl-franz", "luthor-huss"):
        model.add(catalogue.disks[hero])
    model.move(Slot(Holder("regiment", 1), "luthor-huss", is_leader=True), 0)
    assert [regiment.hero for regiment in model.document.regiments] == ["luthor-huss", "karl-franz"]
    assert model.selected == Holder("regiment", 0)


def test_panels_follow_the_model_and_not_each_other(qtbot, model):
    picker, sheet = shown(qtbot, CataloguePicker(model)), shown(qtbot, ArmySheet(model))
    click_on(picker.page.shelf, "karl-franz")
    assert sheet.regiments[0].title.text() == "Regiment 1 · Karl Franz"
    model.select(Holder("command"))
    assert picker.page.part == "command"
    assert [panel.holder for panel in sheet.panels() if panel.is_highlighted] == [Holder("command")]


def test_a_house_design_can_be_picked_and_is_marked_wherever_it_shows(qtbot, model):
    picker, sheet = shown(qtbot, CataloguePicker(model)), shown(qtbot, ArmySheet(model))
    inspector = shown(qtbot, ComponentInspector(model))
    model.select(Holder("deployment"))
    captions = [picker.page.shelf.item_for(key).caption for key in picker.page.shelf.keys]
    assert captions == [""] * 5 + ["House design"] * 8
    click_on(picker.page.shelf, "earthworks")
    assert sheet.hands[1].shelf.item_for("0:earthworks").detail == "House design"
    model.inspect(Offered("deployment", "earthworks"))
    assert "it is in no box" in words(inspector)


def test_a_list_that_is_not_owned_is_legal_with_its_shortages_apart(qtbot, model):
    model.set_format("open", None)
    model.edit("roll", model.rolled())
    checks = shown(qtbot, ArmyChecks(model, 264))
    model.session.update_settings(collection=Collection(boxes={}), use_collection=True)
    model.update()
    assert checks.verdict.text() == f"✓ Legal · {checks.list.count()} not owned"


def test_random_armies_take_house_designs_only_when_they_are_switched_on(model, catalogue):
    def rolls_one():
        cards = {card for _ in range(10) for card in model.rolled().deployment_cards}
        return any(is_house_design(catalogue.deployment_card(card)) for card in cards)

    assert not rolls_one()
    model.session.update_settings(house_designs=True)
    assert rolls_one()


def test_random_armies_leave_the_other_open_armies_their_pieces(model, catalogue):
    model.session.update_settings(use_collection=True)
    models = []
    for _ in range(4):
        models.append(each := ArmyModel(edits.new_army("core"), model.session, lambda: models))
        each.edit("roll", each.rolled())
    assert shortages([each.document for each in models], catalogue, Collection()) == []
