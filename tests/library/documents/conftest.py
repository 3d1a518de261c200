import pytest

from builder.formats.documents import write_document
from builder.library.documents.folder import DocumentFolder
from builder.library.user_library import Library
from builder.model.army import Army


@pytest.fixture
def folder():
    return DocumentFolder(Library())


@pytest.fixture
def add(folder, catalogue):
    """Saves an army of that name in the lists folder, and gives its path."""

    def add(name, army=None, **fields):
        army = (army or Army()).but(name=name, **fields)
        return folder.add(name, "army", lambda path: write_document(path, army, catalogue))

    return add
