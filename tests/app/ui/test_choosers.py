"""Whatever asks for an army takes a BattleScribe roster too."""

import pytest
from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QApplication

from tests.app.driving import click_button, dialogs, press, words
from tests.formats.test_battlescribe import ARMY, ENGLISH, roster, zipped


@pytest.fixture(params=["list.ros", "list.rosz"])
def path(request, tmp_path):
    data = roster(*ENGLISH[:2])
    (tmp_path / request.param).write_bytes(zipped({"a.ros": data}) if "rosz" in request.param else data)
    return tmp_path / request.param


def test_the_lab(window, path):
    press("Ctrl+Shift+L")
    with dialogs(path):
        click_button(window.current, "Add from a file: army")
    assert window.current.model.choices.experiment().army == ARMY


def test_the_table(window, path):
    def seat(dialog):
        box = dialog.seats[0].army
        with dialogs(path):
            box.setCurrentIndex(box.findText("From a file…"))
        dialog.start.click()

    with dialogs(seat):
        click_button(window, "Quick battle")
    assert window.current.controller.session.record().armies[0].regiments == ARMY.regiments


def test_the_designer(window, path):
    def from_a_file():
        popup = QApplication.activePopupWidget()
        popup.close()
        QTimer.singleShot(0, next(a for a in popup.actions() if a.text() == "From a file…").trigger)
        QApplication.processEvents()

    def add(dialog):
        with dialogs(path):
            QTimer.singleShot(0, from_a_file)
            click_button(dialog, "Add an army")
        assert dialog.armies == [ARMY] and ARMY.name in words(dialog)
        dialog.reject()

    press("Ctrl+Shift+N")
    with dialogs(add):
        click_button(window.current, "Game night")
