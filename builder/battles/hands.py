"""The command cards that each seat has left."""

from builder.battles.frames import Frame
from builder.battles.timeline import BattleTimeline
from builder.model.components import CommandCard


def cards_of(timeline: BattleTimeline, frame: Frame, seat: int) -> list[tuple[CommandCard, bool]]:
    """Each of a seat's cards, and whether it has been shown this round. One chosen in secret has not."""
    if timeline.session:
        cards = [card.model for card in timeline.session.game.state.players[seat].cards]
    else:
        known = timeline.catalogue.command_cards
        cards = [known[card] for card in timeline.armies[seat].command_cards if card in known]
    return [(card, frame.clock.round > 0 and place in frame.played[seat]) for place, card in enumerate(cards)]
