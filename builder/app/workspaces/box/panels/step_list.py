"""The list of the steps, with how far each has been answered."""

from PySide6.QtCore import QSignalBlocker, QSize, Qt
from PySide6.QtWidgets import QListWidget, QListWidgetItem

from builder.app.ui.icons import icon
from builder.app.ui.theme import colours
from builder.app.ui.widgets import tip
from builder.app.workspaces.box.model import BoxModel
from builder.box.answers import StepStatus
from builder.box.steps import StepTopic

_KEY = Qt.ItemDataRole.UserRole
_ICONS = {
    StepTopic.MEASURING: "ruler",
    StepTopic.DEPLOYMENT: "cards",
    StepTopic.SCENARIO: "cards",
    StepTopic.TERRAIN: "map",
    StepTopic.DISKS: "army",
    StepTopic.KEYWORDS: "book",
    StepTopic.RULEBOOK: "book",
    StepTopic.CORRECTIONS: "workshop",
}


class StepList(QListWidget):
    """Every step in order, and then the closing page. Choosing one goes to it."""

    def __init__(self, model: BoxModel) -> None:
        super().__init__()
        self._model = model
        self.setAccessibleName("Steps")
        self.setFixedWidth(260)
        self.setIconSize(QSize(16, 16))
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.currentItemChanged.connect(self._go_to)
        model.changed.connect(self._refresh)
        model.draft_changed.connect(self._refresh)
        self._refresh()

    def _go_to(self, item: QListWidgetItem | None) -> None:
        if item:
            self._model.go_to(item.data(_KEY))

    def _refresh(self) -> None:
        model, theme = self._model, colours()
        marks = {
            StepStatus.SKIPPED: icon("minus", theme.warning),
            StepStatus.PARTLY: icon("minus", theme.good),
            StepStatus.CHECKED: icon("check", theme.good),
        }
        unsaved = {step.key for step in model.unsaved_steps}
        lines = []
        for step in model.steps:
            status = model.status(step)
            state, mark = status.value, marks.get(status) or icon(_ICONS[step.topic], theme.muted)
            if step.key in unsaved:
                state, mark = "Not saved yet", icon("warning", theme.warning)
            lines.append((step.key, step.title, " · ".join(filter(None, (step.topic, state))), mark))
        lines.append(("", "Finish and share", "", icon("export")))
        with QSignalBlocker(self):
            while self.count() > len(lines):
                self.takeItem(self.count() - 1)
            for place, (key, title, detail, mark) in enumerate(lines):
                item = self.item(place) or QListWidgetItem(self)
                item.setText(title)
                item.setSizeHint(QSize(0, self.fontMetrics().height() + 10))
                item.setData(Qt.ItemDataRole.AccessibleDescriptionRole, detail)
                item.setToolTip(tip(title, detail))
                item.setIcon(mark)
                item.setData(_KEY, key)
            self.setCurrentRow(model.steps.index(model.step) if model.step else len(model.steps))
