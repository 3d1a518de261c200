"""Ever new random armies for the open seats of a scenario."""

from functools import lru_cache
from random import Random
from typing import NamedTuple

from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy, random_army
from builder.lab.optimiser.variations import Variations
from builder.lab.stand_ins import recruiting_catalogue
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.scenarios.editing.seats import open_seats
from builder.scenarios.seating import seat_armies


class RandomLineUps(NamedTuple):
    """Each line-up is drawn afresh, goes round the open seats for a few games, and never plays again.

    So the results are those of random armies at large, and not of a few that happened to be drawn.
    """

    scenario: Scenario
    seed: int
    games: int

    def armies(self, number: int, catalogue: Catalogue) -> tuple[Army, ...]:
        """Raises `NoLegalArmy`."""
        seats, free = self.scenario.seats, open_seats(self.scenario)
        usual = next((seat.regiments for seat in seats if seat.regiments), STANDARD_REGIMENTS)
        recruits, catalogue = [], recruiting_catalogue(catalogue, self.scenario)
        for place, seat in enumerate(free):
            name = f"{self.seed} {number // self.games} {(number + place) % len(free)}"
            recruits.append(_recruit(catalogue, name, seats[seat].regiments or usual, seats[seat].handicap))
        return seat_armies(self.scenario, recruits)

    def one_game_each(self) -> "RandomLineUps":
        return self._replace(games=1)


# Making an army takes longer than a game, and a search for a cure uses the same ones at every step.
@lru_cache(maxsize=1024)
def _recruit(catalogue: Catalogue, seed: str, regiments: int, handicap: int) -> Army:
    """A random legal army, which drafts its zones. A handicap changes it as little as may be."""
    rng = Random(seed)
    if handicap:
        army = _recruit(catalogue, seed, regiments, 0)
        return Variations(army, catalogue, rng, handicap=handicap).refitted(army)
    try:
        army = random_army(catalogue, rng, regiments=regiments, race=rng.choice(list(catalogue.races)))
    except NoLegalArmy:
        army = random_army(catalogue, rng, regiments=regiments)
    return army.but(deployment_cards=())
