"""The process that does the table's long sums, on a copy of the game that it keeps in step by actions.

A thread would stall the window, as compiled code never lets go of the interpreter. Requests are pickled to
its input, and each answer is a line of JSON. It ends when its input closes, so it cannot outlive the app.
"""

import json
import pickle
import sys
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

from builder.bots.roster import make_bot
from builder.engine.actions import Action
from builder.engine.game import Game, new_game
from builder.engine.matchup import Matchup
from builder.lab.branching import TooManyOutcomes

Fields = tuple[Any, ...]


def plan(game: Game, bot: str, seed: int) -> list[Action]:
    """A hint: the next action and, if that starts a move, the rest of it. It knows of no dice to come."""
    seat = game.state.asked().id
    game, adviser = game.view(seat), make_bot(bot, seed, seat)
    actions: list[Action] = []
    while True:
        actions.append(adviser.decide(game))
        is_reply = bool(actions[1:]) and game.decision is not None and game.decision.kind == "confirm"
        if actions[-1].kind not in ("activate", "flip") and not is_reply:
            return actions
        game.apply(actions[-1])
        if game.decision is None or game.decision.kind not in ("activation", "confirm"):
            return actions
        if actions[-1].kind == "flip" and adviser.decide(game).kind not in ("flip", "done"):
            return actions


class Mirror:
    def __init__(self, catalogue: Any, scenario: Any, armies: Any, seed: int, sandbox: bool) -> None:
        self.seed = seed
        self.start = new_game(Matchup(catalogue, scenario, armies), seed, False, sandbox)
        self.game = self.start.copy()
        self.played: list[Fields] = []

    def answer(self, moves: list[Fields], question: str, detail: Any) -> object:
        if moves[: len(self.played)] != self.played:
            self.game, self.played = self.start.copy(), []
        for move in moves[len(self.played) :]:
            self.game.apply(Action(*move))
        self.played = moves
        if question == "odds":
            return self._odds([Action(*fields) for fields in detail])
        if question == "hint":
            return [action.fields() for action in plan(self.game, detail, self.seed)]
        return make_bot(detail, self.seed, self.game.state.asked().id).decide(self.game.copy()).fields()

    def _odds(self, actions: Sequence[Action]) -> object:
        from builder.lab.odds_summary import Forecast, forecast

        try:
            return forecast(self.game, actions)
        except TooManyOutcomes as error:
            return Forecast([str(error)], [])


def serve() -> None:
    with suppress(EOFError, BrokenPipeError, KeyboardInterrupt):
        mirror = Mirror(*pickle.load(sys.stdin.buffer))
        while True:
            print(json.dumps(mirror.answer(*pickle.load(sys.stdin.buffer))), flush=True)


if __name__ == "__main__":
    serve()
