import shutil
import subprocess
import sys

import pytest
from PySide6.QtCore import QUrl
from PySide6.QtGui import QFileOpenEvent
from PySide6.QtWidgets import QApplication, QDialog

from builder.app.desktop import single_instance
from builder.app.desktop.single_instance import FileReceiver, InstanceLock, hand_over
from builder.app.shell.dialogs.launcher import ARGUMENTS
from builder.library.examples import example_files
from tests.app.driving import settle, wait_for


@pytest.fixture
def army_file(tmp_path):
    return shutil.copy(example_files("army")[0], tmp_path / "Ива́н's list.army.json")


@pytest.fixture
def receiver(window, diskwars_home):
    made = FileReceiver(window, InstanceLock(diskwars_home), window.open_paths)
    yield made
    made.close()


def open_from_the_desktop(file):
    other = subprocess.Popen([sys.executable, *ARGUMENTS, file.name], cwd=file.parent)
    try:
        wait_for(lambda: other.poll() is not None, 90)
    finally:
        other.kill()
    assert other.returncode == 0
    settle()


def test_a_file_becomes_a_tab_in_the_open_window_once_its_dialog_has_closed(window, receiver, army_file):
    dialog = QDialog(window, modal=True)
    dialog.show()
    open_from_the_desktop(army_file)
    assert window.documents() == []
    dialog.close()
    wait_for(window.documents)
    assert window.current.path == army_file.resolve()


def test_a_second_window_takes_over_when_the_first_closes(window, receiver, diskwars_home):
    second = FileReceiver(window, lock := InstanceLock(diskwars_home), window.open_paths)
    assert lock.is_held_elsewhere()
    receiver.close()
    wait_for(second._server.isListening)
    assert InstanceLock(diskwars_home).is_held_elsewhere()
    second.close()


def test_a_window_on_another_library_gets_nothing(receiver, tmp_path, army_file):
    assert not hand_over(InstanceLock(tmp_path), [army_file])


def test_a_window_that_does_not_answer_is_not_waited_for(receiver, diskwars_home, army_file, monkeypatch):
    monkeypatch.setattr(single_instance, "PATIENCE_MS", 50)
    assert not hand_over(InstanceLock(diskwars_home), [army_file])


def test_macos_sends_files_as_events(window, tmp_path, army_file, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", "darwin")
        receiver = FileReceiver(window, InstanceLock(tmp_path), window.open_paths)
    QApplication.sendEvent(QApplication.instance(), QFileOpenEvent(QUrl.fromLocalFile(army_file)))
    receiver.close()
    wait_for(window.documents)
    assert window.current.path == army_file.resolve()
