"""Everything about a game at one moment, including the work still to do."""

from collections.abc import Hashable
from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from builder.engine.actions import Action
from builder.engine.core.geometry import HEADINGS, Box
from builder.engine.core.pieces import HIDDEN, NOBODY, Aura, GameDisk, GameZone, Player, Terrain
from builder.engine.core.random_streams import RandomStream
from builder.engine.decisions import DecisionKind, Purpose
from builder.engine.events import Event
from builder.engine.matchup import Matchup
from builder.engine.outcome import Outcome
from builder.engine.progress import AbilityUse, Activation, StoryState
from builder.engine.specs.abilities import AbilitySpec, AmountSpec
from builder.engine.specs.components import CardSpec, ScenarioCardSpec
from builder.model.battle_kinds import DiskEventKind, Phase, PlayerEventKind
from builder.model.vocabulary.terms import Face

NOT_NOW: Final = "That is not one of the choices now."
# A `terrain-change` event's amount is an index into these.
TERRAIN_CHANGES: Final = ("appears", "vanishes", "turns-over")
_GRIDS: Final = (2, 8, 32)


class Task:
    """A piece of pending work. Tasks never change and name disks by id, so copies of a game share them.

    A `run` that asks a decision changes nothing else, so the sandbox can run it again after an edit.
    """

    def run(self, state: "GameState") -> None:
        """Does the work, or asks a decision."""
        raise NotImplementedError

    def options(self, state: "GameState") -> list[Action]:
        return []

    def refusal(self, state: "GameState", action: Action) -> str:
        """Why the action is not allowed, or "" if it is."""
        return "" if action in self.options(state) else NOT_NOW

    def answer(self, state: "GameState", action: Action) -> None:
        raise NotImplementedError

    def key(self) -> Hashable:
        """Equal for tasks that would do the same. A task that is made afresh after a roll may say more."""
        return self

    def region(self, state: "GameState", action: Action) -> Box:
        """A box round all the legal points for an option that needs one, other than a flip."""
        return state.table

    def first_fit(self, state: "GameState", action: Action) -> Action | None:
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
@mypyc_attr(free_list_len=1)
class Decision:
    """A question that `player` must answer. `disk` and `ability` are what it is about, if anything."""

    __slots__ = ("ability", "disk", "kind", "player", "purpose", "task")

    def __init__(
        self,
        task: Task,
        kind: DecisionKind,
        player: int,
        disk: int,
        purpose: Purpose,
        ability: AbilitySpec | None,
    ) -> None:
        self.task = task
        self.kind: DecisionKind = kind
        self.player = player
        self.disk = disk
        self.purpose: Purpose = purpose
        self.ability = ability


