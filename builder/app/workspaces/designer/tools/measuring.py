"""The tools that ask about the field and change nothing: range, sight and reach."""

import math
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter

from builder.app.shell.jobs import Job
from builder.app.ui.field.scene import Camera
from builder.app.ui.field.sprites import draw_caption, draw_disk
from builder.app.ui.widgets import delayed
from builder.app.workspaces.designer import glyphs
from builder.app.workspaces.designer.model import DesignerModel, Pointer
from builder.app.workspaces.designer.shapes import item_shape
from builder.app.workspaces.designer.tools.base import HIGHLIGHT, CanvasTool, draw_handle, stroke
from builder.art.palette import INK, WHITE
from builder.engine.core.geometry import SLACK, Box, distance
from builder.model.vocabulary.terms import Range
from builder.scenarios.items import XY, ItemRef
from builder.scenarios.layout import MapDisk
from builder.scenarios.measurements import FieldSurvey

_BANDS: dict[Range, str] = {"short": "#8ff0a4", "medium": "#ffe27a", "long": "#ffa07a"}
_ROUND_COLOURS = ("#ffffff", "#fde725", "#f89540", "#e0457b", "#9c3fd0", "#3b6fe0", "#21c1c8")
# Squares across the field: few while the mouse moves, and many once it rests.
_QUICK_SIGHT, _FINE_SIGHT = 44, 180
_REST_MS = 120
_REACH_PIXELS = 700


class _MeasuringTool(CanvasTool):
    """A tool that draws an answer over the field."""

    def _whole_field(self) -> QRectF:
        return self.camera.area(0, 0, self.model.plan.field.right, self.model.plan.field.bottom)

    def _draw_overlay(self, painter: QPainter, image: QImage, opacity: float = 1) -> None:
        painter.save()
        painter.setOpacity(opacity)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(self._whole_field(), image)
        painter.restore()

    def _draw_range_rings(self, painter: QPainter, at: XY, beyond: float = 0) -> None:
        """The range bands, from `beyond` the point."""
        camera, rules = self.camera, self.model.catalogue.rules
        for band, colour in _BANDS.items():
            centre, radius = camera.pixel(*at), (rules.reach(band) + beyond) * camera.scale
            stroke(painter, colour, 1.5, dashed=True)
            painter.drawEllipse(centre, radius, radius)
            side = -1 if at[1] > self.model.plan.field.bottom / 2 else 1
            draw_caption(painter, band, centre + QPointF(0, side * radius), 10, colour, INK)


class RulerTool(_MeasuringTool):
    """The tool that measures a distance."""

    name, key, glyph = "Ruler", "D", glyphs.RULER
    hint = "Drag to measure. The rings are the range bands from where you began."
    _ends: tuple[XY, XY] | None = None

    def press(self, at: Pointer) -> None:
        self._ends = (self.model.on_field(at),) * 2

    def move(self, at: Pointer) -> None:
        if self._ends and at.held:
            self._ends = self._ends[0], self.model.on_field(at)

    def cancel(self) -> bool:
        busy, self._ends = self._ends is not None, None
        return busy

    @property
    def reading(self) -> str:
        if not self._ends:
            return ""
        length, rules = distance(*self._ends[0], *self._ends[1]), self.model.catalogue.rules
        band = next((band for band in _BANDS if length <= rules.reach(band) + SLACK), "siege")
        return f"{self.format_length(length)} · {band} range"

    def paint(self, painter: QPainter) -> None:
        if self._ends:
            start, end = (self.camera.pixel(*at) for at in self._ends)
            self._draw_range_rings(painter, self._ends[0])
            for colour, width in ((INK, 4), (WHITE, 2)):
                stroke(painter, colour, width)
                painter.drawLine(start, end)
            draw_handle(painter, start, 4)
            draw_handle(painter, end, 4)
            self.draw_note(painter, self.reading, end)


