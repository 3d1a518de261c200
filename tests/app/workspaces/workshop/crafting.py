"""Working the workshop by menu, key and mouse."""

from PySide6.QtCore import QPoint, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QWidget

from tests.app.driving import activate, click, dialogs, menu, press, type_text


def named(name, copying=""):
    """Answers the dialog that starts something new."""

    def answer(dialog):
        type_text(name)
        if copying:
            enter(dialog.entries.search, copying)
        press("Return")

    return answer


def make(workshop, what, name, copying=""):
    with dialogs(named(name, copying)):
        menu(workshop.shell, "Pack", *(("New pack",) if what == "Pack" else ("Add", what)))


def control(parent, name):
    found = [w for w in parent.findChildren(QWidget) if w.accessibleName() == name and w.isVisible()]
    assert found, name
    return found[0]


def enter(box, text):
    box.setFocus()
    press("Ctrl+A")
    type_text(str(text))
    press("Tab")


def pick(parent, name, text):
    """From a combo box's open list, since each step of an arrow key would be a choice of its own."""
    box = control(parent, name)
    assert box.findText(text) >= 0, [box.itemText(i) for i in range(box.count())]
    box.showPopup()
    box.view().setCurrentIndex(box.model().index(box.findText(text), 0))
    QTest.keyClick(box.view(), Qt.Key.Key_Return)
    activate(parent.window())


def offered(parent, name):
    box = control(parent, name)
    return [box.itemText(index) for index in range(box.count())]


def find(workshop, name):
    enter(workshop.packs_page.entries.search, name)
    assert workshop.model.entry.name == name


def click_pack(workshop, name, *, on_its_tick=False):
    packs = workshop.packs_page.pack_list.view
    area = packs.visualItemRect(packs.findItems(name, Qt.MatchFlag.MatchExactly)[0])
    click(packs.viewport(), QPoint(area.left() + 9, area.center().y()) if on_its_tick else area.center())
