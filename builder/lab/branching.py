"""Playing actions out under every fall of the dice, with the engine's own code.

Play runs from a position up to the first piece of work that rolls. That stretch is then played once for
each way its dice can fall, and the positions that come out equal are merged before the next.
"""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from operator import attrgetter

from builder.engine.actions import DONE, Action, Refused
from builder.engine.core.pieces import FIELD, NOBODY, Disk
from builder.engine.core.random_streams import stream
from builder.engine.events import Event
from builder.engine.game import Game, step
from builder.engine.phases.rounds import Commands, EndPhase
from builder.engine.phases.turns import Turn
from builder.engine.rules.shooting import Die
from builder.engine.sandbox import OpenTable
from builder.engine.specs.abilities import Power
from builder.engine.state import Outcome, State

MOST_BRANCHES = 100_000

Roll = int | str
Chooser = Callable[[Game], Action]
# For each disk, the chance of each total of damage and wounds, other than none of either.
Harm = dict[int, dict[tuple[int, int], float]]

_WITHIN_AN_ACTION = ("pick", "confirm", "flip", "place")
_HALT = Outcome((0,), (), 0, "")
_DISK_FIELDS = ("place", "x", "y", "height", "damage", "wounds", "empowered", "poisoned", "returned", "boons")
_PLACE = attrgetter("place")
_DIE_KEY = attrgetter("disk", "weapon", "target", "reroll")
_ACTIVATION_KEY = attrgetter(
    "disk", "flips", "last_flip", "move_over", "met_rough", "met_danger", "acted", "used_magic", "reanimated",
    "boons",
)  # fmt: skip


class TooManyOutcomes(ValueError):
    def __init__(self, limit: int) -> None:
        super().__init__(f"The dice can fall in too many ways to count: the limit is {limit:,}.")


@dataclass(slots=True)
class Branch:
    """A position, how many of the actions have been played, and whether the melee is still to come."""

    state: State
    played: int
    melee_due: bool
    chance: float = 1.0
    harm: Harm = field(default_factory=dict)
    finished: bool = False


class Explorer:
    """`melee_of` is the disk whose pile fights after the actions, if any.

    Once run, `told` has the expected number of each event, and `assumed` the choices left to `choose`.
    """

    def __init__(
        self, game: Game, actions: Sequence[Action], melee_of: int, choose: Chooser, limit: int
    ) -> None:
        self.limit = limit
        self.actions = actions
        self.melee_of = melee_of
        self.choose = choose
        self.told: dict[tuple[str, int, int, str], dict[int, float]] = {}
        self.assumed: dict[tuple[str, int, int, Action], None] = {}
        self.start = _staged(game)
        # Criticals double the positions for each disk in range, and seldom change what follows.
        is_volley = bool(actions) and actions[-1].kind == "shoot" and melee_of == NOBODY
        self.counts_tokens = not is_volley or _activation_tokens_matter(self.start)
        self._disk_key = attrgetter(*_DISK_FIELDS, *["activated"] * self.counts_tokens)
        self._stretches = 0
        self._furthest = 0
        self._refusals: dict[int, str] = {}
        die = self.start.rules.battle_die
        self._faces: dict[Roll, float] = {face: count / len(die) for face, count in Counter(die).items()}
        self._pips: dict[Roll, float] = dict.fromkeys(range(1, 7), 1 / 6)

    def run(self) -> list[Branch]:
        """An end for each set of disks that may fall. Raises `Refused` if an action is never legal."""
        ends: dict[Hashable, Branch] = {}
        # Positions with the most work left go first, so that those with less have all met by their turn.
        waiting: dict[int, dict[Hashable, Branch]] = {0: {0: Branch(self.start, 0, self.melee_of != NOBODY)}}
        while waiting:
            for branch in waiting.pop(max(waiting)).values():
                for after, chance, events in self._continuations(branch):
                    if after.finished:
                        after = ends.setdefault(tuple(map(_PLACE, after.state.disks)), after)
                    else:
                        after = waiting.setdefault(_work_left(after.state), {}).setdefault(
                            _key(after, self._disk_key), after
                        )
                    self._carry(branch, after, chance, events)
        if self._furthest in self._refusals:
            raise Refused(self._refusals[self._furthest])
        return list(ends.values())

    def _continuations(self, branch: Branch) -> Iterator[tuple[Branch, float, list[Event]]]:
        """Dice that are not fixed fall as they will; the other ways each could fall are then queued."""
        queue: list[tuple[Roll, ...]] = [()]
        while queue:
            fixed = queue.pop()
            after, events, rolls = self._play_stretch(branch, fixed)
            chance = 1.0
            for index, roll in enumerate(rolls):
                die = self._pips if isinstance(roll, int) else self._faces
                chance *= die[roll]
                if index >= len(fixed):
                    queue += [(*rolls[:index], other) for other in die if other != roll]
            yield after, chance, events

    def _play_stretch(
        self, branch: Branch, fixed: tuple[Roll, ...]
    ) -> tuple[Branch, list[Event], list[Roll]]:
        self._stretches += 1
        if self._stretches > self.limit:
            raise TooManyOutcomes(self.limit)
        state = branch.state.copy()
        state.fixed_d6 = tuple([roll for roll in fixed if isinstance(roll, int)])
        state.fixed_faces = tuple([roll for roll in fixed if isinstance(roll, str)])
        events: list[Event] = []
        state.events = events
        after = Branch(state, branch.played, branch.melee_due, 0.0)
        rolls: list[Roll] = []
        while not after.finished and not (rolls and _is_at_a_die(state)):
            seen = len(events)
            self._advance(after)
            new = [e.amount if e.kind == "d6" else e.text for e in events[seen:] if e.kind in ("d6", "die")]
            rolls += new
            # What a battle die brings about is played out, so that branches meet before the next one.
            if new and isinstance(new[0], int):
                break
        return after, events, rolls

    def _advance(self, branch: Branch) -> None:
        state = branch.state
        decision = state.decision
        if state.outcome is not None:
            branch.finished = True
            return
        if decision is None:
            step(state)
            return
        game = Game(state)
        refusal = "There are no more actions."
        if branch.played < len(self.actions):
            action = self.actions[branch.played]
            refusal = game.refusal(action)
            if not refusal:
                branch.played += 1
                self._furthest = max(self._furthest, branch.played)
                _begin(game, action)
                return
            has_fallen = branch.played and action.disk != NOBODY and state.disks[action.disk].place != FIELD
            if not has_fallen:
                self._refusals.setdefault(branch.played, refusal)
        if decision.kind in _WITHIN_AN_ACTION:
            choice = self.choose(game)
            self.assumed[decision.purpose or decision.kind, decision.player, decision.disk, choice] = None
            _begin(game, choice)
        elif branch.melee_due and decision.kind == "activation":
            _begin(game, DONE)
        elif branch.melee_due and not game.refusal(fight := Action("edit-melee", self.melee_of)):
            branch.melee_due = False
            branch.played = len(self.actions)
            _begin(game, fight)
        else:
            branch.finished = True

    def _carry(self, before: Branch, after: Branch, chance: float, events: list[Event]) -> None:
        """Adds one way to reach `after`. Harm is kept disk by disk, so it never keeps positions apart."""
        weight = before.chance * chance
        after.chance += weight
        added: dict[int, tuple[int, int]] = {}
        for event in events:
            kind = event.kind
            amounts = self.told.setdefault((kind, event.disk, event.other, event.text), {})
            amounts[event.amount] = amounts.get(event.amount, 0.0) + weight
            if kind in ("damage", "wound", "casualty"):
                damage, wounds = added.get(event.disk, (0, 0))
                added[event.disk] = (damage + event.amount, wounds + (kind != "damage"))
        for disk in before.harm.keys() | added.keys():
            damage, wounds = added.get(disk, (0, 0))
            totals = after.harm.setdefault(disk, {})
            unharmed = weight
            for (old_damage, old_wounds), share in before.harm.get(disk, {}).items():
                total = (old_damage + damage, old_wounds + wounds)
                totals[total] = totals.get(total, 0.0) + share * chance
                unharmed -= share * chance
            if disk in added and unharmed > weight * 1e-12:
                totals[damage, wounds] = totals.get((damage, wounds), 0.0) + unharmed


