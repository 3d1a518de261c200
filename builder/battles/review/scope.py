"""How much of a battle can be reviewed, and whose decisions may be shown."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.battles.review.findings import Unreviewable
from builder.battles.session import Diverged, Session
from builder.engine.actions import Action
from builder.engine.game import Game
from builder.english.words import join
from builder.model.battle import Battle, Contestant, StepRecord

KEEPS_SECRETS = "would give away a secret before the battle is over"


class ReviewScope(NamedTuple):
    """The battle as far as it plays, the seats to judge, and a sentence for whatever is left out."""

    session: Session
    judged: tuple[int, ...]
    notes: tuple[str, ...]


def open_seats(game: Game, contestants: Sequence[Contestant]) -> tuple[int, ...]:
    """The seats whose best moves give nothing away to the people playing, as `game` now stands."""
    state = game.state
    hiding = {disk.owner for disk in state.disks if state.is_hidden(disk)}
    people = [seat for seat, who in enumerate(contestants) if not who.bot]
    return tuple(
        player.id
        for player in state.players
        if game.outcome is not None
        or people in ([], [player.id])
        or not (player.id in hiding or any(objective.secret for objective in player.objectives))
    )


def _has_begun(steps: Sequence[StepRecord]) -> bool:
    """Whether anything has been decided since set-up."""
    return any(event.kind == "round" for step in steps[:-1] for event in step.events)


def review_scope(battle: Battle) -> ReviewScope:
    """Raises `Unreviewable` if no round of the battle can be played again."""
    notes = []
    try:
        session = Session.resume(battle)
    except Diverged as error:
        if not _has_begun(battle.steps[: error.step]):
            raise Unreviewable(f"A review has to play the battle again. {error}") from error
        session = Session.resume(battle, error.step - 1)
        notes.append(
            f"The review stops in round {session.game.state.round}, where this battle no longer plays as it "
            "was recorded."
        )
    if not _has_begun(session.steps):
        raise Unreviewable("There is nothing to review yet: play has not begun in this battle.")
    judged = open_seats(session.game, () if battle.result else session.contestants)
    if len(judged) < len(session.contestants):
        names = [session.names.player(s).name for s in range(len(session.contestants)) if s not in judged]
        notes.append(f"The decisions of {join(names)} are left out, as that {KEEPS_SECRETS}.")
    if any(step.action and Action(*step.action).is_edit for step in session.steps):
        notes.append("Changes made by hand in the sandbox are not judged, and do not count as luck.")
    return ReviewScope(session, judged, tuple(notes))