@final
class GameState:
    """Everything about a game at one moment.

    Lists that change are copied with it. Everything else is replaced, never changed, and so is shared.
    """

    def __init__(self, matchup: Matchup, dice: RandomStream, shuffles: RandomStream) -> None:
        self.matchup = matchup
        self.rules = matchup.components.rules
        self.table = matchup.table
        self.dice = dice
        self.shuffles = shuffles
        self.fixed_d6: tuple[int, ...] = ()
        self.fixed_faces: tuple[Face, ...] = ()

        self.disks: list[GameDisk] = []
        self.field: list[GameDisk] = []
        self.players: list[Player] = []
        self.zones: list[GameZone] = matchup.zones
        self.terrain: list[Terrain] = []
        self.auras: tuple[Aura, ...] = ()
        self.scenario_card: ScenarioCardSpec | None = None
        self.story: StoryState | None = None
        self.top = 0

        self.phase: Phase = "set-up"
        self.round = 0
        self.initiative: tuple[int, ...] = ()
        # Whose card is being spent, what is left of it, and which abilities and ways in it has used.
        self.turn: i64 = NOBODY
        self.card: CardSpec | None = None
        self.activations: i64 = 0
        self.used_abilities: tuple[AbilitySpec, ...] = ()
        self.used_ways: tuple[int, ...] = ()
        self.activation: Activation | None = None
        # The faces of the volley being shot, and a disk's id for each hit that its cover has cancelled.
        self.volley: tuple[Face, ...] = ()
        self.covered: tuple[int, ...] = ()

        self.stack: list[Task] = []
        self.triggered: list[AbilityUse] = []
        self.resolving: tuple[AbilityUse, ...] = ()
        self.chain_length = 0
        self.decision: Decision | None = None
        self.actions_taken: i64 = 0
        self.outcome: Outcome | None = None
        self.events: list[Event] | None = None

        # `version` counts the changes that can alter a profile, and `settled` those that have been checked.
        self.version: i64 = 0
        self.settled: i64 = 0
        self.pins_stale = False
        self.has_fallen = False

    def copy(self) -> "GameState":
        """An independent copy that records no events."""
        twin = GameState(self.matchup, self.dice.copy(), self.shuffles.copy())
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
        twin.story = None if self.story is None else self.story.copy()
        twin.top = self.top
        twin.phase = self.phase
        twin.round = self.round
        twin.initiative = self.initiative
        twin.turn = self.turn
        twin.card = self.card
        twin.activations = self.activations
        twin.used_abilities = self.used_abilities
        twin.used_ways = self.used_ways
        twin.activation = None if self.activation is None else self.activation.copy()
        twin.volley = self.volley
        twin.covered = self.covered
        twin.stack = self.stack.copy()
        twin.triggered = self.triggered.copy()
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

    def key(self, with_activation_tokens: bool) -> Hashable:
        """A value that is equal for copies of a game that would go on alike under the same dice.

        Exact odds merge such copies. A test holds that each field is read here, or is known not to matter.
        """
        activation = self.activation
        triggered = [] if activation is None else self.disks[activation.disk].spec.triggered
        # Of a volley's faces, only what the shooter's abilities count matters.
        faces = [
            min(each.needs_at_least, len([face for face in self.volley if face in each.needs_faces]))
            for each in triggered
        ]
        return (
            tuple([disk.key(with_activation_tokens) for disk in self.disks]),
            tuple([player.key() for player in self.players]),
            tuple([task.key() for task in self.stack]),
            None if activation is None else activation.key(),
            None if self.story is None else self.story.key(),
            (self.phase, self.round, self.initiative, self.turn, self.card, self.activations),
            (self.used_abilities, self.used_ways, tuple(faces), tuple(sorted(self.covered))),
            (tuple(self.triggered), self.resolving, self.chain_length if self.resolving else 0),
            (self.decision, self.outcome, self.pins_stale),
        )

    def ask(
        self,
        task: Task,
        kind: DecisionKind,
        player: int,
        disk: int = NOBODY,
        purpose: Purpose = "",
        ability: AbilitySpec | None = None,
    ) -> None:
        """Stops the game for a decision, which `task` will take the answer to."""
        self.decision = Decision(task, kind, player, disk, purpose, ability)

    def deciding_player(self) -> Player:
        """The player whose decision is pending, or is being answered."""
        assert self.decision is not None
        return self.players[self.decision.player]

    def mark_changed(self, disk: GameDisk) -> None:
        """Notes a change to a disk that may alter its profile. Its aura passes that on to the others."""
        disk.fresh_until = -1
        if disk.spec.radiates:
            for other in self.disks:
                other.fresh_until = -1
        self.version += 1

    def mark_moved(self, disk: GameDisk) -> None:
        """Notes that a disk lies elsewhere on the field, or in other pins. Few disks' profiles go by that."""
        if disk.minds_place or disk.spec.radiates:
            self.mark_changed(disk)
        else:
            self.version += 1

    def is_hidden(self, disk: GameDisk) -> bool:
        """Whether only its side knows where a disk is. It lies on the field while its seat deploys."""
        story = self.story
        return story is not None and (
            disk.place == HIDDEN or (self.round == 0 and story.hidden >> disk.id & 1 != 0)
        )

    def record_player_event(
        self, kind: PlayerEventKind, player: int, amount: int = 0, text: str = "", secret: bool = False
    ) -> None:
        if self.events is not None:
            event = Event(kind, player, NOBODY, NOBODY, amount, text, 0.0, 0.0)
            event.secret = secret
            self.events.append(event)

    def record_terrain_event(self, player: int, piece: Terrain) -> None:
        if self.events is not None:
            self.events.append(Event("terrain", player, NOBODY, NOBODY, 0, piece.spec.name, piece.x, piece.y))

    def record_terrain_change(self, piece: Terrain, change: str) -> None:
        if self.events is not None:
            amount = TERRAIN_CHANGES.index(change)
            self.events.append(
                Event("terrain-change", NOBODY, NOBODY, NOBODY, amount, piece.spec.name, piece.x, piece.y)
            )

    def record_disk_event(
        self, kind: DiskEventKind, disk: GameDisk, other: int = NOBODY, amount: int = 0, text: str = ""
    ) -> None:
        """Records an event about a disk, at the place where it is."""
        if self.events is not None:
            event = Event(kind, disk.owner, disk.id, other, amount, text, disk.x, disk.y)
            event.secret = self.is_hidden(disk)
            self.events.append(event)

    def d6(self, reason: str) -> int:
        if self.fixed_d6:
            rolled = self.fixed_d6[0]
            self.fixed_d6 = self.fixed_d6[1:]
        else:
            rolled = 1 + self.dice.below(6)
        self.record_player_event("d6", NOBODY, rolled, reason)
        return rolled

    def lowest_d6(self, dice: int, reason: str) -> int:
        lowest = 6
        for _ in range(dice):
            lowest = min(lowest, self.d6(reason))
        return lowest

    def roll(self, amount: AmountSpec, reason: str) -> int:
        return max(0, self.lowest_d6(amount.dice, reason) + amount.plus) if amount.dice else amount.plus

    def battle_die(self) -> Face:
        if self.fixed_faces:
            face = self.fixed_faces[0]
            self.fixed_faces = self.fixed_faces[1:]
            return face
        faces = self.rules.battle_die
        return faces[self.dice.below(len(faces))]
