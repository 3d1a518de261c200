"""Showing where the lists are kept, and moving them."""

from functools import partial
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QDialog, QWidget

from builder.app.shell.jobs import Job, JobBar
from builder.app.ui import dialogs
from builder.app.ui.session import AppSession
from builder.app.ui.widgets import button, column, default_button, framed, label, row, show_if_any
from builder.english.words import counted
from builder.formats.errors import cause_of
from builder.library.documents.moving import Moves, copy_documents, switch_folder

ABOUT = (
    "Your armies, scenarios and battles are ordinary files. To have them on another computer too, move them "
    "to a folder that Dropbox, OneDrive or iCloud keeps in step, and choose the same folder there. "
    "Lists that are in it already are kept."
)


class ListsFolderDialog(QDialog):
    """The lists folder's place, with buttons to show it and to change it."""

    def __init__(self, parent: QWidget, session: AppSession) -> None:
        super().__init__(parent)
        self.setWindowTitle("Where my lists are kept")
        self._session, self._folder = session, session.lists_folder
        self._job: Job | None = None
        self._place = label(wrap=True)
        self._place.setTextInteractionFlags(Qt.TextInteractionFlag.TextSelectableByMouse)
        self._news = label(wrap=True)
        self._news.hide()
        self._progress = JobBar()
        self._show = button("Show it", self._show_folder, glyph="open")
        self._move = button("Move to another folder…", self._choose)
        self._back = button("Move back to the usual one", partial(self._move_to, self._folder.usual))
        self._gather = button("Move in the lists that are only on this computer", self._gather_strays)
        self.setLayout(
            column(
                label("Where my lists are kept", "title"),
                label(ABOUT, "muted", wrap=True),
                framed(row((self._place, 1), self._show, margin=10)),
                self._gather,
                self._news,
                self._progress,
                None,
                row(self._move, self._back, None, default_button("Done", self.accept)),
                margin=20,
                spacing=12,
            )
        )
        self.setMinimumSize(600, 300)
        self._refresh()

    def _refresh(self) -> None:
        folder, is_idle = self._folder, not (self._job and self._job.running)
        self._place.setText(f"{folder.chosen}" + (" (cannot be found)" if folder.is_away else ""))
        self._show.setEnabled(not folder.is_away)
        self._move.setText("Choose its new place…" if folder.is_away else "Move to another folder…")
        self._move.setEnabled(is_idle)
        self._back.setEnabled(is_idle)
        self._gather.setVisible(is_idle and folder.has_strays)
        self._back.setVisible(folder.chosen != folder.usual)

    def _show_folder(self) -> None:
        try:
            dialogs.show_folder(self._folder.in_use())
        except OSError as error:
            show_if_any(self._news, f"The folder cannot be made. {cause_of(error)}")

    def _gather_strays(self) -> None:
        self._move_to(self._folder.chosen)

    def _choose(self) -> None:
        if target := dialogs.choose_folder(self, "Choose a folder for your lists"):
            self._move_to(target)

    def _move_to(self, target: Path) -> None:
        self._news.hide()
        self._job = Job(
            self,
            lambda job: copy_documents(self._folder, target, job.report),
            partial(self._switch, target),
            self._fail,
        )
        self._job.ended.connect(self._refresh)
        self._progress.follow(self._job, "Copying…")
        self._refresh()

    def _switch(self, target: Path, copies: Moves) -> None:
        try:
            moves = switch_folder(self._folder, target, copies)
        except OSError as error:
            self._fail(error)
            return
        self._session.follow_moves(moves)
        news = f"Moved {counted(len(moves), 'document')}." if copies else "This folder is now in use."
        if left := len(copies) - len(moves):
            news += f" Another {left} could not be moved, and can still be opened from My lists."
        show_if_any(self._news, news)
        self._refresh()

    def _fail(self, error: Exception) -> None:
        if not isinstance(error, OSError):
            raise error
        show_if_any(
            self._news, f"The move stopped. {cause_of(error)} All your lists are still where they were."
        )

    def done(self, result: int) -> None:
        if self._job:
            self._job.cancel()
        super().done(result)
