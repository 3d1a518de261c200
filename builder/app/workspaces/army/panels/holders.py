"""The panels that hold an army's disks and cards: one for each regiment and each hand."""

from collections import Counter

from PySide6.QtCore import QRectF
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from builder.app.ui.painting import draw_backdrop
from builder.app.ui.shelf.painter import ShelfItem
from builder.app.ui.shelf.view import Shelf
from builder.app.ui.theme import styled
from builder.app.ui.widgets import ShortenedLabel, button, column, label, row
from builder.app.workspaces.army.model import ArmyModel, Holder, Slot
from builder.app.workspaces.army.panels.filters import summary_line
from builder.app.workspaces.army.panels.gauges import PointsBar, SmallUnitCounter
from builder.app.workspaces.army.state import ArmyPart
from builder.army.house_designs import is_house_design
from builder.army.summary import regiment_points
from builder.art.disk import race_colour
from builder.english.words import name_from_id, short_points
from builder.model.components import Disk
from builder.model.report import Place

# Keys on these shelves are "role:id". A vacancy has no id, and a number tells equal cards apart.
_HERO, _UNIT = "hero", "unit"


class HolderPanel(QWidget):
    """A regiment or a hand of cards. It is outlined while picks go there, or a drag would land there."""

    shelf: Shelf

    def __init__(self, model: ArmyModel, holder: Holder) -> None:
        super().__init__()
        self.model, self.holder = model, holder
        self.is_highlighted = False
        self.title = ShortenedLabel("heading")

    def refresh(self) -> None:
        """Shows the model's state."""
        raise NotImplementedError

    def slot(self, key: str) -> Slot:
        role, _, item = key.rpartition(":")
        return Slot(self.holder, item, role == _HERO)

    def show_highlight(self) -> None:
        if self.is_highlighted != (self.model.highlighted == self.holder):
            self.is_highlighted = not self.is_highlighted
            self.update()

    def point_at(self, item: str) -> None:
        """Focuses the disk or card with that id, or with none the first vacancy."""
        self.shelf.focus_key(next((key for key in self.shelf.keys if self.slot(key).item == item), None))

    def _connect_shelf(self) -> None:
        model, shelf = self.model, self.shelf
        shelf.pointed.connect(lambda key: model.inspect(self.slot(key)))
        shelf.chosen.connect(lambda key: (model.select if self.slot(key).item else model.browse)(self.holder))
        shelf.more.connect(lambda key: model.add_another(self.slot(key)))
        shelf.fewer.connect(lambda key: model.remove(self.slot(key)))

    def _show_keys(self, keys: list[str]) -> None:
        self.shelf.catalogue = self.model.state.catalogue
        self.shelf.show_as_rows(self.model.as_list)
        self.shelf.show_keys({key: self.shelf.item_for(key).caption for key in keys})

    def _filled_look(self, slot: Slot, count: int = 0) -> ShelfItem:
        state = self.model.state
        held, remarks = state.find(self.holder.part, slot.item), state.at(slot.place)
        caption = held.name if held else name_from_id(slot.item)
        detail = "House design" if held and is_house_design(held) else ""
        if isinstance(held, Disk):
            detail = "Hero" if held.is_hero else short_points(held.points, count)
        return ShelfItem(
            held,
            caption,
            detail,
            count,
            remarks.errors,
            remarks.cautions,
            removable=True,
            slot_icon="warning",
            summary=summary_line(held, state.catalogue) if held and self.model.as_list else "",
        )

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self.model.select(self.holder)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            draw_backdrop(painter, QRectF(self.rect()), lit=self.is_highlighted)


