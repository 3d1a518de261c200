"""Filtering and sorting the catalogue."""

from collections.abc import Callable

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
CARD_ORDERS: dict[str, Callable[[CommandCard], str | int]] = {
    "By race": lambda card: 0,
    "By name": lambda card: card.name.casefold(),
    "Activations": lambda card: -card.activations,
    "Strategy": lambda card: card.strategy,
}
