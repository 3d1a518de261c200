"""The catalogue beside the army: a page each for disks, command cards and deployment cards."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import pairwise
from math import inf
from time import perf_counter
from typing import cast

from PySide6.QtCore import QPoint, Qt, Signal
from PySide6.QtGui import QKeyEvent, QShowEvent
from PySide6.QtWidgets import QComboBox, QWidget

from builder.app.ui import piece_search
from builder.app.ui.shelf.painter import ShelfItem
from builder.app.ui.shelf.view import Shelf
from builder.app.ui.undo import share_undo
from builder.app.ui.widgets import DocumentTabs, button, column, combo, delayed, fill, row, search_box, tip
from builder.app.workspaces.army.model import ArmyModel, Holder, Offered
from builder.app.workspaces.army.panels import filters
from builder.app.workspaces.army.panels.drag_signals import DragSignals
from builder.app.workspaces.army.state import ArmyPart, ArmyState
from builder.army.collection import Component, owned
from builder.army.house_designs import is_house_design
from builder.army.summary import STRATEGIES
from builder.english.components import missing_line
from builder.english.words import short_points
from builder.model.catalogue import CORE_BOX, Catalogue
from builder.model.components import CommandCard, DeploymentCard, Disk

SUITED, EVERYTHING = "?suited", "?all"
# The search is readied in slices: one to a frame while the user edits, and quickly otherwise.
SLICE_SECONDS, FRAME_MS = 0.0005, 16


class CataloguePage(QWidget):
    """A search box and filters over a shelf. From the box, Enter adds the first match and Down goes to it."""

    part: ArmyPart

    def __init__(self, model: ArmyModel, prompt: str, *boxes: QComboBox) -> None:
        super().__init__()
        self.model = model
        self._named: tuple[Sequence[Component], dict[str, str]] = (), {}
        self.search = search_box(prompt)
        share_undo(self.search)
        self.legal_only = button(
            "Legal only", role="chip", hint="Hide whatever would break a rule, or is not in your collection"
        )
        self.legal_only.setCheckable(True)
        self.list_view = button(
            "List", model.toggle_list_view, role="chip", hint="Disks and cards as rows", keys="Ctrl+4"
        )
        self.list_view.setCheckable(True)
        disks = self.part == "regiment"
        self.shelf = Shelf(
            model.session,
            prompt,
            self._look,
            picture=100 if disks else 200,
            round=disks,
            enlarged=disks,
            caption_lines=2 if disks else 1,
            text_height={"regiment": 60, "command": 4, "deployment": 20}[self.part],
        )
        self.shelf.setAccessibleName("Catalogue")
        self.shelf.empty_text = "Nothing matches. Clear the search, or widen the filters above."
        filter_row = row(*((box, 1) for box in boxes), spacing=6)
        self.body = column(
            row((self.search, 1), self.legal_only, self.list_view, spacing=6),
            filter_row,
            self.shelf,
            spacing=6,
        )
        self.setLayout(self.body)
        self.tab_stops = (self.search, self.legal_only, self.list_view, *boxes, self.shelf)
        # The close-up follows a moment after the letters, in a frame of its own.
        self._pause = delayed(self, 30, self._point_at_match)
        self.search.textChanged.connect(self._filters_changed)
        self.legal_only.toggled.connect(self._filters_changed)
        for box in boxes:
            box.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
            box.currentIndexChanged.connect(self._filters_changed)
        self.shelf.pointed.connect(lambda key: model.inspect(self.offer(key)))
        self.shelf.chosen.connect(partial(self._act, model.toggle))
        self.shelf.more.connect(partial(self._act, model.add))
        self.shelf.fewer.connect(partial(self._act, model.remove_one))

    def offered(self) -> Sequence[Component]:
        """What passes this page's own filters, in order."""
        raise NotImplementedError

    def offer(self, key: str) -> Offered:
        return Offered(self.part, key)

    def _act(self, action: Callable[[Component], None], key: str) -> None:
        if component := self.state.find(self.part, key):
            action(component)

    @property
    def state(self) -> ArmyState:
        return self.model.state

    def refresh(self) -> None:
        state = self.state
        self.shelf.catalogue = state.catalogue
        self.shelf.show_as_rows(self.model.as_list)
        self.list_view.setChecked(self.model.as_list)
        pieces = self.offered()
        if self.search.text():
            pieces = piece_search.search(pieces, self.search.text(), state.catalogue)
        if self.legal_only.isChecked():
            pieces = [piece for piece in pieces if not state.if_added(piece).stand_in_the_way]
        if pieces is not self._named[0]:
            self._named = pieces, {piece.id: piece.name for piece in pieces}
        self.shelf.show_keys(self._named[1])

    def within_reach(self, piece: Component) -> bool:
        """Whether it is in a box that this army draws on. A search looks further."""
        state = self.state
        if self.search.text() or state.copies(piece):
            return True
        if state.army.format == "core" and state.catalogue.box_of(piece) != CORE_BOX:
            return False
        return state.collection is None or owned(piece, state.catalogue, state.collection) > 0

    def _filters_changed(self) -> None:
        self.refresh()
        if self.shelf.keys:
            self.shelf.setCurrentIndex(self.shelf.model().index(0, 0))
            self._pause.start()

    def _point_at_match(self) -> None:
        if self.search.text() and self.shelf.current_key:
            self.shelf.pointed.emit(self.shelf.current_key)

    def _look(self, key: str) -> ShelfItem:
        state = self.state
        piece = state.find(self.part, key)
        if piece is None:
            return ShelfItem(None)
        remarks, count = state.if_added(piece), state.copies(piece)
        is_picked = state.is_picked(piece)
        # Only a card can be at fault here. For anything else, the remarks are about one more.
        is_actual = state.click_removes(piece)
        obstacles = () if is_actual else (*remarks.errors, *remarks.shortages)
        item = ShelfItem(
            piece,
            "House design" if is_house_design(piece) else "",
            count=count,
            errors=remarks.errors if is_actual else (),
            warnings=remarks.cautions if is_actual else remarks.warnings,
            faded=bool(obstacles) and not count,
            summary=filters.summary_line(piece, state.catalogue) if self.model.as_list else "",
            hints=("With one more:" if is_picked else "If added:", *obstacles) if obstacles else (),
        )
        if not isinstance(piece, Disk):
            return replace(item, aside=remarks.brief) if item.faded and self.model.as_list else item
        detail = f"Hero · {short_points(piece.points)}" if piece.is_hero else short_points(piece.points)
        if state.collection is not None and not piece.is_hero:
            detail += f" · own {owned(piece, state.catalogue, state.collection)}"
        aside = "" if count else remarks.brief
        if worth := self.model.worth_of(piece):
            # A tile has room for only one of the two.
            both = filter(None, (worth.label, aside))
            aside = " · ".join(both) if self.model.as_list else aside or worth.label
        return replace(item, caption=piece.name, detail=detail, aside=aside)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        first = self.shelf.current_key or next(iter(self.shelf.keys), None)
        if event.key() == Qt.Key.Key_Escape:
            self.search.clear()
        elif self.search.hasFocus() and event.key() == Qt.Key.Key_Down:
            self.shelf.focus_key(first)
        elif self.search.hasFocus() and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            if first and self.search.text():
                self.shelf.chosen.emit(first)
                # Enter adds another, and typing starts the next name.
                self.search.selectAll()
        else:
            super().keyPressEvent(event)


