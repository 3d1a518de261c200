"""Paints all that lies over the ground in each frame: the disks, their marks, and the words about them."""

import math
from collections import Counter
from collections.abc import Sequence

from PySide6.QtCore import QLineF, QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from builder.app.ui.field.scene import Camera
from builder.app.ui.field.sprites import draw_token
from builder.app.workspaces.table.board import badges, markings, notes, preview_painter
from builder.app.workspaces.table.board.animation_painter import MOVING, AnimationPainter
from builder.app.workspaces.table.board.disk_labels import TOKEN_PIXELS, DiskLabels
from builder.app.workspaces.table.board.disk_sprites import DiskSprites
from builder.app.workspaces.table.board.label_placer import LabelPlacer
from builder.app.workspaces.table.board.melee_close_up import MeleeCloseUp, close_up_size
from builder.app.workspaces.table.board.notes import FieldLabel
from builder.app.workspaces.table.board.objective_painter import objective_labels
from builder.app.workspaces.table.board.pile_fan import PileFan
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.overlays import CHOSEN, TARGET, THREAT, BoardMarks
from builder.battles.assist.round_end import Fate
from builder.battles.assist.threat_notes import NoteLine
from builder.battles.assist.threats import Threat
from builder.battles.keyframes import Keyframe
from builder.battles.melee_scenes import MeleeScene
from builder.model.battle import DiskState

_MOST_OUTCOMES = 4
# More would be a thicket, and the glows say as much.
_MOST_ARROWS = 6
# The pixels that labels keep from a disk's rim, where its tokens are, and the note from the pointer.
_RIM, _POINTER_ROOM = 4, 24


