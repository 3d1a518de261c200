"""One page of the manual, typeset in the app's own look."""

from collections.abc import Iterator
from itertools import product
from typing import Any

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import (
    QColor,
    QFont,
    QFontDatabase,
    QResizeEvent,
    QTextBlock,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextLength,
    QTextTable,
)
from PySide6.QtWidgets import QTextBrowser, QTextEdit

from builder.app.ui.theme import colours, font, styled
from builder.app.workspaces.help import manual

HEADING_PIXELS = {1: 28, 2: 21, 3: 17}
WIDEST_TEXT = 800
_DIALECT = QTextDocument.MarkdownFeature.MarkdownDialectGitHub | QTextDocument.MarkdownFeature.MarkdownNoHTML


class ManualReader(QTextBrowser):
    """A view of one page. It follows no link by itself: connect to `anchorClicked`."""

    page = ""

    def __init__(self) -> None:
        super().__init__()
        styled(self, "reader")
        self.setAccessibleName("Page")
        self.setOpenLinks(False)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self._look = colours()

    def loadResource(self, type: int, name: QUrl | str) -> None:
        """No page can make it read a file."""

    def show_place(self, page: str, anchor: str = "", words: tuple[str, ...] = ()) -> None:
        """Scrolls to the heading, and marks the words. The first one after the heading is kept in view."""
        if page != self.page:
            self._typeset(page)
        document, bar = self.document(), self.verticalScrollBar()
        headings = (block for block in self._blocks() if block.blockFormat().headingLevel())
        start = next((each for each in headings if manual.anchor(each.text()) == anchor), document.begin())
        marks = [self._mark(found) for word in words for found in self._occurrences(word)]
        self.setExtraSelections(marks)
        after = [mark.cursor.position() for mark in marks if mark.cursor.position() >= start.position()]  # type: ignore[attr-defined]
        cursor = QTextCursor(document)
        cursor.setPosition(min(after, default=start.position()))
        self.setTextCursor(cursor)
        # Asking for the size lays out the whole page, which gives the scroll bar its range.
        document.size()
        top = document.documentLayout().blockBoundingRect(start).top()
        bar.setValue(round(top) - 12 if start.position() else 0)
        if (below := self.cursorRect().top()) > self.viewport().height() * 2 // 3:
            bar.setValue(bar.value() + below - self.viewport().height() // 3)

    def _occurrences(self, word: str) -> Iterator[QTextCursor]:
        found = QTextCursor(self.document())
        while not (found := self.document().find(word, found)).isNull():
            yield found

    def _mark(self, cursor: QTextCursor) -> QTextEdit.ExtraSelection:
        mark, look = QTextEdit.ExtraSelection(), QTextCharFormat()
        look.setBackground(QColor(colours().accent))
        look.setForeground(QColor(colours().on_accent))
        mark.cursor, mark.format = cursor, look  # type: ignore[attr-defined]
        return mark

    def _blocks(self) -> Iterator[QTextBlock]:
        block = self.document().begin()
        while block.isValid():
            yield block
            block = block.next()

    def _typeset(self, page: str) -> None:
        self.page, self._look = page, colours()
        document = self.document()
        document.setMarkdown(manual.pages()[page], _DIALECT)
        document.setDocumentMargin(18)
        document.setIndentWidth(26)
        editing = QTextCursor(document)
        editing.beginEditBlock()
        for block in self._blocks():
            _style_block(block)
        for frame in document.rootFrame().childFrames():
            if isinstance(frame, QTextTable):
                _style_table(frame)
        editing.endEditBlock()

    def resizeEvent(self, event: QResizeEvent) -> None:
        side = max(0, self.width() - WIDEST_TEXT - 60) // 2
        self.setViewportMargins(side, 0, side, 0)
        super().resizeEvent(event)

    def changeEvent(self, event: QEvent) -> None:
        super().changeEvent(event)
        if event.type() == QEvent.Type.StyleChange and self.page and self._look != colours():
            place = self.verticalScrollBar().value()
            self._typeset(self.page)
            self.verticalScrollBar().setValue(place)


def _style_block(block: QTextBlock) -> None:
    cursor, shape = QTextCursor(block), block.blockFormat()
    level, is_code = shape.headingLevel(), shape.hasProperty(QTextFormat.Property.BlockCodeFence)
    gap = 0 if is_code or cursor.currentTable() else 3 if block.textList() else 9
    shape.setTopMargin(22 if level > 1 else gap)
    shape.setBottomMargin(gap)
    if is_code:
        shape.setBackground(QColor(colours().window))
        shape.setNonBreakableLines(False)
    cursor.setBlockFormat(shape)
    runs: list[Any] = block.textFormats()
    for run in runs:
        look = QTextCharFormat(run.format)
        if level:
            look = QTextCharFormat()
            look.setFont(font(HEADING_PIXELS.get(level, 15), bold=True, serif=True))
        elif is_code or look.fontFixedPitch():
            typewriter = QFontDatabase.systemFont(QFontDatabase.SystemFont.FixedFont)
            typewriter.setStyleHint(QFont.StyleHint.TypeWriter)
            typewriter.setPixelSize(13)
            look.setFont(typewriter)
        if look.isAnchor():
            look.setForeground(QColor(colours().accent))
            look.setFontUnderline(True)
        cursor.setPosition(block.position() + run.start)
        cursor.setPosition(block.position() + run.start + run.length, QTextCursor.MoveMode.KeepAnchor)
        cursor.setCharFormat(look)


def _style_table(table: QTextTable) -> None:
    shape = table.format()
    shape.setBorderCollapse(True)
    shape.setBorder(0)
    shape.setCellPadding(6)
    shape.setTopMargin(6)
    shape.setBottomMargin(10)
    shape.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    table.setFormat(shape)
    for line, place in product(range(table.rows()), range(table.columns())):
        cell = table.cellAt(line, place)
        look = cell.format().toTableCellFormat()
        look.setBottomBorder(1)
        look.setBottomBorderStyle(shape.BorderStyle.BorderStyle_Solid)
        look.setBottomBorderBrush(QColor(colours().line))
        if not line:
            look.setBackground(QColor(colours().hover))
        cell.setFormat(look)
