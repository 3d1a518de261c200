"""What every tab is. A tab that edits a document is a `document.DocumentWorkspace`."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QFrame, QWidget

from builder.app.ui.menus import Menus
from builder.app.ui.pictures import Pictures
from builder.app.ui.widgets import button, column, framed, label, row
from builder.model.catalogue import Catalogue

if TYPE_CHECKING:
    from builder.app.shell.window import MainWindow


class Workspace(QWidget):
    """Put the content in `self.body`, a column under the notices. Show it with `window.add(workspace)`."""

    # Emit this when the title, or whether a command is enabled, may have changed.
    state_changed = Signal()
    icon = "file"

    def __init__(self, window: "MainWindow") -> None:
        super().__init__()
        self.shell = window
        self.session = window.session
        self._notices: dict[str, QFrame] = {}
        # What has the focus when the tab opens.
        self.first_focus: QWidget = self
        self.body = column(spacing=0)
        self.setLayout(self.body)
        self._missed: dict[Callable[[], None], None] = {}
        self.session.catalogue_changed.connect(self._hear_of_catalogue)
        self.session.settings_changed.connect(self._hear_of_settings)

    @property
    def catalogue(self) -> Catalogue:
        return self.session.catalogue

    @property
    def pictures(self) -> Pictures:
        return self.session.pictures_for(self.catalogue)

    @property
    def title(self) -> str:
        raise NotImplementedError

    @property
    def modified(self) -> bool:
        return False

    def menus(self) -> Menus:
        """Commands by menu title, while this tab is in front. "&File" and "&Edit" add to those menus."""
        return {}

    def catalogue_changed(self) -> None:
        """Packs or rules have changed. A tab hears of this, and of settings, only once it is in front."""

    def settings_changed(self) -> None:
        """A preference, the collection or the recent files have changed."""

    def _hear_of_catalogue(self) -> None:
        self._hear(self.catalogue_changed)

    def _hear_of_settings(self) -> None:
        self._hear(self.settings_changed)

    def _hear(self, follow: Callable[[], None]) -> None:
        if self.shell.current is self:
            follow()
        else:
            self._missed[follow] = None

    def came_forward(self) -> None:
        """The tab is now in front, or one behind it has closed."""
        missed, self._missed = self._missed, {}
        for follow in missed:
            follow()

    def may_close(self) -> bool:
        """Asks the user if anything would be lost. Closing may still be cancelled by another tab."""
        return True

    def closed(self) -> None:
        """The tab is going for good: stop jobs and let go of files."""

    def keep_draft(self) -> None:
        """Makes unsaved work recoverable now."""

    def say(self, text: str) -> None:
        """A passing word in the status bar."""
        self.shell.statusBar().showMessage(text, 8000)

    def notify(self, topic: str, text: str, *offers: tuple[str, Callable[[], object]]) -> None:
        """A strip across the top, with a button for each offer, until it is dismissed or replaced."""
        self.dismiss(topic)

        def accept(run: Callable[[], object]) -> None:
            self.dismiss(topic)
            run()

        buttons = [button(title, partial(accept, run)) for title, run in offers]
        close = button("", lambda: self.dismiss(topic), glyph="close", role="quiet", hint="Dismiss")
        strip = framed(row((label(text, wrap=True), 1), *buttons, close, margin=(14, 5)), "notice")
        self._notices[topic] = strip
        self.body.insertWidget(0, strip)

    def dismiss(self, topic: str) -> None:
        if strip := self._notices.pop(topic, None):
            if strip.isAncestorOf(QApplication.focusWidget()):
                self.first_focus.setFocus()
            strip.hide()
            strip.deleteLater()
