"""The odds of an action, in a few lines for a player who is about to take it."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.battles.narration.display_names import DisplayName, DisplayNames
from builder.engine.actions import Action
from builder.engine.game import Game
from builder.engine.sandbox import pile_of
from builder.english.words import capitalised, join
from builder.lab.odds.branching import MOST_BRANCHES
from builder.lab.odds.calculation import DiskOdds, odds_of
from builder.lab.odds.explanation import percent

# Less harm than this is left to the working: as an average of damage, and as a chance of a wound.
_LEAST_DAMAGE, _LEAST_CHANCE = 0.05, 0.001
_ROUNDING = 1e-9


class OddsSummary(NamedTuple):
    """Odds in words: a sentence for each disk that may be harmed, and the `working` behind them."""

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
    fates = [
        _fate(names.disk(disk), each, state.disks[disk].damage) for disk, each in harmed if disk in concerned
    ]
    return OddsSummary(
        [fate for fate in fates if fate],
        [f"· {reason.text}" for reason in odds.steps if concerned & set(reason.disks)] + odds.assumptions,
    )


def _fate(name: DisplayName, odds: DiskOdds, damage_so_far: int) -> str:
    """A sentence, or nothing for a disk that is hardly at risk."""
    parts = []
    if odds.expected_damage >= _LEAST_DAMAGE:
        amount = f"{odds.expected_damage:.1f}".removesuffix(".0")
        on_top = f" on top of {damage_so_far}" if damage_so_far else ""
        average = "" if len(odds.damage) == 1 else " on average"
        parts.append(f"{name.verb('takes')} {amount} damage{average}{on_top}")
    only_wounded = 1 - odds.wounds.get(0, 0.0) - odds.destroyed
    risks = []
    for chance, word in ((only_wounded, "wounded"), (odds.destroyed, "destroyed")):
        if chance > 1 - _ROUNDING:
            parts.append(f"{name.verb('is')} {word}")
        elif chance >= _LEAST_CHANCE:
            risks.append(f"{word} ({percent(chance)})")
    if risks:
        parts.append(f"may be {join(risks, 'or')}")
    elif parts and len(odds.damage) == 1 and only_wounded + odds.destroyed < _ROUNDING:
        parts.append(name.verb("survives"))
    return capitalised(f"{name} {join(parts)}.") if parts else ""
