"""A tool's panel items as widgets, set out from the top down."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from itertools import accumulate
from typing import TypeVar, cast

from PySide6.QtWidgets import QLabel, QWidget

from builder.app.ui.field.frame_budget import PictureBudget
from builder.app.ui.pictures import Pictures
from builder.app.ui.widgets import label
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.panel_items import (
    ButtonSpec,
    ComboSpec,
    PanelItem,
    SearchSpec,
    TextSpec,
    TileSpec,
)
from builder.app.workspaces.table.panels.controls import (
    PanelButton,
    PanelCombo,
    PanelControl,
    PanelSearch,
    TileButton,
)

W = TypeVar("W", bound=QWidget)
_WIDTH = 302
_GAP, _BETWEEN, _ROW_HEIGHT = 6, 4, 30
_WIDEST_CARD = 230
# The roles of text that only a panel has.
_STYLES = {"strong": "font-weight: bold", "small": "font-size: 12px"}


class ControlList(QWidget):
    """A column of text, buttons, tiles and drop-down lists. `controls` are those on show, from the top.

    It keeps its widgets for the next items, since making and styling them anew takes most of a frame.
    """

    def __init__(self, controller: BattleController, pictures: Pictures) -> None:
        super().__init__()
        self.controller, self.pictures = controller, pictures
        self.controls: list[PanelControl] = []
        # A new hand of cards takes longer than a frame.
        self._rationing = PictureBudget(self)
        self._pool: dict[Hashable, list[QWidget]] = defaultdict(list)
        self._used: Counter[Hashable] = Counter()
        self.setFixedSize(_WIDTH, 0)

    def set_items(self, items: Iterable[PanelItem]) -> None:
        self.controls, top = [], 0
        self._used.clear()
        for item in items:
            if height := self._add_item(TextSpec(item, "") if isinstance(item, str) else item, top):
                top += height + _GAP
        for kind, widgets in self._pool.items():
            for place, widget in enumerate(widgets):
                if widget.isHidden() == (place < self._used[kind]):
                    widget.setHidden(not widget.isHidden())
        self.setFixedHeight(max(0, top - _GAP))

    def _reuse_or_make(self, kind: Hashable, make: Callable[[], W]) -> W:
        pool = self._pool[kind]
        if self._used[kind] == len(pool):
            pool.append(make())
            pool[-1].setParent(self)
            pool[-1].hide()
            pool[-1].ensurePolished()
        self._used[kind] += 1
        return cast(W, pool[self._used[kind] - 1])

    def _add_item(self, item: PanelItem, top: int) -> int:
        """Adds an item, and returns the height that it takes."""
        match item:
            case TextSpec(text, role):
                return self._add_text(text, role, top) if text else 0
            case SearchSpec():
                box = self._reuse_or_make(PanelSearch, PanelSearch)
                box.set_spec(item)
                return self._add_row([box], [1], top)
            case [TileSpec(), *_]:
                return self._add_tiles(cast(list[TileSpec], item), top)
            case [ButtonSpec(), *_]:
                return self._add_buttons(cast(list[ButtonSpec], item), top)
            case [ComboSpec(), *_]:
                return self._add_combos(cast(list[ComboSpec], item), top)
        return 0

    def _add_text(self, text: str, role: str, top: int) -> int:
        paragraph = self._reuse_or_make(role, partial(_label, role))
        if text != paragraph.text():
            paragraph.setText(text)
            paragraph.resize(_WIDTH, paragraph.heightForWidth(_WIDTH))
        paragraph.move(0, top)
        return paragraph.height()

    def _add_tiles(self, tiles: list[TileSpec], top: int) -> int:
        is_card = tiles[0].is_card
        columns = (3 if len(tiles) > 4 else min(2, len(tiles))) if is_card else 4
        width = min(_WIDTH // columns, _WIDEST_CARD)
        height = round(width * 1.38) if is_card else round(width * 0.72) + 32
        make = partial(TileButton, self.controller, self.pictures, self._rationing)
        grid = [self._reuse_or_make(TileButton, make) for _ in tiles]
        left = (_WIDTH - columns * width) // 2
        for place, (button, tile) in enumerate(zip(grid, tiles, strict=True)):
            down, right = divmod(place, columns)
            button.setGeometry(left + right * width, top + down * height, width, height)
            button.grid, button.columns = grid, columns
            button.set_spec(tile)
        self.controls += grid
        return grid[-1].y() + height - top

    def _add_buttons(self, specs: list[ButtonSpec], top: int) -> int:
        made, tight = [], len(specs) > 2
        for spec in specs:
            make = partial(PanelButton, self.controller, primary=spec.primary, tight=tight)
            made.append(self._reuse_or_make((PanelButton, spec.primary, tight), make))
            made[-1].set_spec(spec)
        return self._add_row(made, [len(spec.title) + 6 for spec in specs], top)

    def _add_combos(self, specs: list[ComboSpec], top: int) -> int:
        boxes = [self._reuse_or_make(PanelCombo, PanelCombo) for _ in specs]
        for box, spec in zip(boxes, specs, strict=True):
            box.set_spec(spec)
        return self._add_row(boxes, [max(len(text) for text, _ in each.choices) + 6 for each in specs], top)

    def _add_row(self, widgets: Sequence[PanelControl], shares: list[int], top: int) -> int:
        edges = [(_WIDTH + _BETWEEN) * reached // sum(shares) for reached in accumulate(shares, initial=0)]
        for widget, left, right in zip(widgets, edges, edges[1:], strict=False):
            widget.setGeometry(left, top, right - left - _BETWEEN, _ROW_HEIGHT)
        self.controls += widgets
        return _ROW_HEIGHT


def _label(role: str) -> QLabel:
    made = label(role=role, wrap=True)
    if role in _STYLES:
        made.setStyleSheet(_STYLES[role])
    return made
