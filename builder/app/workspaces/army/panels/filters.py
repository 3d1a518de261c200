"""Filtering and sorting the catalogue, and summing up a row of it."""

from collections.abc import Callable

from builder.army.collection import Component
from builder.army.house_designs import is_house_design
from builder.english.components import card_lines, keyword_names, zone_line
from builder.lab.worth.figures import Worth
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, Disk

KINDS: dict[str, Callable[[Disk], bool]] = {
    "All kinds": lambda disk: True,
    "Heroes": lambda disk: disk.is_hero,
    "Units": lambda disk: not disk.is_hero,
    "Small": lambda disk: disk.size == "small",
    "Medium": lambda disk: disk.size == "medium",
    "Large": lambda disk: disk.size == "large",
    "Elite": lambda disk: disk.is_elite,
    "Ranged": lambda disk: bool(disk.ranged),
    "Casters": lambda disk: "caster" in disk.traits,
}
DISK_ORDERS: dict[str, Callable[[Disk], str | int]] = {
    "By race": lambda disk: 0,
    "By name": lambda disk: disk.name.casefold(),
    "Cheapest": lambda disk: disk.points,
    "Dearest": lambda disk: -disk.points,
    "Movement": lambda disk: -(disk.movement or 0),
    "Attack": lambda disk: -(disk.attack or 0),
    "Counter": lambda disk: -(disk.counter or 0),
    "Toughness": lambda disk: -disk.toughness,
}
WORTH_ORDERS: dict[str, Callable[[Worth], float]] = {
    "Worth": lambda worth: -worth.value,
    "Best value": lambda worth: -worth.bargain,
}
CARD_ORDERS: dict[str, Callable[[CommandCard], str | int]] = {
    "By race": lambda card: 0,
    "By name": lambda card: card.name.casefold(),
    "Activations": lambda card: -card.activations,
    "Strategy": lambda card: card.strategy,
}


def summary_line(piece: Component, catalogue: Catalogue) -> str:
    """What a row of the list view says under the name."""
    if isinstance(piece, Disk):
        marks = (
            "Hero" if piece.is_hero else "Elite" if piece.is_elite else "",
            "Ranged" if piece.ranged else "",
        )
        return ", ".join(filter(None, (piece.size.capitalize(), *marks, *keyword_names(piece, catalogue))))
    kind = piece.strategy.capitalize() if isinstance(piece, CommandCard) else zone_line(piece)
    design = "House design" if is_house_design(piece) else ""
    return " · ".join(filter(None, (design, kind, *card_lines(piece, catalogue))))