def _staged(game: Game) -> State:
    """A copy with dice of its own, which comes to rest when the work in hand is done."""
    state = game.state.copy()
    state.dice = stream(0, "odds")
    beyond = [
        n for n, task in enumerate(state.stack) if isinstance(task, Turn | Commands | EndPhase | OpenTable)
    ]
    state.stack = [OpenTable(), *state.stack[max(beyond, default=len(state.stack)) + 1 :]]
    return state


def _begin(game: Game, action: Action) -> None:
    """Answers the decision but does none of the work that follows, as a game with an outcome runs none."""
    game.state.outcome = _HALT
    game.apply(action)
    game.state.outcome = None


def _activation_tokens_matter(state: State) -> bool:
    powers = [aura.power for aura in state.auras]
    powers += [power for disk in state.disks for power in (*disk.spec.triggered, *disk.boons)]
    powers += state.card.powers if state.card else []
    return any(map(_reads_activation_tokens, powers))


@lru_cache(maxsize=1024)
def _reads_activation_tokens(power: Power) -> bool:
    """Searches the whole ability, so that no filter in it is missed."""
    text = power.model.model_dump_json(exclude={"when"})
    return 'activated"' in text or "pass-activation" in text


def _work_left(state: State) -> int:
    """A die that is rerolled comes after the one that it replaces."""
    return 2 * len(state.stack) - any(isinstance(task, Die) and task.reroll for task in state.stack[-1:])


def _is_at_a_die(state: State) -> bool:
    return state.decision is None and not state.fired and isinstance(state.stack[-1], Die)


def _key(branch: Branch, disk_key: Callable[[Disk], Hashable]) -> Hashable:
    """Equal for positions with the same future. Of a volley's faces, only what an ability counts matters."""
    state = branch.state
    activation = state.activation
    powers = state.disks[activation.disk].spec.triggered if activation else []
    return (
        branch.played,
        branch.melee_due,
        tuple(map(disk_key, state.disks)),
        tuple([_DIE_KEY(task) if isinstance(task, Die) else task for task in state.stack]),
        tuple(state.fired),
        state.resolving,
        state.decision,
        state.outcome,
        state.activations,
        state.used_powers,
        activation and _ACTIVATION_KEY(activation),
        tuple(sorted(state.covered)),
        tuple(
            min(power.needs_at_least, sum(face in power.needs_faces for face in state.volley))
            for power in powers
        ),
    )
