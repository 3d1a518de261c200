"""Everything about a game at one moment, including the work still to do."""

from typing import Final, final

from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import HEADINGS, Box
from builder.engine.core.pieces import NOBODY, Aura, Disk, Player, Terrain, Zone
from builder.engine.core.random_streams import Stream
from builder.engine.events import Event
from builder.engine.matchup import Matchup
from builder.engine.specs.abilities import Power, Quantity
from builder.engine.specs.components import CardSpec, ScenarioCardSpec

NOT_NOW: Final = "That is not one of the choices now."
_GRIDS: Final = (2, 8, 32)


class Task:
    """A piece of pending work. Tasks never change and name disks by id, so copies of a game share them.

    A `run` that asks a decision changes nothing else, so the sandbox can run it again after an edit.
    """

    def run(self, state: "State") -> None:
        raise NotImplementedError

    def options(self, state: "State") -> list[Action]:
        return []

    def refusal(self, state: "State", action: Action) -> str:
        """Why the action is not allowed, or "" if it is."""
        return "" if action in self.options(state) else NOT_NOW

    def answer(self, state: "State", action: Action) -> None:
        raise NotImplementedError

    def region(self, state: "State", action: Action) -> Box:
        """A box round all the legal points for an option that needs one, other than a flip."""
        return state.table

    def first_fit(self, state: "State", action: Action) -> Action | None:
        """The option at some legal point, searched for on finer and finer grids."""
        if action.kind == "flip":
            disk = state.disks[action.disk]
            for dx, dy in HEADINGS:
                aimed = action.at(disk.x + 2.0 * disk.radius * dx, disk.y + 2.0 * disk.radius * dy)
                if not self.refusal(state, aimed):
                    return aimed
            return None
        box = self.region(state, action)
        aimed = action.at((box.left + box.right) / 2.0, (box.top + box.bottom) / 2.0)
        if not self.refusal(state, aimed):
            return aimed
        for steps in _GRIDS:
            rows = steps if box.bottom > box.top else 0
            columns = steps if rows else steps * steps
            for row in range(rows + 1):
                y = box.top + (box.bottom - box.top) * row / steps
                for column in range(columns + 1):
                    aimed = action.at(box.left + (box.right - box.left) * column / columns, y)
                    if not self.refusal(state, aimed):
                        return aimed
        return None


@final
class Decision:
    """What `player` must answer; the kinds are listed in `actions`.

    `disk` is the disk that it is about, and `power` the ability. A pick's `purpose` is target, strike,
    scatter, nearest, receive (an activation token) or fight; a deploy's is deploy or garrison.
    """

    __slots__ = ("disk", "kind", "player", "power", "purpose", "task")

    def __init__(
        self, task: Task, kind: str, player: int, disk: int, purpose: str, power: Power | None
    ) -> None:
        self.task = task
        self.kind = kind
        self.player = player
        self.disk = disk
        self.purpose = purpose
        self.power = power


@final
class Firing:
    """A triggered ability that has yet to go on the stack. `it` is the trigger's other disk."""

    def __init__(self, power: Power, player: int, disk: int, it: int) -> None:
        self.power = power
        self.player = player
        self.disk = disk
        self.it = it


@final
class Activation:
    """What the active disk has done so far. `last_flip` limits a relentless disk; `boons` end with it.

    `intent` is the action that activated it, whose spare fields a bot may use to note what it has in mind.
    """

    __slots__ = (
        "acted", "boons", "disk", "flips", "intent", "last_flip", "met_danger", "met_rough", "move_over",
        "reanimated", "scouting", "used_magic",
    )  # fmt: skip

    def __init__(self, disk: int, scouting: bool) -> None:
        self.disk = disk
        self.scouting = scouting
        self.intent = DONE
        self.flips = 0
        self.last_flip = -1
        self.move_over = False
        self.met_rough = False
        self.met_danger = False
        self.acted = scouting
        self.used_magic = scouting
        self.reanimated = scouting
        self.boons: tuple[Power, ...] = ()

    def copy(self) -> "Activation":
        twin = Activation(self.disk, self.scouting)
        twin.intent = self.intent
        twin.flips = self.flips
        twin.last_flip = self.last_flip
        twin.move_over = self.move_over
        twin.met_rough = self.met_rough
        twin.met_danger = self.met_danger
        twin.acted = self.acted
        twin.used_magic = self.used_magic
        twin.reanimated = self.reanimated
        twin.boons = self.boons
        return twin


@final
class Outcome:
    """`winners` are the seats of the winning team, and `scores` has each seat's team's points.

    `reason` is points, initiative, elimination or sudden-death.
    """

    def __init__(self, winners: tuple[int, ...], scores: tuple[int, ...], rounds: int, reason: str) -> None:
        self.winners = winners
        self.winner = winners[0]
        self.scores = scores
        self.rounds = rounds
        self.reason = reason


