"""Works the designer with the mouse and keys. Places are in millimetres on the field."""

from PySide6.QtCore import QPoint, Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QListWidget, QWidget

from tests.app.driving import LEFT, activate, click, drag, press, settle, type_text, wait_for

SHIFT, CTRL = Qt.KeyboardModifier.ShiftModifier, Qt.KeyboardModifier.ControlModifier


def pixel(designer, at):
    return designer.canvas.camera.pixel(*at).toPoint()


def tap(designer, at, held=Qt.KeyboardModifier.NoModifier):
    QTest.mouseClick(designer.canvas, LEFT, held, pixel(designer, at))
    settle()


def pull(designer, start, end, before_release=None):
    canvas = designer.canvas
    drag(canvas, pixel(designer, start), canvas, pixel(designer, end), before_release=before_release)


def click_tab(tabs, title):
    click(tabs, next(tabs.tabRect(n).center() for n in range(tabs.count()) if tabs.tabText(n) == title))


def page(designer, title):
    click_tab(designer.sidebar.tabs.tabBar(), title)


def bring(designer, tab, name, at, before_release=None):
    """Drags from the palette."""
    click_tab(designer.item_palette.tabs, tab)
    tray = designer.item_palette.grid
    item = next(tray.item(n) for n, offer in enumerate(tray.entries) if name in (offer.name, offer.lines[0]))
    tray.scrollToItem(item)
    start = tray.visualItemRect(item).center()
    drag(tray.viewport(), start, designer.canvas, pixel(designer, at), before_release=before_release)


def control(holder, name):
    return next(w for w in holder.findChildren(QWidget) if w.accessibleName() == name and w.isVisible())


def enter(holder, name, text):
    control(holder, name).setFocus()
    press("Ctrl+A")
    type_text(text)
    press("Tab")


def tick(holder, name):
    box = control(holder, name)
    click(box, QPoint(8, box.height() // 2))


def from_menu(button, *titles):
    """Clicks a button that drops a menu down, and then an entry of it."""

    def choose():
        menu = top = QApplication.activePopupWidget()
        if columns := top.findChild(QListWidget):
            entries = (columns.item(row) for row in range(columns.count()))
            found = [each for each in entries if each.text().partition(": ")[0] == titles[0]]
            if not found:
                top.close()
                raise AssertionError(f"no entry {titles[0]!r}")
            columns.scrollToItem(found[0])
            click(columns.viewport(), columns.visualItemRect(found[0]).center())
            return
        for title in titles:
            texts = {each.text().replace("&", "").partition(": ")[0]: each for each in menu.actions()}
            if title not in texts:
                top.close()
                raise AssertionError(f"no entry {title!r} among {list(texts)}")
            menu.setActiveAction(texts[title])
            QTest.keyClick(menu, Qt.Key.Key_Return)
            menu = texts[title].menu()

    window = button.window()
    QTimer.singleShot(0, choose)
    click(button)
    activate(window)


def faults(designer):
    wait_for(lambda: designer.model.is_checked)
    listed = designer.sidebar.checks.list
    return [listed.item(row).text() for row in range(listed.count())]
