"""The odds of a charge or a volley between two fresh disks on open ground."""

from typing import NamedTuple

from builder.engine.actions import Action, Refused
from builder.engine.analysis.trial_activation import with_disk_active
from builder.engine.game import Game, new_game
from builder.engine.matchup import Matchup
from builder.engine.rules.shooting import shot_refusal, weapon_reach
from builder.engine.rules.stats import profile_of
from builder.lab.odds.calculation import Odds, odds_of
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.scenario import pitched_battle

# The two disks' numbers in the odds.
ATTACKER, DEFENDER = 0, 1


class MeleeOdds(NamedTuple):
    """How a charge ends: the chances that only its target is destroyed, both are, neither is, or only the
    charger is. `wounds` is the chance that the target is wounded and lives.
    """

    win: float
    trade: float
    bounce: float
    loss: float
    wounds: float

    @classmethod
    def of(cls, charge: Odds) -> "MeleeOdds":
        charger, target = charge.of(ATTACKER), charge.of(DEFENDER)
        both = charge.all_destroyed(ATTACKER, DEFENDER)
        neither = 1 - charger.destroyed - target.destroyed + both
        wounded = 1 - target.wounds.get(0, 0.0) - target.destroyed
        chances = target.destroyed - both, both, neither, charger.destroyed - both, wounded
        return cls(*(max(0.0, round(chance, 12)) for chance in chances))

    def outcomes(self) -> list[tuple[str, float]]:
        return list(zip(("Wins", "Trades", "Bounces", "Loses"), self, strict=False))


def charge_odds(catalogue: Catalogue, attacker: str, defender: str) -> Odds:
    """One disk flips onto another, and they fight."""
    game = _duel(catalogue, attacker, defender)
    mover, target = game.state.disks
    _face_off(game, min(mover.radius, target.radius) / 2)
    return _duel_odds(game, Action.flip(ATTACKER, mover.x + 2 * mover.radius, mover.y))


def shooting_odds(catalogue: Catalogue, attacker: str, defender: str, weapon: int = 0) -> Odds:
    """One volley, from as far off as it can be shot, up to long range."""
    game = _duel(catalogue, attacker, defender)
    state = game.state
    shooter, target = state.disks
    weapons = profile_of(state, shooter).weapons
    if not 0 <= weapon < len(weapons):
        lacks = "no such ranged attack" if weapons else "no ranged attack"
        raise Refused(f"{shooter.spec.name} cannot shoot: that disk has {lacks}.")
    furthest = max(catalogue.rules.long_range, state.rules.siege_minimum + 1)
    for gap in (min(weapon_reach(state, shooter, weapons[weapon]), furthest), state.rules.stealth_range):
        _face_off(game, gap - 0.5)
        if not shot_refusal(state, shooter, weapons[weapon], target):
            break
    return _duel_odds(game, Action.shoot(ATTACKER, DEFENDER, weapon))


def _duel(catalogue: Catalogue, attacker: str, defender: str) -> Game:
    """A sandbox with the two disks. Before play, losing a last disk does not cut the effects short."""
    field = pitched_battle(2, terrain=False, scenario_cards=False).but(width=3000, height=3000)
    game = new_game(Matchup(catalogue, field, [Army(), Army()]), 0, sandbox=True)
    for seat, disk in enumerate((attacker, defender)):
        game.apply(Action.edit_add(disk, seat, 750 + 1500 * seat, 1500))
    return game


def _face_off(game: Game, gap: float) -> None:
    """Puts the defender that far east of the attacker or, if the field is too short, as far as it goes."""
    attacker, defender = game.state.disks
    x = min(attacker.x + attacker.radius + gap + defender.radius, game.state.table.right - defender.radius)
    game.apply(Action.edit_move(DEFENDER, x, attacker.y))


def _duel_odds(game: Game, action: Action) -> Odds:
    attacker, defender = game.state.disks
    verb = "charge" if action.kind == "flip" else "shoot"
    cannot = f"{attacker.spec.name} cannot {verb} {defender.spec.name}."
    active = with_disk_active(game, ATTACKER)
    if active is None:
        raise Refused(cannot)
    try:
        return odds_of(active, [action])
    except Refused as why:
        raise Refused(f"{cannot} {why}") from None
