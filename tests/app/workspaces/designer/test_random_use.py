"""Aimless clicks and keys raise nothing, and can all be undone."""

from random import Random

import pytest
from PySide6.QtCore import QPoint
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractSpinBox, QCheckBox, QComboBox

from builder.formats.json.documents import from_json, to_json
from builder.library.examples import example_files
from tests.app.driving import LEFT, drag, press, settle

KEYS = ["V", "V", "V", "P", "M", "T", "D", "S", "N", "N", "R", "F", "G", "Up", "Return", "Escape", "Delete"]
KEYS += ["Ctrl+A", "Ctrl+D", "Ctrl+C", "Ctrl+V", "Ctrl+Z", "Ctrl+Y", "Ctrl+G", "+", "0"]


@pytest.mark.parametrize("seed", range(1))
def test_random_use(window, seed):
    chance = Random(seed)
    window.open_paths([chance.choice(example_files("scenario"))])
    designer = window.current
    canvas, first = designer.canvas, designer.document

    def somewhere(widget=canvas):
        return QPoint(chance.randrange(widget.width()), chance.randrange(widget.height()))

    def key():
        canvas.setFocus()
        press(chance.choice(KEYS))

    def form():
        designer.sidebar.tabs.setCurrentIndex(chance.randrange(designer.sidebar.tabs.count()))
        designer.model.open_card(0)
        settle()
        kinds = (QComboBox, QAbstractSpinBox, QCheckBox)
        if found := [w for kind in kinds for w in designer.sidebar.tabs.findChildren(kind) if w.isVisible()]:
            (control := chance.choice(found)).setFocus()
            press("Space" if isinstance(control, QCheckBox) else chance.choice(("Up", "Down", "7", "Ctrl+Z")))

    def palette():
        designer.item_palette.tabs.setCurrentIndex(chance.randrange(3))
        tray = designer.item_palette.grid.viewport()
        drag(tray, somewhere(tray), canvas, somewhere())

    def dragging():
        drag(canvas, somewhere(), canvas, somewhere(), before_release=chance.choice((None, key)))

    def clicking():
        QTest.mouseClick(canvas, LEFT, pos=somewhere())

    for _ in range(80):
        chance.choice((key, key, form, form, palette, dragging, clicking))()
    designer.model.check()
    assert from_json(to_json(designer.document)) == designer.document
    designer.history.setIndex(0)
    assert designer.document == first
