"""Where a campaign stands, worked out from its results."""

from collections.abc import Iterator
from typing import NamedTuple

from builder.campaigns.routes import branch_for, seated_sides
from builder.model.campaign import (
    Branch,
    Campaign,
    Chapter,
    ChapterResult,
    Ending,
    PlaceTaken,
    PointsBonus,
    Recipient,
    VeteranReward,
)


class Veteran(NamedTuple):
    """A disk and the reward that it has earned."""

    disk: str
    reward: VeteranReward


class Fortunes(NamedTuple):
    """All that one side carries into its next battle. Heroes and places go by id."""

    next_points: int = 0
    lasting_points: int = 0
    wounded: tuple[str, ...] = ()
    absent: tuple[str, ...] = ()
    dead: tuple[str, ...] = ()
    veterans: tuple[Veteran, ...] = ()
    places: tuple[str, ...] = ()

    @property
    def missing(self) -> tuple[str, ...]:
        """The heroes that it cannot field."""
        return (*self.absent, *self.dead)


class PlayedChapter(NamedTuple):
    """A chapter, its result, and the branch that this took."""

    chapter: Chapter
    result: ChapterResult
    branch: Branch


class Standing(NamedTuple):
    """`at` is the chapter to be played or the ending that was reached; None if the way on is missing.

    `stray` counts the last results, which no longer fit the campaign as it is now written.
    """

    at: Chapter | Ending | None
    fortunes: dict[str, Fortunes]
    played: tuple[PlayedChapter, ...] = ()
    stray: int = 0


def opening(campaign: Campaign) -> Standing:
    """Before the first battle."""
    fortunes = {
        side.id: Fortunes(places=tuple(place.id for place in campaign.places if place.held_by == side.id))
        for side in campaign.sides
    }
    return Standing(next(iter(campaign.chapters), None), fortunes)


def standing_of(campaign: Campaign) -> Standing:
    standing = opening(campaign)
    for done, result in enumerate(campaign.results):
        if (later := after(campaign, standing, result)) is None:
            return standing._replace(stray=len(campaign.results) - done)
        standing = later
    return standing


def recipients(chapter: Chapter, winners: tuple[str, ...], who: Recipient) -> list[str]:
    return [side for side in dict.fromkeys(seated_sides(chapter)) if (side in winners) == (who == "winner")]


def rewards_due(chapter: Chapter, winners: tuple[str, ...]) -> Iterator[tuple[str, VeteranReward]]:
    """Each side that is to choose a veteran after that result, with the reward."""
    branch = branch_for(chapter, winners)
    for carry in branch.carries if branch else ():
        if isinstance(carry, VeteranReward):
            yield from ((side, carry) for side in recipients(chapter, winners, carry.who))


def after(campaign: Campaign, standing: Standing, result: ChapterResult) -> Standing | None:
    """The standing once a result is entered. None unless it is one that the next chapter can have."""
    chapter = standing.at
    if not isinstance(chapter, Chapter) or chapter.id != result.chapter:
        return None
    fought = seated_sides(chapter)
    branch = branch_for(chapter, result.winners)
    if branch is None or not set(result.winners) <= set(fought) <= set(standing.fortunes):
        return None
    fortunes = dict(standing.fortunes)
    for side in fought:
        fallen = tuple(dict.fromkeys(each.disk for each in result.fallen if each.side == side))
        fortunes[side] = _after_battle(standing.fortunes[side], chapter, fallen)
    for carry in branch.carries:
        takers = recipients(chapter, result.winners, carry.who)
        for side, had in fortunes.items():
            if isinstance(carry, PlaceTaken):
                kept = tuple(place for place in had.places if place != carry.place)
                fortunes[side] = had._replace(places=(*kept, carry.place) if side in takers else kept)
            elif isinstance(carry, PointsBonus) and side in takers:
                fortunes[side] = _with_points(had, carry)
    choices = list(result.promotions)
    for side, reward in rewards_due(chapter, result.winners):
        choice = next((each for each in choices if (each.side, each.title) == (side, reward.title)), None)
        if choice and choice.disk not in fortunes[side].dead:
            choices.remove(choice)
            veterans = (*fortunes[side].veterans, Veteran(choice.disk, reward))
            fortunes[side] = fortunes[side]._replace(veterans=veterans)
    played = (*standing.played, PlayedChapter(chapter, result, branch))
    return Standing(campaign.stop(branch.to), fortunes, played)


def _after_battle(had: Fortunes, chapter: Chapter, fallen: tuple[str, ...]) -> Fortunes:
    """What was for one battle has now been had, and the fallen meet their fate."""
    fate = chapter.fallen_heroes
    dead = tuple(dict.fromkeys((*had.dead, *fallen))) if fate == "dead" else had.dead
    return had._replace(
        next_points=0,
        wounded=fallen if fate == "wounded" else (),
        absent=fallen if fate == "absent" else (),
        dead=dead,
        veterans=tuple(veteran for veteran in had.veterans if veteran.disk not in dead),
    )


def _with_points(had: Fortunes, bonus: PointsBonus) -> Fortunes:
    if bonus.lasts == "campaign":
        return had._replace(lasting_points=had.lasting_points + bonus.points)
    return had._replace(next_points=had.next_points + bonus.points)
