"""The labels of disks and tokens: names, who carries what, and what lies out of sight in a pile."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from builder.app.ui.field.scene import Camera
from builder.app.workspaces.table.board.markings import is_hidden_by
from builder.app.workspaces.table.board.notes import FieldLabel
from builder.app.workspaces.table.model.controller import BattleController
from builder.art.palette import PARCHMENT, darker, seat_colour
from builder.battles.assist.round_end import Fate
from builder.english.scenario_names import ScenarioNames
from builder.english.words import capitalised
from builder.model.battle import DiskState

# The room that a token takes on the board, from its middle.
TOKEN_PIXELS = 11
_BELOW: dict[Fate | None, str] = {Fate.FALLS: ", doomed", Fate.MAY_FALL: ", may fall"}


@dataclass(frozen=True)
class DiskLabels:
    """The labels for the disks that are `laid` on the field."""

    controller: BattleController
    laid: Sequence[DiskState]
    radii: dict[str, float]
    camera: Camera

    def _on(self, disk: DiskState, text: str, fill: str) -> FieldLabel:
        return FieldLabel(
            text, self.camera.pixel(disk.x, disk.y), self.radii[disk.id] * self.camera.scale, fill, 9
        )

    def covered(self, fates: Mapping[int, Fate]) -> list[FieldLabel]:
        """A tag in its seat's colour for each disk that hardly shows under another."""
        by_number = {disk.number: disk for disk in self.laid}
        return [
            self._on(upper, f"1 below{_BELOW.get(fates.get(lower.number), '')}", seat_colour(lower.owner))
            for upper in self.laid
            for lower in (by_number[number] for number in upper.pins if number in by_number)
            if is_hidden_by(lower, upper, self.radii, self.camera)
        ]

    def tokens(self) -> list[FieldLabel]:
        timeline, frame, labels = self.controller.timeline, self.controller.playback.visible_frame, []
        for model, token in zip(timeline.scenario.tokens, frame.tokens, strict=False):
            name = ScenarioNames(timeline.scenario, timeline.catalogue).token(model.id)
            if token.place == "field":
                spot = self.camera.pixel(token.x, token.y)
                labels.append(FieldLabel(capitalised(name), spot, TOKEN_PIXELS, PARCHMENT, 9))
            elif token.place == "carried" and frame.disks[token.disk].place == "field":
                labels.append(self._on(frame.disks[token.disk], f"Carries {name}", PARCHMENT))
        return labels

    def names(self) -> list[FieldLabel]:
        """Every disk's if they are asked for, and always a disk's own, and that it is hidden or neutral."""
        controller, labels = self.controller, []
        names, seats, hidden = (
            controller.timeline.names,
            controller.timeline.scenario.seats,
            controller.playback.hidden_disks,
        )
        # Dice need the room beside their target, and their caption has the names.
        keyframe = controller.playback.keyframe
        names_all = controller.display.shows_disk_names and not (keyframe and keyframe.rolled)
        for disk in reversed(self.laid):
            # The label's colour tells twins of two seats apart.
            side = seats[disk.owner].edge if disk.owner >= 0 else "neutral"
            name = names.disk(disk.number).name.removesuffix(f" ({side})")
            told = [name if disk.name or names_all else ""]
            told += ["hidden" if disk.number in hidden else "", "neutral" if disk.owner < 0 else ""]
            if any(told):
                text = capitalised(", ".join(filter(None, told)))
                labels.append(self._on(disk, text, darker(seat_colour(disk.owner), 0.55)))
        return labels
