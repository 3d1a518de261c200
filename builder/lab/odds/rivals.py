"""What a disk beats and what beats it, by the exact odds of its duels with every other."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import NamedTuple

from builder.engine.actions import Refused
from builder.lab.odds.branching import TooManyOutcomes
from builder.lab.odds.duels import ATTACKER, DEFENDER, MeleeOdds, charge_odds, shooting_odds
from builder.lab.odds.explanation import percent
from builder.model.catalogue import Catalogue
from builder.model.components import Disk

RIVALS_BASIS = (
    "One disk beats another if it is at least as likely as not to destroy it and live, in one melee or with "
    "one volley. The odds are exact, for fresh disks alone on open ground."
)
_EVEN = 0.5 - 1e-9
_SURE = 1 - 1e-9


class Onslaught(NamedTuple):
    """One disk's `charge` on another, and the chance that its best `volley` destroys that one and not itself.

    Either is None if it cannot be made. `uncounted` says that one had too many outcomes to count.
    """

    charge: MeleeOdds | None
    volley: float | None
    uncounted: bool

    @classmethod
    def of(cls, attacker: Disk, defender: Disk, catalogue: Catalogue) -> "Onslaught":
        charge, volleys, uncounted = None, [], False
        for weapon in (None, *range(len(attacker.ranged))):
            try:
                with suppress(Refused):
                    if weapon is None:
                        charge = MeleeOdds.of(charge_odds(catalogue, attacker.id, defender.id))
                    else:
                        odds = shooting_odds(catalogue, attacker.id, defender.id, weapon)
                        volleys.append(odds.of(DEFENDER).destroyed - odds.all_destroyed(ATTACKER, DEFENDER))
            except TooManyOutcomes:
                uncounted = True
        return cls(charge, max(volleys, default=None), uncounted)

    def lines(self) -> list[str]:
        outcomes = self.charge.outcomes() if self.charge else []
        said = [word.lower() + _unless_sure(chance) for word, chance in outcomes if chance > 1 - _SURE]
        lines = (
            [f"Its charge {', '.join(said)}."] if said else [] if self.uncounted else ["It cannot charge."]
        )
        if self.volley is not None:
            chance = f"kills {percent(self.volley)} of the time" if self.volley > 1 - _SURE else "cannot kill"
            lines.append(f"One volley {chance}.")
        return lines + ["Some attack has too many outcomes to count."] * self.uncounted


class Victory(NamedTuple):
    """The winner's chances against a `rival`: by its own charge, under the loser's, and by one volley."""

    rival: Disk
    charging: float
    charged: float
    shooting: float

    @property
    def is_likely(self) -> bool:
        return max(self.charging, self.charged, self.shooting) >= _EVEN

    @property
    def how(self) -> str:
        """The winner's ways, in a few words."""
        ways = {"charging": self.charging, "if charged": self.charged, "shooting": self.shooting}
        if min(self.charging, self.charged) >= _SURE:
            ways = {"in any melee": 1, "shooting": self.shooting}
        return ", ".join(way + _unless_sure(chance) for way, chance in ways.items() if chance >= _EVEN)


class Rivals(NamedTuple):
    """What a disk `beats`, dearest first, and is `beaten_by`, cheapest first. One can be in both."""

    beats: list[Victory]
    beaten_by: list[Victory]
    uncounted: int


def _unless_sure(chance: float) -> str:
    return "" if chance >= _SURE else f" {percent(chance)}"


def _victory(rival: Disk, winners: Onslaught, losers: Onslaught) -> Victory:
    charging, charged = (
        winners.charge.win if winners.charge else 0,
        losers.charge.loss if losers.charge else 0,
    )
    return Victory(rival, charging, charged, winners.volley or 0)


def rivals_of(
    disk: Disk, others: Iterable[Disk], catalogue: Catalogue, on_progress: Callable[[], object] = lambda: None
) -> Rivals:
    beats, beaten_by, uncounted = [], [], 0
    for other in others:
        on_progress()
        if other.id != disk.id:
            ours, theirs = Onslaught.of(disk, other, catalogue), Onslaught.of(other, disk, catalogue)
            beats.append(_victory(other, ours, theirs))
            beaten_by.append(_victory(other, theirs, ours))
            uncounted += ours.uncounted or theirs.uncounted
    return Rivals(
        sorted((v for v in beats if v.is_likely), key=lambda v: (not v.rival.is_hero, -v.rival.points)),
        sorted((v for v in beaten_by if v.is_likely), key=lambda v: (v.rival.is_hero, v.rival.points)),
        uncounted,
    )
