"""Tables that go through the real set-up, in place of the sandbox's open table."""

from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.model.army import Army, Regiment
from builder.model.scenario import SEATING, Scenario, Seat, Zone
from tests.engine.table import Table, catalogue_with


def army(*units, hero="tyrion", **fields):
    return Army(regiments=[Regiment(hero=hero, units=units)], **{"command_cards": ["attack"], **fields})


class SetUp(Table):
    """A game at its first decision. The other fields are the scenario's."""

    def __init__(self, *armies, seats=(), rules=None, own=None, seed=0, **scenario):
        fields = [*seats, *[{}] * (len(armies) - len(seats))]
        seated = [Seat(**{"edge": edge, **more}) for edge, more in zip(SEATING, fields, strict=False)]
        self.catalogue = catalogue_with(rules, **own or {})
        matchup = Matchup(self.catalogue, Scenario(seats=seated, **scenario), armies)
        self.game = new_game(matchup, seed, recording=True)
        self.state = self.game.state

    def reach(self, kind):
        self.until(lambda: self.asks == kind)
        assert self.asks == kind, f"the game ended with no {kind} decision"
        return self

    def deploy(self, disk, x=400, y=880, way=0):
        self.do("place", disk, option=way, x=x, y=y)
        return disk


def deploying(*units, card="plain", hero="tyrion", seat=None, **scenario):
    """Seat 0 is about to deploy into a zone at x = 400. Its hero is disk 0, and its units follow."""
    seats = [{"zones": [Zone(id="zone", card=each, along=400)]} for each in (card, "plain")]
    seats[0].update(seat or {})
    fixed = {"initiative": (0, 1), "zone_mode": "fixed", "terrain_mode": "off", "ability_mode": "off"}
    armies = army(*units, hero=hero), army(command_cards=["approach"])
    return SetUp(*armies, seats=seats, **fixed | {"objective_mode": "off"} | scenario)
