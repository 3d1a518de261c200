"""The model and its panels, with no window or workspace."""

import pytest
from PySide6.QtWidgets import QWidget

from builder.app.ui.session import AppSession
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.pack_commands import PackCommands
from builder.app.workspaces.workshop.panels.entry_editor import EntryEditor
from builder.app.workspaces.workshop.panels.entry_sidebar import EntrySidebar
from builder.app.workspaces.workshop.panels.house_rules_page import HouseRulesPage
from builder.library.user_library import Library
from builder.model.rules import SETTINGS
from tests.app.driving import activate, click_button, words
from tests.app.workspaces.workshop.crafting import control, enter


@pytest.fixture
def model(qapp):
    model = WorkshopModel(AppSession(Library()))
    yield model
    model.library.save()


@pytest.fixture
def shown(qtbot):
    def show(panel):
        qtbot.addWidget(panel)
        panel.show()
        activate(panel)
        return panel

    return show


def test_a_new_entry_starts_a_pack_and_undoing_it_goes_back_to_the_core_box(model):
    model.new_entry("unit", "Sentry")
    assert (model.pack_id, model.entry.name) == ("my-pack", "Sentry")
    model.library.history.undo()
    assert (model.pack_id, model.entry) == ("core", None)


def test_the_editor_alone_makes_a_correction(model, shown, catalogue):
    editor = shown(EntryEditor(model))
    model.select("core", catalogue.disks["huntsmen"])
    activate(editor)
    enter(control(editor, "Points"), 11)
    assert model.entry == catalogue.disks["huntsmen"].but(points=11)


def test_the_sidebar_alone_asks_for_an_army_to_be_opened(model, shown, catalogue):
    parent, armies = shown(QWidget()), []
    commands = PackCommands(model, parent)
    commands.open_army_requested.connect(armies.append)
    model.select("core", catalogue.disks["huntsmen"])
    click_button(shown(EntrySidebar(model, commands)), "Field it")
    assert armies[0].regiments[0].units == ("huntsmen",)


def test_the_house_rules_page_alone_follows_the_model(model, shown):
    page = shown(HouseRulesPage(model))
    model.house_rules.change(SETTINGS["rounds"], 7)
    assert page.rows["rounds"].control.value() == 7 and "1 setting changed" in words(page)