def _named(name: str, choices: Sequence[str]) -> QComboBox:
    return combo(name, [(choice, choice) for choice in choices])


class DiskPage(CataloguePage):
    """The disks, by race, kind and order."""

    part = "regiment"

    def __init__(self, model: ArmyModel) -> None:
        self.race = combo("Race")
        self.kind = _named("Kind", list(filters.KINDS))
        self.order = _named("Order", [*filters.DISK_ORDERS, *filters.WORTH_ORDERS])
        self._catalogue: Catalogue | None = None
        self._listed: tuple[object, list[Disk]] = None, []
        super().__init__(model, "Search names and abilities", self.race, self.kind, self.order)
        self.missing = button("", role="chip")
        self.missing.setAccessibleName("Missing disks")
        self.body.addWidget(self.missing)
        self._unprepared: Iterator[str] = iter(())
        self._was_busy = False
        self._idle = delayed(self, FRAME_MS, self._prepare_search)
        model.worths_changed.connect(self._follow_worths)

    def _prepare_search(self) -> None:
        deadline = perf_counter() + SLICE_SECONDS
        if self.isVisible() and any(perf_counter() > deadline for _ in self._unprepared):
            self._idle.start(FRAME_MS if self._was_busy else 1)
        self._was_busy = False

    def refresh(self) -> None:
        self._was_busy = True
        super().refresh()

    def showEvent(self, event: QShowEvent) -> None:
        self._idle.start()

    def offered(self) -> list[Disk]:
        catalogue = self.state.catalogue
        if catalogue is not self._catalogue:
            self._catalogue = catalogue
            self._unprepared = piece_search.prepare_search(catalogue)
            self._idle.start()
            self.missing.setText("Own a core disk that is not listed? Enter it…")
            self.missing.setToolTip(tip(missing_line(catalogue)))
            self.missing.setVisible(catalogue.missing_disks() > 0)
            races = [(race.name, race.id) for race in catalogue.races.values()]
            scopes = [("For this regiment", SUITED), ("Every race", EVERYTHING), *races]
            fill(self.race, scopes, self.race.currentData())
        scope, kind = self.race.currentData(), filters.KINDS[self.kind.currentData()]
        order = self._sort_key()
        if scope == SUITED:
            return sorted(filter(kind, self._suited()), key=order)
        # No edit changes this list, which may be thousands long.
        if self._listed[0] != (asked := (catalogue, scope, kind, self.order.currentData())):
            disks = (disk for disk in catalogue.disks.values() if scope in (EVERYTHING, disk.race))
            self._listed = asked, sorted(filter(kind, disks), key=order)
        return self._listed[1]

    def _sort_key(self) -> Callable[[Disk], str | float]:
        """Disks whose worth is not known yet come last."""
        name, worth_of = self.order.currentData(), self.model.worth_of
        if by_worth := filters.WORTH_ORDERS.get(name):
            return lambda disk: by_worth(worth) if (worth := worth_of(disk)) else inf
        return filters.DISK_ORDERS[name]

    def _follow_worths(self) -> None:
        self._listed = None, []
        self.refresh()

    def _suited(self) -> list[Disk]:
        """The regiment's race. Until it has one, the heroes who might lead it."""
        state = self.state
        army, hero = state.army, state.hero_of(state.active)
        core_race = army.core_race or next(iter(state.summary.races), None) if army.format == "core" else None
        race = hero.race if hero else core_race
        disks = state.catalogue.disks.values()
        if self.search.text():
            return sorted(disks, key=lambda disk: disk.race != race)
        heroes_only = race is None and self.kind.currentIndex() == 0
        disks_of_race = (d for d in disks if race in (None, d.race) and (d.is_hero or not heroes_only))
        return list(filter(self.within_reach, disks_of_race))


