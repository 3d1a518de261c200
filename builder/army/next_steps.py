"""Telling what a half-built army still lacks from what it has wrong."""

from builder.army.addition_preview import AdditionPreview
from builder.army.resolved_army import ResolvedArmy
from builder.model.report import Fault, Place


def is_next_step(fault: Fault, resolved: ResolvedArmy, preview: AdditionPreview) -> bool:
    """Whether more picks alone would mend the error, with nothing put back."""
    army, regiment = resolved.army, fault.place.regiment
    match fault.code:
        case "small-units" if regiment is not None:
            return preview.can_balance(regiment)
        case "regiment-count" if regiment is not None:
            return fault.place.item is None
        case "card-count":
            return len(army.command_cards) < resolved.cards_allowed
        case "deployment" if fault.place == Place("deployment"):
            return len(army.deployment_cards) < len(resolved.fielded)
    return False
