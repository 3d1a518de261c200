"""A number that is still being typed is saved, printed, undone and asked about like any other change."""

import pytest
from PySide6.QtCore import Qt

from builder.formats.documents import read_document, write_document
from tests.app.driving import click_button, dialogs, pdf_text, press, saving_pdf, type_text, wait_for
from tests.app.workspaces.designer.hands import control, tap
from tests.scenarios.drafts import draft, piece


def start_typing(holder, name, text):
    control(holder, name).setFocus()
    press("Ctrl+A")
    type_text(text)


@pytest.fixture
def path(window, catalogue, tmp_path):
    """Of an open scenario, in which 31 cm is being typed as a wood's place."""
    write_document(path := tmp_path / "wood.scenario.json", draft(pieces=(piece(200, 300),)), catalogue)
    window.open_paths([path])
    tap(window.current, (200, 300))
    start_typing(window.current, "From west", "31")
    return path


def saved_x(path, catalogue):
    return read_document(path, catalogue).document.pieces[0].x


def test_it_is_saved(window, path, catalogue):
    press("Ctrl+S")
    assert saved_x(path, catalogue) == 310 and not window.current.modified


def test_it_counts_as_a_change_until_it_is_typed_back(window, path):
    wait_for(window.isWindowModified)
    start_typing(window.current, "From west", "20,0")
    wait_for(lambda: not window.isWindowModified())


@pytest.mark.parametrize("close", [lambda window: press("Ctrl+W"), lambda window: window.close()])
def test_closing_asks_about_it(window, path, catalogue, close):
    with dialogs("Save"):
        close(window)
    assert saved_x(path, catalogue) == 310


def test_it_is_undone_and_redone(window, path):
    press("Ctrl+Z")
    assert control(window.current, "From west").text() == "20.0 cm" and not window.current.modified
    press("Ctrl+Y")
    assert window.current.document.pieces[0].x == 310


def test_a_button_that_takes_no_focus_sees_it(window, path):
    control(window.current, "Duplicate").setFocusPolicy(Qt.FocusPolicy.NoFocus)
    click_button(window.current, "Duplicate")
    assert [each.x for each in window.current.document.pieces] == [310, 340]


def test_it_is_printed(window, tmp_path):
    designer = window.open_document(draft())
    start_typing(designer, "West to east", "77,5")
    with dialogs(saving_pdf(tmp_path / "sheet.pdf")):
        press("Ctrl+P")
    assert "77.5" in pdf_text(tmp_path / "sheet.pdf")


def test_an_armys_number_of_regiments_is_saved(army, catalogue, tmp_path):
    start_typing(army, "Regiments", "3")
    with dialogs(path := tmp_path / "three.army.json"):
        press("Ctrl+Shift+S")
    assert len(read_document(path, catalogue).document.regiments) == 3
