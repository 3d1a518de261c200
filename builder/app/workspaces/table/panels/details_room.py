"""Where the card of details may lie without hiding what a player goes by, as its parent measures it."""

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QTextCursor
from PySide6.QtWidgets import QPlainTextEdit, QScrollArea, QWidget


def over_log(log: QPlainTextEdit, parent: QWidget) -> QRect:
    """The larger part of the log, above or below its newest line."""
    above, below = _area_of(log, parent), _area_of(log, parent)
    # An empty block ends the log.
    newest = QTextCursor(log.document().findBlockByNumber(max(0, log.blockCount() - 2)))
    offset = _area_of(log.viewport(), parent).top()
    above.setBottom(min(above.bottom(), offset + log.cursorRect(newest).top() - 1))
    newest.movePosition(QTextCursor.MoveOperation.EndOfBlock)
    below.setTop(max(below.top(), offset + log.cursorRect(newest).bottom() + 2))
    return max(below, above, key=QRect.height)


def blank_foot(page: QScrollArea, parent: QWidget) -> QRect:
    """The space that a page's contents leave at its foot."""
    if not page.isVisible():
        return QRect()
    shown = [each for each in page.widget().children() if isinstance(each, QWidget) and each.isVisible()]
    blank = _area_of(page, parent)
    blank.setTop(max((_area_of(each, parent).bottom() + 4 for each in shown), default=blank.top()))
    return blank


def _area_of(widget: QWidget, parent: QWidget) -> QRect:
    return QRectF(widget.mapTo(parent, QPointF()), widget.size()).toRect()