@final
class State:
    """Lists that change are copied with it; everything else is replaced, never changed, and so is shared."""

    def __init__(self, matchup: Matchup, dice: Stream, shuffles: Stream) -> None:
        self.matchup = matchup
        self.rules = matchup.components.rules
        self.table = matchup.table
        self.dice = dice
        self.shuffles = shuffles
        self.fixed_d6: tuple[int, ...] = ()
        self.fixed_faces: tuple[str, ...] = ()

        self.disks: list[Disk] = []
        self.field: list[Disk] = []
        self.players: list[Player] = []
        self.zones: list[Zone] = matchup.zones
        self.terrain: list[Terrain] = []
        self.auras: tuple[Aura, ...] = ()
        self.scenario_card: ScenarioCardSpec | None = None
        self.top = 0

        # The phase is set-up, activation, melee, end or over.
        self.phase = "set-up"
        self.round = 0
        self.initiative: tuple[int, ...] = ()
        # Whose card is being spent, what is left of it, and which of its powers and ways in have been used.
        self.turn = NOBODY
        self.card: CardSpec | None = None
        self.activations = 0
        self.used_powers: tuple[Power, ...] = ()
        self.used_ways: tuple[int, ...] = ()
        self.activation: Activation | None = None
        # The faces of the volley being shot, and a disk's id for each hit that its cover has cancelled.
        self.volley: tuple[str, ...] = ()
        self.covered: tuple[int, ...] = ()

        self.stack: list[Task] = []
        self.fired: list[Firing] = []
        self.resolving: tuple[Firing, ...] = ()
        self.chain_length = 0
        self.decision: Decision | None = None
        self.actions_taken = 0
        self.outcome: Outcome | None = None
        self.events: list[Event] | None = None

        # `version` counts the changes that can alter a profile, and `settled` those that have been checked.
        self.version = 0
        self.settled = 0
        self.pins_stale = False
        self.has_fallen = False

    def copy(self) -> "State":
        """An independent copy that records no events."""
        twin = State(self.matchup, self.dice.copy(), self.shuffles.copy())
        twin.fixed_d6 = self.fixed_d6
        twin.fixed_faces = self.fixed_faces
        disks = [disk.copy() for disk in self.disks]
        twin.disks = disks
        twin.field = [disks[disk.id] for disk in self.field]
        twin.players = [player.copy() for player in self.players]
        twin.zones = self.zones
        twin.terrain = self.terrain
        twin.auras = self.auras
        twin.scenario_card = self.scenario_card
        twin.top = self.top
        twin.phase = self.phase
        twin.round = self.round
        twin.initiative = self.initiative
        twin.turn = self.turn
        twin.card = self.card
        twin.activations = self.activations
        twin.used_powers = self.used_powers
        twin.used_ways = self.used_ways
        twin.activation = None if self.activation is None else self.activation.copy()
        twin.volley = self.volley
        twin.covered = self.covered
        twin.stack = self.stack.copy()
        twin.fired = self.fired.copy()
        twin.resolving = self.resolving
        twin.chain_length = self.chain_length
        twin.decision = self.decision
        twin.actions_taken = self.actions_taken
        twin.outcome = self.outcome
        twin.version = self.version
        twin.settled = self.settled
        twin.pins_stale = self.pins_stale
        twin.has_fallen = self.has_fallen
        return twin

    def ask(
        self,
        task: Task,
        kind: str,
        player: int,
        disk: int = NOBODY,
        purpose: str = "",
        power: Power | None = None,
    ) -> None:
        self.decision = Decision(task, kind, player, disk, purpose, power)

    def asked(self) -> Player:
        """The player whose decision is pending, or is being answered."""
        assert self.decision is not None
        return self.players[self.decision.player]

    def touch(self, disk: Disk) -> None:
        """Notes a change to a disk that may alter its own profile or another's."""
        disk.fresh_until = -1
        self.version += 1

    def tell(self, kind: str, player: int, amount: int = 0, text: str = "", secret: bool = False) -> None:
        """Records an event about a player."""
        if self.events is not None:
            event = Event(kind, player, NOBODY, NOBODY, amount, text, 0.0, 0.0)
            event.secret = secret
            self.events.append(event)

    def show(self, kind: str, disk: Disk, other: int = NOBODY, amount: int = 0, text: str = "") -> None:
        """Records an event about a disk, at the place where it is."""
        if self.events is not None:
            self.events.append(Event(kind, disk.owner, disk.id, other, amount, text, disk.x, disk.y))

    def d6(self, reason: str) -> int:
        if self.fixed_d6:
            rolled = self.fixed_d6[0]
            self.fixed_d6 = self.fixed_d6[1:]
        else:
            rolled = 1 + self.dice.below(6)
        self.tell("d6", NOBODY, rolled, reason)
        return rolled

    def lowest_d6(self, dice: int, reason: str) -> int:
        lowest = 6
        for _ in range(dice):
            lowest = min(lowest, self.d6(reason))
        return lowest

    def roll(self, amount: Quantity, reason: str) -> int:
        return max(0, self.lowest_d6(amount.dice, reason) + amount.plus) if amount.dice else amount.plus

    def battle_die(self) -> str:
        if self.fixed_faces:
            face = self.fixed_faces[0]
            self.fixed_faces = self.fixed_faces[1:]
            return face
        faces = self.rules.battle_die
        return faces[self.dice.below(len(faces))]
