"""Small makers of widgets and layouts. Text given to any of them stays text, whatever markup it holds."""

import sys
from collections.abc import Callable, Iterable
from html import escape
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, Qt, QTimer
from PySide6.QtGui import QKeyEvent, QKeySequence, QPainter, QPaintEvent
from PySide6.QtWidgets import (
    QApplication,
    QBoxLayout,
    QComboBox,
    QFrame,
    QHBoxLayout,
    QLabel,
    QLayout,
    QLineEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QTabWidget,
    QVBoxLayout,
    QWidget,
)

from builder.app.ui.icons import icon
from builder.app.ui.pending_input import commit_pending_input
from builder.app.ui.shortcuts import key_sequence
from builder.app.ui.theme import styled

DEEPEST_LAYOUT = 5
# The key that Qt calls Control.
CONTROL = "Cmd" if sys.platform == "darwin" else "Ctrl"
B = TypeVar("B", bound=QBoxLayout)
# In a row or column, None is a stretch, and a pair gives its part a share of the spare room.
Part = QWidget | QLayout | tuple[QWidget | QLayout, int] | None


def tip(*lines: str) -> str:
    """Plain lines as a tooltip."""
    text = "<br>".join(escape(line) for line in lines if line)
    return f"<qt>{text}</qt>" if text else ""


def literal(text: str) -> str:
    """For a menu, tab or button, where & would mark a shortcut and a tab would start a column."""
    return " ".join(text.replace("&", "&&").split())


def key_name(keys: str) -> str:
    """Such as "Ctrl+F", as this system's menus write it."""
    return key_sequence(keys).toString(QKeySequence.SequenceFormat.NativeText)


def label(text: str = "", role: str = "", *, wrap: bool = False) -> QLabel:
    made = QLabel()
    made.setTextFormat(Qt.TextFormat.PlainText)
    made.setText(text)
    made.setWordWrap(wrap)
    return styled(made, role)


class ShortenedLabel(QLabel):
    """One line that takes the room it is given, and ends in an ellipsis where that is too little."""

    def __init__(self, role: str = "") -> None:
        super().__init__()
        self.setTextFormat(Qt.TextFormat.PlainText)
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Preferred)
        styled(self, role)

    @property
    def shown(self) -> str:
        room = self.contentsRect().width()
        return self.fontMetrics().elidedText(self.text(), Qt.TextElideMode.ElideRight, room)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.drawText(self.contentsRect(), self.alignment(), self.shown)


class _Button(QPushButton):
    """A button that Enter presses while it has the focus. Qt does that only for a dialog's default."""

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self.click()
        else:
            super().keyPressEvent(event)


def button(
    text: str,
    run: Callable[[], object] | None = None,
    *,
    glyph: str = "",
    role: str = "",
    hint: str = "",
    keys: str = "",
) -> QPushButton:
    """`keys` names the menu's shortcut for the same thing, for the tooltip."""
    # Qt leaves no gap between an icon and its text.
    gap = " " if glyph and text else ""
    made = _Button(icon(glyph), gap + literal(text))
    made.setAutoDefault(False)
    made.setToolTip(tip(hint, key_name(keys)))
    made.setAccessibleName(text or hint)
    # On a Mac, and for some buttons anywhere, a click leaves the focus where it is.
    made.pressed.connect(commit_pending_input)
    if run:
        made.clicked.connect(lambda: run())
    return styled(made, role)


def default_button(text: str, run: Callable[[], object]) -> QPushButton:
    """The one that Enter presses in a dialog."""
    made = button(text, run, role="primary")
    made.setDefault(True)
    return made


def show_if_any(where: QLabel, text: str) -> None:
    where.setText(text)
    where.setVisible(bool(text))


def search_box(prompt: str) -> QLineEdit:
    made = QLineEdit()
    made.setPlaceholderText(prompt)
    made.setAccessibleName(prompt)
    made.setClearButtonEnabled(True)
    made.addAction(icon("search"), QLineEdit.ActionPosition.LeadingPosition)
    return made


