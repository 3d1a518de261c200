"""How a game ended."""

from typing import final

from builder.model.battle_kinds import OutcomeReason


@final
class Outcome:
    """The end of a game. `winners` are the winning team's seats; `scores` has each seat's team's points."""

    def __init__(
        self, winners: tuple[int, ...], scores: tuple[int, ...], rounds: int, reason: OutcomeReason
    ) -> None:
        self.winners = winners
        self.winner = winners[0]
        self.scores = scores
        self.rounds = rounds
        self.reason: OutcomeReason = reason
