"""The army as it lies on the table: a panel for each regiment, each hand of cards and the notes."""

from collections import Counter

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QLineEdit, QPlainTextEdit, QSizePolicy, QWidget

from builder.app.session import Session
from builder.app.ui.painting import backdrop
from builder.app.ui.shelf import Shelf
from builder.app.ui.shelf_painter import Look
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, column, label, row
from builder.app.workspaces.army.panels.gauges import PointsBar
from builder.app.workspaces.army.state import Section, State
from builder.army.summary import regiment_points
from builder.art.disk import race_colour
from builder.english.words import name_from_id
from builder.model.report import Place

# Keys on these shelves are "role:id". A vacancy has no id, and a number tells equal cards apart.
HERO, UNIT = "hero", "unit"


def id_in(key: str) -> str:
    return key.rpartition(":")[2]


class Panel(QWidget):
    """`lit` while it is where picks go, or where a drag would land."""

    pressed = Signal()
    section: Section
    regiment: int | None = None
    shelf: Shelf
    state: State

    def __init__(self) -> None:
        super().__init__()
        self.lit = False
        self.title = label(role="heading")
        self.title.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)

    def show_state(self, state: State) -> None:
        raise NotImplementedError

    def light(self, lit: bool) -> None:
        if lit != self.lit:
            self.lit = lit
            self.update()

    def point_at(self, item: str | None) -> None:
        """The disk or card with that id, or else the first vacancy."""
        self.shelf.point_at(next((key for key in self.shelf.keys if id_in(key) == (item or "")), None))

    def filled_look(self, key: str, count: int = 0) -> Look:
        item = id_in(key)
        piece = self.state.find(self.section, item)
        errors, warnings = self.state.at(Place(self.section, self.regiment, item))
        caption = piece.name if piece else name_from_id(item)
        return Look(piece, caption, "", count, errors, warnings, removable=True, slot_icon="warning")

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.pressed.emit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            backdrop(painter, QRectF(self.rect()), lit=self.lit)


class RegimentPanel(Panel):
    section = "regiment"
    regiment: int

    def __init__(self, session: Session, regiment: int) -> None:
        super().__init__()
        self.regiment = regiment
        self.bar = PointsBar()
        self.shelf = Shelf(session, "", self._look, picture=70, snug=True, caption_lines=2, text_height=31)
        self.complete = button(
            "Complete", glyph="wand", role="quiet", hint="Every legal way to spend the rest", keys="Ctrl+K"
        )
        self.options = button("", glyph="more", role="quiet", hint="More for this regiment")
        heading = row((self.title, 1), self.complete, self.options, spacing=0)
        self.setLayout(column(heading, self.bar, self.shelf, margin=(12, 6), spacing=1))

    def show_state(self, state: State) -> None:
        self.state = state
        regiment, hero = state.regiments[self.regiment], state.hero_of(self.regiment)
        name, disks = state.name_of(self.regiment), state.catalogue.disks
        self.title.setText(f"{name} · {hero.name}" if hero else name)
        self.shelf.setAccessibleName(name)
        self.complete.setEnabled(hero is not None)
        points = regiment_points(regiment, state.catalogue)
        costs = [disks[unit].points for unit in regiment.units if unit in disks and not disks[unit].is_hero]
        self.bar.show_points(points, costs, race_colour(hero.race if hero else None, state.catalogue))
        self._copies = Counter(regiment.units)
        keys = [f"{HERO}:{regiment.hero or ''}", *(f"{UNIT}:{unit}" for unit in self._copies)]
        if hero and not regiment.units:
            keys.append(f"{UNIT}:")
        self.shelf.show_keys({key: self._look(key).caption for key in keys})

    def _look(self, key: str) -> Look:
        if not id_in(key):
            return Look(None, "Choose a hero" if key.startswith(HERO) else "Recruit units")
        copies = self._copies[id_in(key)] if key.startswith(UNIT) else 1
        return self.filled_look(key, copies if copies > 1 else 0)


class HandPanel(Panel):
    def __init__(self, session: Session, section: Section, title: str) -> None:
        super().__init__()
        self.section = section
        self.title.setText(title)
        self.count = label(role="muted")
        self.shelf = Shelf(session, title, self._look, picture=100, round=False, snug=True, text_height=16)
        self.setLayout(column(row((self.title, 1), self.count), self.shelf, margin=(12, 7), spacing=2))

    def show_state(self, state: State) -> None:
        self.state = state
        cards = state.hand(self.section)
        wanted = state.glance.cards_allowed if self.section == "command" else len(state.army.regiments)
        optional = self.section == "deployment" and not cards
        self.count.setText(
            "Optional: with none, they are drafted" if optional else f"{len(cards)} of {wanted}"
        )
        faulty = bool(cards and state.at(Place(self.section)).errors)
        styled(self.count, "error" if faulty else "muted")
        vacancies = [""] * max(wanted - len(cards), not cards)
        keys = [f"{place}:{card}" for place, card in enumerate((*cards, *vacancies))]
        self.shelf.show_keys({key: self._look(key).caption for key in keys})

    def _look(self, key: str) -> Look:
        return self.filled_look(key) if id_in(key) else Look(None, "Pick a card")


class NotesPanel(QFrame):
    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self.player = QLineEdit()
        self.player.setPlaceholderText("Player's name")
        self.player.setAccessibleName("Player's name")
        self.notes = QPlainTextEdit()
        self.notes.setAccessibleName("Notes")
        self.notes.setPlaceholderText("Your plan, or anything else to print on the roster")
        self.notes.setTabChangesFocus(True)
        self.notes.setFixedHeight(84)
        self.setLayout(
            column(row((label("Notes", "heading"), 1), (self.player, 1)), self.notes, margin=(12, 9))
        )
