"""A goal, event or rule as a card with its sentence, and the menus that add one."""

from collections.abc import Callable, Iterable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QFrame, QWidget

from builder.app.ui.menus import Command, Item
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, column, label, literal, row
from builder.scenarios.story.event_edits import StoryOffer


def offer_menu(offers: Iterable[StoryOffer], take: Callable[[Any], object]) -> list[Item]:
    """What cannot be had yet is greyed out, and says what it needs."""
    return [
        Command(literal(each.words), partial(take, each.part))
        if each.part
        else Command(literal(f"{each.words} ({each.lack})"), lambda: None, enabled=lambda: False)
        for each in offers
    ]


class SentenceCard(QFrame):
    """A heading with Edit and Remove, a sentence, and the `form` while it is open."""

    def __init__(
        self,
        name: str,
        heading: QWidget,
        sentence: str,
        form: QWidget | None,
        toggle: Callable[[], object],
        remove: Callable[[], object],
    ) -> None:
        super().__init__()
        styled(self, "panel")
        self.sentence = label(sentence, wrap=True)
        edit = button("Done" if form else "Edit", toggle, role="quiet")
        edit.setAccessibleName(f"Edit {name}")
        trash = button("", remove, glyph="trash", role="quiet", hint=f"Remove {name}")
        card = column(row((heading, 1), edit, trash, spacing=0), self.sentence, margin=(8, 6), spacing=3)
        if form:
            card.addWidget(form)
        self.setLayout(card)
