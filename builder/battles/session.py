"""A battle in progress: the game, and the record of how it got there."""

from collections.abc import Sequence
from copy import copy

from pydantic import ValidationError

from builder.battles.battle_pack import catalogue_of, pack_for
from builder.battles.frames import Frame
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.score_breakdown import result_of
from builder.battles.recording import record_step
from builder.engine.actions import Action, Refused
from builder.engine.core.pieces import NOBODY
from builder.engine.game import Game, new_game
from builder.engine.matchup import Matchup
from builder.engine.specs.components import Unplayable
from builder.model.army import Army
from builder.model.battle import MOST_DISKS, MOST_SEED, MOST_STEPS, Battle, Contestant, StepRecord
from builder.model.catalogue import Catalogue, standing
from builder.model.components import Entry
from builder.model.rules import Rules
from builder.model.scenario import Scenario
from builder.packs.game_data import game_data
from builder.packs.notices import entry_notices, game_notices
from builder.packs.pairing import without_own_data
from builder.packs.unplayed import unplayed_notices

# An earlier position is played forward from the nearest copy, and one is kept every so many steps.
_COPY_EVERY = 16


class Diverged(ValueError):
    """Raised for a record that no longer plays as it did from `step` on. It can be taken over earlier."""

    def __init__(self, step: int, why: str) -> None:
        where = f"step {step}" if step else "its start"
        super().__init__(
            f"This battle no longer plays as it was recorded, from {where}: {why} Either the rules engine or "
            "the file has changed since. It can still be watched."
        )
        self.step = step


