"""The live checks. A click on one leads to where it is mended."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QRect, Qt
from PySide6.QtWidgets import QFrame, QListWidget, QListWidgetItem

from builder.app.icons import icon
from builder.app.theme import colours, styled
from builder.app.widgets import column, label
from builder.english.words import counted
from builder.scenarios.findings import Finding

if TYPE_CHECKING:
    from builder.app.designer.workspace import ScenarioWorkspace

_MOST_LISTED = 100
_MOST_HEIGHT = 112
_TEXT_WIDTH = 290


class FindingsList(QFrame):
    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__()
        styled(self, "panel")
        self._workspace = workspace
        self._shown: list[Finding] | None = None
        self.verdict = label()
        self.list = styled(QListWidget(), "bare")
        self.list.setAccessibleName("Faults")
        self.list.setWordWrap(True)
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.itemClicked.connect(self._follow)
        self.list.itemActivated.connect(self._follow)
        self.setLayout(column(self.verdict, self.list, margin=(10, 7), spacing=3))

    def show_findings(self, findings: list[Finding]) -> None:
        if findings == self._shown:
            return
        self._shown = findings
        errors = sum(finding.is_error for finding in findings)
        warnings = len(findings) - errors
        parts = [f"{counted(errors, 'fault')} to mend" if errors else "Ready to play"]
        self.verdict.setText(" · ".join(parts + [counted(warnings, "warning")] * bool(warnings)))
        styled(self.verdict, "error" if errors else "warning" if warnings else "good")
        self.list.clear()
        for finding in findings[:_MOST_LISTED]:
            glyph = icon("error", colours().error) if finding.is_error else icon("warning", colours().warning)
            QListWidgetItem(glyph, finding.message, self.list)
        self.list.setVisible(bool(findings))
        room = QRect(0, 0, _TEXT_WIDTH, 0)
        heights = (
            self.fontMetrics().boundingRect(room, Qt.TextFlag.TextWordWrap, finding.message).height() + 6
            for finding in findings[:6]
        )
        self.list.setFixedHeight(min(_MOST_HEIGHT, sum(heights) + 2))

    def _follow(self, item: QListWidgetItem) -> None:
        if self._shown:
            self._workspace.go_to(self._shown[self.list.row(item)])
