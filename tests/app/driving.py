"""Drives the real window by menu, key and mouse. For every workspace's tests, with the `window` fixture."""

from contextlib import contextmanager
from time import sleep

import pypdfium2
from PySide6.QtCore import QDeadlineTimer, QEvent, QPoint, Qt, QTimer
from PySide6.QtGui import QKeySequence
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QApplication,
    QFileDialog,
    QLabel,
    QLineEdit,
    QScrollArea,
)

from builder.app.shell.window import MainWindow
from builder.app.ui.session import AppSession
from builder.app.workspaces.plugins import PLUGINS
from builder.library.user_library import Library

LEFT = Qt.MouseButton.LeftButton


def open_window():
    window = MainWindow(AppSession(Library()), PLUGINS)
    window.setWindowState(Qt.WindowState.WindowNoState)
    window.resize(1280, 720)
    window.show()
    activate(window)
    return window


def dispose(window):
    """Closes without asking about changes."""
    for workspace in window.workspaces():
        workspace.closed()
    window.hide()
    window.deleteLater()
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    # The offscreen platform frees its clipboard after Python has gone, which crashes if Python filled it.
    QApplication.clipboard().clear()


def settle():
    for _ in range(3):
        QApplication.processEvents()


def activate(window):
    window.activateWindow()
    wait_for(window.isActiveWindow)
    settle()


def wait_for(condition, seconds=30):
    deadline = QDeadlineTimer(seconds * 1000)
    while not condition():
        assert not deadline.hasExpired(), "waited in vain"
        QApplication.processEvents()
        sleep(0.005)


def _focused():
    return QApplication.focusWidget() or QApplication.activeWindow()


def press(*shortcuts):
    """Each is such as "Ctrl+Z" or "Return", and goes wherever the focus is."""
    for shortcut in shortcuts:
        combination = QKeySequence(shortcut)[0]
        QTest.keyClick(_focused(), combination.key(), combination.keyboardModifiers())
        settle()


def type_text(text):
    QTest.keyClicks(_focused(), text)
    settle()


def _reveal(widget, point):
    parent = widget.parentWidget()
    while parent is not None:
        if isinstance(parent, QScrollArea):
            spot = widget.mapTo(parent.widget(), point)
            parent.ensureVisible(spot.x(), spot.y())
        parent = parent.parentWidget()


def click(widget, point=None):
    assert widget.isVisible() and widget.isEnabled()
    point = widget.rect().center() if point is None else point
    _reveal(widget, point)
    QTest.mouseClick(widget, LEFT, pos=point)
    settle()


def click_button(parent, text):
    """The visible button or tile with that text or accessible name."""
    buttons = [button for button in parent.findChildren(QAbstractButton) if button.isVisible()]
    names = [(button.text().replace("&", "").strip(), button.accessibleName()) for button in buttons]
    found = [button for button, both in zip(buttons, names, strict=True) if text in both]
    assert found, f"no button {text!r} among {names}"
    click(found[0])


def click_tile(window, row):
    """One of the documents on the start page."""
    tiles = window.start_page.tiles
    click(tiles.viewport(), tiles.tile(row).center().toPoint())


def choose(box, text):
    """Picks from a combo box with the arrow keys."""
    wanted = box.findText(text)
    assert wanted >= 0, text
    while box.currentIndex() != wanted:
        QTest.keyClick(box, Qt.Key.Key_Down if box.currentIndex() < wanted else Qt.Key.Key_Up)
    settle()


def menu(window, *titles):
    """Triggers an entry, such as menu(window, "File", "Save as"). A title's start is enough."""
    holder = window.menuBar()
    for title in titles:
        action = next(each for each in holder.actions() if each.text().replace("&", "").startswith(title))
        assert action.isEnabled(), title
        holder = action.menu()
    action.trigger()
    settle()


def spot(shelf, key):
    """The middle of a disk or card, scrolled into view."""
    shelf.scrollTo(shelf.model().index(shelf.keys.index(key), 0))
    return shelf.cell(key).center().toPoint() - QPoint(0, 12)


def click_on(shelf, key):
    click(shelf.viewport(), spot(shelf, key))


def drag(source, start, target, end=None, *, before_release=None):
    """From a point in one widget to a point in another."""
    finish = source.mapFromGlobal(target.mapToGlobal(target.rect().center() if end is None else end))
    QTest.mousePress(source, LEFT, pos=start)
    for step in (0.3, 0.7, 1):
        QTest.mouseMove(source, start + (finish - start) * step)
    if before_release:
        before_release()
    QTest.mouseRelease(source, LEFT, pos=finish)
    settle()


def words(widget):
    """What its visible labels say."""
    return "\n".join(label.text() for label in widget.findChildren(QLabel) if label.isVisible())


@contextmanager
def dialogs(*handlers):
    """Answers the modal dialogs that the block opens, in turn, and yields the list of what each said.

    A handler is a button's text, a path to give a file dialog, or a function of the dialog that closes it.
    """
    waiting, said, errors, busy = list(handlers), [], [], []
    outer, front = QApplication.activeModalWidget(), QApplication.activeWindow()

    def look():
        dialog = QApplication.activeModalWidget()
        if dialog is None or dialog is outer or busy:
            return
        busy.append(dialog)
        try:
            said.append(words(dialog))
            assert waiting, f"an unexpected dialog: {said[-1]}"
            activate(dialog)
            _answer(dialog, waiting.pop(0))
        except BaseException as error:
            errors.append(error)
            dialog.done(0)
        busy.clear()

    timer = QTimer()
    timer.timeout.connect(look)
    timer.start(5)
    try:
        yield said
    finally:
        timer.stop()
    if errors:
        raise errors[0]
    assert not waiting, "a dialog never opened"
    if front is not None and front.isVisible():
        activate(front)


def _answer(dialog, handler):
    if isinstance(handler, str):
        click_button(dialog, handler)
    elif callable(handler):
        handler(dialog)
    else:
        assert isinstance(dialog, QFileDialog)
        dialog.findChild(QLineEdit, "fileNameEdit").setText(str(handler))
        dialog.accept()


def saving_pdf(path):
    """A handler for the print preview."""

    def save(preview):
        wait_for(preview.save_pdf.isEnabled)
        with dialogs(path):
            click(preview.save_pdf)
        click_button(preview, "Close")

    return save


def pdf_text(path):
    pdf = pypdfium2.PdfDocument(path.read_bytes())
    return " ".join(word for page in pdf for word in page.get_textpage().get_text_bounded().split())
