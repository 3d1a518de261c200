"""The round, and each seat's score, card, reserve and casualties."""

from functools import partial
from itertools import count

from PySide6.QtCore import QEvent, QPointF, QRectF, Signal
from PySide6.QtGui import QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from builder.app.ui.field.frame_budget import Rationing
from builder.app.ui.painting import LEFT, RIGHT, plate, write
from builder.app.ui.pictures import Pictures, draw_centred, stamp
from builder.app.ui.theme import colours, font
from builder.app.workspaces.table.controller import Match
from builder.app.workspaces.table.tools.base import Tile
from builder.art.palette import SEAT_COLOURS
from builder.english.words import counted
from builder.model.battle import DiskState

_HEAD, _SEAT, _MINI = 26, 62, 20
_editions = count()
_PHASES = {"set-up": "Set-up", "over": "Over"} | {
    x: f"{x.capitalize()} phase" for x in ("activation", "melee", "end")
}


class Standings(QWidget):
    """`pointed` gives the `Tile` of the disk or card under the pointer, or None."""

    pointed = Signal(object)

    def __init__(self, match: Match, pictures: Pictures) -> None:
        super().__init__()
        self.match, self.pictures = match, pictures
        # By seat: what was last painted, the key of its picture, and what lies where in it.
        self._seats: dict[int, object] = {}
        self._edition: dict[int, int] = {}
        self._spots: dict[int, list[tuple[QRectF, Tile]]] = {}
        self._showing: object = None
        self._rationing = Rationing(self)
        self.setMouseTracking(True)
        self.setAccessibleName("Round and scores")

    def refresh(self) -> None:
        frame = self.match.seen
        places = [disk.place for disk in frame.disks]
        showing = (frame.clock[:5], frame.scores, frame.played, places, self.match.reel.cast)
        if showing != self._showing:
            self._showing = showing
            self.setFixedHeight(_HEAD + _SEAT * len(frame.scores))
            scores = zip(self.match.reel.cast.players, frame.scores, strict=True)
            said = [f"{noun}: {counted(score, 'point')}" for noun, score in scores]
            self.setAccessibleDescription(". ".join([self._round(), *said]))
            self.update()

    def _round(self) -> str:
        reel, clock = self.match.reel, self.match.seen.clock
        before = "Sandbox" if self.match.is_open_table else "Before the battle"
        rounds = reel.scenario.rounds or reel.catalogue.rules.rounds
        return f"Round {clock.round} of {rounds}" if clock.round else before

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, frame = colours(), self.match.seen
        clock = frame.clock
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            head = QRectF(4, 0, self.width() - 8, _HEAD - 2)
            write(painter, head, self._round(), font(17, bold=True, serif=True), theme.text, LEFT)
            if not self.match.is_open_table:
                write(painter, head, _PHASES.get(clock.phase, ""), font(12), theme.muted, RIGHT)
            for seat in range(len(self.match.reel.armies)):
                off = [disk[:4] for disk in frame.disks if disk.owner == seat and disk.place != "field"]
                turn = clock[2:5] if clock.turn == seat else None
                about = (self._name(seat), frame.scores[seat], turn, self._played(seat), *off)
                if self._seats.get(seat) != about:
                    self._seats[seat], self._edition[seat] = about, next(_editions)
                area = QRectF(0, _HEAD + seat * _SEAT, self.width(), _SEAT - 3)
                stamp(painter, area, ("seat", self._edition[seat]), partial(self._paint_seat, seat))

    def _name(self, seat: int) -> str:
        reel = self.match.reel
        who, team = reel.contestants[seat], reel.scenario.seats[seat].team
        about = [
            reel.cast.player(seat).name,
            who.name and reel.armies[seat].name,
            who.bot and f"{who.bot} bot",
        ]
        return " · ".join(filter(None, [*about, f"team {team}" if team else ""]))

    def _paint_seat(self, seat: int, painter: QPainter, area: QRectF) -> None:
        theme, reel, frame = colours(), self.match.reel, self.match.seen
        is_turn = frame.clock.turn == seat
        spots = self._spots[seat] = []
        plate(painter, area, theme.selected if is_turn else theme.panel, theme.line, 6)
        plate(painter, QRectF(area.left(), area.top(), 7, area.height()), SEAT_COLOURS[seat], None, 3)
        line = QRectF(13, area.top() + 2, area.width() - 58, 17)
        write(painter, line, self._name(seat), font(12, bold=True), theme.text, LEFT)
        score = QRectF(area.right() - 46, area.top() + 2, 40, 24)
        write(painter, score, str(frame.scores[seat]), font(21, bold=True, serif=True), theme.text, RIGHT)
        write(
            painter,
            score.translated(0, 14),
            "point" + "s" * (frame.scores[seat] != 1),
            font(9),
            theme.muted,
            RIGHT,
        )
        line.translate(0, 16)
        if is_turn:
            left = f"{frame.clock.card}: {counted(frame.clock.activations, 'activation')} left"
            write(painter, line, left, font(11, bold=True), theme.accent, LEFT)
            spots.append((QRectF(line), Tile("", reel.card_named(seat, frame.clock.card))))
        else:
            write(painter, line, self._played(seat), font(11), theme.muted, LEFT)
        half = (area.width() - 20) / 2
        for place, (title, places) in enumerate(
            (("Reserve", ("reserve", "waiting")), ("Lost", ("casualties",)))
        ):
            disks = [disk for disk in frame.disks if disk.owner == seat and disk.place in places]
            title = "To come" if disks and all(disk.place == "waiting" for disk in disks) else title
            self._paint_heap(
                painter, QRectF(13 + place * (half + 4), area.top() + 36, half, _MINI), title, disks
            )

    def _played(self, seat: int) -> str:
        game, played = self.match.reel.game_at(self.match.shown), self.match.seen.played[seat]
        if not played:
            return "No card played this round" if self.match.seen.clock.round else ""
        if game is None or not game.state.players[seat].cards:
            return f"{counted(len(played), 'card')} played"
        return "Played " + ", ".join(game.state.players[seat].cards[card].name for card in played)

    def _paint_heap(self, painter: QPainter, area: QRectF, title: str, disks: list[DiskState]) -> None:
        words = 44 if title == "Lost" else 64
        write(painter, area, f"{title} {len(disks)}", font(11), colours().muted, LEFT)
        pitch = min(_MINI + 1.0, (area.width() - words - _MINI) / max(1, len(disks) - 1))
        for place, disk in enumerate(disks):
            if not self._rationing.grants(disk.id):
                self._seats.pop(disk.owner, None)
                continue
            model = self.match.reel.catalogue.disks[disk.id]
            centre = QPointF(area.left() + words + _MINI / 2 + place * pitch, area.center().y())
            drawn = draw_centred(
                painter, centre, self.pictures.face(model, _MINI, _MINI, self.devicePixelRatioF())
            )
            self._spots[disk.owner].append((drawn, Tile("", model, disk=disk.number)))

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        seat, y = divmod(int(event.position().y()) - _HEAD, _SEAT)
        spots = reversed(self._spots.get(seat, []))
        self.pointed.emit(
            next((tile for area, tile in spots if area.contains(event.position().x(), y)), None)
        )

    def leaveEvent(self, event: QEvent) -> None:
        self.pointed.emit(None)
