"""Exact odds: of any action in any game, and of two fresh disks on open ground."""

from collections.abc import Sequence
from functools import cached_property
from typing import NamedTuple

from builder.battles.narration.display_names import Cast
from builder.battles.narration.sentences import sentence
from builder.engine.actions import Action, Refused
from builder.engine.core.pieces import CASUALTY, NOBODY, Disk
from builder.engine.game import Game, new_game, run
from builder.engine.matchup import Matchup
from builder.engine.phases.activation import activate
from builder.engine.rules.pinning import put
from builder.engine.rules.shooting import shot_refusal, weapon_reach
from builder.engine.rules.stats import profile
from builder.engine.sandbox import OpenTable
from builder.english.words import capitalised
from builder.lab.branching import MOST_BRANCHES, Branch, Chooser, Explorer
from builder.model.army import Army
from builder.model.battle import Happening
from builder.model.catalogue import Catalogue
from builder.model.scenario import pitched_battle

ATTACKER, DEFENDER = 0, 1

_NEED_AN_ACTIVE_DISK = ("flip", "shoot", "magic")
_EXPLAINING = (
    "shoot", "magic", "ability", "unstable", "scatter", "cover", "strike", "damage", "blocked", "token",
    "boon", "saved", "wound", "casualty",
)  # fmt: skip
_NEGLIGIBLE = 1e-12


class DiskOdds(NamedTuple):
    """The chance of each total of damage taken, and of each number of wounds, a fatal one included."""

    damage: dict[int, float]
    wounds: dict[int, float]
    destroyed: float

    @property
    def expected_damage(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())


class Reason(NamedTuple):
    """One step of the working, and how many `times` it happens on average."""

    text: str
    disks: tuple[int, ...]
    times: float


class Odds:
    """`disks` has, by number, each disk that may be harmed; `of` answers for any."""

    def __init__(self, explorer: Explorer) -> None:
        self._explorer = explorer
        ends = explorer.run()
        harmed = sorted({disk for end in ends for disk in end.harm})
        self.disks = {disk: _disk_odds(ends, disk) for disk in harmed}

    def of(self, disk: int) -> DiskOdds:
        return self.disks.get(disk) or DiskOdds({0: 1.0}, {0: 1.0}, 0.0)

    @cached_property
    def _cast(self) -> Cast:
        return Cast.of_state(self._explorer.start)

    @cached_property
    def steps(self) -> list[Reason]:
        """How it is worked out, in the order in which things first come about."""
        told = self._explorer.told
        reasons = []
        for (kind, disk, other, text), amounts in told.items():
            if kind not in _EXPLAINING or (kind == "damage" and text == "melee" and self._is_plain(disk)):
                continue
            if kind == "token" and text in ("activate", "ready") and not self._explorer.counts_tokens:
                continue
            low, high = min(amounts), max(amounts)
            event = Happening(kind, NOBODY, disk, other, low, text)
            words = capitalised(sentence(event, self._cast, f"{low} to {high}" if low < high else ""))
            if kind == "shoot":
                words += f" with {low} {'die' if low == 1 else 'dice'}"
            times = sum(amounts.values())
            if kind == "casualty" and times < 1 - _NEGLIGIBLE:
                words += f" ({percent(times)})"
            elif abs(times - 1) > _NEGLIGIBLE or (kind == "damage" and text == "shot"):
                words += f" ({times:.2f} times on average)"
            reasons.append(Reason(f"{words}.", tuple(d for d in (disk, other) if d != NOBODY), times))
        return reasons

    def _is_plain(self, disk: int) -> bool:
        """Whether a disk is spared nothing, so that the strikes on it already say what it takes."""
        return not any(key[:2] == ("blocked", disk) for key in self._explorer.told)

    @cached_property
    def assumptions(self) -> list[str]:
        """The choices on the way that were not given, and what was taken for each."""
        cast = self._cast
        said = []
        for purpose, player, disk, action in self._explorer.assumed:
            if purpose == "strike":
                what = f"{cast.disk(disk).does('strikes')} {cast.disk(action.target)}"
            elif purpose == "scatter":
                what = f"a scatter goes to {cast.disk(action.target)}"
            elif action.kind == "pick":
                what = f"{cast.player(player).does('picks')} {cast.disk(action.target)} for {cast.disk(disk)}"
            elif action.kind in ("confirm", "done"):
                what = f"the ability is {'not ' * (action.kind == 'done')}used for {cast.disk(disk)}"
            else:
                what = f"{cast.disk(disk).does('goes')} to the first free place"
            said.append(f"Assuming that {what}.")
        return list(dict.fromkeys(said))


def percent(chance: float) -> str:
    """Never rounds a mere chance to a certainty, or to none."""
    if _NEGLIGIBLE < chance < 0.001:
        return "under 0.1%"
    if 0.999 < chance < 1 - _NEGLIGIBLE:
        return "over 99.9%"
    return f"{100 * chance:.1f}".removesuffix(".0") + "%"


