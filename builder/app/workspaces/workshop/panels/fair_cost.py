"""The fair cost of the disk that is being edited."""

from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt, Signal
from PySide6.QtGui import QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractButton, QProgressBar

from builder.app.shell.worths import worths_of
from builder.app.ui.entries.worth_gauge import WorthGauge
from builder.app.ui.painting import LEFT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import Pictures, draw_centred
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import button, column, delayed, framed, label, row, show_if_any, tip
from builder.app.workspaces.workshop.model import WorkshopModel
from builder.app.workspaces.workshop.panels.base import WorkshopPanel
from builder.english.words import counted, short_points
from builder.lab.worth.comparison import fair_points, fair_sentence, nearest_published
from builder.lab.worth.figures import AS_BOTS_PLAY, Worth
from builder.lab.worth.heroes import hero_caveat
from builder.model.components import Disk
from builder.packs.unplayed import unplayed_notices

_NEAREST = 3
_HEIGHT, _PEER_WIDTH = 122, 172
# Typing in the form must not wait for this panel.
_AFTER_TYPING_MS = 120


class _PeerButton(QAbstractButton):
    """A published disk's face and name, with its points and worth. It leads to the codex."""

    def __init__(self, run: Callable[[], None]) -> None:
        super().__init__()
        self._shown: tuple[Disk, str, Pictures] | None = None
        self.setFixedSize(_PEER_WIDTH, 30)
        self.setAttribute(Qt.WidgetAttribute.WA_Hover)
        self.setCursor(Qt.CursorShape.PointingHandCursor)
        self.setToolTip(tip("See it in the codex"))
        self.clicked.connect(lambda: run())

    def show_disk(self, disk: Disk, worth: Worth | None, pictures: Pictures) -> None:
        figures = short_points(disk.points) + (f" · {worth.label}" if worth else "")
        self._shown = disk, figures, pictures
        self.setAccessibleName(f"{disk.name}, {figures}")
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._shown is None:
            return
        (disk, figures, pictures), theme = self._shown, colours()
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            if self.underMouse() or self.hasFocus():
                draw_rounded_rect(
                    painter, QRectF(self.rect()), theme.hover, theme.accent if self.hasFocus() else None, 5
                )
            draw_centred(painter, QPointF(15, 15), pictures.face(disk, 26, 26, self.devicePixelRatioF()))
            line = QRectF(33, 1, self.width() - 35, 14)
            draw_text(painter, line, disk.name, font(12), theme.text, LEFT)
            draw_text(painter, line.translated(0, 14), figures, font(11), theme.muted, LEFT)


class FairCostPanel(WorkshopPanel):
    """Measures the selected disk whenever it changes, and shows it beside the nearest published ones."""

    look_up_wanted = Signal(object)

    def __init__(self, model: WorkshopModel) -> None:
        super().__init__(model)
        self._worths = worths_of(model.session)
        self._worth: Worth | None = None
        self._shown_key = ""
        self._nearest: list[Disk] = []
        self._soon = delayed(self, _AFTER_TYPING_MS, self._show)
        self.verdict = label(wrap=True)
        self.verdict.setToolTip(tip(AS_BOTS_PLAY))
        self.gauge, self._bar = WorthGauge(wants_fair=True), QProgressBar()
        self._bar.setTextVisible(False)
        self._stop = button("Stop", self._worths.pause, role="chip")
        self._measure = button("Measure it", partial(self._worths.pause, False), role="chip")
        self._use = button("", self._use_fair_points, role="chip")
        self._peers = [_PeerButton(partial(self._look_up, place)) for place in range(_NEAREST)]
        self._caveats = label(role="warning-text", wrap=True)
        heading = row(label("FAIR COST, AS OUR BOTS PLAY", "caption"), None, self._stop, self._measure)
        figures = column(
            heading, row((self.verdict, 1), self._use), self.gauge, self._bar, self._caveats, None, spacing=2
        )
        peers = column(label("NEAREST PUBLISHED", "caption"), *self._peers, None, spacing=0)
        strip = framed(row((figures, 1), peers, margin=(10, 6), spacing=14))
        # So that the form does not jump when a figure arrives.
        strip.setMinimumHeight(_HEIGHT)
        self.setLayout(column(strip, margin=(4, 0)))
        self._worths.changed.connect(self._on_change)
        self._worths.progressed.connect(self._show_progress)

    def refresh(self) -> None:
        if self.model.entry_key == self._shown_key:
            self._use.setEnabled(False)
            self._soon.start()
        else:
            self._show()

    def _show(self) -> None:
        disk, catalogue, worths = self.model.entry, self.model.catalogue, self._worths
        self._shown_key = self.model.entry_key
        if not isinstance(disk, Disk):
            return
        self._worth = worth = worths.known(disk, catalogue)
        problem = "" if worth else worths.problem(disk, catalogue)
        is_measuring = not (worth or problem or worths.paused)
        if is_measuring:
            worths.price_first(disk, catalogue)
        waiting = "Playing a few thousand games with it…" if is_measuring else "It has not been measured."
        self.verdict.setText(fair_sentence(worth) if worth else problem or waiting)
        self.gauge.show_worth(worth)
        self._bar.setVisible(is_measuring)
        self._stop.setVisible(is_measuring)
        self._measure.setVisible(worths.paused and not (worth or problem))
        # A box's disk is edited to match the box, and never to make it fair.
        self._use.setVisible(bool(worth and fair_points(worth) != disk.points and not self.model.is_box))
        self._use.setEnabled(True)
        if worth:
            self._use.setText(f"Make it {counted(fair_points(worth), 'point')}")
            self._use.setAccessibleName(self._use.text())
        caveats = (
            "A rule that is only printed is not counted." if unplayed_notices([disk]) else "",
            hero_caveat(disk, catalogue, partial(worths.known, catalogue=catalogue)) if worth else "",
        )
        show_if_any(self._caveats, " ".join(filter(None, caveats)))
        self._show_nearest(disk)
        self._show_progress()

    def _show_nearest(self, disk: Disk) -> None:
        known = partial(self._worths.known, catalogue=self.model.catalogue)
        self._nearest = nearest_published(disk, self.model.catalogue, known, _NEAREST)
        pictures = self.model.session.pictures
        for peer, other in zip(self._peers, self._nearest, strict=False):
            peer.show_disk(other, known(other), pictures)

    def _show_progress(self) -> None:
        running = self._worths.running
        self._bar.setValue(round(100 * self._worths.share_done) if running and running.disk else 0)

    def _use_fair_points(self) -> None:
        if self._worth and isinstance(disk := self.model.entry, Disk):
            self.model.edit_entry(disk.but(points=fair_points(self._worth)))

    def _look_up(self, place: int) -> None:
        self.look_up_wanted.emit(self._nearest[place])
