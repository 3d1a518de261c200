import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication

from builder.library.user_library import Library
from builder.model.catalogue import standing
from tests.app.driving import click, click_button, dialogs, drag, press, settle, words
from tests.app.workspaces.workshop.crafting import control, enter, find, make
from tests.photographs import BLUE, GREEN, RED, UPRIGHT, YELLOW, from_a_phone, pixels_of, quarters


@pytest.fixture
def snapshot(tmp_path):
    (path := tmp_path / "IMG_1.JPG").write_bytes(from_a_phone())
    return path


def drop(path, widget, point=None):
    """Through the window, which finds the widget that takes it."""
    data, window = QMimeData(), widget.window()
    data.setUrls([QUrl.fromLocalFile(path)])
    at = widget.mapTo(window, point or widget.rect().center())
    how = (Qt.DropAction.CopyAction, data, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier)
    QApplication.sendEvent(window.windowHandle(), QDragEnterEvent(at, *how))
    QApplication.sendEvent(window.windowHandle(), QDropEvent(QPointF(at), *how))
    settle()


def test_a_dropped_photo_is_cropped_kept_and_removed_without_being_a_correction(workshop, snapshot):
    def crop(dialog):
        dialog.zoom.setFocus()
        press("End")
        drag(dialog.canvas, QPoint(20, 20), dialog.canvas, QPoint(320, 320))
        click_button(dialog, "Use it")

    find(workshop, "Teclis")
    with dialogs(crop):
        drop(snapshot, workshop.packs_page.sidebar.preview)
    workshop.model.library.save()
    teclis = Library().catalogue().disks["teclis"]
    assert quarters(pixels_of(teclis.photo)) == [RED] * 4 and standing(teclis) == "shipped"
    assert "It plays as usual" in words(workshop)
    click(control(workshop, "Remove the picture"))
    assert not workshop.model.library.packs["my-corrections"].disks
    press("Ctrl+Z")
    assert workshop.model.entry == teclis


def test_a_photo_dropped_on_the_list_goes_to_that_entry_and_can_be_turned(workshop, snapshot):
    def turn(dialog):
        click_button(dialog, "Turn")
        click(dialog.whole, QPoint(8, dialog.whole.height() // 2))
        click_button(dialog, "Use it")

    entries = workshop.packs_page.entries
    wanted = entries.model.entries[6]
    with dialogs(turn):
        drop(snapshot, entries.view.viewport(), entries.view.visualRect(entries.model.index(6)).center())
    entry = workshop.model.entry
    assert entry.id == wanted.id and entry.photo.whole
    assert quarters(pixels_of(entry.photo)) == [BLUE, RED, YELLOW, GREEN]


def test_a_broken_picture_says_why_and_changes_nothing(workshop, snapshot):
    snapshot.write_bytes(snapshot.read_bytes()[:-200])
    find(workshop, "Teclis")
    with dialogs("OK") as said:
        drop(snapshot, workshop.packs_page.editor.form.name_field)
    assert "cut short" in said[0] and workshop.model.entry.photo is None


def test_an_outline_is_traced_over_a_photo_and_scaled_by_one_length(workshop, snapshot):
    def trace(dialog):
        canvas = dialog.canvas

        def at(x, y):
            return canvas.to_screen().map(QPointF(x, y)).toPoint()

        for corner in ((10, 10), (110, 10), (110, 70), (10, 70)):
            click(canvas, at(*corner))
        drag(canvas, at(42, 40), canvas, at(28, 40))
        assert not dialog.go.isEnabled()
        enter(dialog.length, 90)
        assert not dialog.go.isEnabled() and "a piece is from" in dialog.status.text()
        enter(dialog.length, 10)
        click_button(dialog, "Use it")

    make(workshop, "Terrain", "Barrow")
    with dialogs("Trace its outline", trace):
        drop(snapshot, workshop.packs_page.sidebar.preview)
    piece = workshop.model.entry
    expected = [-100, -60, 100, -60, 100, 60, -100, 60]
    assert [each for corner in piece.outline for each in corner] == pytest.approx(expected, abs=1.5)
    assert quarters(pixels_of(piece.sides[0].photo)) == UPRIGHT


def test_the_focus_stays_in_the_form_after_a_dialog_has_changed_it(workshop, snapshot):
    make(workshop, "Unit", "Frogs")
    with dialogs(lambda dialog: click_button(dialog, "Use it")):
        drop(snapshot, workshop.packs_page.sidebar.preview)

    def turn(dialog):
        click_button(dialog, "Turn")
        click_button(dialog, "Use it")

    with dialogs(turn):
        click_button(workshop, "Crop…")
    assert workshop.packs_page.editor.form.isAncestorOf(workshop.window().focusWidget())
