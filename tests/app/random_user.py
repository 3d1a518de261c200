"""A seeded stream of random clicks, drags, keys, menus and answers, in the real window.

Each action is started by a timer, so the stream goes on inside dialogs and menus. The seed fixes the choices,
though not how they interleave with background work. Files stay in one folder, and nothing is printed or
handed to another program. It also looks for users' markup that is not shown as text.
"""

import os
import sys
import time
import traceback
from collections import Counter, deque
from contextlib import ExitStack
from random import Random
from unittest.mock import patch

from PySide6.QtCore import QEvent, QEventLoop, QPoint, QPointF, Qt, QTimer
from PySide6.QtGui import QDesktopServices, QDrag, QHelpEvent, QKeySequence, QTextDocument, QWheelEvent
from PySide6.QtGui import Qt as GuiQt
from PySide6.QtPrintSupport import QPrintDialog
from PySide6.QtTest import QTest
from PySide6.QtWidgets import (
    QAbstractButton,
    QAbstractItemView,
    QAbstractScrollArea,
    QAbstractSlider,
    QAbstractSpinBox,
    QApplication,
    QComboBox,
    QDialog,
    QFileDialog,
    QGraphicsView,
    QLabel,
    QLineEdit,
    QMenu,
    QPlainTextEdit,
    QScrollArea,
    QTabBar,
    QTextEdit,
    QWidget,
)
from shiboken6 import isValid

from builder.app.ui import dialogs
from tests.marked_up import MARKUP, TAG

KEYS = """Tab Tab Shift+Tab Return Return Space Esc Del Backspace Left Right Up Down Down Home End PgDown F2
Menu Ctrl+Z Ctrl+Z Ctrl+Z Ctrl+Y Ctrl+A Ctrl+C Ctrl+V Ctrl+X Ctrl+D Ctrl+S Shift+Left Ctrl+Down
+ - [ ] 1 2 3 A E M N R T V Z""".split()  # noqa: SIM905
TEXTS = [
    MARKUP,
    MARKUP,
    "",
    "0",
    "7",
    "-1",
    "99999999999",
    "1e999",
    "orc",
    "karl",
    "a & b",
    "%s {0} \\",
    "x" * 210,
]
PASTED = [MARKUP, "Karl Franz\n2 greatswords\nspearmen\ncards: rally", "é\u202e😀\n" * 80, '{"kind": "army"}']
CONTROLS = (QAbstractButton, QComboBox, QAbstractSlider, QAbstractSpinBox, QLineEdit, QTabBar)
MODIFIERS = [Qt.KeyboardModifier.NoModifier] * 8 + [
    Qt.KeyboardModifier.ShiftModifier,
    Qt.KeyboardModifier.ControlModifier,
]
# Quitting would end the run, and a launcher is written outside the folder.
NEVER = ("quit", "my applications")
MOST_TABS = 6
LEFT, RIGHT = Qt.MouseButton.LeftButton, Qt.MouseButton.RightButton


def acts(text, rich=False):
    return TAG in text and (rich or GuiQt.mightBeRichText(text))


def markup_in_force(top):
    """The texts in a window in which `TAG` would act as markup."""
    for widget in top.findChildren(QWidget):
        if acts(widget.toolTip()):
            yield f"the tooltip of {type(widget).__name__}: {widget.toolTip()}"
        if isinstance(widget, QLabel) and widget.textFormat() != Qt.TextFormat.PlainText:
            if acts(widget.text(), widget.textFormat() != Qt.TextFormat.AutoText):
                yield f"a label in {type(widget.parent()).__name__}: {widget.text()}"
        elif isinstance(widget, QTabBar):
            yield from (
                f"a tab's tooltip: {t}" for t in map(widget.tabToolTip, range(widget.count())) if acts(t)
            )
        elif isinstance(widget, QAbstractItemView) and (model := widget.model()) and widget.isVisible():
            for row in range(min(3, model.rowCount(widget.rootIndex()))):
                if acts(hint := str(model.index(row, 0).data(Qt.ItemDataRole.ToolTipRole))):
                    yield f"an item's tooltip in {type(widget).__name__}: {hint}"
        elif isinstance(widget, QGraphicsView) and widget.scene():
            yield from (f"a tooltip on the field: {i.toolTip()}" for i in widget.items() if acts(i.toolTip()))
        # A single ampersand would underline the next letter, and not be shown.
        for text in _captions(widget):
            if f"{TAG}&amp;" in text:
                yield f"a caption in {type(widget).__name__} of {type(widget.parent()).__name__}: {text}"
    for document in top.findChildren(QTextDocument):
        if 'src="a.png"' in document.toHtml():
            yield f"a text in {type(document.parent().parent()).__name__}: {document.toPlainText()[:200]}"
    yield from _tooltips_in_force()


