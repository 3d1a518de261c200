from concurrent.futures import ThreadPoolExecutor

import pytest

from builder.formats.documents import read_document
from builder.library.examples import example_files


@pytest.fixture(scope="session")
def examples(catalogue):
    """By race."""
    return {
        path.name.split(".")[0]: read_document(path, catalogue).document for path in example_files("army")
    }


@pytest.fixture
def thread():
    with ThreadPoolExecutor(1) as executor:
        yield executor
