"""Playing a batch of games. This is all that a worker needs, so it imports little."""

import pickle
from functools import lru_cache
from time import perf_counter
from typing import NamedTuple

from builder.bots.bot import play_out
from builder.bots.roster import make_bot
from builder.engine.core.pieces import Terrain
from builder.engine.game import Game, new_game
from builder.engine.matchup import Matchup
from builder.engine.rules.scoring import score
from builder.lab.game_stats import observe
from builder.lab.totals import Failure, Ledger
from builder.lab.trials import Fixture, Trial
from builder.model.catalogue import Catalogue
from builder.model.rules import Rules


class Batch(NamedTuple):
    """`catalogue` and `trials` are pickled, so that a worker which has seen them need not read them again."""

    catalogue: bytes
    trials: bytes
    numbers: range
    detail: bool = False


class _Table:
    """A trial, with each fixture's matchup made once."""

    def __init__(self, catalogue: Catalogue, trial: Trial) -> None:
        self.trial = trial
        self._catalogue = catalogue
        self._first_seed = trial.game_seed(0)
        self._matchups: dict[int, Matchup] = {}
        self._terrain: dict[tuple[int, Rules], list[Terrain]] = {}

    def _matchup(self, fixture: Fixture) -> Matchup:
        """Fixtures share a scenario's terrain, which on a large field is most of a matchup's cost."""
        scenario = fixture.scenario
        matchup = Matchup(self._catalogue, scenario.model_copy(update={"pieces": ()}), fixture.armies)
        key = id(scenario), matchup.components.catalogue.rules
        if key not in self._terrain:
            self._terrain[key] = Matchup(self._catalogue, scenario, fixture.armies).terrain
        matchup.scenario = matchup.scenario.model_copy(update={"pieces": scenario.pieces})
        matchup.terrain = self._terrain[key]
        return matchup

    def play(self, number: int, ledger: Ledger, detail: bool) -> bool | None:
        """Whether the subject won, or None if the game failed."""
        trial, seed = self.trial, self._first_seed + number
        index = number % len(trial.fixtures)
        fixture = trial.fixtures[index]
        try:
            if index not in self._matchups:
                self._matchups[index] = self._matchup(fixture)
            game = new_game(self._matchups[index], seed, detail)
            scores = _play(game, fixture.bots, seed, detail)
        except Exception as error:
            seating = tuple(trial.names[entrant] for entrant in fixture.entrants)
            ledger.failures.append(Failure(number, seed, seating, f"{type(error).__name__}: {error}"))
            return None
        state, outcome = game.state, game.outcome
        assert outcome is not None
        if detail:
            observe(game, scores, fixture.entrants, ledger)
        ledger.games += 1
        ledger.actions += state.actions_taken
        ledger.played[index] += 1
        ledger.endings[outcome.reason] += 1
        for winner in outcome.winners:
            ledger.won[index, winner] += 1
        seat = fixture.entrants.index(trial.subject)
        team, won = state.players[seat].team, seat in outcome.winners
        lead = outcome.scores[seat] - max(outcome.scores[p.id] for p in state.players if p.team != team)
        ledger.margins[won, lead] += 1
        ledger.examples.setdefault((won, lead), number)
        return won


def _play(game: Game, names: tuple[str, ...], seed: int, detail: bool) -> list[list[int]]:
    """In `detail`, gives each seat's score as each round but the last ended."""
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
def _tables(catalogue: bytes, trials: bytes) -> list[_Table]:
    return [_Table(_catalogue(catalogue), trial) for trial in pickle.loads(trials)]


def play_batch(batch: Batch) -> tuple[list[Ledger], float]:
    """Plays each number in every trial. Gives a ledger for each trial, and the seconds taken."""
    tables = _tables(batch.catalogue, batch.trials)
    ledgers = [Ledger() for _ in tables]
    start = perf_counter()
    for number in batch.numbers:
        wins = [table.play(number, ledgers[place], batch.detail) for place, table in enumerate(tables)]
        for ledger, won in zip(ledgers, wins, strict=True):
            if wins[0] is not None and won is not None:
                ledger.pairs[wins[0], won] += 1
    return ledgers, perf_counter() - start