class SightTool(_MeasuringTool):
    """The tool that shades what a disk cannot target."""

    uses_measured_disk = True
    name, key, glyph = "Sight", "S", glyphs.SIGHT
    hint = "Click or drag: the shade is where this disk could not target another of its size."

    def __init__(self, model: DesignerModel, camera: Callable[[], Camera]) -> None:
        super().__init__(model, camera)
        self.shade = QImage()
        self._eye: XY | None = None
        self._survey: FieldSurvey | None = None
        self._pause = delayed(model, _REST_MS, lambda: self._compute_sight(_FINE_SIGHT))

    @property
    def _radius(self) -> float:
        return self.model.catalogue.rules.diameter(self.model.measured_disk.size) / 2

    def press(self, at: Pointer) -> None:
        self._eye = self.model.on_field(at)
        self._compute_sight(_QUICK_SIGHT)
        self._pause.start()

    def move(self, at: Pointer) -> None:
        if at.held and self._eye:
            self.press(at)

    def activate(self) -> None:
        self.interrupt()

    def interrupt(self) -> None:
        self._survey = None
        self._pause.start()

    def cancel(self) -> bool:
        busy, self._eye = self._eye is not None, None
        return busy

    def _compute_sight(self, columns: int) -> None:
        if self._eye:
            self._survey = self._survey or FieldSurvey(self.model.plan)
            rows = self._survey.sight(*self._eye, float(self._radius), columns)
            dark = bytes(0 if seen else 175 for row in rows for seen in row)
            self.shade = QImage(
                dark, columns, len(rows), columns, QImage.Format.Format_Alpha8
            ).convertToFormat(QImage.Format.Format_ARGB32_Premultiplied)
            self.model.overlay_changed.emit()

    def paint(self, painter: QPainter) -> None:
        if self._eye:
            self._draw_overlay(painter, self.shade)
            self._draw_range_rings(painter, self._eye, self._radius)
            disk = MapDisk(self.model.measured_disk, self.model.seat, *self._eye)
            draw_disk(painter, disk, self.camera.pixel(*self._eye), self.camera.scale, self.model.pictures)


class ReachTool(_MeasuringTool):
    """The tool that colours how far a disk can get from a zone, round by round."""

    uses_measured_disk = True
    name, key, glyph = "Reach", "W", glyphs.REACH
    hint = "Click a zone: the colours are what this disk can land on by each round, if nobody is in its way."

    def __init__(self, model: DesignerModel, camera: Callable[[], Camera]) -> None:
        super().__init__(model, camera)
        self.rounds: list[list[XY]] = []
        self._zone: ItemRef | None = None
        self._picture = QImage()
        self.job: Job | None = None
        self._pause = delayed(model, _REST_MS, self._compute_reach)

    def activate(self) -> None:
        self._compute_reach()

    def interrupt(self) -> None:
        self._pause.start()

    def press(self, at: Pointer) -> None:
        plan = self.model.plan
        zones = [ref for ref in plan.items if ref.kind == "zones"]
        self._zone = min(zones, key=lambda ref: plan.gap(ref, at.x, at.y), default=None)
        self._compute_reach()

    def _compute_reach(self) -> None:
        survey, disk = FieldSurvey(self.model.plan), self.model.measured_disk
        zone = self._zone if self._zone in survey.ways else None
        self._zone = zone or next(
            (ref for ref in (*self.model.selection, *survey.ways) if ref in survey.ways), None
        )
        if self.job:
            self.job.cancel()
        if (zone := self._zone) is None:
            self.model.announce("Put a zone on the field first.")
            return

        def work(_: Job) -> tuple[list[list[XY]], QImage]:
            rounds = survey.reach(zone, disk.id)
            radius = survey.plan.catalogue.rules.diameter(disk.size) / 2
            return rounds, _reach_picture(rounds, survey.plan.field, radius)

        self.job = Job(self.model, work, partial(self._show_reach, disk.name))

    def _show_reach(self, name: str, found: tuple[list[list[XY]], QImage]) -> None:
        self.rounds, self._picture = found
        if not self.rounds:
            self.model.announce(f"{name} cannot deploy there.")
        self.model.overlay_changed.emit()

    def paint(self, painter: QPainter) -> None:
        if not self.rounds or self._zone not in self.model.plan.items:
            return
        self._draw_overlay(painter, self._picture, 0.5)
        stroke(painter, HIGHLIGHT)
        painter.drawPath(item_shape(self.model.plan, self.camera, self._zone))
        for number, places in enumerate(self.rounds):
            if places:
                text = f"Round {number}" if number else "Set-up"
                ink = INK if number % 6 in (0, 1, 2) else WHITE
                draw_caption(painter, text, QPointF(38, 18 + 23 * number), 11, _colour(number), ink)


def _reach_picture(rounds: list[list[XY]], field: Box, radius: float) -> QImage:
    scale = _REACH_PIXELS / max(field.right, field.bottom)
    width, height = (math.ceil(length * scale) for length in (field.right, field.bottom))
    picture = QImage(width, height, QImage.Format.Format_ARGB32_Premultiplied)
    picture.fill(0)
    with QPainter(picture) as painter:
        painter.setPen(Qt.PenStyle.NoPen)
        for number, places in reversed(list(enumerate(rounds))):
            centres = [QPointF(x * scale, y * scale) for x, y in places]
            # A dark rim parts each round from the next without relying on colour.
            for colour, extent in (("black", radius * scale + 2.5), (_colour(number), radius * scale)):
                painter.setBrush(QColor(colour))
                for centre in centres:
                    painter.drawEllipse(centre, extent, extent)
    return picture


def _colour(round_number: int) -> str:
    return _ROUND_COLOURS[round_number and 1 + (round_number - 1) % (len(_ROUND_COLOURS) - 1)]
