"""Entering the measurements of a real terrain piece."""

from PySide6.QtWidgets import QDialog, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.forms.controls import LengthBox
from builder.app.ui.widgets import button, column, default_button, label, row
from builder.english.lengths import Unit
from builder.model.components import TerrainCard
from builder.scenarios.editing.terrain import resized, size_of

_FOR_ALL = (
    "Our outlines are our own guesses. Measure your piece at its widest and its deepest, lying as it does "
    "in the palette. Every layout and battle then uses that size. It is kept in the workshop as a "
    "correction, where you can revert it."
)


def ask_real_size(parent: QWidget, card: TerrainCard, unit: Unit, *, is_own: bool) -> TerrainCard | None:
    before = size_of(card)
    size = list(before)
    with disposing(QDialog(parent)) as dialog:
        dialog.setWindowTitle("Size of the piece")
        boxes = []
        for axis, name in enumerate(("Width", "Depth")):
            box = LengthBox(name, unit, 10, 3000)
            box.show_length(size[axis])
            box.setKeyboardTracking(True)
            box.changed.connect(lambda length, axis=axis: size.__setitem__(axis, length))
            boxes.append(row(label(name, "muted"), (box, 1)))
        keep = default_button("Use this size", dialog.accept)
        words = label("Every piece with this outline follows." if is_own else _FOR_ALL, wrap=True)
        buttons = row(None, button("Cancel", dialog.reject), keep)
        title = label(card.name, "heading", wrap=True)
        dialog.setLayout(column(title, words, row(*boxes, spacing=16), buttons, margin=18, spacing=12))
        dialog.setFixedWidth(440)
        return resized(card, *size) if dialog.exec() and tuple(size) != before else None