class Session:
    """A game and its record. Step 0 is the start, and step n follows the nth decision.

    `steps` and `frames` have one for each. Read `game`, but change it only through `apply`. Taking back
    replaces it, so keep no hold of it. `contestants` may be changed at any time.
    """

    def __init__(
        self,
        matchup: Matchup,
        seed: int,
        contestants: Sequence[Contestant] = (),
        *,
        sandbox: bool = False,
        notices: Sequence[str] = (),
    ) -> None:
        """With no `contestants`, people play every seat."""
        self.contestants = tuple(contestants) or (Contestant(),) * len(matchup.sides)
        if len(self.contestants) != len(matchup.sides):
            raise Unplayable(f"This battle has {len(matchup.sides)} seats, so it needs as many players.")
        if sum(len(side.recruits) for side in matchup.sides) + len(matchup.neutrals) > MOST_DISKS:
            raise Unplayable(f"A battle holds at most {MOST_DISKS:,} disks.")
        if abs(seed) > MOST_SEED:
            raise Unplayable(f"A seed can be at most {MOST_SEED}.")
        self.matchup = matchup
        self.seed = seed
        self.sandbox = sandbox
        self.notices = tuple(notices)
        self.game = new_game(matchup, seed, True, sandbox)
        step, frame = record_step(self.game, Frame(), NOBODY, None)
        self.steps = [step]
        self.frames = [frame]
        self._copies = [self.game.copy()]

    @classmethod
    def begin(
        cls,
        catalogue: Catalogue,
        scenario: Scenario,
        armies: Sequence[Army],
        seed: int,
        contestants: Sequence[Contestant] = (),
        *,
        sandbox: bool = False,
        rules: Rules | None = None,
    ) -> "Session":
        """A new battle, with notices of the data that it rests on. Each file plays by its own.

        `rules` replace those that it would have.
        """
        matchup = Matchup(catalogue, scenario, armies)
        if rules is not None:
            data = game_data(catalogue, scenario, armies, rules)
            matchup = Matchup(data.catalogue, data.scenario, data.armies)
        said = game_notices(catalogue, scenario, armies, rules)
        return cls(matchup, seed, contestants, sandbox=sandbox, notices=said)

    @classmethod
    def resume(cls, battle: Battle, step: int | None = None, current: Catalogue | None = None) -> "Session":
        """Plays a record again, to its end or to `step`. `current` offers its other disks to the sandbox.

        Raises `Diverged` if that does not give what was recorded.
        """
        try:
            # The record's own pack is what was played, whatever its armies carry or need.
            scenario = without_own_data(battle.scenario, keep_needs=False)
            armies = [without_own_data(army, keep_needs=False) for army in battle.armies]
            matchup = Matchup(catalogue_of(battle, current), scenario, armies)
            session = cls(
                matchup, battle.seed, battle.contestants, sandbox=battle.sandbox, notices=battle.notices
            )
        except Unplayable as error:
            raise Diverged(0, f"it cannot be set up. {error}") from error
        for number, recorded in enumerate(battle.steps[: None if step is None else max(0, step) + 1]):
            try:
                if recorded.action is not None:
                    session.apply(Action(*recorded.action))
            except Refused as error:
                raise Diverged(number, f"its action is now refused (“{error}”).") from error
            if session.steps[-1] != recorded:
                raise Diverged(number, "the same decisions now lead to something else.")
        return session

    @property
    def catalogue(self) -> Catalogue:
        return self.matchup.components.catalogue

    @property
    def last_step(self) -> int:
        return len(self.steps) - 1

    @property
    def names(self) -> DisplayNames:
        return DisplayNames.of_state(self.game.state, self.contestants, self.steps)

    @property
    def bot_to_move(self) -> bool:
        """Whether the pending decision is a bot's. An open sandbox table waits for a person."""
        decision = self.game.decision
        return bool(decision and decision.kind != "sandbox" and self.contestants[decision.player].bot)

    def bot_action(self, bot: str = "") -> Action:
        """What the deciding seat's bot would do or, as a hint, the named one. It changes nothing."""
        from builder.bots.roster import make_bot

        decision = self.game.decision
        if decision is None:
            raise Refused("The game is over.")
        name = bot or self.contestants[decision.player].bot or "quick"
        return make_bot(name, self.seed, decision.player).decide(self.game.copy())

    def play_bots(self) -> None:
        """Plays until a person must decide or the game is over."""
        while self.bot_to_move:
            self.apply(self.bot_action())

    def apply(self, action: Action) -> StepRecord:
        """Plays and records an action. Raises `Refused`, with nothing changed, if it is not allowed."""
        if len(self.steps) >= MOST_STEPS:
            raise Refused(f"A battle holds at most {MOST_STEPS:,} decisions.")
        decision = self.game.decision
        self.game.apply(action)
        assert decision is not None
        try:
            step, frame = record_step(self.game, self.frames[-1], decision.player, action)
        except ValidationError as error:
            self.rewind(self.last_step)
            raise Refused("That is too far out of range to be recorded.") from error
        if len(self.steps) % _COPY_EVERY == 0:
            self._copies.append(self.game.copy())
        self.steps.append(step)
        self.frames.append(frame)
        return step

    def add_notice_for(self, entry: Entry) -> None:
        """Adds to the notices for something that the sandbox has brought in."""
        if standing(entry) != "shipped":
            said = [*unplayed_notices([entry]), *entry_notices([entry], self.catalogue)]
            self.notices = tuple(dict.fromkeys([*self.notices, *said]))

    def game_at(self, step: int) -> Game:
        """An independent copy of the game as it was after a step."""
        if not 0 <= step <= self.last_step:
            raise IndexError(f"This battle has steps 0 to {self.last_step}, not {step}.")
        kept = step // _COPY_EVERY
        game = self._copies[kept].copy()
        for later in self.steps[kept * _COPY_EVERY + 1 : step + 1]:
            assert later.action is not None
            game.apply(Action(*later.action))
        return game

    def rewind(self, step: int) -> None:
        """Forgets all that came after a step. The dice go back too, so the same action rolls the same."""
        self.game = self.game_at(step).copy(True)
        self.steps = self.steps[: step + 1]
        self.frames = self.frames[: step + 1]
        self._copies = self._copies[: step // _COPY_EVERY + 1]

    @property
    def ability_step(self) -> int:
        """The step that began the ability now being aimed, if nothing has come of it yet, or else 0."""
        decision = self.game.decision
        if decision is None or decision.ability is None:
            return 0
        number = self.last_step
        while (
            (action := self.steps[number].action) and action.kind == "pick" and not self.steps[number].events
        ):
            number -= 1
        is_use = action is not None and (action.kind == "ability" or action.kind == "reanimate")
        return number if is_use and [event.kind for event in self.steps[number].events] == ["ability"] else 0

    def cancel_ability(self) -> None:
        """Goes back to before the ability now being aimed, which is then still to be used.

        Raises `Refused` once it has rolled a die or changed anything, or if no player chose to use it.
        """
        if not self.ability_step:
            raise Refused("There is no ability that can still be cancelled.")
        self.rewind(self.ability_step - 1)

    def take_over(self, step: int, contestants: Sequence[Contestant] = ()) -> "Session":
        """A new battle that goes on from a step of this one, which stays as it is."""
        branch = copy(self)
        branch.rewind(step)
        branch.contestants = tuple(contestants) or self.contestants
        return branch

    def record(self) -> Battle:
        state = self.game.state
        return Battle(
            seed=self.seed,
            sandbox=self.sandbox,
            notices=self.notices,
            contestants=self.contestants,
            result=result_of(state, self.contestants),
            scenario=self.matchup.scenario,
            armies=self.matchup.armies,
            rules=self.catalogue.rules,
            box_rules=self.catalogue.box or None,
            pack=pack_for(self.matchup, (disk.spec.id for disk in state.disks), sandbox=self.sandbox),
            steps=tuple(self.steps),
        )
