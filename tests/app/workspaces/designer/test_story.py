"""Patterns, names and events, in the real window."""

from builder.scenarios.items import ItemRef
from builder.scenarios.mentions import mentioned
from tests.app.driving import choose, click_button, press, type_text, words
from tests.app.workspaces.designer.hands import control, enter, faults, from_menu, page, pull


def test_a_pattern_is_one_step_and_its_wagon_can_be_renamed_but_not_lose_its_name(designer):
    blank = designer.document
    click_button(designer, "Escort")
    assert (
        not designer.gallery.isVisible() and faults(designer) == [] and "north" in designer.canvas.objectives
    )
    designer.model.select([ItemRef("disks", "disk-1", 0)])
    press("Ctrl+D")
    enter(designer, "Name", "the wagon of wine")
    assert [each.name for each in designer.document.seats[0].disks] == ["the wagon", "the wagon of wine"]
    assert mentioned(designer.document) == {"the wagon"}

    designer.model.select([ItemRef("disks", "disk-1", 0)])
    control(designer, "Name").setFocus()
    press("End")
    type_text(" of wine")
    assert "another disk is called" in words(designer) and mentioned(designer.document) == {"the wagon"}
    type_text(" and song")
    assert mentioned(designer.document) == {"the wagon of wine and song"}
    assert designer.document.seats[0].disks[1].name == "the wagon of wine"
    press("Ctrl+A", "Backspace")
    assert "needs the name" in words(designer) and designer.document.seats[0].disks[0].name == "the wagon"
    designer.history.setIndex(0)
    assert designer.document == blank


def test_an_event_reads_as_it_is_changed_and_a_fault_leads_to_it(designer):
    click_button(designer, "King of the hill")
    pull(designer, (360, 840), (200, 640))
    assert designer.document.seats[0].zones[0].inset > 150
    page(designer, "Events")
    from_menu(control(designer, "Add an event"), "Points for reaching a place")
    choose(control(designer, "Whose"), "North")
    assert "a North disk reaches the summit, North scores 2 points" in words(designer)
    designer.model.select_and_reveal([ItemRef("markers", "marker-1")])
    press("Delete")
    designer.model.check()
    designer.model.go_to(next(each for each in designer.model.findings if each.topic == "events"))
    assert control(designer, "Place").currentText() == "One that is no longer there"
