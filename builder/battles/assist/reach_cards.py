"""The command cards that could let an enemy get at a disk that it otherwise cannot."""

from builder.engine.phases.turns import StartTurn
from builder.engine.state import GameState
from builder.model.vocabulary import effects as e

_KEYWORDS = ("mobile", "flying", "strider", "relentless", "stalwart", "magic")


def _adds_reach(effect: e.Instant | e.Lasting) -> bool:
    match effect:
        case e.StatChange():
            return effect.stat == "movement" and effect.by > 0
        case e.Keyword():
            return effect.name in _KEYWORDS
        case e.Special():
            return effect.rule in ("longer-shots", "longer-magic")
        case e.Token():
            return effect.change == "ready"
    return isinstance(effect, e.Flip | e.PassActivation)


def reach_cards(state: GameState, team: int) -> list[str]:
    """The names of those that a team's enemies have in hand, or have shown and are waiting to play."""
    shown = [(task.player, task.card) for task in state.stack if isinstance(task, StartTurn)]
    held = [(player.id, card) for player in state.players for card in player.hand]
    cards = [
        state.players[seat].cards[card].model
        for seat, card in (*shown, *held)
        if state.players[seat].team != team and not state.players[seat].out
    ]
    return sorted(
        {card.name for card in cards if any(_adds_reach(each) for a in card.abilities for each in a.effects)}
    )