class RegimentPanel(HolderPanel):
    """A regiment's hero, units and points."""

    def __init__(self, model: ArmyModel, regiment: int) -> None:
        super().__init__(model, Holder("regiment", regiment))
        self.regiment = regiment
        self._copies = Counter[str]()
        self.bar = PointsBar()
        self.counter = SmallUnitCounter()
        self.shelf = Shelf(
            model.session,
            "",
            self._look,
            picture=84,
            snug=True,
            caption_lines=2,
            text_height=45,
            enlarged=True,
        )
        self.complete = button(
            "Complete", glyph="wand", role="quiet", hint="Every legal way to spend the rest", keys="Ctrl+K"
        )
        self.options = button("", glyph="more", role="quiet", hint="More for this regiment")
        heading = row((self.title, 1), self.complete, self.options, spacing=0)
        self.setLayout(column(heading, self.bar, self.counter, self.shelf, margin=(12, 6), spacing=1))
        self._connect_shelf()

    def refresh(self) -> None:
        state = self.model.state
        regiment, hero = state.regiments[self.regiment], state.hero_of(self.regiment)
        name, disks = state.name_of(self.regiment), state.catalogue.disks
        self.title.setText(f"{name} · {hero.name}" if hero else name)
        self.shelf.setAccessibleName(name)
        self.complete.setEnabled(hero is not None)
        points = regiment_points(regiment, state.catalogue, handicap=state.handicap)
        costs = [disks[unit].points for unit in regiment.units if unit in disks and not disks[unit].is_hero]
        self.bar.show_points(points, costs, race_colour(hero.race if hero else None, state.catalogue))
        totals = state.resolved.regiments[self.regiment].totals
        is_at_fault = any(f.code == "small-units" and f.place.regiment == self.regiment for f in state.faults)
        self.counter.show_counts(totals.small, totals.bigger, is_at_fault=is_at_fault)
        self._copies = Counter(regiment.units)
        keys = [f"{_HERO}:{regiment.hero or ''}", *(f"{_UNIT}:{unit}" for unit in self._copies)]
        if hero and not regiment.units:
            keys.append(f"{_UNIT}:")
        self._show_keys(keys)

    def _look(self, key: str) -> ShelfItem:
        slot = self.slot(key)
        if not slot.item:
            return ShelfItem(None, "Choose a hero" if slot.is_leader else "Recruit units")
        copies = 1 if slot.is_leader else self._copies[slot.item]
        return self._filled_look(slot, copies if copies > 1 else 0)


class HandPanel(HolderPanel):
    """The army's command cards, or its deployment cards."""

    def __init__(self, model: ArmyModel, part: ArmyPart, title: str) -> None:
        super().__init__(model, Holder(part))
        self.title.setText(title)
        self.count = label(role="muted")
        # A deployment card may have "House design" under its name.
        text_height = 45 if part == "deployment" else 31
        self.shelf = Shelf(
            model.session,
            title,
            self._look,
            picture=100,
            round=False,
            snug=True,
            caption_lines=2,
            text_height=text_height,
        )
        self.setLayout(column(row((self.title, 1), self.count), self.shelf, margin=(12, 7), spacing=2))
        self._connect_shelf()

    def refresh(self) -> None:
        state, part = self.model.state, self.holder.part
        cards = state.hand(part)
        wanted = state.summary.cards_allowed if part == "command" else len(state.army.regiments)
        if part == "deployment" and state.seat and state.seat.has_fixed_zones:
            self.count.setText("Not used: the scenario sets the zones")
            wanted = 0
        elif part == "deployment" and not cards:
            self.count.setText("Optional: with none, they are drafted")
        else:
            self.count.setText(f"{len(cards)} of {wanted}")
        styled(self.count, "error" if cards and state.at(Place(part)).errors else "muted")
        vacancies = [""] * max(wanted - len(cards), 0 if cards else 1)
        self._show_keys([f"{place}:{card}" for place, card in enumerate((*cards, *vacancies))])

    def _look(self, key: str) -> ShelfItem:
        slot = self.slot(key)
        return self._filled_look(slot) if slot.item else ShelfItem(None, "Pick a card")
