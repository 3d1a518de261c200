"""The odds of an action, in a few lines for a player who is about to take it."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.battles.narration.display_names import DisplayNames
from builder.engine.actions import Action
from builder.engine.game import Game
from builder.engine.sandbox import pile_of
from builder.lab.odds.branching import MOST_BRANCHES
from builder.lab.odds.calculation import DiskOdds, odds_of
from builder.lab.odds.explanation import percent


class OddsSummary(NamedTuple):
    """Odds in words: a line for each disk that may be harmed, and the `working` behind them."""

    outcomes: list[str]
    working: list[str]


def summarise_odds(game: Game, actions: Sequence[Action], limit: int = MOST_BRANCHES) -> OddsSummary:
    """The odds of some actions, in a few lines. Raises what `odds_of` does."""
    odds, names = odds_of(game, actions, limit=limit), DisplayNames.of_state(game.state)
    state, decision = game.state, game.decision
    concerned = set(range(len(state.disks)))
    if decision and decision.purpose == "strike":
        # The rest of the melee phase follows too, and is beside the point.
        concerned = {disk.id for disk in pile_of(state, state.disks[decision.disk])}
    harmed = sorted(odds.disks.items(), key=lambda item: -item[1].expected_damage)
    outcomes = [f"{names.disk(disk)}: {_fate(each)}" for disk, each in harmed if disk in concerned]
    return OddsSummary(
        outcomes,
        [f"· {reason.text}" for reason in odds.steps if concerned & set(reason.disks)] + odds.assumptions,
    )


def _fate(odds: DiskOdds) -> str:
    average = "" if len(odds.damage) == 1 else " on average"
    parts = [f"{odds.expected_damage:.1f}".removesuffix(".0") + f" damage{average}"]
    only_wounded = 1 - odds.wounds.get(0, 0.0) - odds.destroyed
    for chance, word in ((only_wounded, "wounded"), (odds.destroyed, "destroyed")):
        if chance > 1e-9:
            parts.append(word if chance > 1 - 1e-9 else f"{percent(chance)} to be {word}")
    return ", ".join(parts)
