"""A game: the pending decision, and checking and applying its answer."""

from typing import final

from builder.engine.abilities.resolution import ResolveAbility
from builder.engine.actions import AIMED, Action, Refused
from builder.engine.core.geometry import Box
from builder.engine.core.pieces import NOBODY
from builder.engine.core.random_streams import RandomStream, random_stream
from builder.engine.events import Event
from builder.engine.matchup import Matchup
from builder.engine.outcome import Outcome
from builder.engine.phases.deployment import Deploy, StartDeployment
from builder.engine.phases.initiative_and_cards import (
    DealZoneCards,
    DrawScenarioCards,
    RollInitiative,
    draw_two,
)
from builder.engine.phases.rounds import StartRound
from builder.engine.phases.zones_and_terrain import StartLayout
from builder.engine.rules.adding_pieces import add_starting_pieces
from builder.engine.rules.damage import follow_up_changes
from builder.engine.rules.scoring import check_eliminations
from builder.engine.sandbox import SandboxSetUp, edit, edit_refusal
from builder.engine.state import Decision, GameState
from builder.engine.story.hiding import forget_hidden, make_up_hidden
from builder.engine.story.moments import follow_up_story


@final
class Game:
    """A game in progress, which always rests at a decision or has an outcome. Make one with `new_game`."""

    def __init__(self, state: GameState) -> None:
        self.state = state
        # What `refusal` last allowed, and at which decision: a bot checks a point and then plays it.
        self._allowed: Action | None = None
        self._allowed_at: Decision | None = None

    @property
    def decision(self) -> Decision | None:
        return self.state.decision

    @property
    def outcome(self) -> Outcome | None:
        return self.state.outcome

    def options(self) -> list[Action]:
        """The legal actions. One of an AIMED kind stands for all its points, of which none may be legal."""
        decision = self.state.decision
        return [] if decision is None else decision.task.options(self.state)

    def region(self, option: Action) -> Box:
        """A box round the legal points of an option that places something."""
        decision = self.state.decision
        return self.state.table if decision is None else decision.task.region(self.state, option)

    def complete(self, option: Action) -> Action | None:
        """The option as a legal action: at some legal point, if it needs one and there is one."""
        decision = self.state.decision
        if decision is None or option.kind not in AIMED:
            return option
        return decision.task.first_fit(self.state, option)

    def refusal(self, action: Action) -> str:
        """Why an action is not allowed, or "" if it is."""
        state = self.state
        decision = state.decision
        if decision is None:
            return "The game is over."
        count = len(state.disks)
        if not (NOBODY <= action.disk < count and NOBODY <= action.target < count):
            return "There is no such disk."
        kind = action.kind
        if (action.disk == NOBODY and kind in ("activate", "place", "ability", "flip")) or (
            action.target == NOBODY and kind in ("pick", "shoot", "magic")
        ):
            return "Say which disk."
        if action.is_edit:
            return edit_refusal(state, action)
        refusal = decision.task.refusal(state, action)
        if not refusal:
            self._allowed = action
            self._allowed_at = decision
        return refusal

    def apply(self, action: Action) -> None:
        """Plays on to the next decision. Raises `Refused`, with nothing changed, if it is not allowed."""
        self.answer(action)
        run(self.state)

    def answer(self, action: Action) -> None:
        """The first half of `apply`: it leaves the work that follows to `step`."""
        state = self.state
        decision = state.decision
        refusal = "" if action is self._allowed and decision is self._allowed_at else self.refusal(action)
        if refusal or decision is None:
            raise Refused(refusal)
        if action.is_edit:
            state.stack.append(decision.task)
            edit(state, action)
        else:
            decision.task.answer(state, action)
        state.decision = None
        state.actions_taken += 1

    def take_events(self) -> list[Event]:
        """What has happened since the last call, if the game records."""
        events = self.state.events
        if events is None:
            return []
        self.state.events = []
        return events

    def copy(self, recording: bool = False) -> "Game":
        state = self.state.copy()
        if recording:
            state.events = []
        return Game(state)

    def view(self, player: int, seed: int = 0) -> "Game":
        """A playable copy that holds only what a player knows, with dice to come drawn from `seed`."""
        state = self.state.copy()
        state.dice = random_stream(seed, "imagined dice")
        state.shuffles = random_stream(seed, "imagined shuffles")
        state.fixed_d6 = ()
        state.fixed_faces = ()
        decision = state.decision
        if decision is not None and decision.kind == "scenario-card" and decision.player != player:
            draw_two(state).run(state)
        for other in state.players:
            if other.id != player:
                other.chosen = NOBODY
                known = [index for index, each in enumerate(other.objectives) if not each.secret]
                other.objectives = tuple([other.objectives[index] for index in known])
                other.tallies = tuple([other.tallies[index] for index in known])
        story = state.story
        if story is not None and story.hiding:
            team = NOBODY if player == NOBODY else state.players[player].team
            if forget_hidden(state, story, team) and decision is not None:
                _ask_afresh(state, decision, team)
        return Game(state)

    def guess(self, player: int, rng: RandomStream) -> "Game":
        """A player's view with the secrets made up: the others' objectives, and where they are hiding."""
        game = self.view(player, rng.word())
        state = game.state
        if state.story is not None and state.round > 0:
            make_up_hidden(
                state, state.story, NOBODY if player == NOBODY else state.players[player].team, rng
            )
        if state.matchup.objective_mode == "setup":
            own = state.players[player].objectives
            deck = [
                card.objective
                for card in state.matchup.components.scenario_cards
                if card is not state.scenario_card and card.objective not in own
            ]
            for other in state.players:
                if other.id != player and deck:
                    other.add_objective(deck.pop(rng.below(len(deck))))
        return game


def _ask_afresh(state: GameState, decision: Decision, team: int) -> None:
    """In a view, starts another team's secret deployment again, since even its question tells of it."""
    is_secret = state.round == 0 and state.matchup.sides[decision.player].hidden_until > 0
    if is_secret and state.players[decision.player].team != team and decision.kind in ("deploy", "confirm"):
        if decision.kind == "deploy":
            state.stack.append(Deploy(decision.player))
        state.decision = None
        run(state)


def new_game(matchup: Matchup, seed: int, recording: bool = False, sandbox: bool = False) -> Game:
    """A game at its first decision.

    A `sandbox` game skips set-up: it waits at an open table, and the seats are in initiative order.
    """
    state = GameState(matchup, random_stream(seed, "dice"), random_stream(seed, "shuffles"))
    if recording:
        state.events = []
    add_starting_pieces(state)
    state.stack.append(StartRound())
    if sandbox:
        state.initiative = matchup.initiative or tuple(range(len(state.players)))
        state.stack.append(SandboxSetUp())
    else:
        state.stack += [
            StartDeployment(),
            StartLayout(),
            DealZoneCards(),
            DrawScenarioCards(),
            RollInitiative(),
        ]
    run(state)
    return Game(state)


def run(state: GameState) -> None:
    """Does pending work until a decision is needed or the game is over."""
    while state.decision is None and state.outcome is None:
        step(state)


def step(state: GameState) -> None:
    """Follows up the last change, and then does one task."""
    if state.settled != state.version:
        follow_up_changes(state)
    if state.story is not None:
        follow_up_story(state, state.story)
        if state.outcome is not None:
            return
    if state.has_fallen:
        check_eliminations(state)
        if state.outcome is not None:
            return
    while state.triggered:
        state.stack.append(ResolveAbility(state.triggered.pop(), NOBODY))
    state.stack.pop().run(state)
