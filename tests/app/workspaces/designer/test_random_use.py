"""Aimless clicks and keys raise nothing, and can all be undone."""

import os
from random import Random

import pytest
from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QApplication, QCheckBox, QComboBox, QMenu, QPushButton

from builder.formats.json.documents import from_json, to_json
from builder.library.examples import example_files
from builder.scenarios.mentions import own_names
from tests.app.driving import LEFT, activate, click, drag, press, settle

KEYS = [
    "V",
    "V",
    "V",
    "P",
    "M",
    "K",
    "T",
    "D",
    "S",
    "N",
    "N",
    "R",
    "F",
    "G",
    "Up",
    "Return",
    "Escape",
    "Delete",
]
KEYS += ["Ctrl+A", "Ctrl+D", "Ctrl+C", "Ctrl+V", "Ctrl+Z", "Ctrl+Y", "Ctrl+G", "+", "0"]


SEEDS = int(os.environ.get("DISKWARS_RANDOM_USERS", "1"))
STORIES = [path for path in example_files("scenario") if b'"events"' in path.read_bytes()]


@pytest.mark.parametrize("seed", range(SEEDS))
def test_random_use(window, seed):
    chance = Random(seed)
    window.open_paths([chance.choice(example_files("scenario") if seed % 4 == 3 else STORIES)])
    designer = window.current
    canvas, first = designer.canvas, designer.document

    def somewhere(widget=canvas):
        return QPoint(chance.randrange(widget.width()), chance.randrange(widget.height()))

    def key():
        canvas.setFocus()
        press(chance.choice(KEYS))

    def form():
        designer.sidebar.tabs.setCurrentIndex(chance.randrange(designer.sidebar.tabs.count()))
        designer.model.open_card(chance.randrange(2))
        settle()
        kinds = (QComboBox, QAbstractSpinBox, QCheckBox)
        if found := [w for kind in kinds for w in designer.sidebar.tabs.findChildren(kind) if w.isVisible()]:
            (control := chance.choice(found)).setFocus()
            press("Space" if isinstance(control, QCheckBox) else chance.choice(("Up", "Down", "7", "Ctrl+Z")))

    def adding():
        """Presses a form's button, and takes any entry of the menu that it drops."""

        def choose():
            if isinstance(popup := QApplication.activePopupWidget(), QMenu):
                popup.setActiveAction(chance.choice(popup.actions()))
                QTest.keyClick(popup, Qt.Key.Key_Return)
            if popup := QApplication.activePopupWidget():
                popup.close()

        form()
        buttons = designer.sidebar.tabs.findChildren(QPushButton)
        names = ("Add a", "Remove", "A held", "Edit")
        if found := [
            b for b in buttons if b.isVisible() and b.isEnabled() and b.accessibleName().startswith(names)
        ]:
            QTimer.singleShot(0, choose)
            click(chance.choice(found))
            activate(window)

    def palette():
        designer.item_palette.tabs.setCurrentIndex(chance.randrange(3))
        tray = designer.item_palette.grid.viewport()
        drag(tray, somewhere(tray), canvas, somewhere())

    def dragging():
        drag(canvas, somewhere(), canvas, somewhere(), before_release=chance.choice((None, key)))

    def clicking():
        QTest.mouseClick(canvas, LEFT, pos=somewhere())

    for _ in range(80):
        chance.choice((key, key, form, form, adding, palette, dragging, clicking))()
    designer.model.check()
    assert len(set(own_names(designer.document))) == len(own_names(designer.document))
    assert from_json(to_json(designer.document)) == designer.document
    designer.history.setIndex(0)
    assert designer.document == first
