"""How a place on a shelf is drawn in the list view: a row, with its figures in columns."""

from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.app.ui.icons import glyph
from builder.app.ui.painting import LEFT, RIGHT, draw_badge, draw_rounded_rect, draw_text
from builder.app.ui.pictures import Pictures, cached, draw_cached, draw_centred
from builder.app.ui.shelf.painter import ShelfItem
from builder.app.ui.theme import colours, font
from builder.art.icons import icon_svg
from builder.art.palette import DEPLOYMENT_COLOUR, STAT_COLOURS, STRATEGY_COLOURS, WHITE, lighter
from builder.model.components import CommandCard, DeploymentCard, Disk, Entry

ROW_HEIGHT = 42
_FACE = 36
_STAT_WIDTH = 31
_COST_WIDTH = 44
_BUTTON_WIDTH = 26


def row_remove_spot(cell: QRectF) -> QPointF:
    return QPointF(cell.right() - _BUTTON_WIDTH / 2, cell.center().y())


def paint_row(
    painter: QPainter, cell: QRectF, item: ShelfItem, pictures: Pictures, *, focused: bool, hovered: bool
) -> None:
    def paint(fresh: QPainter, whole: QRectF) -> None:
        theme = colours()
        if focused:
            draw_rounded_rect(fresh, whole, theme.selected, theme.accent)
        elif hovered:
            draw_rounded_rect(fresh, whole, theme.hover)
        fresh.setOpacity(0.62 if item.faded else 1)
        _paint_face(fresh, QPointF(4 + _FACE / 2, whole.center().y()), item, pictures)
        right = whole.width() - (_BUTTON_WIDTH if item.removable else 6)
        if isinstance(item.entry, Disk):
            right = _paint_figures(fresh, right, item.entry)
        fresh.setOpacity(1)
        _paint_words(fresh, QRectF(_FACE + 12, 0, right - _FACE - 14, whole.height()), item)
        if item.errors or item.warnings:
            colour, mark = (theme.error, "!") if item.errors else (theme.warning, "?")
            draw_badge(fresh, QPointF(11, 11), colour, text=mark)
        if item.removable and (focused or hovered):
            draw_badge(fresh, row_remove_spot(whole), theme.accent, icon="minus")

    draw_cached(painter, cell, ("row", pictures.edition, item.appearance, focused, hovered), paint)


def _paint_face(painter: QPainter, centre: QPointF, item: ShelfItem, pictures: Pictures) -> None:
    """A card this small cannot be read, so it has only its colour and its number."""
    entry, ratio = item.entry, painter.device().devicePixelRatioF()
    if entry is None:
        draw_centred(painter, centre, glyph(item.slot_icon, 20, ratio))
    elif badge := _card_badge(entry):
        card = QRectF(centre.x() - 13, centre.y() - 17, 26, 34)
        draw_rounded_rect(painter, card, badge[0], radius=4)
        draw_text(painter, card, str(badge[1]), font(17, bold=True), WHITE)
    else:
        draw_centred(painter, centre, pictures.face(entry, _FACE, _FACE, ratio))


def _card_badge(entry: Entry) -> tuple[str, int] | None:
    if isinstance(entry, CommandCard):
        return STRATEGY_COLOURS[entry.strategy], entry.activations
    return (DEPLOYMENT_COLOUR, entry.disks) if isinstance(entry, DeploymentCard) else None


def _paint_figures(painter: QPainter, right: float, disk: Disk) -> float:
    """The four stats and the cost, ending at `right`. Returns where they begin."""
    theme, ratio = colours(), painter.device().devicePixelRatioF()
    start = right - _COST_WIDTH - _STAT_WIDTH * len(STAT_COLOURS)
    for place, (stat, colour) in enumerate(STAT_COLOURS.items()):
        left, value = start + place * _STAT_WIDTH, getattr(disk, stat)
        # Paler, so that it also shows on the dark theme.
        mark = cached(f"stat|{stat}", partial(icon_svg, stat, lighter(colour, 0.18)), 12, 12, ratio)
        draw_centred(painter, QPointF(left + _STAT_WIDTH / 2, 11), mark)
        figure = "–" if value is None else str(value)
        draw_text(painter, QRectF(left, 18, _STAT_WIDTH, 20), figure, font(14, bold=True), theme.text)
    cost = QRectF(right - _COST_WIDTH, 3, _COST_WIDTH, 15)
    draw_text(painter, cost, "recruits" if disk.is_hero else "points", font(10), theme.muted, RIGHT)
    draw_text(painter, cost.adjusted(0, 15, 0, 20), str(disk.points), font(15, bold=True), theme.text, RIGHT)
    return start


def _paint_words(painter: QPainter, area: QRectF, item: ShelfItem) -> None:
    theme = colours()
    ink = theme.muted if item.faded or item.entry is None else theme.text
    name = item.entry.name if item.entry else item.caption
    title = f"{item.count} × {name}" if item.count else name
    below = " · ".join(filter(None, (item.aside, item.summary)))
    first = QRectF(area.left(), 3, area.width(), 19) if below else area
    draw_text(painter, first, title, font(13, bold=bool(item.count or item.removable)), ink, LEFT)
    draw_text(painter, QRectF(area.left(), 21, area.width(), 17), below, font(11), theme.muted, LEFT)