class BoardPainter:
    """Paints a controller's table. `words` has where each label and card of the last frame went."""

    def __init__(self, controller: BattleController, sprites: DiskSprites) -> None:
        self.controller, self.sprites = controller, sprites
        self.words: list[tuple[str, QRectF]] = []
        self._playback, self._hover, self._danger = controller.playback, controller.hover, controller.danger
        self._camera, self._marks, self._room = Camera(1, 0, 0), BoardMarks(), QSizeF()
        self._laid: Sequence[DiskState] = ()
        # The room that the disks and labels leave, and what that was worked out for.
        self._bare = self._labelled = LabelPlacer(QSizeF(1, 1))
        self._bare_for: object = None
        self._labelled_for: object = None
        self._labels: list[tuple[FieldLabel, QRectF]] = []
        self._close_up: tuple[object, QRectF] = (None, QRectF())

    def paint(self, painter: QPainter, room: QSizeF, camera: Camera, marks: BoardMarks) -> None:
        self._camera, self._marks, self._room = camera, marks, room
        keyframe, self._laid = self._playback.keyframe, self._playback.visible_frame.field
        scene = keyframe.melee if keyframe else None
        self._paint_disks(painter, keyframe)
        self._place_labels()
        self.words = []
        if keyframe and scene:
            self._paint_melee(painter, keyframe, scene)
            return
        if keyframe:
            self._paint_labels(painter)
            self._animation(painter, self._labelled.copy()).paint(keyframe, self._playback.progress)
        else:
            preview_painter.paint_preview(painter, self._hover.preview, camera, self.sprites)
            self._paint_threat_lines(painter)
            self._paint_pointed(painter, self._bare.copy())
            self._paint_labels(painter)

    def _paint_labels(self, painter: QPainter) -> None:
        """Those that no card has taken the place of."""
        clear = [each for each in self._labels if not any(each[1].intersects(card) for _, card in self.words)]
        notes.paint_labels(painter, clear)
        self.words += [(label.text, area) for label, area in clear]

    def _animation(self, painter: QPainter, placer: LabelPlacer) -> AnimationPainter:
        room = QRectF(QPointF(), self._room)
        return AnimationPainter(painter, room, self._camera, self.sprites, self.controller.timeline, placer)

    def _centre(self, disk: DiskState) -> QPointF:
        return self._camera.pixel(disk.x, disk.y)

    def _radius(self, disk: DiskState) -> float:
        return self.sprites.radii[disk.id] * self._camera.scale

    # The disks

    @property
    def _fates(self) -> dict[int, Fate]:
        """None once the melee that they foretold is being shown, since the last move may have changed it."""
        keyframe = self._playback.keyframe
        if keyframe is None:
            return self._danger.fates
        clock, before = keyframe.frame.clock, self._playback.frame.clock
        is_past = keyframe.fighters or clock.phase != "activation" or clock.round != before.round
        return {} if is_past else self._danger.fates

    def _paint_disks(self, painter: QPainter, keyframe: Keyframe | None) -> None:
        laid, danger = self._laid, self._danger
        if keyframe:
            halos = dict.fromkeys(keyframe.fighters, TARGET) | {keyframe.event.disk: CHOSEN}
            if keyframe.event.kind in MOVING:
                laid = [disk for disk in laid if disk.number != keyframe.event.disk]
        else:
            pointed_at = [*self._hover.preview.highlighted, *self._hover.highlighted]
            ends = [each.target if danger.reach else each.disk for each in self._pointed_threats()]
            halos = self._marks.halos | dict.fromkeys(ends, THREAT) | dict.fromkeys(pointed_at, CHOSEN)
        hidden = self._playback.hidden_disks
        for disk in laid:
            painter.setOpacity(0.55 if disk.number in hidden else 1)
            self.sprites.draw(painter, disk, self._centre(disk), halos.get(disk.number))
        painter.setOpacity(1)
        if not keyframe:
            # A chosen disk's halo shows through the disks that cover it.
            covered = {number for disk in laid for number in disk.pins if halos.get(number) == CHOSEN}
            for disk in laid:
                if disk.number in covered:
                    self.sprites.draw_halo(painter, disk, self._centre(disk), CHOSEN)
                if self._marks.halos.get(disk.number) == TARGET:
                    badges.paint_sights(painter, self._centre(disk), self._radius(disk), TARGET)
        markings.paint_pins(painter, laid, self.sprites.radii, self.controller.timeline, self._camera)
        self._paint_badges(painter, laid)
        self._paint_tokens(painter, laid)

    def _paint_tokens(self, painter: QPainter, laid: Sequence[DiskState]) -> None:
        """The scenario's tokens: where they lie, or on the rim of the disk that carries them."""
        carriers, scenario = {disk.number: disk for disk in laid}, self.controller.timeline.scenario
        for model, token in zip(scenario.tokens, self._playback.visible_frame.tokens, strict=False):
            if token.place == "field":
                draw_token(painter, model, self._camera.pixel(token.x, token.y), self._camera.scale)
            elif token.place == "carried" and (disk := carriers.get(token.disk)):
                draw_token(painter, model, badges.on_rim(self._centre(disk), self._radius(disk), 135), 0)

    def _paint_badges(self, painter: QPainter, laid: Sequence[DiskState]) -> None:
        fates, key_disks = self._fates, self.controller.objectives.key_disks
        counts = Counter((each.target, each.is_this_round) for each in self._danger.threats)
        above = {lower: upper for upper in laid for lower in upper.pins}
        for disk in laid:
            number, upper = disk.number, above.get(disk.number)
            fate, soon, later = fates.get(number), counts[number, True], counts[number, False]
            if not (fate or soon or later or number in key_disks):
                continue
            centre, radius = self._centre(disk), self._radius(disk)
            size = badges.badge_size(radius)
            # On a covered disk, they go on the part that shows.
            way = -QLineF(self._centre(upper), centre).angle() if upper else -90
            if number in key_disks:
                badges.paint_key_star(painter, badges.on_rim(centre, radius, way + 55 if upper else 90), size)
            if upper and markings.is_hidden_by(disk, upper, self.sprites.radii, self._camera):
                continue
            if fate is Fate.FALLS or fate is Fate.MAY_FALL:
                badges.paint_fate(painter, badges.on_rim(centre, radius - 2, way), size + 2, fate)
            elif soon or later:
                spot = badges.on_rim(centre, radius + 2, way)
                badges.paint_threat_count(painter, spot, size, soon or later, is_soon=bool(soon))

    # Labels

    def _place_labels(self) -> None:
        camera, controller, frame = self._camera, self.controller, self._playback.visible_frame
        lying = [token for token in frame.tokens if token.place == "field"]
        bare_for = ([(disk.id, disk.x, disk.y) for disk in self._laid], lying, camera, self._room)
        if bare_for != self._bare_for:
            self._bare_for, self._bare = bare_for, LabelPlacer(self._room)
            for disk in self._laid:
                self._bare.take_circle(self._centre(disk), self._radius(disk) + _RIM)
            for token in lying:
                self._bare.take_circle(camera.pixel(token.x, token.y), TOKEN_PIXELS)
            for area in markings.ground_words(controller.layout, camera):
                self._bare.take(area)
        of_disks = DiskLabels(controller, self._laid, self.sprites.radii, camera)
        labels = [
            *of_disks.covered(self._fates),
            *of_disks.tokens(),
            *markings.flag_labels(controller.layout, camera),
            *of_disks.names(),
            *objective_labels(controller.objectives, controller.seat_in_view, controller.timeline, camera),
            *markings.ring_labels(self._marks, controller.layout, camera),
        ]
        if (bare_for, labels) != self._labelled_for:
            self._labelled_for, self._labelled = (bare_for, labels), self._bare.copy()
            # The frame has the scale and the seats' names.
            self._labelled.keep_within(camera.area(0, 0, controller.layout.width, controller.layout.height))
            self._labels = notes.place_labels(labels, self._labelled)

    # What is pointed at

    def _pointed_threats(self) -> Sequence[Threat]:
        danger = self._danger
        if danger.reach:
            return danger.reach.threats
        threats = danger.risk.threats if danger.risk else danger.to_pointed or ()
        return [threat for threat in threats if threat.is_this_round]

    def _paint_threat_lines(self, painter: QPainter) -> None:
        """A solid arrow for a charge, and a dashed one for a shot."""
        disks, ghosts = self._playback.frame.disks, self._hover.preview.ghosts
        is_planned = self._danger.risk is not None and self._danger.reach is None and bool(ghosts)
        threats = self._pointed_threats()
        for threat in threats if len(threats) <= _MOST_ARROWS else ():
            disk, target = disks[threat.disk], disks[threat.target]
            end = self._camera.pixel(ghosts[-1].x, ghosts[-1].y) if is_planned else self._centre(target)
            line = QLineF(self._centre(disk), end)
            if (length := line.length()) > self._radius(disk) + self._radius(target):
                start, stop = self._radius(disk) / length, 1 - self._radius(target) / length
                badges.paint_arrow(
                    painter,
                    QLineF(line.pointAt(start), line.pointAt(stop)),
                    THREAT,
                    2,
                    dashed=not threat.charge,
                )

    def _paint_pointed(self, painter: QPainter, placer: LabelPlacer) -> None:
        """The note, and the pile fanned out."""
        pointer, preview, frame = self._hover.pointer, self._hover.preview, self._playback.frame
        if pointer is None:
            return
        spot, radius = self._camera.pixel(pointer.x, pointer.y), float(_POINTER_ROOM)
        placer.take_circle(spot, radius)
        for ghost in preview.ghosts:
            placer.take_circle(
                self._camera.pixel(ghost.x, ghost.y),
                self.sprites.radii[ghost.disk.id] * self._camera.scale + _RIM,
            )
        pile = frame.pile_of(pointer.disks[0]) if pointer.disks else []
        # The fan tells the pile's fate as it lies, which a planned move would change.
        if pile[1:] and not (self._hover.is_measuring or preview.ghosts):
            fan = PileFan(pile, self._fates, self.controller.timeline, self.sprites)
            if fanned := fan.paint(painter, placer, self._centre(pile[0]), self._radius(pile[0])):
                self.words.append((f"A pile of {len(pile)}", fanned))
        if lines := self._note_lines():
            area = notes.paint_note(painter, placer, spot, radius, lines, is_refusal=bool(preview.refusal))
            self.words.append(("\n".join(line.text for line in lines), area))

    def _note_lines(self) -> list[NoteLine]:
        preview, danger = self._hover.preview, self._danger
        if preview.refusal:
            return [NoteLine(preview.refusal, "heading"), *(danger.note if danger.reach else ())]
        outcomes = self.controller.odds.forecast.outcomes[:_MOST_OUTCOMES]
        told = [line for line in (*preview.text.splitlines(), *outcomes) if line]
        return [
            *(NoteLine(line, "plain" if place else "heading") for place, line in enumerate(told)),
            *danger.note,
        ]

    # A melee

    def _paint_melee(self, painter: QPainter, keyframe: Keyframe, scene: MeleeScene) -> None:
        """The field is dimmed but for the fighters, whose close-up keeps its place to the end."""
        fighting = {fighter.disk for fighter in scene.fighters}
        painter.fillRect(QRectF(QPointF(), self._room).toRect(), QColor(0, 0, 0, 95))
        lit = [disk for disk in self._laid if disk.number in fighting]
        for disk in lit:
            if keyframe.event.kind not in MOVING or disk.number != keyframe.event.disk:
                self.sprites.draw(painter, disk, self._centre(disk), TARGET)
        centres = [self._centre(keyframe.disks[number]) for number in fighting]
        middle = QPointF(self._room.width() / 2, math.fsum(each.y() for each in centres) / len(centres))
        shown_for = (fighting, self._camera, self._room)
        if shown_for != self._close_up[0]:
            size, apart = close_up_size(scene, self._room), LabelPlacer(self._room)
            for disk in lit:
                apart.take_circle(self._centre(disk), self._radius(disk) + _POINTER_ROOM)
            self._close_up = (
                shown_for,
                self._bare.copy().place(size, middle) or apart.place_anyhow(size, middle),
            )
        area, placer = self._close_up[1], self._bare.copy()
        placer.take(area)
        self._animation(painter, placer).paint(keyframe._replace(caption=""), self._playback.progress)
        names = self.controller.timeline.names
        MeleeCloseUp(keyframe, scene, names, self.sprites, area).paint(painter, self._playback.progress)
        self.words.append(("The melee", area))
