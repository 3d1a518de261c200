"""An army in figures, and what to take out of the boxes for it."""

from collections import Counter
from typing import NamedTuple, get_args

from builder.army.collection import disks_needed
from builder.army.resolved_army import Muster, MusteredRegiment
from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, DeploymentCard, Disk
from builder.model.terms import Faction, Size, Strategy

SIZES: tuple[Size, ...] = get_args(Size)
STRATEGIES: tuple[Strategy, ...] = get_args(Strategy)


class Points(NamedTuple):
    """`budget` is 0 for a regiment with no hero."""

    spent: int
    budget: int

    @property
    def left(self) -> int:
        """Negative when the regiment is over."""
        return self.budget - self.spent


class Glance(NamedTuple):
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


class Pick(NamedTuple):
    entry: Disk | CommandCard | DeploymentCard
    copies: int


class BoxPicks(NamedTuple):
    """`box` is a pack's id, or None for cards of a house design, which are in nobody's box."""

    box: str | None
    name: str
    picks: tuple[Pick, ...]


def regiment_points(regiment: Regiment, catalogue: Catalogue, *, handicap: int = 0) -> Points:
    muster = Muster(Army(regiments=(regiment,)), catalogue, handicap=handicap)
    return _points(muster, muster.fielded[0])


def at_a_glance(army: Army, catalogue: Catalogue, *, handicap: int = 0) -> Glance:
    muster = Muster(army, catalogue, handicap=handicap)
    points = [_points(muster, regiment) for regiment in muster.fielded]
    cards = [catalogue.command_cards[card] for card in army.command_cards if card in catalogue.command_cards]
    return Glance(
        points=Points(sum(p.spent for p in points), sum(p.budget for p in points)),
        disks=len(muster.disks),
        sizes={size: sum(disk.size == size for disk in muster.disks) for size in SIZES},
        activations=sum(card.activations for card in cards),
        cards=len(cards),
        cards_allowed=muster.cards_allowed,
        strategies={name: sum(card.strategy == name for card in cards) for name in STRATEGIES},
        initiative=sum(max(0, p.left) for p in points),
        races=tuple(dict.fromkeys(hero.race for hero in muster.heroes)),
        faction=next(iter(muster.factions)) if len(muster.factions) == 1 else None,
    )


def pick_list(army: Army, catalogue: Catalogue) -> list[BoxPicks]:
    """Box by box: heroes, then units from large to small, then cards. The reserve is provided for."""
    disks = [(catalogue.disks[d], copies) for d, copies in disks_needed(army).items() if d in catalogue.disks]
    disks.sort(key=lambda pick: (not pick[0].is_hero, -SIZES.index(pick[0].size), pick[0].name))
    wanted: list[tuple[Disk | CommandCard | DeploymentCard | None, int]] = [*disks]
    wanted += [(catalogue.command_cards.get(card), n) for card, n in Counter(army.command_cards).items()]
    wanted += [(catalogue.deployment_card(card), n) for card, n in Counter(army.deployment_cards).items()]
    boxes: dict[str | None, list[Pick]] = {box: [] for box in (*catalogue.packs, None)}
    for entry, copies in wanted:
        if entry:
            to_print = entry.origin == "house" and not isinstance(entry, Disk)
            box = catalogue.box_of(entry)
            boxes[None if to_print or box not in boxes else box].append(Pick(entry, copies))
    return [
        BoxPicks(box, catalogue.packs[box].name if box else "To print and cut out", tuple(picks))
        for box, picks in boxes.items()
        if picks
    ]


def _points(muster: Muster, regiment: MusteredRegiment) -> Points:
    return Points(regiment.tally.spent, muster.budget(regiment.hero) if regiment.hero else 0)
