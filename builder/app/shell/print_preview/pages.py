"""A PDF's pages on screen and on the printer. PDFium is not thread-safe, so this stays on the UI thread."""

from contextlib import closing

import pypdfium2
from PySide6.QtCore import QRectF, Qt
from PySide6.QtGui import (
    QColor,
    QImage,
    QPageLayout,
    QPageRanges,
    QPageSize,
    QPainter,
    QPaintEvent,
    QResizeEvent,
)
from PySide6.QtPrintSupport import QPrintDialog, QPrinter
from PySide6.QtWidgets import QLineEdit, QRadioButton, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.theme import colours
from builder.formats.file_names import safe_stem

POINTS_PER_INCH = 72
PRINT_DPI = 300
GAP = 16
MOST_PAGES_KEPT = 4


def page_image(pdf: pypdfium2.PdfDocument, number: int, scale: float) -> QImage:
    with closing(pdf[number]) as page:
        bitmap = page.render(scale=scale, rev_byteorder=True, prefer_bgrx=True)
        pixels, size = bytes(bitmap.buffer), (bitmap.width, bitmap.height, bitmap.stride)
        bitmap.close()
    return QImage(pixels, *size, QImage.Format.Format_RGBX8888).copy()


def prepare_printer(pdf: pypdfium2.PdfDocument) -> QPrinter:
    printer = QPrinter(QPrinter.PrinterMode.HighResolution)
    width, height = pdf.get_page_size(0)
    printer.setPageSize(QPageSize(QRectF(0, 0, min(width, height), max(width, height)).size().toSize()))
    if width > height:
        printer.setPageOrientation(QPageLayout.Orientation.Landscape)
    printer.setFullPage(True)
    return printer


def choose_printer(parent: QWidget, pdf: pypdfium2.PdfDocument, name: str) -> QPrinter | None:
    """Shows the system's print dialog. None if it is cancelled."""
    printer = prepare_printer(pdf)
    printer.setDocName(safe_stem(name))
    # Without a range to begin with, Qt 6.8's own dialog refuses every list of pages as wrongly written.
    printer.setFromTo(1, len(pdf))
    printer.setPrintRange(QPrinter.PrintRange.AllPages)
    with disposing(QPrintDialog(printer, parent)) as dialog:
        dialog.setMinMax(1, len(pdf))
        if not dialog.exec():
            return None
        listed = dialog.findChild(QRadioButton, "pagesRadioButton")
        pages = dialog.findChild(QLineEdit, "pagesLineEdit")
        if isinstance(listed, QRadioButton) and isinstance(pages, QLineEdit) and listed.isChecked():
            # That dialog hands such a list to CUPS, which then expects to be sent every page.
            to_cups = printer.outputFormat() == QPrinter.OutputFormat.NativeFormat
            printer.setPageRanges(QPageRanges() if to_cups else QPageRanges.fromString(pages.text()))
    return printer


def print_pages(pdf: pypdfium2.PdfDocument, printer: QPrinter) -> bool:
    """Prints the printer's range of pages.

    They are at true size, never shrunk to fit: disks to cut out must keep their diameter.
    """
    painter = QPainter()
    if not painter.begin(printer):
        return False
    ranges, dots = printer.pageRanges(), printer.resolution() / POINTS_PER_INCH
    numbers = [number for number in range(len(pdf)) if ranges.isEmpty() or ranges.contains(number + 1)]
    if printer.pageOrder() == QPrinter.PageOrder.LastPageFirst:
        numbers.reverse()
    for place, number in enumerate(numbers):
        if place:
            printer.newPage()
        width, height = pdf.get_page_size(number)
        image = page_image(pdf, number, PRINT_DPI / POINTS_PER_INCH)
        painter.drawImage(QRectF(0, 0, width * dots, height * dots), image)
    return painter.end()


class PagesView(QWidget):
    """A PDF's pages, one under another, as wide as the widget. Only those in view are drawn."""

    def __init__(self) -> None:
        super().__init__()
        self.pdf: pypdfium2.PdfDocument | None = None
        self._places: list[QRectF] = []
        self._images: dict[int, QImage] = {}

    def show_pdf(self, data: bytes) -> None:
        self.close_pdf()
        self.pdf = pypdfium2.PdfDocument(data)
        self._lay_out()

    def close_pdf(self) -> None:
        """Closes it now, and not whenever some thread collects garbage."""
        if self.pdf is not None:
            self.pdf.close()
            self.pdf = None

    @property
    def count(self) -> int:
        return len(self._places)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def _lay_out(self) -> None:
        self._places, self._images = [], {}
        top, width = GAP, max(100, self.width() - 2 * GAP)
        if self.pdf is not None:
            for across, down in map(self.pdf.get_page_size, range(len(self.pdf))):
                self._places.append(QRectF(GAP, top, width, width * down / across))
                top = round(self._places[-1].bottom()) + GAP
        self.setMinimumHeight(top)
        self.update()

    def _image(self, pdf: pypdfium2.PdfDocument, number: int) -> QImage:
        if number not in self._images:
            if len(self._images) >= MOST_PAGES_KEPT:
                del self._images[next(iter(self._images))]
            scale = self._places[number].width() * self.devicePixelRatioF() / pdf.get_page_size(number)[0]
            self._images[number] = page_image(pdf, number, scale)
        return self._images[number]

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(event.rect(), QColor(colours().sunken))
            for number, place in enumerate(self._places):
                if self.pdf is not None and place.intersects(QRectF(event.rect())):
                    painter.fillRect(place.translated(2, 3), QColor(0, 0, 0, 60))
                    painter.fillRect(place, Qt.GlobalColor.white)
                    painter.drawImage(place, self._image(self.pdf, number))
