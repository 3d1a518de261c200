"""A few items side by side."""

from functools import partial

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from builder.app.shell.jobs import Job
from builder.app.ui.entries.worth_gauge import WorthGauge
from builder.app.ui.glossary import RulesText
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, clear, column, framed, label, row, scrolling
from builder.app.workspaces.codex.model import CodexModel, CodexView
from builder.app.workspaces.codex.panels.details import show_rules
from builder.app.workspaces.codex.panels.faces import face_of
from builder.codex.items import CodexColumn, CodexItem
from builder.english.words import capitalised
from builder.lab.odds.rivals import Onslaught
from builder.model.components import Disk

_FACE = 112
_TITLE_WIDTH = 132
# These are in the heading, or in the rules.
_NOT_ROWS = ("name", "keywords", "rules", "ability", "objective", "race", "size", "bargain")
_TOP_MIDDLE = Qt.AlignmentFlag.AlignHCenter | Qt.AlignmentFlag.AlignTop


def _cell(text: str, role: str = "") -> QLabel:
    made = label(text, role, wrap=True)
    made.setAlignment(_TOP_MIDDLE)
    return made


class ComparisonPage(QWidget):
    """A column for each ticked item, with the best of each number starred, and the odds between the disks."""

    def __init__(self, model: CodexModel) -> None:
        super().__init__()
        self._model = model
        self._job: Job | None = None
        self._lines = column(spacing=0)
        self._stripes = 0
        self._area = styled(scrolling(column(self._lines, None)), "pages")
        self._area.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
        self._area.setAccessibleName("Side by side")
        self.setFocusProxy(self._area)
        self.setLayout(column(framed(column(self._area, margin=8))))
        model.comparison_changed.connect(self.refresh)

    def showEvent(self, event: QShowEvent) -> None:
        self.refresh()

    def refresh(self) -> None:
        if not self.isVisible():
            return
        if self._job:
            self._job.cancel()
        model, items = self._model, self._model.compared
        if self.isAncestorOf(self.window().focusWidget()):
            self.setFocus()
        clear(self._lines)
        self._stripes = 0
        if not items:
            back = button("Go to the table", partial(model.show_view, CodexView.TABLE), role="primary")
            advice = _cell(
                "Tick a few disks or cards in the table or the gallery, and they appear here.", "sentence"
            )
            self._lines.addWidget(framed(column(advice, row(None, back, None), margin=80, spacing=16), ""))
            return
        self._add_line("", [self._heading(item) for item in items])
        facts = {each.name: each for item in items for each in model.section_of(item).shown_columns}
        for fact in facts.values():
            if fact.name not in _NOT_ROWS:
                title = "Worth, as our bots play" if fact.name == "worth" else capitalised(fact.name)
                self._add_line(title, [self._fact(item, fact) for item in items])
        self._add_line("Rules", [self._rules(item) for item in items])
        self._add_duels()

    def _add_line(self, title: str, cells: list[QWidget]) -> None:
        grid, heading = QGridLayout(), label(title, "muted", wrap=True)
        heading.setFixedWidth(_TITLE_WIDTH)
        heading.setAlignment(Qt.AlignmentFlag.AlignTop)
        grid.setContentsMargins(8, 3, 8, 3)
        grid.setHorizontalSpacing(16)
        grid.addWidget(heading, 0, 0)
        for place, cell in enumerate(cells, 1):
            # Every line must share its room out in the same way, whatever it holds.
            policy = cell.sizePolicy()
            policy.setHorizontalPolicy(policy.Policy.Ignored)
            cell.setSizePolicy(policy)
            grid.addWidget(cell, 0, place)
            grid.setColumnStretch(place, 1)
        self._lines.addWidget(framed(grid, "stripe" if self._stripes % 2 else ""))
        self._stripes += 1

    def _heading(self, item: CodexItem) -> QWidget:
        model, picture = self._model, _cell("")
        picture.setPixmap(
            face_of(item, model.session.pictures_for(model.catalogue), _FACE, self.devicePixelRatioF())
        )
        remove = button(
            "",
            partial(model.toggle_compared, item),
            glyph="close",
            role="quiet",
            hint=f"Take {item.name} out",
        )
        top = row(None, picture, column(remove, None), None, spacing=0)
        top.insertSpacing(1, remove.sizeHint().width())
        return framed(
            column(top, _cell(item.name, "heading"), _cell(item.subtitle, "muted"), None, spacing=1), ""
        )

    def _fact(self, item: CodexItem, fact: CodexColumn) -> QWidget:
        if fact.name not in item.values:
            return _cell("")
        if fact.name == "worth" and item.worth:
            gauge = WorthGauge()
            gauge.show_worth(item.worth, [other.worth for other in self._model.compared if other.worth])
            return gauge
        numbers = [other.value(fact.name) or 0 for other in self._model.compared if fact.name in other.values]
        is_best = fact.best and len(set(numbers)) > 1 and item.value(fact.name) == max(numbers)
        return _cell(f"★ {item.text(fact.name)} ★", "good") if is_best else _cell(item.text(fact.name))

    def _rules(self, item: CodexItem) -> QWidget:
        holder = framed(column(text := RulesText()), "")
        text.setAlignment(_TOP_MIDDLE)
        show_rules(text, item, self._model)
        return holder

    def _add_duels(self) -> None:
        entries, catalogue = [item.entry for item in self._model.compared], self._model.catalogue
        disks = [entry for entry in entries if isinstance(entry, Disk)]
        cells: dict[tuple[Disk, Disk], QLabel] = {}
        for target in disks if len(disks) > 1 else ():
            line = [_cell("") for _ in entries]
            self._add_line(f"Against {target.name}", list(line))
            pairs = zip(entries, line, strict=True)
            cells |= {
                (each, target): cell for each, cell in pairs if isinstance(each, Disk) and each is not target
            }

        def work(job: Job) -> list[Onslaught]:
            found: list[Onslaught] = []
            for attacker, target in cells:
                job.report(len(found), len(cells))
                found.append(Onslaught.of(attacker, target, catalogue))
            return found

        def show(found: list[Onslaught]) -> None:
            for cell, onslaught in zip(cells.values(), found, strict=True):
                cell.setText("\n".join(onslaught.lines()))

        self._job = Job(self, work, show) if cells else None