def _disk_odds(ends: list[Branch], disk: int) -> DiskOdds:
    damage: dict[int, float] = {}
    wounds: dict[int, float] = {}
    for end in ends:
        for (taken, suffered), chance in end.harm.get(disk, {}).items():
            damage[taken] = damage.get(taken, 0.0) + chance
            wounds[suffered] = wounds.get(suffered, 0.0) + chance
    unharmed = 1 - sum(damage.values())
    if unharmed > _NEGLIGIBLE:
        damage[0] = damage.get(0, 0.0) + unharmed
        wounds[0] = wounds.get(0, 0.0) + unharmed
    destroyed = sum(end.chance for end in ends if end.state.disks[disk].place == CASUALTY)
    return DiskOdds(dict(sorted(damage.items())), dict(sorted(wounds.items())), round(float(destroyed), 14))


def plain_choice(game: Game) -> Action:
    """Picks the enemy that is nearest to a wound, or else takes the first option that can be played."""
    state = game.state
    team = state.asked().team

    def rank(option: Action) -> tuple[int, int]:
        if option.kind != "pick":
            return (2, 0)
        disk = state.disks[option.target]
        return (disk.team == team, profile(state, disk).toughness - disk.damage)

    return next(filter(None, map(game.complete, sorted(game.options(), key=rank))))


def odds_of(
    game: Game,
    actions: Sequence[Action],
    *,
    melee: bool = True,
    choose: Chooser = plain_choice,
    limit: int = MOST_BRANCHES,
) -> Odds:
    """What would come of actions played in a row: a path of flips, a shot, or an ability and its picks.

    A disk that is to move, shoot or use magic is activated first if need be. With `melee`, the pile that the
    last flip lands in then fights. `choose` makes whatever choices the actions leave open.

    The game is not changed, and neither its dice to come nor rolls fixed in the sandbox are looked at.
    Raises `Refused` for an illegal action, and `branching.TooManyOutcomes` past `limit` branches: a hover
    can try a low one, and leave the rare long sum to another thread.
    """
    decision = game.decision
    if decision is None:
        raise Refused("The game is over.")
    if actions and decision.kind in ("turn", "scout") and actions[0].kind in _NEED_AN_ACTIVE_DISK:
        actions = [Action("activate", actions[0].disk), *actions]
    movers = [action.disk for action in actions if action.kind == "flip" and melee]
    return Odds(Explorer(game, actions, movers[-1] if movers else NOBODY, choose, limit))


def charge_odds(catalogue: Catalogue, attacker: str, defender: str) -> Odds:
    """One disk flips onto another and they fight. They are numbered `ATTACKER` and `DEFENDER`."""
    game, mover, target = _duel(catalogue, attacker, defender)
    _face_off(game, mover, target, min(mover.radius, target.radius) / 2)
    return _duel_odds(game, Action("flip", ATTACKER, NOBODY, 0, mover.x + 2 * mover.radius, mover.y))


def shooting_odds(catalogue: Catalogue, attacker: str, defender: str, weapon: int = 0) -> Odds:
    """One volley, from as far off as it can be shot, up to long range."""
    game, shooter, target = _duel(catalogue, attacker, defender)
    state = game.state
    weapons = profile(state, shooter).weapons
    if not 0 <= weapon < len(weapons):
        raise Refused(
            f"{shooter.spec.name} cannot shoot: that disk has no {'such ' * bool(weapons)}ranged attack."
        )
    furthest = max(catalogue.rules.long_range, state.rules.siege_minimum + 1)
    for gap in (min(weapon_reach(state, shooter, weapons[weapon]), furthest), state.rules.stealth_range):
        _face_off(game, shooter, target, gap - 0.5)
        if not shot_refusal(state, shooter, weapons[weapon], target):
            break
    return _duel_odds(game, Action("shoot", ATTACKER, DEFENDER, weapon))


def _duel(catalogue: Catalogue, attacker: str, defender: str) -> tuple[Game, Disk, Disk]:
    """It stays in set-up, where losing a last disk does not end the game and cut the effects short."""
    ground = pitched_battle(2, terrain=False, scenario_cards=False).but(width=3000, height=3000)
    game = new_game(Matchup(catalogue, ground, [Army(), Army()]), 0, False, True)
    for seat, disk in enumerate((attacker, defender)):
        game.apply(Action("edit-add", NOBODY, NOBODY, seat, 750 + 1500 * seat, 1500, name=disk))
    return game, game.state.disks[ATTACKER], game.state.disks[DEFENDER]


def _face_off(game: Game, attacker: Disk, defender: Disk, gap: float) -> None:
    put(game.state, defender, attacker.x + attacker.radius + gap + defender.radius, attacker.y)


def _duel_odds(game: Game, action: Action) -> Odds:
    state = game.state
    attacker = state.disks[ATTACKER]
    state.stack.append(OpenTable())
    state.decision = None
    activate(state, Action("activate", attacker.id), False)
    run(state)
    verb = "charge" if action.kind == "flip" else "shoot"
    cannot = f"{attacker.spec.name} cannot {verb} {state.disks[DEFENDER].spec.name}."
    if state.activation is None:
        raise Refused(cannot)
    try:
        return odds_of(game, [action])
    except Refused as why:
        raise Refused(f"{cannot} {why}") from None
