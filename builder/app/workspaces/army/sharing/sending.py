"""Copying and saving lists as a picture or a page, with the questions and messages that it takes."""

from collections.abc import Sequence
from functools import partial
from pathlib import Path
from typing import Any

from PySide6.QtGui import QGuiApplication

from builder.app.shell.requests import SharingWay
from builder.app.shell.workspace import Workspace
from builder.app.ui import dialogs
from builder.app.ui.pictures import png_bytes
from builder.app.workspaces.army.printouts import SeatedArmy, seated_roster
from builder.app.workspaces.army.sharing.picture import TooLargeToPicture, list_picture
from builder.english.words import join
from builder.formats.atomic import write_atomically
from builder.printing.options import PrintOptions
from builder.printing.roster import phone_page

PICTURE, PAGE = {".png": "Picture for a chat"}, {".html": "Page for a phone"}


def _options(tab: Workspace) -> PrintOptions:
    return PrintOptions(unit=tab.session.settings.unit)


def _rosters(tab: Workspace, armies: Sequence[SeatedArmy]) -> list[dict[str, Any]]:
    return [seated_roster(each, tab.session.catalogue, _options(tab), None) for each in armies]


def share(tab: Workspace, armies: Sequence[SeatedArmy], way: SharingWay) -> None:
    if way == "copied picture":
        _copy_picture(tab, armies)
    else:
        _save(tab, armies, PICTURE if way == "picture" else PAGE)


def _copy_picture(tab: Workspace, armies: Sequence[SeatedArmy]) -> None:
    try:
        QGuiApplication.clipboard().setImage(list_picture(_rosters(tab, armies)))
    except TooLargeToPicture as why:
        dialogs.tell(tab, "The picture could not be made.", str(why))
    else:
        tab.say("Copied the picture. Paste it in a chat or a message.")


def write_shared(tab: Workspace, armies: Sequence[SeatedArmy], path: Path) -> None:
    """A picture or a page, by the file's ending. Raises `OSError`."""
    rosters = _rosters(tab, armies)
    if path.suffix.lower() in PAGE:
        write_atomically(path, phone_page(rosters, _options(tab)).encode(errors="replace"))
        return
    try:
        write_atomically(path, png_bytes(list_picture(rosters)))
    except TooLargeToPicture as why:
        raise OSError(str(why)) from why


def _save(tab: Workspace, armies: Sequence[SeatedArmy], kind: dict[str, str]) -> None:
    path = dialogs.choose_save_path(tab, "Save to send", join(army.name for army, _ in armies), kind)
    if path and dialogs.try_to_write(tab, path, partial(write_shared, tab, armies, path)):
        text = f"Saved {path.name}. It is one file, which opens with no app and no internet."
        tab.notify("sent", text, ("Show the folder", partial(dialogs.show_folder, path.parent)))