class CommandPage(CataloguePage):
    """The command cards, by strategy and order."""

    part = "command"

    def __init__(self, model: ArmyModel) -> None:
        self.scope = combo("Whose cards", [("For this army", SUITED), ("Every card", EVERYTHING)])
        self.strategy = combo(
            "Strategy", [("All strategies", None), *((s.capitalize(), s) for s in STRATEGIES)]
        )
        self.order = _named("Order", list(filters.CARD_ORDERS))
        super().__init__(model, "Search command cards", self.scope, self.strategy, self.order)

    def offered(self) -> list[CommandCard]:
        strategy, everything = self.strategy.currentData(), self.scope.currentData() == EVERYTHING
        cards = self.state.catalogue.command_cards.values()
        shown = [c for c in cards if strategy in (None, c.strategy) and (everything or self._suits(c))]
        return sorted(shown, key=filters.CARD_ORDERS[self.order.currentData()])

    def _suits(self, card: CommandCard) -> bool:
        summary = self.state.summary
        ours = card.race in (None, *summary.races) and card.faction in (None, summary.faction)
        return (ours or bool(self.search.text() or self.state.copies(card))) and self.within_reach(card)


class DeploymentPage(CataloguePage):
    """The deployment cards, and the plain zone."""

    part = "deployment"

    def __init__(self, model: ArmyModel) -> None:
        super().__init__(model, "Search deployment cards")

    def offered(self) -> list[DeploymentCard]:
        """The house designs come last."""
        catalogue = self.state.catalogue
        return sorted([*catalogue.deployment_cards.values(), catalogue.plain_zone], key=is_house_design)


_PAGES: dict[str, type[DiskPage | CommandPage | DeploymentPage]] = {
    "Disks": DiskPage,
    "Command cards": CommandPage,
    "Deployment cards": DeploymentPage,
}


class CataloguePicker(DocumentTabs):
    """The catalogue's three pages. The one in front is the part of the army that is selected.

    A page is made when it is first turned to, which spares each new tab a third of its widgets.
    """

    menu_wanted = Signal(object, QPoint)

    def __init__(self, model: ArmyModel) -> None:
        super().__init__()
        self._model = model
        self.drags = DragSignals(self)
        self._pages: dict[int, CataloguePage] = {}
        for title in _PAGES:
            self.addTab(QWidget(), title)
        self.disks = cast(DiskPage, self.page)
        self.currentChanged.connect(self._page_turned)
        model.state_changed.connect(self._refresh)
        model.selection_changed.connect(self._show_selected_page)
        model.catalogue_wanted.connect(self._browse)
        self._refresh()

    @property
    def page(self) -> CataloguePage:
        if (place := self.currentIndex()) not in self._pages:
            self._pages[place] = page = list(_PAGES.values())[place](self._model)
            page.setContentsMargins(0, 8, 0, 0)
            self.drags.watch(page.shelf, page.offer)
            page.shelf.menu_wanted.connect(self._ask_for_menu)
            self.currentWidget().setLayout(column(page))
            page.show()
            # Or the Tab key would come to it after everything else in the window.
            for before, after in pairwise((self.tabBar(), *page.tab_stops) if place else ()):
                self.setTabOrder(before, after)
        return self._pages[place]

    def start_search(self, part: ArmyPart | None = None) -> None:
        """Focuses the search box of that page, or of the one in front."""
        if part is not None:
            self._model.select(Holder(part))
        self.page.search.setFocus()
        self.page.search.selectAll()

    def _refresh(self) -> None:
        self.page.refresh()

    def _page_turned(self) -> None:
        self.page.refresh()
        self._model.select(Holder(self.page.part))

    def _show_selected_page(self) -> None:
        self.setCurrentIndex([page.part for page in _PAGES.values()].index(self._model.part))

    def _browse(self) -> None:
        self.page.search.clear()
        self.page.shelf.setFocus()

    def _ask_for_menu(self, key: str, point: QPoint) -> None:
        if component := self._model.state.find(self.page.part, key):
            self.menu_wanted.emit(component, point)
