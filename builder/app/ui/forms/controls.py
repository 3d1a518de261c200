"""Controls that the forms share."""

from collections.abc import Callable, Sequence
from typing import Any, TypeVar

from PySide6.QtCore import QEvent, QObject, QPoint, QRect, QSignalBlocker, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QIcon, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QComboBox,
    QListWidget,
    QListWidgetItem,
    QMenu,
    QPlainTextEdit,
    QPushButton,
    QScrollArea,
    QSizePolicy,
    QWidget,
    QWidgetAction,
)

from builder.app.ui.number_fields import DecimalBox
from builder.app.ui.undo import share_undo, show_text
from builder.app.ui.widgets import column, lay_out_now, literal, search_box, tip
from builder.english.lengths import MILLIMETRES, Unit

W = TypeVar("W", bound=QWidget)
Choices = Sequence[tuple[str, Any]]
SEARCH_FROM = 16


class _WheelGuard(QObject):
    """An event filter that keeps the wheel from a control without the focus."""

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.Wheel and isinstance(watched, QWidget) and not watched.hasFocus():
            event.ignore()
            return True
        return False


def configure_input(control: W, name: str) -> W:
    """The control, named, and unmoved by a wheel that is only scrolling past."""
    control.setAccessibleName(name)
    control.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    control.installEventFilter(_WheelGuard(control))
    if isinstance(control, QAbstractSpinBox):
        share_undo(control)
    return control


def reveal_later(widget: QWidget, *, top: bool = False) -> None:
    """Scrolls to it, or until it is at the `top`, once it has been laid out."""

    def scroll() -> None:
        lay_out_now()
        area = widget.parentWidget()
        while area and not isinstance(area, QScrollArea):
            area = area.parentWidget()
        if isinstance(area, QScrollArea) and top:
            area.verticalScrollBar().setValue(int(widget.mapTo(area.widget(), QPoint()).y()) - 8)
        elif isinstance(area, QScrollArea):
            area.ensureWidgetVisible(widget, 0, 8)

    QTimer.singleShot(0, widget, scroll)


class LengthBox(DecimalBox):
    """A length, shown in the user's unit and given in millimetres."""

    changed = Signal(float)

    def __init__(self, name: str, unit: Unit, least: float, most: float) -> None:
        super().__init__()
        configure_input(self, name)
        self._scale, self._least, self._most = MILLIMETRES[unit], least, most
        self.setDecimals(2)
        self.setSingleStep(0.1)
        self.setRange(least / self._scale, most / self._scale)
        self.setSuffix(f" {unit}")
        self.setKeyboardTracking(False)
        self.valueChanged.connect(self._typed)

    def show_length(self, millimetres: float) -> None:
        self.blockSignals(True)
        self.setValue(millimetres / self._scale)
        self.blockSignals(False)

    def _typed(self, value: float) -> None:
        self.changed.emit(min(self._most, max(self._least, round(value * self._scale, 1))))


class ProseBox(QPlainTextEdit):
    """A few lines of plain text."""

    changed = Signal(object)
    # Tells a form that each change is typing, to be undone together.
    last_typed = ()

    def __init__(self, name: str, lines: int) -> None:
        super().__init__()
        self.setAccessibleName(name)
        self.setTabChangesFocus(True)
        self.setFixedHeight(lines * self.fontMetrics().lineSpacing() + 20)
        share_undo(self)
        self.textChanged.connect(lambda: self.changed.emit(self.toPlainText()))

    def show_value(self, text: str) -> None:
        show_text(self, text)


class ChoiceBox(QComboBox):
    """A combo box of values that need be nothing that Qt knows."""

    def __init__(self, name: str) -> None:
        super().__init__()
        configure_input(self, name)
        self._texts: list[str] = []
        self._values: list[Any] = []
        self.setMaxVisibleItems(30)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.currentIndexChanged.connect(self._chosen)

    def set_choices(self, choices: Choices, current: Any, choose: Callable[[Any], None]) -> None:
        if current not in (value for _, value in choices):
            choices = [*choices, (str(current), current)]
        texts, self._values = [text for text, _ in choices], [value for _, value in choices]
        self._choose = choose
        with QSignalBlocker(self):
            if texts != self._texts:
                self._texts = texts
                self.clear()
                self.addItems(texts)
                self.setMinimumContentsLength(min(7, max(map(len, texts))))
            self.setCurrentIndex(self._values.index(current))

    def _chosen(self, index: int) -> None:
        self._choose(self._values[index])

    def showPopup(self) -> None:
        self.view().setTextElideMode(Qt.TextElideMode.ElideNone)
        self.view().setMinimumWidth(min(480, self.view().sizeHintForColumn(0) + 30))
        super().showPopup()


