"""`Workspace`, which every tab is, and `Shell`, which is all that a tab knows of the window."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any, ClassVar, TypeVar, overload

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QApplication, QFrame, QMainWindow, QWidget

from builder.app.shell.registry import Registry, call
from builder.app.shell.requests import Request
from builder.app.ui.menus import Menus
from builder.app.ui.pictures import Pictures
from builder.app.ui.session import AppSession
from builder.app.ui.widgets import button, column, framed, label, row
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue

W = TypeVar("W", bound="Workspace")


class Shell(QMainWindow):
    """What a workspace may ask of the window. `window.MainWindow` implements it."""

    def __init__(self, session: AppSession, registry: Registry) -> None:
        super().__init__()
        self.session, self.registry = session, registry

    @property
    def current(self) -> "Workspace":
        """The tab in front."""
        raise NotImplementedError

    @overload
    def workspaces(self) -> list["Workspace"]: ...
    @overload
    def workspaces(self, of: type[W]) -> list[W]: ...
    def workspaces(self, of: type["Workspace"] | None = None) -> list[Any]:
        """The tabs in order, or those of one class."""
        return [tab for tab in self._tabs() if isinstance(tab, of or Workspace)]

    def _tabs(self) -> list[QWidget]:
        raise NotImplementedError

    def add(self, workspace: W) -> W:
        """Shows it in a new tab, in front."""
        raise NotImplementedError

    def bring_forward(self, workspace: "Workspace") -> None:
        raise NotImplementedError

    def close_tab(self, workspace: "Workspace") -> None:
        """Asks first if anything would be lost, so the tab may stay."""
        raise NotImplementedError

    def open_document(self, document: Frozen, *, unsaved: bool = False) -> "Workspace | None":
        """Opens a document that has no file. If `unsaved`, closing it asks first even with no edit."""
        raise NotImplementedError

    def open_paths(self, paths: list[Path]) -> None:
        raise NotImplementedError

    def choose_and_open(self) -> None:
        """Asks for files, and opens them."""
        raise NotImplementedError

    def rebuild_menus(self) -> None:
        """Asks the workspace in front for its menus again."""
        raise NotImplementedError

    def request(self, request: Request) -> None:
        """Passes it to the workspace that serves it."""
        call(self.registry.handler_for(request), self, *request)


class Workspace(QWidget):
    """A tab. Put its content in `self.body`, a column under the notices, and show it with `shell.add`.

    A tab that edits a document is a `DocumentWorkspace`.
    """

    # Emit this when the title, or whether a command is enabled, may have changed.
    state_changed = Signal()
    icon = "file"
    # What F1 opens from this tab: a file of docs/manual, without its ending.
    manual_page: ClassVar[str] = ""

    def __init__(self, window: Shell) -> None:
        super().__init__()
        self.shell = window
        self.session = window.session
        self._notices: dict[str, QFrame] = {}
        # What has the focus when the tab opens.
        self.first_focus: QWidget = self
        self.body = column(spacing=0)
        self.setLayout(self.body)
        self._missed: dict[Callable[[], None], None] = {}
        self.session.catalogue_changed.connect(self._on_catalogue_changed)
        self.session.settings_changed.connect(self._on_settings_changed)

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
        """The commands that it adds to the menus while it is in front."""
        return {}

    def catalogue_changed(self) -> None:
        """Packs or rules have changed. A tab hears of this, and of settings, only once it is in front."""

    def settings_changed(self) -> None:
        """A preference, the collection or the recent files have changed."""

    def _on_catalogue_changed(self) -> None:
        self._run_when_in_front(self.catalogue_changed)

    def _on_settings_changed(self) -> None:
        self._run_when_in_front(self.settings_changed)

    def _run_when_in_front(self, follow: Callable[[], None]) -> None:
        if self.shell.current is self:
            follow()
        else:
            self._missed[follow] = None

    def on_activated(self) -> None:
        """The tab is now in front, or one behind it has closed."""
        missed, self._missed = self._missed, {}
        for follow in missed:
            follow()

    def may_close(self) -> bool:
        """Asks the user if anything would be lost. Closing may still be cancelled by another tab."""
        return True

    def closed(self) -> None:
        """The tab is going for good: stop jobs and let go of files."""

    def save_draft(self) -> None:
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
