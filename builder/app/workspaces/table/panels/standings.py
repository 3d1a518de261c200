"""The round, and each seat's score, cards, reserve and casualties."""

from functools import partial
from itertools import count

from PySide6.QtCore import QEvent, QPointF, QRectF
from PySide6.QtGui import QFontMetricsF, QMouseEvent, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from builder.app.ui.field.frame_budget import PictureBudget
from builder.app.ui.field.sprites import caption_area, draw_caption
from builder.app.ui.painting import LEFT, RIGHT, draw_icon, draw_rounded_rect, draw_text
from builder.app.ui.pictures import Pictures, draw_cached, draw_centred
from builder.app.ui.theme import colours, font
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.hover import Inspected
from builder.art.palette import SEAT_COLOURS, STRATEGY_COLOURS, WHITE
from builder.battles.assist.arrivals import arrival_round
from builder.battles.hands import cards_of
from builder.english.words import counted
from builder.model.battle import DiskState
from builder.model.components import CommandCard

_HEADING_HEIGHT, _SEAT_HEIGHT, _DISK_SIZE, _CARD_WIDTH = 26, 62, 20, 23
_new_cache_keys = count()
_PHASES = {"set-up": "Set-up", "over": "Over"} | {
    x: f"{x.capitalize()} phase" for x in ("activation", "melee", "end")
}


def _paint_small_card(card: CommandCard, is_played: bool, painter: QPainter, area: QRectF) -> None:
    """Its strategy's symbol and its number, struck through once it has been played."""
    theme = colours()
    fill, edge, ink = (
        (None, theme.line, theme.muted) if is_played else (STRATEGY_COLOURS[card.strategy], None, WHITE)
    )
    draw_rounded_rect(painter, area, fill, edge, 3)
    draw_icon(painter, card.strategy, QPointF(7, area.center().y()), 10, ink)
    draw_text(painter, area.adjusted(11, 0, 0, 0), str(card.activations), font(11, bold=True), ink)
    if is_played:
        painter.drawLine(area.bottomLeft() + QPointF(1, -2), area.topRight() + QPointF(-1, 2))


