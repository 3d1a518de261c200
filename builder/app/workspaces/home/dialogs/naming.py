"""Asking for a document's name, or its tags."""

from collections.abc import Sequence
from functools import partial

from PySide6.QtWidgets import QDialog, QGridLayout, QLineEdit, QPushButton, QWidget

from builder.app.ui.dialogs import CANCEL, disposing
from builder.app.ui.widgets import button, column, default_button, label, row, scrolling_past
from builder.library.documents.edits import LONGEST_TITLE
from builder.library.documents.logbook import tags_from

TAG_COLUMNS = 3


class TextPrompt(QDialog):
    """A heading over one line of text. Anything else goes in `extras`, under the line."""

    def __init__(self, parent: QWidget, title: str, heading: str, text: str) -> None:
        super().__init__(parent)
        self.setWindowTitle(title)
        self.field = QLineEdit(text)
        self.field.setAccessibleName(title)
        self.extras = column()
        buttons = row(None, button(CANCEL, self.reject), default_button("Save", self.accept))
        headline = label(heading, "heading", wrap=True)
        self.setLayout(column(headline, self.field, self.extras, buttons, margin=20, spacing=12))
        self.setMinimumWidth(440)


class TagsPrompt(TextPrompt):
    """Tags are typed with commas between, or switched on and off among those in use."""

    def __init__(self, parent: QWidget, subject: str, tags: Sequence[str], in_use: Sequence[str]) -> None:
        super().__init__(parent, "Tags", f"Tags for {subject}", "".join(f"{tag}, " for tag in tags))
        self.field.setPlaceholderText("Such as: tournament, club night")
        self._chips: dict[str, QPushButton] = {}
        grid = QGridLayout()
        grid.setContentsMargins(0, 0, 0, 0)
        for place, tag in enumerate(in_use):
            self._chips[tag] = chip = button(tag, partial(self._toggle, tag), role="chip")
            chip.setCheckable(True)
            grid.addWidget(chip, *divmod(place, TAG_COLUMNS))
        if in_use:
            self.extras.addWidget(scrolling_past(180, grid))
        self.field.textChanged.connect(self._tick_chips)
        self._tick_chips()

    @property
    def tags(self) -> tuple[str, ...]:
        return tags_from(self.field.text().replace(";", ",").split(","))

    def _toggle(self, tag: str) -> None:
        others = [each for each in self.tags if each.casefold() != tag.casefold()]
        wanted = others if len(others) < len(self.tags) else [*others, tag]
        self.field.setText("".join(f"{each}, " for each in wanted))

    def _tick_chips(self) -> None:
        typed = set(map(str.casefold, self.tags))
        for tag, chip in self._chips.items():
            chip.setChecked(tag.casefold() in typed)


def ask_for_name(parent: QWidget, name: str) -> str:
    """Empty if it is given up."""
    with disposing(TextPrompt(parent, "Rename", "What is it to be called?", name)) as dialog:
        dialog.field.setMaxLength(LONGEST_TITLE)
        dialog.field.selectAll()
        return " ".join(dialog.field.text().split()) if dialog.exec() else ""


def ask_for_tags(
    parent: QWidget, subject: str, tags: Sequence[str], in_use: Sequence[str]
) -> tuple[str, ...] | None:
    with disposing(TagsPrompt(parent, subject, tags, in_use)) as dialog:
        return dialog.tags if dialog.exec() else None
