"""The line under the codex: what is ticked, and how measuring is getting on."""

from functools import partial

from PySide6.QtWidgets import QProgressBar, QWidget

from builder.app.ui.widgets import button, column, label, row
from builder.app.workspaces.codex.model import CodexModel, CodexView
from builder.english.words import join


class CodexFooter(QWidget):
    """The way to the comparison, under the progress of any figures that are being worked out again."""

    def __init__(self, model: CodexModel) -> None:
        super().__init__()
        self._model, worths = model, model.worths
        self._status, self._bar = label(role="muted"), QProgressBar()
        self._bar.setTextVisible(False)
        self._pause = button("Pause", lambda: worths.pause(not worths.paused))
        self._measuring = QWidget()
        self._measuring.setLayout(row(self._status, (self._bar, 1), self._pause))
        self._ticked = label(role="muted", wrap=True)
        self._compare = button(
            "See side by side", partial(model.show_view, CodexView.SIDE_BY_SIDE), role="primary"
        )
        self._clear = button("Clear", model.clear_compared)
        self._ticked.setMinimumHeight(self._clear.sizeHint().height() + 2)
        self.setLayout(column(self._measuring, row((self._ticked, 1), self._clear, self._compare), spacing=4))
        for signal in (model.comparison_changed, model.view_changed):
            signal.connect(self._show_ticked)
        for signal in (model.listed, worths.progressed, worths.changed):
            signal.connect(self._show_progress)
        self._show_ticked()
        self._show_progress()

    def _show_ticked(self) -> None:
        model = self._model
        names, is_listing = [item.name for item in model.compared], model.view is not CodexView.SIDE_BY_SIDE
        advice = (
            f"Ticked: {join(names)}." if names else "Tick a few, or press Space, to see them side by side."
        )
        self._ticked.setText(advice if is_listing else "")
        self._compare.setVisible(is_listing and bool(names))
        self._clear.setVisible(bool(names))

    def _show_progress(self) -> None:
        worths = self._model.worths
        disk = worths.running and worths.running.disk
        if worths.paused and not disk:
            self._status.setText("Measuring is paused, so some disks have no worth yet.")
        elif disk:
            self._status.setText(f"Measuring what {disk.name} is worth…")
        else:
            self._status.setText("Measuring worth with your data and rules…")
        self._bar.setValue(round(100 * worths.share_done) if worths.running else 0)
        self._pause.setText("Go on" if worths.paused else "Pause")
        self._pause.setAccessibleName(self._pause.text())
        self._measuring.setVisible(worths.is_busy)
