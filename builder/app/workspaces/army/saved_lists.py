"""Printing, copying and sharing saved lists without opening them."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path

from PySide6.QtGui import QGuiApplication

from builder.app.shell.document_model import with_name
from builder.app.shell.opening import read_as
from builder.app.shell.requests import SharingWay
from builder.app.shell.workspace import Shell
from builder.app.workspaces.army.model import ArmyModel
from builder.app.workspaces.army.printouts import SeatedArmy, preview_rosters
from builder.app.workspaces.army.seat import ScenarioSeat
from builder.app.workspaces.army.sharing.sending import share
from builder.english.words import counted
from builder.formats.documents import read_document, title_of
from builder.library.documents.summary import saved_seat
from builder.model.army import Army


def _read(window: Shell, paths: Sequence[Path]) -> list[SeatedArmy]:
    session = window.session
    armies: list[SeatedArmy] = []
    for path in paths:
        if army := read_as(Army, window, path.name, partial(read_document, path, session.catalogue)):
            seat = saved_seat(session.settings.army_seats.get(str(path)), session.catalogue)
            armies.append((with_name(army, title_of(path)), ScenarioSeat(*seat) if seat else None))
    return armies


def print_saved_armies(window: Shell, paths: Sequence[Path]) -> None:
    if armies := _read(window, paths):
        preview_rosters(window.current, armies, window.session.collection)


def copy_saved_armies(window: Shell, paths: Sequence[Path]) -> None:
    texts = []
    for army, seat in _read(window, paths):
        model = ArmyModel(army, window.session, list)
        model.set_seat(seat)
        texts.append(model.as_text("plain"))
    if texts:
        QGuiApplication.clipboard().setText("\n\n".join(texts))
        window.current.say(f"Copied {counted(len(texts), 'list')}, to paste in a chat or a message")


def share_saved_armies(window: Shell, paths: Sequence[Path], way: SharingWay) -> None:
    if armies := _read(window, paths):
        share(window.current, armies, way)
