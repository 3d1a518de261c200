"""Playing a batch of games. This is what a worker process runs."""

import copyreg
import io
import pickle
from collections.abc import Sequence
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

from builder.bots.bot import play_out
from builder.bots.roster import make_bot
from builder.engine.core.pieces import Terrain
from builder.engine.game import Game, new_game
from builder.engine.matchup import Matchup
from builder.engine.rules.scoring import score
from builder.lab.simulation.game_stats import add_game_stats
from builder.lab.simulation.totals import GameFailure, GameTotals
from builder.lab.trials import Fixture, Trial
from builder.model.catalogue import Catalogue
from builder.model.photo import Photo
from builder.model.rules import Rules


class Batch(NamedTuple):
    """Some games for one worker. `catalogue` and `trials` are pickled, so that it reads each only once.

    The games of one line-up must not be shared between batches.
    """

    catalogue: bytes
    trials: bytes
    numbers: range
    detail: bool = False


def pickled_trials(trials: Sequence[Trial]) -> bytes:
    """Without the pictures that sent armies carry, which would go with every batch and are never drawn."""
    pickler = pickle.Pickler(data := io.BytesIO())
    pickler.dispatch_table = {**copyreg.dispatch_table, Photo: lambda _: (type(None), ())}
    pickler.dump(trials)
    return data.getvalue()


class _TrialPlayer:
    """A trial, with each fixture's matchup made once."""

    def __init__(self, catalogue: Catalogue, trial: Trial) -> None:
        self.trial = trial
        self._catalogue = catalogue
        self._first_seed = trial.game_seed(0)
        self._matchups: dict[int, Matchup] = {}
        self._terrain: dict[tuple[int, Rules], list[Terrain]] = {}

    def _matchup(self, fixture: Fixture) -> Matchup:
        """A fixture's matchup. Fixtures share terrain, which on a large field is most of the cost."""
        scenario = fixture.scenario
        matchup = Matchup(self._catalogue, scenario.model_copy(update={"pieces": ()}), fixture.armies)
        key = id(scenario), matchup.components.catalogue.rules
        if key not in self._terrain:
            self._terrain[key] = Matchup(self._catalogue, scenario, fixture.armies).terrain
        matchup.scenario = matchup.scenario.model_copy(update={"pieces": scenario.pieces})
        matchup.terrain = self._terrain[key]
        return matchup

    def play(self, number: int, totals: GameTotals, detail: bool) -> bool | None:
        """Whether the subject won, or None if the game failed."""
        trial, seed = self.trial, self._first_seed + number
        index = number % len(trial.fixtures)
        fixture = trial.fixtures[index]
        try:
            if trial.line_ups or index not in self._matchups:
                self._matchups[index] = self._matchup(trial.seated(number, self._catalogue))
            game = new_game(self._matchups[index], seed, detail)
            scores = _play(game, fixture.bots, seed, detail)
        except Exception as error:
            seating = tuple(trial.names[entrant] for entrant in fixture.entrants)
            totals.failures.append(GameFailure(number, seed, seating, f"{type(error).__name__}: {error}"))
            return None
        state, outcome = game.state, game.outcome
        assert outcome is not None
        if detail:
            add_game_stats(game, scores, fixture.entrants, totals)
        totals.games += 1
        totals.actions += state.actions_taken
        totals.played[index] += 1
        totals.endings[outcome.reason] += 1
        for winner in outcome.winners:
            totals.won[index, winner] += 1
        if trial.line_ups:
            for player in state.players:
                totals.count(("seat", player.id, ""), player.id in outcome.winners)
        if trial.line_ups or detail:
            totals.count(("first", state.initiative[0], ""), state.initiative[0] in outcome.winners)
        seat = fixture.entrants.index(trial.subject)
        team, won = state.players[seat].team, seat in outcome.winners
        lead = outcome.scores[seat] - max(outcome.scores[p.id] for p in state.players if p.team != team)
        totals.margins[won, lead] += 1
        totals.examples.setdefault((won, lead), number)
        return won


def _play(game: Game, names: tuple[str, ...], seed: int, detail: bool) -> list[list[int]]:
    """Plays a game out. In `detail`, gives each seat's score as each round but the last ended."""
    bots = [make_bot(name, seed, seat) for seat, name in enumerate(names)]
    scores: list[list[int]] = []
    if not detail:
        play_out(game, bots)
        return scores
    state = game.state
    while (decision := state.decision) is not None:
        while state.round > len(scores) + 1:
            scores.append([score(state, player.team) for player in state.players])
        game.apply(bots[decision.player].decide(game))
    return scores


@lru_cache(maxsize=2)
def _catalogue(pickled: bytes) -> Catalogue:
    catalogue: Catalogue = pickle.loads(pickled)
    return catalogue


@lru_cache(maxsize=2)
def _trial_players(catalogue: bytes, trials: bytes) -> list[_TrialPlayer]:
    return [_TrialPlayer(_catalogue(catalogue), trial) for trial in pickle.loads(trials)]


def play_batch(batch: Batch) -> tuple[list[GameTotals], float]:
    """Plays each number in every trial. Gives the totals of each trial, and the seconds taken."""
    players = _trial_players(batch.catalogue, batch.trials)
    trial_totals = [GameTotals() for _ in players]
    trial, start = players[0].trial, perf_counter()
    for number in batch.numbers:
        wins = [
            player.play(number, trial_totals[place], batch.detail) for place, player in enumerate(players)
        ]
        losers = [(place, trial.fixture(number).opponent) for place, won in enumerate(wins) if won is False]
        for totals, won in zip(trial_totals, wins, strict=True):
            if won and losers:
                totals.won_over.update(losers)
            if (number + 1) % trial.line_up_games == 0 or number == batch.numbers[-1]:
                totals.end_line_up()
    return trial_totals, perf_counter() - start
