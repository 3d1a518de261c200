"""The tab of Match my box."""

from PySide6.QtWidgets import QProgressBar, QStackedWidget

from builder.app.shell.requests import ShowMissingDisks
from builder.app.shell.workspace import Shell, Workspace
from builder.app.ui import dialogs
from builder.app.ui.dialogs import confirm_loss, disposing
from builder.app.ui.menus import Command, Menus, StandardMenu
from builder.app.ui.pending_input import commit_pending_input
from builder.app.ui.undo import undo_commands
from builder.app.ui.widgets import button, framed, label, row
from builder.app.workspaces.box.import_dialog import BoxImportDialog
from builder.app.workspaces.box.model import BoxModel
from builder.app.workspaces.box.panels.closing_page import ClosingPage
from builder.app.workspaces.box.panels.step_list import StepList
from builder.app.workspaces.box.panels.step_page import BACK_KEYS, CONFIRM_KEYS, SKIP_KEYS, StepPage
from builder.box.answers import StepStatus
from builder.box.box_file import BoxFile
from builder.formats.documents import write_document
from builder.packs.notices import listed

SUFFIX = ".box.json"


class BoxWorkspace(Workspace):
    """The tab of the guided pass, which puts its model and panels together."""

    icon = "box"
    manual_page = "my-box"

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.model = model = BoxModel(self.session, self)
        self.step_list, self.step_page = StepList(model), StepPage(model)
        self.closing_page = ClosingPage(model, self._share, lambda: window.request(ShowMissingDisks()))
        self._pages = QStackedWidget()
        self._pages.addWidget(self.step_page)
        self._pages.addWidget(self.closing_page)
        self._progress, self._tally = QProgressBar(), label(role="muted")
        self._progress.setAccessibleName("Steps checked")
        self._progress.setTextVisible(False)
        self._progress.setFixedSize(160, 8)
        exchange = (
            button("Import…", self._choose_files, glyph="open", hint="Take what another owner has checked"),
            button("Share…", self._share, glyph="export", hint="Save all of it as one file", keys="Ctrl+E"),
        )
        bar = row(
            label(self.title, "heading"),
            self._progress,
            self._tally,
            None,
            *exchange,
            margin=(14, 7),
            spacing=12,
        )
        self.body.addWidget(framed(bar, "bar"))
        self.body.addLayout(row(self.step_list, (self._pages, 1), margin=(14, 10), spacing=18), 1)
        self.first_focus = self.step_page.first_control() if model.step else self.closing_page.share
        self._problems_told = len(self.session.library.problems)

        model.changed.connect(self._refresh)
        model.draft_changed.connect(self.state_changed)
        model.message.connect(self.say)
        model.library.saved.connect(self._on_saved)
        model.library.history.indexChanged.connect(self.state_changed)
        self._refresh()

    @property
    def title(self) -> str:
        return "Match my box"

    @property
    def modified(self) -> bool:
        return bool(self.model.unsaved_steps)

    def _refresh(self) -> None:
        model = self.model
        checked = len(model.steps_with(StepStatus.CHECKED))
        self._progress.setRange(0, len(model.steps))
        self._progress.setValue(checked)
        self._tally.setText(
            f"{checked} of {len(model.steps)} checked. What matters most comes first. Stop when you like."
        )
        self._pages.setCurrentWidget(self.step_page if model.step else self.closing_page)
        if news := self.session.library.problems[self._problems_told :]:
            self._problems_told += len(news)
            self.notify("library", "\n".join(news))
        self.state_changed.emit()

    def _on_saved(self, problem: str) -> None:
        self.dismiss("saving")
        if problem:
            retry = ("Try again", self.model.library.save)
            self.notify("saving", f"{problem} Your answers hold until you quit.", retry)

    # Sharing

    def _share(self) -> None:
        file = self.model.to_share()
        path = dialogs.choose_save_path(self, "Share my box", file.name or "My box", {SUFFIX: "Box"})
        if path and dialogs.try_to_write(self, path, lambda: write_document(path, file, self.catalogue)):
            self.say(f"Saved {path}. Whoever opens it chooses what to take.")

    def _choose_files(self) -> None:
        self.shell.open_paths(dialogs.choose_files(self, "Import a box", (SUFFIX,)))

    def offer_import(self, file: BoxFile) -> None:
        if not (differences := self.model.differences(file)):
            dialogs.tell(self, "You already have everything in this file.")
            return
        with disposing(BoxImportDialog(self, file.name, differences)) as dialog:
            if dialog.exec():
                self.model.take(dialog.chosen(), differences)

    # Closing

    def save_draft(self) -> None:
        self.model.library.save()

    def may_close(self) -> bool:
        commit_pending_input()
        self.model.library.save()
        if unsaved := self.model.unsaved_steps:
            self.model.go_to(unsaved[0].key)
            headline = "Some corrections have not been saved."
            detail = f"They are in: {listed([step.title for step in unsaved])}."
        elif self.model.library.has_unsaved:
            headline, detail = (
                "Your answers could not be saved.",
                "Share them to another folder to keep them.",
            )
        else:
            return True
        self.shell.bring_forward(self)
        return confirm_loss(self, headline, detail, "Discard")

    def closed(self) -> None:
        self.model.library.save()
        self.model.library.history.blockSignals(True)

    def menus(self) -> Menus:
        model = self.model

        def on_a_step() -> bool:
            return model.step is not None

        return {
            StandardMenu.FILE: [
                Command("&Import a box…", self._choose_files, icon="open"),
                Command("S&hare my box…", self._share, "Ctrl+E", "export"),
            ],
            StandardMenu.EDIT: [*undo_commands(model.library.history), None],
            "&Step": [
                Command(
                    "&Confirm this step", model.confirm, (CONFIRM_KEYS, "Ctrl+Enter"), "check", on_a_step
                ),
                Command("&Skip", model.skip, SKIP_KEYS, enabled=on_a_step),
                Command("&Back", model.go_back, BACK_KEYS),
            ],
        }
