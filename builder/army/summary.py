"""An army in figures, and what to take out of the boxes for it."""

from collections.abc import Sequence
from typing import NamedTuple, get_args

from builder.army.collection import Component, components_needed
from builder.army.house_designs import is_house_design
from builder.army.resolved_army import ResolvedArmy, ResolvedRegiment
from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue, standing
from builder.model.components import Disk
from builder.model.vocabulary.terms import Faction, Size, Strategy

SIZES: tuple[Size, ...] = get_args(Size)
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)


class Points(NamedTuple):
    """Recruitment points spent, and to spend. `budget` is 0 for a regiment with no hero."""

    spent: int
    budget: int

    @property
    def left(self) -> int:
        """Negative when the regiment is over."""
        return self.budget - self.spent


class ArmySummary(NamedTuple):
    """The figures of the regiments that fight, without the reserve. Unknown disks and cards add nothing.

    `activations` is what the whole hand gives in a round, to set against `disks`. `initiative` is the
    bonus to that roll from unspent points. `sizes` and `strategies` have every key, in the usual order.
    """

    points: Points
    disks: int
    sizes: dict[Size, int]
    activations: int
    cards: int
    cards_allowed: int
    strategies: dict[Strategy, int]
    initiative: int
    races: tuple[str, ...]
    faction: Faction | None


class BoxPick(NamedTuple):
    """A disk or card to take out of a box. `by_army` shares the copies out, in the order of the armies."""

    entry: Component
    copies: int
    by_army: tuple[int, ...] = ()


class BoxPickList(NamedTuple):
    """What to take out of one box. `box` is a pack's id, or None for cards that have to be printed."""

    box: str | None
    name: str
    picks: tuple[BoxPick, ...]


def regiment_points(regiment: Regiment, catalogue: Catalogue, *, handicap: int = 0) -> Points:
    resolved = ResolvedArmy(Army(regiments=(regiment,)), catalogue, handicap=handicap)
    return _points(resolved, resolved.fielded[0])


def summarise(army: Army, catalogue: Catalogue, *, handicap: int = 0) -> ArmySummary:
    resolved = ResolvedArmy(army, catalogue, handicap=handicap)
    points = [_points(resolved, regiment) for regiment in resolved.fielded]
    cards = [catalogue.command_cards[card] for card in army.command_cards if card in catalogue.command_cards]
    return ArmySummary(
        points=Points(sum(p.spent for p in points), sum(p.budget for p in points)),
        disks=len(resolved.disks),
        sizes={size: sum(disk.size == size for disk in resolved.disks) for size in SIZES},
        activations=sum(card.activations for card in cards),
        cards=len(cards),
        cards_allowed=resolved.cards_allowed,
        strategies={name: sum(card.strategy == name for card in cards) for name in STRATEGIES},
        initiative=sum(max(0, p.left) for p in points),
        races=tuple(dict.fromkeys(hero.race for hero in resolved.heroes)),
        faction=next(iter(resolved.factions)) if len(resolved.factions) == 1 else None,
    )


def pick_list(army: Army, catalogue: Catalogue) -> list[BoxPickList]:
    """Box by box: heroes, then units from large to small, then cards. The reserve is provided for."""
    return joint_pick_list([army], catalogue)


def joint_pick_list(armies: Sequence[Army], catalogue: Catalogue) -> list[BoxPickList]:
    """One `pick_list` for armies that share the table. In each box, the first army's things come first."""
    picks = [BoxPick(entry, sum(needs), needs) for entry, needs in components_needed(armies, catalogue)]
    boxes: dict[str | None, list[BoxPick]] = {box: [] for box in (*catalogue.packs, None)}
    for pick in sorted(picks, key=_picking_order):
        to_print = is_house_design(pick.entry) or (
            pick.entry.origin == "house"
            and not isinstance(pick.entry, Disk)
            and standing(pick.entry) == "home-made"
        )
        box = catalogue.box_of(pick.entry)
        boxes[None if to_print or box not in boxes else box].append(pick)
    return [
        BoxPickList(box, catalogue.packs[box].name if box else "To print and cut out", tuple(picks))
        for box, picks in boxes.items()
        if picks
    ]


def _picking_order(pick: BoxPick) -> tuple[int, int, int, str]:
    army = next(number for number, copies in enumerate(pick.by_army) if copies)
    if not isinstance(pick.entry, Disk):
        return army, 2, 0, ""
    return army, 0 if pick.entry.is_hero else 1, -SIZES.index(pick.entry.size), pick.entry.name


def _points(resolved: ResolvedArmy, regiment: ResolvedRegiment) -> Points:
    return Points(regiment.totals.spent, resolved.budget(regiment.hero) if regiment.hero else 0)
