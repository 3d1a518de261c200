"""What a scenario's seats, places and tokens are called in a sentence."""

from typing import NamedTuple

from builder.english.words import YOU, Pronouns, in_sentence, name_from_id
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario
from builder.model.vocabulary.areas import Area
from builder.model.vocabulary.story import Leave

_ANY_ONE = {
    "centre": "the centre of the field",
    "enemy-zone": "an enemy zone",
    "own-zone": "a home zone",
    "terrain": "a terrain piece",
    "marker": "a marker",
}


def seat_name(scenario: Scenario, seat: int) -> str:
    return scenario.seats[seat].name.strip() or scenario.seats[seat].edge.capitalize()


def _as_given(name: str, noun: str) -> str:
    """A name that has its own article stands as it is: "the old mill", but "the marker “Objective 1”"."""
    first, _, rest = name.strip().partition(" ")
    return f"the {rest}" if first.lower() == "the" and rest else f"the {noun} “{name}”"


class ScenarioNames(NamedTuple):
    """The names in one scenario or, for a card's goal, in none. What is missing goes by its id.

    `holder` is what the side that has a goal is called.
    """

    scenario: Scenario | None
    catalogue: Catalogue
    holder: Pronouns = YOU

    def seat(self, seat: int) -> str:
        if self.scenario and seat < len(self.scenario.seats):
            return in_sentence(seat_name(self.scenario, seat))
        return f"Seat {seat + 1}"

    def token(self, token: str) -> str:
        tokens = self.scenario.tokens if self.scenario else ()
        return _as_given(
            next((each.name for each in tokens if each.id == token), "") or name_from_id(token), "token"
        )

    @property
    def only_token(self) -> str:
        """The name of the scenario's token, if it has just one."""
        return (
            self.token(self.scenario.tokens[0].id) if self.scenario and len(self.scenario.tokens) == 1 else ""
        )

    def marker(self, marker: str) -> str:
        markers = self.scenario.markers if self.scenario else ()
        name = next((each.name for each in markers if each.id == marker), "")
        return _as_given(name or name_from_id(marker), "marker")

    def piece(self, piece_id: str) -> str:
        scenario, name = self.scenario, name_from_id(piece_id)
        if scenario and (piece := next((each for each in scenario.pieces if each.id == piece_id), None)):
            cards = self.catalogue.terrain | {card.id: card for card in scenario.own_terrain}
            if card := cards.get(piece.card):
                name = card.sides[min(piece.side, len(card.sides) - 1)].name or name
            twins = sum((each.card, each.side) == (piece.card, piece.side) for each in scenario.pieces) > 1
            number = f" (number {scenario.pieces.index(piece) + 1} on the map)" if twins else ""
            return f"the {name[4:] if name.lower().startswith('the ') else name}{number}"
        return _as_given(name, "terrain piece")

    def area(self, area: Area) -> str:
        """Such as "the Bridge", "the north edge" or "an enemy zone"."""
        if area.place == "edge":
            return f"the {area.edge or 'far'} edge"
        if area.spot and area.place in ("marker", "terrain"):
            return self.marker(area.spot) if area.place == "marker" else self.piece(area.spot)
        return _ANY_ONE[area.place]

    def on(self, area: Area) -> str:
        """Where a disk is that is on the area: "on the Bridge", "within short range of the north edge"."""
        if area.place in ("edge", "centre"):
            return f"within short range of {self.area(area)}"
        return f"{'in' if area.place.endswith('zone') else 'on'} {self.area(area)}"

    @property
    def disks_can_leave(self) -> bool:
        """Whether a disk can leave the battle alive."""
        scenario = self.scenario
        return scenario is not None and (
            any(goal.kind == "escape" for seat in scenario.seats for goal in seat.goals)
            or any(isinstance(c, Leave) and not c.destroyed for event in scenario.events for c in event.then)
        )
