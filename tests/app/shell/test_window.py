import sys
import threading
from collections import Counter

from PySide6.QtCore import QMimeData, QPoint, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtWidgets import QApplication, QLabel, QMenu

from builder.app.crash_guard import CrashGuard
from builder.app.main import launch
from builder.app.shell.jobs import Job, JobBar
from builder.app.shell.print_preview.dialog import show_preview
from builder.app.shell.registry import DocumentCommand, Plugin, Registry
from builder.app.shell.window import MainWindow
from builder.app.ui import theme
from builder.formats.documents import write_document
from builder.library.examples import example_files
from builder.library.user_library import Library
from builder.model.army import Army
from builder.printing.cut_outs import TooMuchToPrint
from tests.app.driving import (
    activate,
    choose,
    click,
    click_button,
    click_tile,
    dialogs,
    dispose,
    menu,
    press,
    type_text,
    wait_for,
)


def test_an_example_opens_as_a_copy_with_no_file(window):
    click_tile(window, 0)
    assert window.current.model.state.report.legal and window.current.model.state.summary.races == ("empire",)
    assert window.current.path is None


def test_a_dropped_file_opens_once_and_becomes_recent(window, tmp_path, catalogue):
    path = tmp_path / "a&b.army.json"
    write_document(path, Army(name="Dropped"), catalogue)
    mime = QMimeData()
    mime.setUrls([QUrl.fromLocalFile(path)] * 2)
    how = Qt.DropAction.CopyAction, mime, Qt.MouseButton.LeftButton, Qt.KeyboardModifier.NoModifier
    for event in (QDragEnterEvent, QDropEvent):
        QApplication.sendEvent(window, event(QPoint(50, 50), *how))
    assert [workspace.title for workspace in window.documents()] == ["Dropped"]
    press("Ctrl+W")
    click_tile(window, 0)
    assert window.current.title == "Dropped"


def test_a_bad_file_gets_one_message(window, tmp_path):
    (tmp_path / "bad.army.json").write_text("{")
    with dialogs("OK", "OK") as said:
        window.open_paths([tmp_path / "bad.army.json", tmp_path / "missing.txt"])
    assert "bad.army.json cannot be opened" in said[0] and "missing.txt cannot be opened" in said[1]
    assert window.documents() == []


def test_markup_in_a_name_stays_text(window):
    window.open_document(Army(name="<b>A&B</b>"), unsaved=True)
    assert window.tabs.tabText(1) == "<b>A&&B</b> •"
    assert "&lt;b&gt;" in window.tabs.tabToolTip(1)

    def look(box):
        (shown,) = (label for label in box.findChildren(QLabel) if "<b>A&B</b>" in label.text())
        assert shown.textFormat() == Qt.TextFormat.PlainText
        click_button(box, "Discard")

    with dialogs(look):
        press("Ctrl+W")


def test_no_two_commands_share_a_shortcut(window, army):
    actions = {action for each in window.menuBar().actions() for action in _actions_under(each.menu())}
    keys = Counter(key.toString() for action in actions for key in action.shortcuts())
    assert keys["Ctrl+S"] == 1 and max(keys.values()) == 1


def _actions_under(top):
    return [action for each in (top, *top.findChildren(QMenu)) for action in each.actions()]


def test_preferences_apply_at_once_and_last(window):
    def change(dialog):
        choose(dialog.boxes["theme"], "Dark")
        assert theme.colours() is theme.DARK
        choose(dialog.boxes["paper"], "Letter")
        click(dialog.player)
        type_text("Ann")
        click_button(dialog, "Done")

    with dialogs(change):
        menu(window, "Edit", "Preferences")
    settings = Library().settings
    assert (settings.theme, settings.paper, settings.player) == ("dark", "letter", "Ann")


def test_help(window):
    def look_up(dialog):
        type_text("relentless")
        assert "flip once more" in dialog.page.toPlainText() and "Stealth" not in dialog.page.toPlainText()
        dialog.accept()

    with dialogs(look_up):
        press("Ctrl+F1")
    with dialogs("Close") as said:
        menu(window, "Help", "About")
    assert "unofficial fan tool" in said[0]


