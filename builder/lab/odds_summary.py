"""The odds of an action, in a few lines for a player who is about to take it."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.battles.narration.display_names import Cast
from builder.engine.actions import Action
from builder.engine.game import Game
from builder.engine.sandbox import pile_of
from builder.lab.branching import MOST_BRANCHES
from builder.lab.odds import DiskOdds, odds_of, percent


class Forecast(NamedTuple):
    """`outcomes` has a line for each disk that may be harmed, and `working` says how that comes about."""

    outcomes: list[str]
    working: list[str]


def forecast(game: Game, actions: Sequence[Action], limit: int = MOST_BRANCHES) -> Forecast:
    """Raises what `odds_of` does."""
    odds, cast = odds_of(game, actions, limit=limit), Cast.of_state(game.state)
    state, decision = game.state, game.decision
    concerned = set(range(len(state.disks)))
    if decision and decision.purpose == "strike":
        # The rest of the melee phase follows too, and is beside the point.
        concerned = {disk.id for disk in pile_of(state, state.disks[decision.disk])}
    harmed = sorted(odds.disks.items(), key=lambda item: -item[1].expected_damage)
    outcomes = [f"{cast.disk(disk)}: {_fate(each)}" for disk, each in harmed if disk in concerned]
    return Forecast(
        outcomes,
        [f"· {reason.text}" for reason in odds.steps if concerned & set(reason.disks)] + odds.assumptions,
    )


def _fate(odds: DiskOdds) -> str:
    average = "" if len(odds.damage) == 1 else " on average"
    parts = [f"{odds.expected_damage:.1f}".removesuffix(".0") + f" damage{average}"]
    only_wounded = 1 - odds.wounds.get(0, 0.0) - odds.destroyed
    for chance, word in ((only_wounded, "wounded"), (odds.destroyed, "destroyed")):
        if chance > 1e-9:
            parts.append(word if chance > 1 - 1e-9 else f"{percent(chance)} {word}")
    return ", ".join(parts)
