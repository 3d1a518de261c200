"""The exact odds of any action in any game."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from builder.battles.narration.display_names import DisplayNames
from builder.engine.actions import Action, Refused
from builder.engine.core.pieces import CASUALTY, NOBODY
from builder.engine.game import Game
from builder.engine.rules.stats import profile_of
from builder.lab.odds.branching import MOST_BRANCHES, Branch, Chooser, OutcomeTree
from builder.lab.odds.explanation import NEGLIGIBLE, OddsStep, assumption, steps_of
from builder.model.battle_kinds import ActionKind

_NEED_AN_ACTIVE_DISK: tuple[ActionKind, ...] = ("flip", "shoot", "magic")


class DiskOdds(NamedTuple):
    """One disk's odds: the chance of each total of damage, and of each number of wounds, a fatal one
    included.
    """

    damage: dict[int, float]
    wounds: dict[int, float]
    destroyed: float

    @property
    def expected_damage(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())


class Odds:
    """What can come of some actions. `disks` has, by number, each disk that may be harmed."""

    def __init__(self, tree: OutcomeTree) -> None:
        self._tree = tree
        self._ends = ends = tree.run()
        harmed = sorted({disk for end in ends for disk in end.harm})
        self.disks = {disk: _disk_odds(ends, disk) for disk in harmed}

    def of(self, disk: int) -> DiskOdds:
        """The odds of any disk, harmed or not."""
        return self.disks.get(disk) or DiskOdds({0: 1.0}, {0: 1.0}, 0.0)

    def all_destroyed(self, *disks: int) -> float:
        """The chance that every one of these disks is destroyed."""
        return _all_destroyed(self._ends, disks)

    @cached_property
    def _names(self) -> DisplayNames:
        return DisplayNames.of_state(self._tree.start.game.state)

    @cached_property
    def steps(self) -> list[OddsStep]:
        """How it is worked out, in the order in which things first come about."""
        return steps_of(self._tree, self._names)

    @cached_property
    def assumptions(self) -> list[str]:
        """The choices on the way that were not given, and what was taken for each."""
        return list(dict.fromkeys(assumption(each, self._names) for each in self._tree.assumed_choices))


def _disk_odds(ends: list[Branch], disk: int) -> DiskOdds:
    damage: dict[int, float] = {}
    wounds: dict[int, float] = {}
    for end in ends:
        for (taken, suffered), chance in end.harm.get(disk, {}).items():
            damage[taken] = damage.get(taken, 0.0) + chance
            wounds[suffered] = wounds.get(suffered, 0.0) + chance
    unharmed = 1 - sum(damage.values())
    if unharmed > NEGLIGIBLE:
        damage[0] = damage.get(0, 0.0) + unharmed
        wounds[0] = wounds.get(0, 0.0) + unharmed
    return DiskOdds(dict(sorted(damage.items())), dict(sorted(wounds.items())), _all_destroyed(ends, [disk]))


def _all_destroyed(ends: list[Branch], disks: Sequence[int]) -> float:
    chances = (
        end.chance
        for end in ends
        if all(end.position.game.state.disks[disk].place == CASUALTY for disk in disks)
    )
    return round(float(sum(chances)), 14)


def plain_choice(game: Game) -> Action:
    """Picks the enemy that is nearest to a wound, or else takes the first option that can be played."""
    state = game.state
    team = state.deciding_player().team

    def rank(option: Action) -> tuple[int, int]:
        if option.kind != "pick":
            return (2, 0)
        disk = state.disks[option.target]
        return (disk.team == team, profile_of(state, disk).toughness - disk.damage)

    return next(filter(None, map(game.complete, sorted(game.options(), key=rank))))


def odds_of(
    game: Game,
    actions: Sequence[Action],
    *,
    melee: bool = True,
    choose: Chooser = plain_choice,
    limit: int = MOST_BRANCHES,
) -> Odds:
    """What would come of actions played in a row: a path of flips, a shot, or an ability and its picks.

    A disk that is to move, shoot or use magic is activated first if need be. With `melee`, the pile that the
    last flip lands in then fights. `choose` makes whatever choices the actions leave open.

    The game is not changed, and neither its dice to come nor rolls fixed in the sandbox are looked at.
    Raises `Refused` for an illegal action, and `branching.TooManyOutcomes` past `limit` branches: a hover
    can try a low one, and leave the rare long sum to another thread.
    """
    decision = game.decision
    if decision is None:
        raise Refused("The game is over.")
    if (
        actions
        and (decision.kind == "turn" or decision.kind == "scout")
        and actions[0].kind in _NEED_AN_ACTIVE_DISK
    ):
        actions = [Action.activate(actions[0].disk), *actions]
    movers = [action.disk for action in actions if action.kind == "flip" and melee]
    return Odds(OutcomeTree(game, actions, movers[-1] if movers else NOBODY, choose, limit))
