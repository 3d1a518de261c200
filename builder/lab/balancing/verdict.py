"""What the seats' win rates say of a scenario, and whether strong bots bear that out."""

from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from builder.lab.balancing.fairness import TOLERANCE
from builder.lab.intervals import Rate


class Standing(Enum):
    FAIR = auto()
    PROBABLY_FAIR = auto()
    TOO_FEW_GAMES = auto()
    TOO_CLOSE = auto()
    UNEVEN = auto()


def standing_of(rates: Sequence[Rate], share: float) -> Standing:
    least, most = share - TOLERANCE, share + TOLERANCE
    if all(rate.side_of(least) > 0 > rate.side_of(most) for rate in rates):
        return Standing.FAIR
    if any(rate.side_of(least) < 0 or rate.side_of(most) > 0 for rate in rates):
        return Standing.UNEVEN
    if any(high - low > 2 * TOLERANCE for low, high in (rate.interval for rate in rates)):
        return Standing.TOO_FEW_GAMES
    return Standing.PROBABLY_FAIR if all(least <= r.value <= most for r in rates) else Standing.TOO_CLOSE


def best_seat(rates: Sequence[Rate]) -> int:
    return max(range(len(rates)), key=lambda seat: rates[seat].value)


class SeatRates(NamedTuple):
    """Each seat's wins in the main games and, if they have played, in the strong bots' games.

    `main` is empty where quick bots are already known to misjudge the scenario.
    """

    share: float
    main: tuple[Rate, ...]
    strong: tuple[Rate, ...] = ()

    @property
    def is_overruled(self) -> bool:
        """Whether the strong bots' rates differ by more than luck, and lead to another verdict.

        They play few games, so a difference that luck explains must not outweigh thousands of others.
        """
        if not self.main:
            return True
        pairs = ((one.interval, other.interval) for one, other in zip(self.main, self.strong, strict=False))
        if not any(one[1] < other[0] or other[1] < one[0] for one, other in pairs):
            return False
        both_uneven = all(
            standing_of(rates, self.share) is Standing.UNEVEN for rates in (self.main, self.strong)
        )
        return not (both_uneven and best_seat(self.main) == best_seat(self.strong))

    @property
    def deciding(self) -> tuple[Rate, ...]:
        """The rates that the verdict follows."""
        return self.strong if self.is_overruled else self.main

    @property
    def gap(self) -> float:
        """How far the seat that is worst off, or best off, is from its share."""
        return max(abs(rate.value - self.share) for rate in self.deciding)

    @property
    def is_fair(self) -> bool:
        """Whether it needs no change, as far as the games show. Strong bots' few games get more leeway."""
        if self.is_overruled:
            return not self.is_clearly_off and round(self.gap, 9) <= 2 * TOLERANCE
        return self.gap <= TOLERANCE

    @property
    def is_clearly_off(self) -> bool:
        """Whether some seat is further from its share than luck explains."""
        return any(rate.side_of(self.share) for rate in self.deciding)
