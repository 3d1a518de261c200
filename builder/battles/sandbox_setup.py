"""A sandbox that begins with an empty field, and whose sides can change until play starts."""

from builder.battles.session import Session
from builder.engine.actions import Action, Refused
from builder.model.army import Army
from builder.model.battle import Contestant
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario, pitched_battle

# Each seat's team, if it has one.
Sides = tuple[int | None, ...]

SIDES: dict[str, Sides] = {
    "2 sides": (None,) * 2,
    "3 sides": (None,) * 3,
    "4 sides": (None,) * 4,
    "2 teams of 2": (1, 2, 1, 2),
}
# Named after the seats' colours.
_PLAYERS = (Contestant(name="Blue"), *(Contestant(name=n, bot="quick") for n in ("Red", "Yellow", "Purple")))


def sides_of(scenario: Scenario) -> Sides:
    return tuple(seat.team for seat in scenario.seats)


def new_sandbox(catalogue: Catalogue, seed: int, sides: Sides = (None, None)) -> Session:
    ground = pitched_battle(len(sides), terrain=False, scenario_cards=False)
    seats = tuple(seat.but(team=team) for seat, team in zip(ground.seats, sides, strict=True))
    ground = ground.but(name="Sandbox", seats=seats)
    return Session.begin(catalogue, ground, [Army()] * len(sides), seed, _PLAYERS[: len(sides)], sandbox=True)


def with_sides(old: Session, sides: Sides) -> Session:
    """The same table, made by the same edits. Raises `Refused` if they would not give it."""
    if any(disk.owner >= len(sides) for disk in old.game.state.disks):
        last = old.names.player(max(disk.owner for disk in old.game.state.disks))
        raise Refused(f"{last.does('has')} had disks on this table. Take them back first.")
    new = new_sandbox(old.catalogue, old.seed, sides)
    new.contestants = (*old.contestants, *new.contestants[len(old.contestants) :])[: len(sides)]
    new.notices = old.notices
    for step in old.steps:
        action = step.action and Action(*step.action)
        if action and (new.game.refusal(action) or new.apply(action).events != step.events):
            raise Refused("A melee on this table would have gone another way. Put the pile back first.")
    return new
