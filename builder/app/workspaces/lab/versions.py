"""The kept versions of a list, as armies that the lab can choose."""

from pathlib import Path

from builder.app.shell.document_chooser import DocumentChoice
from builder.formats.errors import Unreadable
from builder.library.documents.folder import DocumentFolder
from builder.library.documents.logbook import read_logbook
from builder.model.army import Army


def file_of(choice: DocumentChoice[Army]) -> Path | None:
    return choice.tab.path if choice.tab else choice.path


def versions_of(choice: DocumentChoice[Army], folder: DocumentFolder) -> list[DocumentChoice[Army]]:
    """The latest first. Each goes by its own name, as they all share the list's."""
    if (path := file_of(choice)) is None:
        return []
    try:
        versions = read_logbook(folder.logbook_of(path)).versions
    except Unreadable:
        # "Versions and games" says what is wrong with it.
        return []
    return [
        DocumentChoice(
            f"version {path} {each.name}",
            # Its own name first, since a narrow list cuts off the end.
            f"{each.name} (version of {choice.document.name})",
            each.army.but(name=each.name),
            path=path,
            version=each.name,
        )
        for each in reversed(versions)
    ]
