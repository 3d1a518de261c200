"""The ways through a campaign: which branch is followed, and what can be reached from where."""

from collections.abc import Collection, Iterable

from builder.model.campaign import Branch, Campaign, Chapter
from builder.scenarios.editing.seats import allies_of


def seated_sides(chapter: Chapter) -> tuple[str, ...]:
    """The side in each seat. It is short if the scenario has gained a seat."""
    return chapter.seats[: len(chapter.scenario.seats)]


def teams(chapter: Chapter) -> list[tuple[str, ...]]:
    """The sides that can win together, in the order of their seats."""
    seated = seated_sides(chapter)
    found = (
        tuple(seated[ally] for ally in allies_of(chapter.scenario, seat) if ally < len(seated))
        for seat in range(len(seated))
    )
    return list(dict.fromkeys(found))


def branch_for(chapter: Chapter, winners: Collection[str]) -> Branch | None:
    return next((branch for branch in chapter.branches if branch.winner in winners), None)


def live_branches(chapter: Chapter) -> list[Branch]:
    """Those that some result follows. One for a side that has since left the chapter is not among them."""
    return [branch for team in teams(chapter) if (branch := branch_for(chapter, team))]


def team_of(chapter: Chapter, side: str) -> tuple[str, ...]:
    return next((team for team in teams(chapter) if side in team), (side,))


def onward(campaign: Campaign) -> dict[str, list[str]]:
    """For each chapter and ending, where it can lead."""
    links: dict[str, list[str]] = {stop.id: [] for stop in campaign.stops}
    for chapter in campaign.chapters:
        targets = (branch.to for branch in live_branches(chapter))
        links[chapter.id] = list(dict.fromkeys(to for to in targets if to and to in links))
    return links


def reachable(links: dict[str, list[str]], starts: Iterable[str]) -> set[str]:
    """The `starts`, and all that lies beyond them."""
    found, waiting = set(), list(starts)
    while waiting:
        if (stop := waiting.pop()) not in found:
            found.add(stop)
            waiting += links[stop]
    return found


def loops(links: dict[str, list[str]]) -> list[list[str]]:
    """Each group of chapters that can lead round to each other, in the campaign's order."""
    beyond = {stop: reachable(links, targets) for stop, targets in links.items()}
    groups = (
        tuple(other for other in links if other in beyond[stop] and stop in beyond[other]) for stop in links
    )
    return [list(group) for group in dict.fromkeys(groups) if group]


def is_idle(chapter: Chapter) -> bool:
    """Whether the campaign goes on in just the same way, whoever wins it."""
    branches = live_branches(chapter)
    leads_one_way = len(branches) > 1 and len({branch.to for branch in branches}) == 1
    return leads_one_way and chapter.fallen_heroes == "recover" and not any(b.carries for b in branches)