def combo(name: str, choices: Iterable[tuple[str, Any]] = (), chosen: Any = None) -> QComboBox:
    """`choices` are pairs of text and value; read the value with `currentData()`."""
    made = QComboBox()
    made.setAccessibleName(name)
    fill(made, choices, chosen)
    return made


def fill(box: QComboBox, choices: Iterable[tuple[str, Any]], chosen: Any = None) -> None:
    """Replaces the choices without signalling a change."""
    box.blockSignals(True)
    box.clear()
    for text, value in choices:
        box.addItem(text, value)
    box.setCurrentIndex(max(0, box.findData(chosen)))
    box.blockSignals(False)


def _filled(layout: B, parts: Iterable[Part], margin: int | tuple[int, int], spacing: int) -> B:
    across, down = margin if isinstance(margin, tuple) else (margin, margin)
    layout.setContentsMargins(across, down, across, down)
    layout.setSpacing(spacing)
    for part in parts:
        item, share = part if isinstance(part, tuple) else (part, 0)
        if item is None:
            layout.addStretch(1)
        elif isinstance(item, QWidget):
            layout.addWidget(item, share)
        else:
            layout.addLayout(item, share)
    return layout


def row(*parts: Part, margin: int | tuple[int, int] = 0, spacing: int = 8) -> QHBoxLayout:
    return _filled(QHBoxLayout(), parts, margin, spacing)


def column(*parts: Part, margin: int | tuple[int, int] = 0, spacing: int = 8) -> QVBoxLayout:
    return _filled(QVBoxLayout(), parts, margin, spacing)


def framed(layout: QLayout, role: str = "panel") -> QFrame:
    frame = styled(QFrame(), role)
    frame.setLayout(layout)
    return frame


def scrolling(layout: QLayout) -> QScrollArea:
    """Scrolls up and down only."""
    inner = QWidget()
    inner.setObjectName("scrolled")
    inner.setLayout(layout)
    area = QScrollArea()
    area.setWidgetResizable(True)
    area.setFocusPolicy(Qt.FocusPolicy.NoFocus)
    area.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setWidget(inner)
    return area


def scrolling_past(height: int, layout: QLayout) -> QScrollArea:
    """As tall as its contents, up to that height."""
    area = scrolling(layout)
    area.setFixedHeight(min(height, area.widget().sizeHint().height() + 4))
    return area


def reveal(widget: QWidget) -> None:
    """Scrolls it into view."""
    holder = widget.parentWidget()
    while holder:
        if isinstance(holder, QScrollArea):
            holder.ensureWidgetVisible(widget, 0, 20)
        holder = holder.parentWidget()


def delayed(owner: QObject, milliseconds: int, run: Callable[[], None]) -> QTimer:
    """A timer that runs once, that long after each `start()`."""
    timer = QTimer(owner)
    timer.setSingleShot(True)
    timer.setInterval(milliseconds)
    timer.timeout.connect(run)
    return timer


class DocumentTabs(QTabWidget):
    """A tab widget that, unlike Qt's own, does not repaint the whole page for each request for layout."""

    _needs: object = None

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.LayoutRequest:
            before, self._needs = self._needs, (self.tabBar().sizeHint(), self.minimumSizeHint())
            if before == self._needs:
                return True
        return super().event(event)


def lay_out_now() -> None:
    """Qt settles nested layouts one level per pass of the event loop, and would repaint after each."""
    for _ in range(DEEPEST_LAYOUT):
        QApplication.sendPostedEvents(None, QEvent.Type.LayoutRequest)


def clear(layout: QLayout) -> None:
    """Deletes the widgets in a layout."""
    while item := layout.takeAt(0):
        if widget := item.widget():
            widget.hide()
            widget.deleteLater()