class PhraseButton(QPushButton):
    """A button that shows a value in words, cut to the room there is, and opens something to change it."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.phrase = ""
        self.setAccessibleName(name)
        self.setAutoDefault(False)
        self.setProperty("role", "phrase")
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Fixed)

    def show_phrase(self, phrase: str) -> None:
        self.phrase = phrase
        self.setToolTip(tip(phrase))
        cut = self.fontMetrics().elidedText(phrase, Qt.TextElideMode.ElideRight, self.width() - 34)
        self.setText(literal(cut))

    def sizeHint(self) -> QSize:
        return QSize(110, super().sizeHint().height())

    def minimumSizeHint(self) -> QSize:
        return self.sizeHint()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.show_phrase(self.phrase)

    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        with QPainter(self) as painter:
            QIcon("marks:down.svg").paint(painter, QRect(self.width() - 18, 0, 11, self.height()))


class MultiChoiceButton(PhraseButton):
    """A button for any number of the choices, ticked in a list that drops down."""

    changed = Signal(object)

    def __init__(self, name: str, choices: Choices, nothing: str) -> None:
        super().__init__(name)
        self._words = {value: text for text, value in choices}
        self._nothing = nothing
        self.value: tuple[str, ...] = ()
        self.list: QListWidget | None = None
        self.clicked.connect(self._drop_down)

    def show_value(self, value: tuple[str, ...]) -> None:
        self.value = value
        self._words |= {each: each for each in value if each not in self._words}
        self.show_phrase(", ".join(self._words[each] for each in value) or self._nothing)

    def _drop_down(self) -> None:
        self.list = ticks = QListWidget()
        for value, text in self._words.items():
            item = QListWidgetItem(text, ticks)
            item.setData(Qt.ItemDataRole.UserRole, value)
            # A click anywhere on the row toggles it, so Qt must not also toggle the box.
            item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsUserCheckable)
            item.setCheckState(Qt.CheckState.Checked if value in self.value else Qt.CheckState.Unchecked)
        ticks.itemClicked.connect(self._toggle)
        ticks.setFixedSize(max(self.width(), 220), 12 + ticks.sizeHintForRow(0) * min(ticks.count(), 16))
        ticks.installEventFilter(self)
        search = search_box("Search")
        search.textChanged.connect(self._filter)
        panel = QWidget()
        panel.setLayout(column(search, ticks, spacing=4))
        search.setVisible(ticks.count() > SEARCH_FROM)
        menu = QMenu(self)
        menu.setAttribute(Qt.WidgetAttribute.WA_DeleteOnClose)
        action = QWidgetAction(menu)
        action.setDefaultWidget(panel)
        menu.addAction(action)
        menu.popup(self.mapToGlobal(self.rect().bottomLeft()))
        (search if ticks.count() > SEARCH_FROM else ticks).setFocus()

    def eventFilter(self, watched: QObject, event: Any) -> bool:
        if event.type() == QEvent.Type.KeyPress and event.key() == Qt.Key.Key_Space:
            if self.list and (item := self.list.currentItem()):
                self._toggle(item)
            return True
        return False

    def _filter(self, text: str) -> None:
        if self.list:
            for item in map(self.list.item, range(self.list.count())):
                item.setHidden(text.casefold() not in item.text().casefold())

    def _toggle(self, item: QListWidgetItem) -> None:
        value = item.data(Qt.ItemDataRole.UserRole)
        held = value in self.value
        item.setCheckState(Qt.CheckState.Unchecked if held else Qt.CheckState.Checked)
        self.show_value(tuple(v for v in self.value if v != value) if held else (*self.value, value))
        self.changed.emit(self.value)
