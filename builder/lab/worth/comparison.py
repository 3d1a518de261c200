"""A disk beside the published ones: those most like it, and whether its points are out of line."""

from collections.abc import Callable
from functools import lru_cache

from builder.english.words import counted
from builder.lab.worth.figures import Worth
from builder.lab.worth.proving_ground import published_entries
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.model.report import Fault, Place
from builder.model.vocabulary.effects import is_drawback
from builder.packs.checks import entry_key

WorthOf = Callable[[Disk], Worth | None]
# Published disks are often a point or two out, so only a wider gap is a fault.
_FAR_OUT = 2


def _peers(disk: Disk, catalogue: Catalogue) -> list[Disk]:
    return [other for other in _published_disks(catalogue, disk.is_hero) if other.id != disk.id]


@lru_cache(maxsize=4)
def _published_disks(catalogue: Catalogue, heroes: bool) -> list[Disk]:
    return [
        each for each in published_entries(catalogue) if isinstance(each, Disk) and each.is_hero == heroes
    ]


def _stats(disk: Disk) -> tuple[int, ...]:
    return disk.movement or 0, disk.attack or 0, disk.counter or 0, disk.toughness, 3 * disk.stamina


def nearest_published(disk: Disk, catalogue: Catalogue, worth_of: WorthOf, count: int = 3) -> list[Disk]:
    """The published heroes or units that are most like it in stats, size, arms and worth."""
    worth, keywords = worth_of(disk), {keyword.name for keyword in disk.keywords}

    def distance(other: Disk) -> float:
        stats = sum(abs(ours - theirs) for ours, theirs in zip(_stats(disk), _stats(other), strict=True))
        kind = (disk.size != other.size) + 3 * (bool(disk.ranged) != bool(other.ranged))
        extras = len(keywords ^ {keyword.name for keyword in other.keywords})
        # After a change of rules, its printed points stand in until it has been measured again.
        its_value = its_worth.value if (its_worth := worth_of(other)) else other.points
        return stats + kind + extras + (abs(worth.value - its_value) if worth else 0)

    return sorted(_peers(disk, catalogue), key=distance)[:count]


def _outclasses(disk: Disk, other: Disk) -> bool:
    """Whether it has all that the other has and better stats, and no keyword that holds it back."""
    ours, theirs = _stats(disk), _stats(other)
    return (
        disk.size == other.size
        and ours != theirs
        and all(one >= its for one, its in zip(ours, theirs, strict=True))
        and set(disk.played_abilities) >= set(other.played_abilities)
        and set(disk.ranged) >= set(other.ranged)
        and set(disk.keywords) >= {keyword for keyword in other.keywords if not is_drawback(keyword)}
        and not any(is_drawback(keyword) and keyword not in other.keywords for keyword in disk.keywords)
    )


def fair_points(worth: Worth) -> int:
    """The whole number to print on the disk."""
    return min(99, max(1, round(worth.fair)))


def cost_fault(disk: Disk, catalogue: Catalogue, worth: Worth | None) -> Fault | None:
    """Why its points are far from fair. Until it is measured, only a plainly cheap unit has one."""
    points = counted(disk.points, "point")
    if worth:
        if abs(worth.bargain) <= worth.margin + _FAR_OUT or fair_points(worth) == disk.points:
            return None
        verb = "recruits" if disk.is_hero else "costs"
        complaint = f"{verb} {points}, but about {fair_points(worth)} would be fair"
    else:
        dearer = [
            d for d in _peers(disk, catalogue) if d.points >= disk.points + _FAR_OUT and _outclasses(disk, d)
        ]
        if disk.is_hero or not dearer:
            return None
        rival = max(dearer, key=lambda other: other.points)
        complaint = f"costs {points}, but has better stats than {rival.name} at {rival.points}"
    return Fault("cost", f"{disk.name} {complaint}", Place(item=entry_key(disk)))


def fair_sentence(worth: Worth) -> str:
    points = counted(fair_points(worth), "point")
    if not worth.disk.is_hero:
        return (
            f"A fair cost is {points}."
            if worth.fair > 0
            else "Our bots do no better with it than without it."
        )
    if worth.fair > 0 and fair_points(worth) == worth.disk.points:
        return f"It is fair at {points}."
    return (
        f"It would be fair if it recruited {points}."
        if worth.fair > 0
        else "It is too strong even with no units."
    )
