"""One of the lab's charts on screen."""

from PySide6.QtCore import QEvent, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QHelpEvent, QPainter, QPaintEvent, QPixmap, QResizeEvent
from PySide6.QtWidgets import QToolTip, QWidget

from builder.app.ui.pictures import Pictures, cached, render
from builder.app.ui.theme import DARK, colours, font
from builder.app.ui.widgets import tip
from builder.english.lengths import Unit
from builder.lab.reports.charts.canvas import DARK_SERIES_COLOURS, PAPER_COLOURS, Chart, ChartColours, TextBox
from builder.lab.reports.charts.drawing import draw_chart
from builder.lab.reports.findings import ReportSection, format_with_interval

_NARROWEST = 520
_ALIGN = {
    "left": Qt.AlignmentFlag.AlignLeft,
    "center": Qt.AlignmentFlag.AlignHCenter,
    "right": Qt.AlignmentFlag.AlignRight,
}


def _chart_colours() -> ChartColours:
    look = colours()
    return ChartColours(
        look.panel,
        look.text,
        look.muted,
        look.line,
        DARK_SERIES_COLOURS if look is DARK else PAPER_COLOURS.series,
    )


def _box(words: TextBox) -> QRectF:
    return QRectF(words.x, words.y, words.width, words.height)


class ChartView(QWidget):
    """A chart. It is drawn when it comes into view, and kept until its figures, width or theme change."""

    def __init__(self) -> None:
        super().__init__()
        self._shown: tuple[ReportSection, Pictures, Unit] | None = None
        self.chart: Chart | None = None
        self._pixmap: QPixmap | None = None

    def show_section(self, section: ReportSection, pictures: Pictures, unit: Unit) -> None:
        if self._shown != (section, pictures, unit):
            self._shown = (section, pictures, unit)
            self.setAccessibleName(section.title)
            rows = [] if section.chart == "map" else section.rows
            lines = (
                f"{row.label}: {', '.join(map(format_with_interval, row.cells, section.columns))}"
                for row in rows
            )
            self.setAccessibleDescription(". ".join(lines))
            self._lay_out()

    def _lay_out(self) -> None:
        if self._shown:
            section, pictures, unit = self._shown
            self.chart = draw_chart(
                section, max(_NARROWEST, self.width()), _chart_colours(), pictures.catalogue, unit
            )
            self._pixmap = None
            self.setFixedHeight(round(self.chart.height))
            self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        if event.size().width() != event.oldSize().width():
            self._lay_out()

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and self.chart:
            # Names may have been cut short.
            under = [words.text for words in self.chart.texts if _box(words).contains(event.pos())]
            QToolTip.showText(event.globalPos(), tip(*under), self)
            return True
        return super().event(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        if self.chart and self.chart.colours != _chart_colours():
            self._lay_out()
        ratio = self.devicePixelRatioF()
        if self.chart and self._shown:
            if self._pixmap is None or self._pixmap.devicePixelRatio() != ratio:
                self._pixmap = _painted(self.chart, self._shown[1], ratio)
            with QPainter(self) as painter:
                if under := self.chart.backdrop:
                    key = f"lab|{hash(under.svg)}"
                    painter.drawPixmap(0, 0, cached(key, lambda: under.svg, under.width, under.height, ratio))
                painter.drawPixmap(0, 0, self._pixmap)


def _painted(chart: Chart, pictures: Pictures, ratio: float) -> QPixmap:
    pixmap = render(chart.svg(), chart.width, chart.height, ratio)
    with QPainter(pixmap) as painter:
        for face in chart.faces:
            disk = pictures.catalogue.disks[face.disk]
            painter.drawPixmap(
                QPointF(round(face.x), round(face.y)), pictures.face(disk, face.size, face.size, ratio)
            )
        for words in chart.texts:
            painter.setFont(font(words.size, bold=words.bold))
            painter.setPen(QColor(words.colour))
            flags, text = int(_ALIGN[words.align] | Qt.AlignmentFlag.AlignVCenter), words.text
            if words.wraps:
                flags |= int(Qt.TextFlag.TextWordWrap)
                _shrink_to_fit(painter, words, flags)
            else:
                text = painter.fontMetrics().elidedText(text, Qt.TextElideMode.ElideRight, int(words.width))
            painter.drawText(_box(words), flags, text)
    return pixmap


def _shrink_to_fit(painter: QPainter, words: TextBox, flags: int) -> None:
    for size in range(words.size - 1, 8, -1):
        needed = painter.boundingRect(_box(words), flags, words.text)
        if needed.width() <= words.width and needed.height() <= words.height + 1:
            return
        painter.setFont(font(size, bold=words.bold))
