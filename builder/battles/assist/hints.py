"""Planning a hint: what a bot would do in the deciding player's place."""

from builder.bots.roster import make_bot
from builder.engine.actions import Action
from builder.engine.game import Game

HINT_BOT = "strong"


def plan_hint(game: Game, seed: int, bot: str = HINT_BOT) -> list[Action]:
    """The next action and, if that starts a move, the rest of it.

    The bot sees only what the player sees, so a hint gives away no secret and no dice to come.
    """
    seat = game.state.deciding_player().id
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