def _tooltips_in_force():
    for each in QApplication.topLevelWidgets():
        if isinstance(each, QLabel) and each.isVisible() and acts(each.text()):
            yield f"a tooltip: {each.text()}"


def _captions(widget):
    if isinstance(widget, QTabBar):
        return map(widget.tabText, range(widget.count()))
    if isinstance(widget, QMenu):
        return [action.text() for action in widget.actions()]
    is_caption = type(widget).__module__.startswith("PySide6") and isinstance(widget, QAbstractButton)
    return [widget.text()] if is_caption or (isinstance(widget, QLabel) and widget.buddy()) else []


class RandomUser:
    """`run` gives the faults, each once: a traceback or misread markup, after the actions that led to it.

    `go_back` brings a workspace to the front. It is called now and then, to keep the user there.
    """

    def __init__(self, window, folder, seed, go_back=None):
        self._go_back, self._haunt = go_back, None
        self.window, self.folder, self.chance = window, folder, Random(seed)
        self.faults = {}
        self.visits = Counter()
        self._trail = deque(maxlen=8)
        self._left = 0
        self._in_dialog = 0
        self._busy = set()
        # The longest that the window has gone without answering, in CPU seconds, and after what.
        self.longest_stall, self._last_tick = (0.0, ""), time.thread_time()
        self._timer = QTimer(singleShot=True, timeout=self._tick)
        self._loop = QEventLoop()

    def run(self, actions):
        self._left = actions
        with ExitStack() as stack:
            stack.enter_context(patch.object(sys, "excepthook", self._caught))
            stack.enter_context(patch.object(QDesktopServices, "openUrl", return_value=True))
            stack.enter_context(patch.object(QPrintDialog, "exec", return_value=0))
            stack.enter_context(patch.object(dialogs, "_last_folder", self.folder))
            homes = dict.fromkeys(("HOME", "USERPROFILE", "XDG_DATA_HOME", "APPDATA"), str(self.folder))
            stack.enter_context(patch.dict(os.environ, homes))
            QApplication.setAttribute(Qt.ApplicationAttribute.AA_DontUseNativeDialogs)
            self._timer.start(0)
            self._loop.exec()
            self._timer.stop()
        return list(self.faults.values())

    def _caught(self, kind, error, trace):
        last = traceback.extract_tb(trace)[-1:]
        self._note(
            (kind, *((f.filename, f.lineno) for f in last)), "".join(traceback.format_exception(error))
        )

    def _note(self, key, fault):
        if key not in self.faults:
            self.faults[key] = f"After {', '.join(self._trail)}:\n{fault}"
            # At once, in case the process does not survive it.
            print(self.faults[key], flush=True)

    def _note_markup(self, places):
        for text in places:
            self._note(text.partition(":")[0], f"Markup acts in {text}")

    def _tick(self):
        before, self._last_tick = self._last_tick, time.thread_time()
        self.longest_stall = max(
            self.longest_stall, (self._last_tick - before, ", ".join(list(self._trail)[-2:]))
        )
        # A pause now and then lets timers, animations and background work finish.
        self._timer.start(200 if self._left % 97 == 1 else 1)
        if QApplication.platformName() != "offscreen":
            # Dragging selected text starts the system's own drag, which would wait for a real mouse.
            QDrag.cancel()
        # An action that is still at work is left alone, unless it has opened a dialog or menu.
        level = self.window.thread().loopLevel()
        if level not in self._busy:
            self._busy.add(level)
            try:
                self._step()
            finally:
                self._busy.remove(level)

    def _step(self):
        top = QApplication.activePopupWidget() or QApplication.activeModalWidget() or self.window
        if top is self.window and len(self._busy) > 1:
            return
        if top is self.window and self._left <= 0:
            self._loop.quit()
            return
        self._left -= 1
        self._in_dialog = 0 if top is self.window else self._in_dialog + 1
        self.visits[type(self.window.current if top is self.window else top).__name__] += 1
        if self._in_dialog == 1 or self._left % 8 == 0:
            self._note_markup(markup_in_force(top))
        if self._left < 0 or self._in_dialog > 25:
            top.reject() if isinstance(top, QDialog) else top.close()
        elif isinstance(top, QFileDialog):
            self._answer_with_file(top)
        elif top is QApplication.activePopupWidget():
            self._choose_in(top)
        else:
            self._act(top)

    def _act(self, top):
        if QApplication.activeWindow() is not top:
            top.activateWindow()
        acts = [self._click] * 12 + [self._drag] * 4 + [self._key] * 5 + [self._type, self._wheel]
        acts += [self._hover] * 3
        if top is self.window:
            acts += [self._command] * 2
            is_idle = top.current is top.start_page and not self._go_back
            if self.chance.random() < 0.025 or (is_idle and self.chance.random() < 0.3):
                acts = [self._open, self._open, self._start, self._turn_tab]
            is_astray = top.current is not self._haunt
            if self._go_back and (not self._haunt or self.chance.random() < (0.3 if is_astray else 0.01)):
                acts = [self._return]
            if len(top.workspaces()) > MOST_TABS:
                acts = [self._close_tab]
        self.chance.choice(acts)(top)

    def _place(self, top):
        """A point in the window, on a control, a view or anything else."""
        shown = [
            w for w in top.findChildren(QWidget) if w.isVisible() and w.isEnabled() and w.window() is top
        ]
        controls = [w for w in shown if isinstance(w, CONTROLS) and not _forbidden(w)]
        views = [
            w.viewport() for w in shown if isinstance(w, QAbstractScrollArea) and type(w) is not QScrollArea
        ]
        fields = [w for w in views if isinstance(w.parent(), QGraphicsView)]
        painted = [w for w in shown if type(w).__module__.startswith("builder") and not w.children()]
        pools = [pool for pool in (controls, controls, controls, views, fields, fields, painted) if pool]
        widget = self.chance.choice(self.chance.choice(pools or [[top]]))
        for area in top.findChildren(QScrollArea):
            if area.isAncestorOf(widget):
                area.ensureWidgetVisible(widget)
        point = QPoint(self.chance.randint(0, widget.width()), self.chance.randint(0, widget.height()))
        if isinstance(widget, QAbstractButton):
            point = QPoint(min(10, widget.width() // 2), widget.height() // 2)
        elif widget in fields and (items := widget.parent().items()) and self.chance.random() < 0.6:
            point = widget.parent().mapFromScene(self.chance.choice(items).sceneBoundingRect().center())
        point = widget.mapTo(top, point)
        self._trail.append(f"{type(widget).__name__} {widget.accessibleName()[:30]!r}")
        # The menu bar is reached through `_command`, which knows what to leave alone.
        beside = top is self.window and top.menuBar().geometry().contains(point)
        return QPoint(0, top.height() - 1) if beside or _forbidden(top.childAt(point)) else point

    def _click(self, top):
        point, modifier = self._place(top), self.chance.choice(MODIFIERS)
        how, button = self.chance.choice(
            [(QTest.mouseClick, LEFT)] * 10 + [(QTest.mouseClick, RIGHT), (QTest.mouseDClick, LEFT)]
        )
        QTest.mouseMove(top.windowHandle(), point)
        how(top.windowHandle(), button, modifier, point)

    def _drag(self, top):
        start, handle, modifier = self._place(top), top.windowHandle(), self.chance.choice(MODIFIERS)
        near = start + QPoint(self.chance.randint(-150, 150), self.chance.randint(-150, 150))
        end = self._place(top) if self.chance.random() < 0.4 else near
        self._trail.append("drag")
        QTest.mousePress(handle, LEFT, modifier, start)
        for share in (0.2, 0.6, 1):
            if isValid(handle):
                QTest.mouseMove(handle, start + (end - start) * share)
            if isValid(top) and self.chance.random() < 0.08:
                self._key(top)
        if isValid(handle):
            QTest.mouseRelease(handle, LEFT, modifier, end)

    def _wheel(self, top):
        point = QPointF(self._place(top))
        turn = QPoint(0, self.chance.choice([-600, -120, 120, 600]))
        how = Qt.MouseButton.NoButton, self.chance.choice(MODIFIERS), Qt.ScrollPhase.NoScrollPhase, False
        QApplication.sendEvent(
            top.windowHandle(), QWheelEvent(point, top.mapToGlobal(point), QPoint(), turn, *how)
        )

    def _hover(self, top):
        point = self._place(top)
        if widget := top.childAt(point):
            asking = QHelpEvent(QEvent.Type.ToolTip, widget.mapFrom(top, point), top.mapToGlobal(point))
            QApplication.sendEvent(widget, asking)
            self._note_markup(_tooltips_in_force())

    def _return(self, top):
        self._trail.append("going back")
        self._go_back()
        self._haunt = top.current

    def _key(self, top, keys=KEYS):
        name = self.chance.choice(keys)
        if _forbidden(QApplication.focusWidget()):
            name = "Tab"
        self._trail.append(name)
        if name == "Ctrl+V" and self.chance.random() < 0.4:
            QApplication.clipboard().setText(self.chance.choice(PASTED))
        combination = QKeySequence(name)[0]
        QTest.keyClick(top.windowHandle(), combination.key(), combination.keyboardModifiers())

    def _type(self, top):
        kinds = (QLineEdit, QPlainTextEdit, QTextEdit)
        if fields := [w for w in top.findChildren(QWidget) if isinstance(w, kinds) and w.isVisible()]:
            field, text = self.chance.choice(fields), self.chance.choice(TEXTS)
            self._trail.append(f"typing {text[:20]!r} in {field.accessibleName()!r}")
            field.setFocus()
            field.selectAll()
            QApplication.clipboard().setText(text)
            QTest.keyClick(field, Qt.Key.Key_Delete)
            if isValid(field):
                QTest.keySequence(field, QKeySequence.StandardKey.Paste)

    def _command(self, top, within=""):
        commands = [
            action
            for menu in top.findChildren(QMenu)
            for action in menu.actions()
            if action.text() and action.isEnabled() and not action.menu() and not _forbidden(action)
            if menu.title()
            and (menu.title() == within or (not within and menu.title() not in ("&New", "Open &recent")))
        ]
        action = self.chance.choice(commands)
        self._trail.append(action.text()[:30])
        action.trigger()

    def _start(self, top):
        self._command(top, "&New")

    def _open(self, top):
        path = self.chance.choice(self._files())
        self._trail.append(f"opening {path.name}")
        top.open_paths([path])

    def _turn_tab(self, top):
        self._key(top, ["Ctrl+PgDown", "Ctrl+PgUp"])

    def _close_tab(self, top):
        self._trail.append("closing a tab")
        top.close_tab(self.chance.choice(top.workspaces()))

    def _choose_in(self, popup):
        self._key(popup, ["Down", "Down", "Down", "Up", "Return", "Return", "Esc"])

    def _files(self):
        return sorted(path for path in self.folder.glob("*.*") if path.is_file())

    def _answer_with_file(self, dialog):
        saving = dialog.acceptMode() == QFileDialog.AcceptMode.AcceptSave
        path = (
            self.folder / f"saved {self.chance.randrange(9)}" if saving else self.chance.choice(self._files())
        )
        if dialog.fileMode() == QFileDialog.FileMode.Directory:
            (path := self.folder / f"folder {self.chance.randrange(3)}").mkdir(exist_ok=True)
        elif not saving and ".png" in dialog.nameFilters()[0]:
            path = self.chance.choice(sorted(self.folder.glob("*.png")) or [path])
        self._trail.append(f"choosing {path.name}")
        if self.chance.random() < 0.15:
            dialog.reject()
        else:
            dialog.selectNameFilter(self.chance.choice(dialog.nameFilters()))
            dialog.findChild(QLineEdit, "fileNameEdit").setText(str(path))
            dialog.accept()


def _forbidden(control):
    text = (
        control.text().replace("&", "").lower()
        if hasattr(control, "isCheckable") and hasattr(control, "text")
        else ""
    )
    return any(word in text for word in NEVER)