class StandingsPanel(QWidget):
    """The round, and a plate for each seat. Pointing at a disk or card on one shows its details."""

    def __init__(self, controller: BattleController, pictures: Pictures) -> None:
        super().__init__()
        self.controller, self.pictures = controller, pictures
        self._timeline, self._playback = controller.timeline, controller.playback
        # By seat: what was last painted, the key of its picture, and what lies where in it.
        self._painted: dict[int, object] = {}
        self._cache_keys: dict[int, int] = {}
        self._hot_spots: dict[int, list[tuple[QRectF, Inspected]]] = {}
        self._shown_for: object = None
        self._rationing = PictureBudget(self)
        self.setMouseTracking(True)
        self.setAccessibleName("Round and scores")
        controller.changed.connect(self.refresh)
        controller.playback.keyframe_started.connect(self.refresh)

    def refresh(self) -> None:
        frame = self._playback.visible_frame
        places = [disk.place for disk in frame.disks]
        shown_for = (frame.clock[:5], frame.scores, frame.played, places, self._timeline.names)
        if shown_for != self._shown_for:
            self._shown_for = shown_for
            self.setFixedHeight(_HEADING_HEIGHT + _SEAT_HEIGHT * len(frame.scores))
            scores = zip(self._timeline.names.players, frame.scores, strict=True)
            said = [
                f"{noun}: {counted(score, 'point')}, {self._cards_left_text(seat) or 'no cards'}"
                for seat, (noun, score) in enumerate(scores)
            ]
            self.setAccessibleDescription(". ".join([self._round_text(), *said]))
            self.update()

    def _round_text(self) -> str:
        timeline, clock = self._timeline, self._playback.visible_frame.clock
        before = "Sandbox" if self.controller.is_unstarted_sandbox else "Before the battle"
        rounds = timeline.scenario.rounds or timeline.catalogue.rules.rounds
        return f"Round {clock.round} of {rounds}" if clock.round else before

    def paintEvent(self, event: QPaintEvent) -> None:
        theme, frame = colours(), self._playback.visible_frame
        clock = frame.clock
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            head = QRectF(4, 0, self.width() - 8, _HEADING_HEIGHT - 2)
            draw_text(painter, head, self._round_text(), font(17, bold=True, serif=True), theme.text, LEFT)
            if not self.controller.is_unstarted_sandbox:
                draw_text(painter, head, _PHASES.get(clock.phase, ""), font(12), theme.muted, RIGHT)
            for seat in range(len(self._timeline.armies)):
                off = [disk[:4] for disk in frame.disks if disk.owner == seat and disk.place != "field"]
                turn = clock[2:5] if clock.turn == seat else None
                about = (
                    self._seat_title(seat),
                    frame.scores[seat],
                    turn,
                    frame.played[seat],
                    frame.clock.round > 0,
                    *off,
                )
                if self._painted.get(seat) != about:
                    self._painted[seat], self._cache_keys[seat] = about, next(_new_cache_keys)
                area = QRectF(0, _HEADING_HEIGHT + seat * _SEAT_HEIGHT, self.width(), _SEAT_HEIGHT - 3)
                draw_cached(painter, area, ("seat", self._cache_keys[seat]), partial(self._paint_seat, seat))

    def _seat_title(self, seat: int) -> str:
        timeline = self._timeline
        who, team = timeline.contestants[seat], timeline.scenario.seats[seat].team
        about = [
            timeline.names.player(seat).name,
            who.name and timeline.armies[seat].name,
            who.bot and f"{who.bot} bot",
        ]
        return " · ".join(filter(None, [*about, f"team {team}" if team else ""]))

    def _paint_seat(self, seat: int, painter: QPainter, area: QRectF) -> None:
        theme, timeline, frame = colours(), self._timeline, self._playback.visible_frame
        is_turn = frame.clock.turn == seat
        spots = self._hot_spots[seat] = []
        draw_rounded_rect(painter, area, theme.selected if is_turn else theme.panel, theme.line, 6)
        draw_rounded_rect(
            painter, QRectF(area.left(), area.top(), 7, area.height()), SEAT_COLOURS[seat], None, 3
        )
        line = QRectF(13, area.top() + 2, area.width() - 58, 17)
        draw_text(painter, line, self._seat_title(seat), font(12, bold=True), theme.text, LEFT)
        score = QRectF(area.right() - 46, area.top() + 2, 40, 24)
        draw_text(painter, score, str(frame.scores[seat]), font(21, bold=True, serif=True), theme.text, RIGHT)
        draw_text(
            painter,
            score.translated(0, 14),
            "point" if frame.scores[seat] == 1 else "points",
            font(9),
            theme.muted,
            RIGHT,
        )
        line.translate(0, 16)
        line.setRight(self._paint_hand(painter, seat, line) - 4)
        if is_turn:
            left = f"{frame.clock.card}: {frame.clock.activations} left"
            draw_text(painter, line, left, font(11, bold=True), theme.accent, LEFT)
            spots.append((QRectF(line), timeline.card_named(seat, frame.clock.card)))
        else:
            draw_text(painter, line, self._cards_left_text(seat), font(11), theme.muted, LEFT)
        own = [disk for disk in frame.disks if disk.owner == seat]
        coming = [disk for disk in own if disk.place in ("reserve", "waiting")]
        coming.sort(key=lambda disk: (disk.place == "waiting", self._arrival(disk) or 0))
        lost = [disk for disk in own if disk.place == "casualties"]
        share = min(
            0.6 if any(disk.place == "escaped" for disk in own) else 0.72,
            max(0.28, (len(coming) + 4) / (len(coming) + len(lost) + 7)),
        )
        strip = QRectF(13, area.top() + 36, (area.width() - 20) * share, _DISK_SIZE)
        self._paint_disk_row(painter, strip, self._reserve_title(seat, coming), coming)
        strip.setCoords(strip.right() + 6, strip.top(), area.right() - 4, strip.bottom())
        away = sum(disk.place == "escaped" for disk in own)
        self._paint_disk_row(painter, strip, f"{f'Away {away}, lost' if away else 'Lost'} {len(lost)}", lost)

    def _arrival(self, disk: DiskState) -> int | None:
        session = self._timeline.session
        return (
            arrival_round(session.game if session else None, disk.number) if disk.place == "waiting" else None
        )

    def _reserve_title(self, seat: int, coming: list[DiskState]) -> str:
        """It says when held-back disks come, if all are and they come together."""
        in_reserve, rounds = sum(disk.place == "reserve" for disk in coming), set(map(self._arrival, coming))
        if in_reserve or not coming:
            return f"{'Unseen' if self._is_hiding(seat) else 'Reserve'} {in_reserve}"
        return (
            f"{len(coming)} in round {rounds.pop()}"
            if len(rounds) == 1 and None not in rounds
            else f"To come {len(coming)}"
        )

    def _is_hiding(self, seat: int) -> bool:
        """Whether some of what seems to be its reserve may lie hidden on the field."""
        if seat in self._playback.seen_seats or not self._timeline.scenario.seats[seat].hidden_until:
            return False
        game = self._timeline.game_at(self._playback.step)
        return game is not None and game.state.story is not None and bool(game.state.story.hiding >> seat & 1)

    def _hand(self, seat: int) -> list[tuple[CommandCard, bool]]:
        return cards_of(self._timeline, self._playback.visible_frame, seat)

    def _cards_left_text(self, seat: int) -> str:
        hand = self._hand(seat)
        return f"{counted(sum(not is_played for _, is_played in hand), 'card')} left" if hand else ""

    def _paint_hand(self, painter: QPainter, seat: int, line: QRectF) -> float:
        """Each card's strategy and number, at the line's right end. Returns where they begin."""
        hand = self._hand(seat)
        pitch = min(_CARD_WIDTH + 2.0, line.width() * 0.7 / max(1, len(hand)))
        start = line.right() - pitch * len(hand)
        for place, (card, is_played) in enumerate(hand):
            area = QRectF(round(start + place * pitch), line.top() + 1, round(pitch) - 2, line.height() - 1)
            key = ("small-card", card.strategy, card.activations, is_played)
            draw_cached(painter, area, key, partial(_paint_small_card, card, is_played))
            self._hot_spots[seat].append((area, card))
        return start

    def _paint_disk_row(self, painter: QPainter, area: QRectF, title: str, disks: list[DiskState]) -> None:
        draw_text(painter, area, title, font(11), colours().muted, LEFT)
        title_width = QFontMetricsF(font(11)).horizontalAdvance(title) + 5
        pitch = min(_DISK_SIZE + 1.0, (area.width() - title_width - _DISK_SIZE) / max(1, len(disks) - 1))
        arrivals: dict[int, QPointF] = {}
        for place, disk in enumerate(disks):
            if not self._rationing.grants(disk.id):
                self._painted.pop(disk.owner, None)
                continue
            model = self._timeline.catalogue.disks[disk.id]
            centre = QPointF(area.left() + title_width + _DISK_SIZE / 2 + place * pitch, area.center().y())
            painter.setOpacity(0.5 if disk.place == "waiting" else 1)
            drawn = draw_centred(
                painter, centre, self.pictures.face(model, _DISK_SIZE, _DISK_SIZE, self.devicePixelRatioF())
            )
            self._hot_spots[disk.owner].append((drawn, disk.number))
            if (arrives := self._arrival(disk)) and "round" not in title:
                arrivals.setdefault(arrives, drawn.topLeft())
        painter.setOpacity(1)
        for arrives, corner in arrivals.items():
            tag = caption_area(f"round {arrives}", QPointF(), 8)
            draw_caption(painter, f"round {arrives}", corner + QPointF(tag.width() / 2, _DISK_SIZE - 5), 8)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        seat, y = divmod(int(event.position().y()) - _HEADING_HEIGHT, _SEAT_HEIGHT)
        spots = reversed(self._hot_spots.get(seat, []))
        x = event.position().x()
        self.controller.hover.inspect(next((each for area, each in spots if area.contains(x, y)), None))

    def leaveEvent(self, event: QEvent) -> None:
        self.controller.hover.inspect(None)
