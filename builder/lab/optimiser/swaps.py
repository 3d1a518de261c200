"""The difference between two versions of a list, cut into the smallest swaps that are legal alone."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import chain, combinations, islice
from typing import NamedTuple

from builder.army import edits
from builder.lab.optimiser.variations import places, without
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.report import Place

_MOST_CUTS_TRIED = 1500


class Swap(NamedTuple):
    """Disks and cards that leave a list, and those that come in for them."""

    leaving: tuple[Place, ...] = ()
    coming: tuple[Place, ...] = ()


def merged(swaps: Iterable[Swap]) -> Swap:
    swaps = list(swaps)
    return Swap(
        tuple(chain(*(each.leaving for each in swaps))), tuple(chain(*(each.coming for each in swaps)))
    )


def _is_hero(place: Place, catalogue: Catalogue) -> bool:
    return place.regiment is not None and catalogue.disks[place.item or ""].is_hero


def with_swaps(army: Army, swaps: Iterable[Swap], catalogue: Catalogue) -> Army:
    """Swaps that are each legal alone may break a rule together."""
    leaving, coming = merged(swaps)
    for place in leaving:
        if not _is_hero(place, catalogue):
            army = without(army, place)
    for place in coming:
        item = place.item or ""
        if place.regiment is not None:
            army = (edits.set_hero if _is_hero(place, catalogue) else edits.add_unit)(
                army, place.regiment, item
            )
        else:
            army = (edits.add_command_card if place.section == "command" else edits.add_deployment_card)(
                army, item
            )
    return army


def lined_up(before: Army, after: Army, catalogue: Catalogue, allows: Callable[[Army], bool]) -> Army:
    """`after`, with its regiments of one race in the order that is nearest to `before`."""
    old = places(before)
    races = [catalogue.disks[regiment.hero or ""].race for regiment in before.regiments]
    for first, second in combinations(range(len(races)), 2):
        if races[first] == races[second]:
            turned = edits.swap_regiments(after, first, second)
            if (places(turned) - old).total() < (places(after) - old).total() and allows(turned):
                after = turned
    return after


def split_into_swaps(
    before: Army,
    after: Army,
    catalogue: Catalogue,
    allows: Callable[[Army], bool],
    value: Callable[[str], float],
) -> list[Swap]:
    """Swaps that together make `after`. By `value`, the best new card replaces the worst old one."""
    old, new = places(before), places(after)
    leaving = sorted((old - new).elements(), key=lambda place: value(place.item or ""))
    coming = sorted((new - old).elements(), key=lambda place: -value(place.item or ""))

    def is_legal(swaps: Sequence[Swap]) -> bool:
        return allows(with_swaps(before, swaps, catalogue))

    def at(section: str, regiment: int | None = None) -> tuple[list[Place], list[Place]]:
        where = section, regiment
        return [p for p in leaving if p[:2] == where], [p for p in coming if p[:2] == where]

    def points_used(swap: Swap) -> int:
        """A hero brings points, where a unit takes them."""
        return sum(
            sign * catalogue.disks[place.item or ""].points * (-1 if _is_hero(place, catalogue) else 1)
            for sign, moved in ((-1, swap.leaving), (1, swap.coming))
            for place in moved
            if place.regiment is not None
        )

    cards_out, cards_in = at("command")
    swaps: list[Swap] = []
    for number, (was, now) in enumerate(zip(before.regiments, after.regiments, strict=True)):
        units_out, units_in = (
            [p for p in each if not _is_hero(p, catalogue)] for each in at("regiment", number)
        )
        parts = [*(Swap((place,)) for place in units_out), *(Swap((), (place,)) for place in units_in)]
        if was.hero != now.hero:
            # A hero who commands more cards, or fewer, brings those changes along.
            more = catalogue.disks[now.hero or ""].command - catalogue.disks[was.hero or ""].command
            out = [cards_out.pop() for _ in range(min(-more, len(cards_out)))]
            extra = [cards_in.pop() for _ in range(min(more, len(cards_in)))]
            hero_out, hero_in = Place("regiment", number, was.hero), Place("regiment", number, now.hero)
            parts.append(Swap((hero_out, *out), (hero_in, *extra)))
        swaps += _cut(parts, points_used, is_legal)
    for out, into in ((cards_out, cards_in), at("deployment")):
        pairs = range(max(len(out), len(into)))
        swaps += [Swap(tuple(out[n : n + 1]), tuple(into[n : n + 1])) for n in pairs]
    return _joined_until_legal(swaps, is_legal)


def _cut(
    parts: list[Swap], points_used: Callable[[Swap], int], is_legal: Callable[[Sequence[Swap]], bool]
) -> Iterator[Swap]:
    """One regiment's changes, in the smallest groups that each add something and leave the rest legal."""
    while parts:
        costs, everything = list(map(points_used, parts)), range(len(parts))
        groups = (group for size in range(1, len(parts) // 2 + 1) for group in combinations(everything, size))
        # The most even trade first: it leaves fewest points idle, and so is likeliest to be legal.
        tried = list(islice(groups, _MOST_CUTS_TRIED))
        unevenness = {group: abs(2 * sum(costs[n] for n in group) - sum(costs)) for group in tried}
        for group in sorted(tried, key=unevenness.__getitem__)[: 4 * len(parts)]:
            sides = [parts[n] for n in group], [parts[n] for n in everything if n not in group]
            if all(merged(side).coming and is_legal(side) for side in sides):
                yield from _cut(sides[0], points_used, is_legal)
                parts = sides[1]
                break
        else:
            yield merged(parts)
            return


def _joined_until_legal(swaps: list[Swap], is_legal: Callable[[Sequence[Swap]], bool]) -> list[Swap]:
    """A swap may need another, as when a unique disk moves between regiments."""
    done: list[Swap] = []
    while swaps:
        swap = swaps.pop(0)
        if is_legal([swap]) or not (swaps or done):
            done.append(swap)
            continue
        others = [*swaps, *done]
        partner = next((other for other in others if is_legal([swap, other])), others[0])
        (swaps if partner in swaps else done).remove(partner)
        swaps.insert(0, merged([swap, partner]))
    return done
