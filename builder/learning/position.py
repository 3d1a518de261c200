"""The table at which a lesson or puzzle begins, and setting it out."""

from builder.engine.actions import DONE, Action
from builder.engine.matchup import Matchup
from builder.model.army import Army
from builder.model.base import Frozen, Id, Many, Millimetres, Name, Small
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import Marker, Scenario, Seat, Zone
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.terms import Edge, Face

# The seats. The enemy has the initiative, so wins every tie.
LEARNER, ENEMY = 0, 1
FIELD_SIZE = 480
_EDGES: tuple[Edge, Edge] = ("south", "north")


class StagedDisk(Frozen):
    """A disk with its tokens: on the field `at` a point or, with none, in reserve."""

    disk: Id
    seat: Small = LEARNER
    at: tuple[Millimetres, Millimetres] | None = None
    activated: bool = False
    wounds: Small = 0


class StagedSide(Frozen):
    """What one side has besides disks: the cards in its hand, its points so far, and its zones."""

    name: Name = ""
    cards: Many[Id]
    points: Small = 0
    zones: Many[Zone] = ()


class Position(Frozen):
    """The last round of a battle, as its cards are to be chosen.

    `disks` are laid in order, so a later one lies on top, and each has its place in that order as its number.
    Holding one of the `flags` at the end is worth `flag_points`. The first battle dice fall as `dice` says.
    """

    learner: StagedSide
    enemy: StagedSide
    disks: Many[StagedDisk]
    flags: Many[Marker] = ()
    flag_points: Small = 0
    dice: Many[Face] = ()

    def matchup(self) -> Matchup:
        """It is played with the shipped data, whatever the player has corrected or made a house rule."""
        goals = (Goal(kind="hold", place="marker", points=self.flag_points),) if self.flag_points else ()
        sides = (self.learner, self.enemy)
        scenario = Scenario(
            width=FIELD_SIZE,
            height=FIELD_SIZE,
            rounds=1,
            seats=tuple(
                Seat(edge=edge, head_start=side.points, zones=side.zones, goals=goals)
                for side, edge in zip(sides, _EDGES, strict=True)
            ),
            initiative=(ENEMY, LEARNER),
            zone_mode="fixed",
            terrain_mode="off",
            ability_mode="off",
            objective_mode="fixed",
            markers=self.flags,
        )
        armies = [Army(name=side.name, command_cards=side.cards) for side in sides]
        return Matchup(shipped_catalogue(), scenario, armies)

    def staging(self) -> list[Action]:
        """The changes by hand that set it out on an empty table, and then start play."""
        actions = [Action.edit_battle_die(face) for face in self.dice]
        for number, staged in enumerate(self.disks):
            actions.append(Action.edit_add(staged.disk, staged.seat, *(staged.at or (FIELD_SIZE / 2,) * 2)))
            if staged.activated:
                actions.append(Action.edit_token(number, "activated", 1))
            if staged.wounds:
                actions.append(Action.edit_token(number, "wounds", staged.wounds))
            if staged.at is None:
                actions.append(Action.edit_remove(number, "reserve"))
        return [*actions, DONE]
