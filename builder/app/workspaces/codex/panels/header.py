"""The top of the codex: its sections, its views, and the filter."""

from functools import partial

from PySide6.QtCore import QEvent, QObject, Qt, Signal
from PySide6.QtGui import QKeyEvent
from PySide6.QtWidgets import QTabBar, QWidget

from builder.app.ui.widgets import button, clear, column, combo, fill, framed, label, row, search_box, tip
from builder.app.workspaces.codex.model import CodexModel, CodexView
from builder.codex.items import CodexSection
from builder.codex.sections import SECTIONS
from builder.english.words import counted

_LONGEST_FILTER = 300
_HELP = (
    "Type a name, a race or a keyword, or compare a number.",
    "Every part must fit: attack>4 flying",
    "Either: scout or flank",
    "Without: -hero",
    "Anywhere in the rules: “short range”",
)


class CodexHeader(QWidget):
    """A bar of tabs, over the filter and a line that says what it found or could not read."""

    # Enter or the down arrow was pressed in the filter.
    list_wanted = Signal()

    def __init__(self, model: CodexModel) -> None:
        super().__init__()
        self._model = model
        self._section: CodexSection | None = None
        self.tabs = QTabBar()
        self.tabs.setExpanding(False)
        self.tabs.setAccessibleName("Sections of the codex")
        for section in SECTIONS:
            self.tabs.addTab(section.title)
        self.tabs.currentChanged.connect(lambda place: model.show_section(SECTIONS[place]))
        self.tabs.tabBarClicked.connect(lambda place: model.show_section(SECTIONS[place]))
        self._views = {
            view: button(view.value, partial(model.show_view, view), role="chip") for view in CodexView
        }
        for each in self._views.values():
            each.setCheckable(True)
        self.search = search_box("Filter")
        self.search.setMaxLength(_LONGEST_FILTER)
        self.search.setToolTip(tip(*_HELP))
        self.search.textChanged.connect(self._on_typed)
        self.search.installEventFilter(self)
        self._examples = row(spacing=4)
        self.order = combo("Sort by")
        self.order.setMinimumWidth(170)
        self.order.activated.connect(self._on_order)
        self.problems = label(role="error", wrap=True)
        self._count = label(role="muted")
        filtering = row((self.search, 1), label("Try", "muted"), self._examples, self.order)
        self._filtering = QWidget()
        self._filtering.setLayout(lines := column(filtering, self.problems, spacing=4))
        lines.setContentsMargins(10, 8, 10, 0)
        bar = framed(
            row(self.tabs, None, self._count, *self._views.values(), margin=(10, 3), spacing=5), "bar"
        )
        self.setLayout(column(bar, self._filtering, spacing=0))
        for signal in (model.listed, model.view_changed, model.comparison_changed):
            signal.connect(self._refresh)
        self._refresh()

    def focus_search(self) -> None:
        self._model.show_section(self._model.section)
        self.search.setFocus()
        self.search.selectAll()

    def _on_typed(self, text: str) -> None:
        if text != self._model.filter_text:
            self._model.set_filter(text)

    def _on_order(self, place: int) -> None:
        self._model.sort_by([None, *self._model.section.shown_columns][place])

    def eventFilter(self, watched: QObject, event: QEvent) -> bool:
        if event.type() == QEvent.Type.KeyPress and isinstance(event, QKeyEvent):
            if event.key() in (Qt.Key.Key_Down, Qt.Key.Key_Return, Qt.Key.Key_Enter):
                self.list_wanted.emit()
                return True
            if event.key() == Qt.Key.Key_Escape:
                self.search.clear()
        return False

    def _show_section(self, section: CodexSection) -> None:
        self._section = section
        self.search.setPlaceholderText(f"Filter the {section.title.lower()} by a name, a word or a number")
        clear(self._examples)
        for example in section.examples:
            chip = button(example, partial(self.search.setText, example), role="chip")
            # The keyboard's way is to type it.
            chip.setFocusPolicy(Qt.FocusPolicy.NoFocus)
            self._examples.addWidget(chip)
        names = [f"Sort by {column.name}" for column in section.shown_columns]
        fill(self.order, [(name, name) for name in ("As in the boxes", *names)])
        self.tabs.blockSignals(True)
        self.tabs.setCurrentIndex(SECTIONS.index(section))
        self.tabs.blockSignals(False)

    def _refresh(self) -> None:
        model, section = self._model, self._model.section
        if section is not self._section:
            self._show_section(section)
        if self.search.text() != model.filter_text:
            self.search.setText(model.filter_text)
        self.order.setCurrentIndex([None, *section.shown_columns].index(model.order[0]))
        for place, each in enumerate(SECTIONS):
            found = model.matches[each]
            has_count = model.filter_text.strip() and found.items and not found.problems
            self.tabs.setTabText(place, f"{each.title} ({len(found.items)})" if has_count else each.title)
        left_out = " That part is left out." if len(model.problems) == 1 else " Those parts are left out."
        self.problems.setText(" ".join(model.problems[:3]) + left_out)
        self.problems.setVisible(bool(model.problems))
        everything, is_comparing = counted(model.total, section.noun), model.view is CodexView.SIDE_BY_SIDE
        some = everything if len(model.shown) == model.total else f"{len(model.shown)} of {everything}"
        self._count.setText("" if is_comparing else f"{some}  ")
        self._filtering.setVisible(not is_comparing)
        for view, chip in self._views.items():
            chip.setChecked(view is model.view)
        count = f" ({len(model.compared)})" if model.compared else ""
        self._views[CodexView.SIDE_BY_SIDE].setText(CodexView.SIDE_BY_SIDE.value + count)
