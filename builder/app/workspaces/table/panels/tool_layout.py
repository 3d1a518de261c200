"""A tool's parts, set out from the top down."""

from collections import Counter, defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import partial
from itertools import accumulate
from typing import TYPE_CHECKING, TypeVar, cast

from PySide6.QtWidgets import QLabel, QWidget

from builder.app.ui.widgets import label
from builder.app.workspaces.table.panels.controls import OfferButton, PickerBox, TileButton
from builder.app.workspaces.table.tools.base import Heading, Offer, Part, Picker, Tile

if TYPE_CHECKING:
    from builder.app.workspaces.table.panels.action_panel import Panel

W = TypeVar("W", bound=QWidget)
ROOM = 302
_GAP, _BETWEEN, _ROW = 6, 4, 30
_WIDEST_CARD = 230
# The roles of text that only a panel has.
_STYLES = {"strong": "font-weight: bold", "small": "font-size: 12px"}


class Sheet(QWidget):
    """It keeps its widgets for the next parts, since making and styling them anew takes most of a frame.

    `controls` are those on show, from the top.
    """

    def __init__(self, panel: "Panel") -> None:
        super().__init__()
        self.panel = panel
        self.controls: list[QWidget] = []
        self._kept: dict[Hashable, list[QWidget]] = defaultdict(list)
        self._used: Counter[Hashable] = Counter()
        self.setFixedSize(ROOM, 0)

    def show_parts(self, parts: Iterable[Part]) -> None:
        self.controls, top = [], 0
        self._used.clear()
        for part in parts:
            if height := self._set_out(Heading(part, "") if isinstance(part, str) else part, top):
                top += height + _GAP
        for kind, widgets in self._kept.items():
            for place, widget in enumerate(widgets):
                if widget.isHidden() == (place < self._used[kind]):
                    widget.setHidden(not widget.isHidden())
        self.setFixedHeight(max(0, top - _GAP))

    def _next(self, kind: Hashable, make: Callable[[], W]) -> W:
        kept = self._kept[kind]
        if self._used[kind] == len(kept):
            kept.append(make())
            kept[-1].setParent(self)
            kept[-1].hide()
            kept[-1].ensurePolished()
        self._used[kind] += 1
        return cast(W, kept[self._used[kind] - 1])

    def _set_out(self, part: Part, top: int) -> int:
        """Returns the height that it takes."""
        match part:
            case Heading(text, role):
                return self._text(text, role, top) if text else 0
            case [Tile(), *_]:
                return self._tiles(cast(list[Tile], part), top)
            case [Offer(), *_]:
                return self._offers(cast(list[Offer], part), top)
            case [Picker(), *_]:
                return self._pickers(cast(list[Picker], part), top)
        return 0

    def _text(self, text: str, role: str, top: int) -> int:
        words = self._next(role, partial(_label, role))
        if text != words.text():
            words.setText(text)
            words.resize(ROOM, words.heightForWidth(ROOM))
        words.move(0, top)
        return words.height()

    def _tiles(self, tiles: list[Tile], top: int) -> int:
        is_card = tiles[0].is_card
        across = (3 if len(tiles) > 4 else min(2, len(tiles))) if is_card else 4
        width = min(ROOM // across, _WIDEST_CARD)
        height = round(width * 1.38) if is_card else round(width * 0.72) + 32
        grid = [self._next(TileButton, partial(TileButton, self.panel)) for _ in tiles]
        left = (ROOM - across * width) // 2
        for place, (button, tile) in enumerate(zip(grid, tiles, strict=True)):
            down, right = divmod(place, across)
            button.setGeometry(left + right * width, top + down * height, width, height)
            button.grid, button.across = grid, across
            button.take(tile)
        self.controls += grid
        return grid[-1].y() + height - top

    def _offers(self, offers: list[Offer], top: int) -> int:
        buttons, tight = [], len(offers) > 2
        for offer in offers:
            make = partial(OfferButton, self.panel, primary=offer.primary, tight=tight)
            buttons.append(self._next((OfferButton, offer.primary, tight), make))
            buttons[-1].take(offer)
        return self._row(buttons, [len(offer.title) + 6 for offer in offers], top)

    def _pickers(self, pickers: list[Picker], top: int) -> int:
        boxes = [self._next(PickerBox, PickerBox) for _ in pickers]
        for box, picker in zip(boxes, pickers, strict=True):
            box.take(picker)
        return self._row(boxes, [max(len(text) for text, _ in each.choices) + 6 for each in pickers], top)

    def _row(self, widgets: Sequence[QWidget], shares: list[int], top: int) -> int:
        edges = [(ROOM + _BETWEEN) * reached // sum(shares) for reached in accumulate(shares, initial=0)]
        for widget, left, right in zip(widgets, edges, edges[1:], strict=False):
            widget.setGeometry(left, top, right - left - _BETWEEN, _ROW)
        self.controls += widgets
        return _ROW


def _label(role: str) -> QLabel:
    made = label(role=role, wrap=True)
    if role in _STYLES:
        made.setStyleSheet(_STYLES[role])
    return made
