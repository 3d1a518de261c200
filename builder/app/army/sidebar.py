"""The checks of a pack."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QListWidget, QListWidgetItem, QSizePolicy

from builder.app.icons import icon
from builder.app.theme import Colours, colours, styled
from builder.app.widgets import column, label, tip
from builder.army.report import Fault, Report
from builder.english.words import counted

ROOM_PER_FAULT = 56


def _tell(where: QLabel, text: str) -> None:
    where.setText(text)
    where.setVisible(bool(text))


class Checks(QFrame):
    """Errors, then warnings. Choosing one leads to its place."""

    followed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.faults: tuple[Fault, ...] = ()
        self._shown: tuple[Report, Colours] | None = None
        self.verdict = label()
        self.advice = label("Ready for the table.", "muted")
        self.list = styled(QListWidget(), "bare")
        self.list.setAccessibleName("Checks")
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setIconSize(QSize(16, 16))
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.itemClicked.connect(self._follow)
        self.list.itemActivated.connect(self._follow)
        self.notices = label(role="warning-text", wrap=True)
        self.notices.hide()
        self.clashes = label(role="warning-text", wrap=True)
        self.clashes.hide()
        self.setLayout(
            column(
                self.verdict,
                self.notices,
                self.clashes,
                self.advice,
                (self.list, 1),
                margin=(10, 8),
                spacing=4,
            )
        )

    def show_notices(self, notices: list[str]) -> None:
        _tell(self.notices, "Uses home-made data or house rules" if notices else "")
        self.notices.setToolTip(tip(*notices))
        self._fit()

    def show_clashes(self, lines: list[str]) -> None:
        """What other open armies need of the same box. They make no army illegal."""
        _tell(self.clashes, "".join(lines[:1]))
        self.clashes.setToolTip(tip(*lines, "The box cannot supply both armies in one game."))
        self._fit()

    def _fit(self) -> None:
        """With little to list, the room goes to the inspector."""
        listed = len(self.faults) + bool(self.clashes.text())
        self.advice.setVisible(not listed)
        self.setMaximumHeight(60 + 22 * bool(self.notices.text()) + ROOM_PER_FAULT * listed)

    def show_report(self, report: Report) -> None:
        theme = colours()
        if (report, theme) == self._shown:
            return
        self._shown = report, theme
        self.faults = (*report.errors, *report.warnings)
        verdict = "✓ Legal" if report.legal else f"{counted(len(report.errors), 'thing')} to mend"
        self.verdict.setText(
            verdict + f" · {counted(len(report.warnings), 'warning')}" * bool(report.warnings)
        )
        styled(self.verdict, "good" if report.legal else "error")
        self.list.setVisible(bool(self.faults))
        self._fit()
        self.list.clear()
        marks = icon("error", theme.error), icon("warning", theme.warning)
        for faults, mark in zip(report, marks, strict=True):
            for fault in faults:
                QListWidgetItem(mark, fault.message, self.list)
        self.list.doItemsLayout()

    def _follow(self, item: QListWidgetItem) -> None:
        self.followed.emit(self.faults[self.list.row(item)])
