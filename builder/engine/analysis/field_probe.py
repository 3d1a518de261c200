"""Asking the rules about a field before any battle is played on it."""

from typing import final, get_args

from builder.engine.core.pieces import NOBODY, GameDisk
from builder.engine.game import new_game, run
from builder.engine.matchup import Matchup
from builder.engine.rules.adding_pieces import add_disk
from builder.engine.rules.placement import bring_on
from builder.engine.rules.sight import targeting_refusal
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import update_ground
from builder.engine.specs.components import DiskSpec
from builder.engine.specs.profile import Profile
from builder.engine.specs.ruleset import Ruleset
from builder.model.components import Disk
from builder.model.vocabulary.terms import Size


@final
class FieldProbe:
    """A matchup's field, with the zones, terrain and disks that its scenario fixes. `state` is only read."""

    def __init__(self, matchup: Matchup) -> None:
        self.state = new_game(matchup, 0, False, True).state
        self._reserves: dict[tuple[str, int], GameDisk] = {}
        # Sight is measured with no disks in the way.
        self._empty = self.state.copy()
        self._empty.field = []
        self._plain: dict[Size, DiskSpec] = {
            size: _plain_spec(size, self.state.rules) for size in get_args(Size)
        }
        self._viewer = GameDisk(NOBODY, self._plain["small"], 0, 0)
        self._target = GameDisk(NOBODY, self._plain["small"], 0, 0)

    def reserve_disk(self, spec: DiskSpec, seat: int) -> GameDisk:
        """Such a disk in a seat's reserve, to ask where it could be put."""
        key = (spec.id, seat)
        if key not in self._reserves:
            self._reserves[key] = add_disk(self.state, spec, seat)
        return self._reserves[key]

    def plain_disk(self, size: Size, seat: int) -> GameDisk:
        """A reserve disk with no keywords."""
        return self.reserve_disk(self._plain[size], seat)

    def deployed_profiles(self, disk: GameDisk, zone: int, x: float, y: float) -> tuple[Profile, Profile]:
        """A reserve disk's profile once deployed: with the zone's abilities, in round 1, and without."""
        state = self.state.copy()
        assert state.decision is not None
        deployed = state.disks[disk.id]
        bring_on(state, deployed, zone, x, y)
        later = profile_of(state, deployed)
        state.stack.append(state.decision.task)
        state.decision = None
        run(state)
        return profile_of(state, deployed), later

    def can_target(self, x: float, y: float, radius: float, points: list[tuple[float, float]]) -> list[bool]:
        """For each point, whether a disk at `x`, `y` could target one of the same size there."""
        self._stand(self._viewer, x, y, radius)
        answers: list[bool] = []
        for target_x, target_y in points:
            self._stand(self._target, target_x, target_y, radius)
            answers.append(not targeting_refusal(self._empty, self._viewer, self._target))
        return answers

    def _stand(self, disk: GameDisk, x: float, y: float, radius: float) -> None:
        disk.x = x
        disk.y = y
        disk.radius = radius
        update_ground(self._empty, disk)


def _plain_spec(size: Size, rules: Ruleset) -> DiskSpec:
    disk = Disk(
        id=f"any-{size}-disk", name="", race="any", size=size, points=1, movement=1, attack=1, counter=1,
        toughness=1,
    )  # fmt: skip
    return DiskSpec(disk, rules)