def test_an_unexpected_error_keeps_the_work_and_names_the_log(window, army, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    guard = CrashGuard(window)
    guard.install()
    army.edit("rename", army.document.but(name="Precious"))
    sys.excepthook(ValueError, ValueError("boom"), None)
    (draft,) = window.session.library.folder.glob("recovery/*.draft")
    with dialogs("OK") as said:
        wait_for(lambda: said)
    log = window.session.library.folder / "diskwars.log"
    assert str(log) in said[0] and "boom" in log.read_text()
    assert "Precious" in draft.read_text()


def test_a_job_reports_and_finishes_on_the_ui_thread(window):
    seen = []

    def work(job):
        job.report(1, 2, "half")
        return threading.current_thread()

    job = Job(window, work, lambda worker: seen.append((worker, threading.current_thread())))
    job.progressed.connect(lambda *progress: seen.append(progress))
    wait_for(lambda: not job.running)
    progress, (worker, receiver) = seen
    assert progress == (1, 2, "half") and worker is not receiver is threading.main_thread()


def test_a_job_can_fail_or_be_cancelled(window):
    def endless(job):
        while True:
            job.report(0, 1)
            threading.Event().wait(0.005)

    results = []
    bar = JobBar()
    window.start_page.body.addWidget(bar)
    bar.follow(Job(window, endless, results.append, results.append), "Working")
    click(bar.cancel_button)
    wait_for(bar.isHidden)
    Job(window, lambda job: 1 / 0, failed=results.append)
    wait_for(lambda: results)
    assert [type(result) for result in results] == [ZeroDivisionError]


def test_tab_reaches_every_part_of_an_army(army):
    reached = set()
    for _ in range(40):
        press("Tab")
        reached.add(QApplication.focusWidget())
    shelves = [army.picker.page.shelf, *(panel.shelf for panel in army.sheet.panels())]
    assert {army.header.name, army.header.print, army.checks.list, army.sheet.notes.text, *shelves} <= reached


def test_another_workspace_can_offer_to_act_on_an_army(window):
    twin = DocumentCommand("Twin", "", "copy", "tests.app.shell.test_window:open_twin", ("army",), "Ctrl+T")
    window.registry = Registry(*window.registry.plugins, Plugin(document_commands=(twin,)))
    press("Ctrl+N")
    click_button(window.current, "Twin")
    press("Ctrl+T")
    assert len(window.documents("army")) == 3


def open_twin(window, workspace):
    window.open_document(workspace.document)


def test_an_error_in_recovery_does_not_stop_the_launch(qtbot, monkeypatch):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    monkeypatch.setattr(MainWindow, "recover", lambda window: 1 / 0)
    with dialogs("OK") as said:
        window = launch(example_files("army")[:1])
        wait_for(lambda: said)
    assert "ZeroDivisionError" in said[0] and window.documents("army")
    dispose(window)


def test_a_preview_of_too_much_says_so_and_offers_nothing(window):
    def html(values):
        raise TooMuchToPrint("That is 5,000 pieces.")

    def look(preview):
        wait_for(lambda: "5,000 pieces" in preview.status.text())
        assert not (preview.save_pdf.isEnabled() or preview.save_html.isEnabled())
        preview.reject()

    with dialogs(look):
        show_preview(window.current, "Everything", html)


def test_the_start_page_is_at_its_top_after_launching_with_a_file(qtbot, monkeypatch, tmp_path):
    monkeypatch.setattr(sys, "excepthook", sys.excepthook)
    (tmp_path / "a.army.json").write_bytes(example_files("army")[0].read_bytes())
    window = launch([tmp_path / "a.army.json"])
    activate(window)
    click(window.tabs.tabBar(), window.tabs.tabBar().tabRect(0).center())
    assert not window.start_page.tiles.verticalScrollBar().value() and window.start_page.model.shown
    dispose(window)


def test_the_last_tab_closes_while_a_field_holds_an_unfinished_edit(window, army):
    army.header.regiments.setFocus()
    press("Ctrl+A")
    type_text("3")
    with dialogs("Discard"):
        press("Ctrl+W")
    assert window.current is window.start_page


def test_a_tab_behind_follows_the_catalogue_only_when_it_comes_forward(window, army):
    before = army.model.state.catalogue
    press("Alt+Home")
    window.session.switch_pack("hammer-and-hold", False)
    assert army.model.state.catalogue is before is not window.session.catalogue
    press("Ctrl+PgDown")
    assert army.model.state.catalogue is window.session.catalogue
