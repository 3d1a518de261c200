"""Every fault of a campaign, at once."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from builder.campaigns import routes
from builder.campaigns.staging import check_muster, chosen_armies, stage
from builder.campaigns.standing import standing_of
from builder.campaigns.words import landmarks, place_name, side_names, stop_title
from builder.engine.specs.components import Unplayable
from builder.english.words import counted, join
from builder.model.campaign import Campaign, Chapter, PlaceTaken
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.report import Fault, Report
from builder.packs.pairing import catalogue_for
from builder.scenarios.checks import find_faults


class CampaignFault(NamedTuple):
    """An error or a warning. `stop` is the chapter or ending where it is mended, if there is one.

    One that is `in_play` is about the results or the next armies, and not about how the campaign is written.
    """

    code: str
    message: str
    stop: str = ""
    is_error: bool = True
    in_play: bool = False


_MOST_NAMED = 4
Faults = Iterator[CampaignFault]
# Typing a story changes the campaign at every key, and none of its scenarios.
_scenario_faults = lru_cache(maxsize=128)(find_faults)


def campaign_faults(
    campaign: Campaign, catalogue: Catalogue, collection: Collection | None = None
) -> list[CampaignFault]:
    """Errors first. With a `collection`, what it lacks for a chapter is a warning."""
    found = [*_route_faults(campaign), *_place_faults(campaign, catalogue)]
    for chapter in campaign.chapters:
        found += _chapter_faults(campaign, chapter, catalogue, collection)
    found += _play_faults(campaign, catalogue)
    return sorted(dict.fromkeys(found), key=lambda fault: not fault.is_error)


def check_campaign(campaign: Campaign, catalogue: Catalogue, collection: Collection | None = None) -> Report:
    found = campaign_faults(campaign, catalogue, collection)
    return Report(
        tuple(Fault(each.code, each.message) for each in found if each.is_error),
        tuple(Fault(each.code, each.message) for each in found if not each.is_error),
    )


def _route_faults(campaign: Campaign) -> Faults:
    if not campaign.chapters:
        yield CampaignFault("no-chapters", "The campaign has no chapters: add one")
        return
    titles = {stop.id: f"“{stop_title(stop)}”" for stop in campaign.stops}
    links = routes.onward(campaign)
    reached = routes.reachable(links, [campaign.chapters[0].id])
    for stop in campaign.stops:
        if stop.id not in reached:
            noun = "chapter" if isinstance(stop, Chapter) else "ending"
            message = f"The {noun} {titles[stop.id]} can never be reached: lead a victory to it, or remove it"
            yield CampaignFault("unreachable", message, stop.id, is_error=False)
    for loop in routes.loops(links):
        more = [f"{len(loop) - _MOST_NAMED} more"] if len(loop) > _MOST_NAMED else []
        named = join([*(titles[stop] for stop in loop[:_MOST_NAMED]), *more])
        if any(ending.id in routes.reachable(links, loop) for ending in campaign.endings):
            message = f"{named} can come round again and again, so the campaign has no set length"
            yield CampaignFault("loop", message, loop[0], is_error=False)
        else:
            message = f"{named} can only come round again and again: lead a victory to an ending"
            yield CampaignFault("endless-loop", message, loop[0])
    for ending in campaign.endings:
        if ending.winner and campaign.side(ending.winner) is None:
            message = f"The ending {titles[ending.id]} is won by a side that is not in the campaign"
            yield CampaignFault("unknown-side", message, ending.id)


def _place_faults(campaign: Campaign, catalogue: Catalogue) -> Faults:
    branches = [branch for chapter in campaign.chapters for branch in routes.live_branches(chapter)]
    taken = {carry.place for branch in branches for carry in branch.carries if isinstance(carry, PlaceTaken)}
    for place in campaign.places:
        name = place_name(campaign, place.id)
        if place.held_by and campaign.side(place.held_by) is None:
            yield CampaignFault("unknown-side", f"{name} is held by a side that is not in the campaign")
        elif not place.held_by and place.id not in taken:
            message = f"No one ever holds {name}: give it a holder, or let a victory take it"
            yield CampaignFault("idle-place", message, is_error=False)
        for chapter in campaign.chapters:
            known = catalogue_for(chapter.scenario, catalogue).disks
            for disk in (each for each in place.disks if each not in known):
                message = (
                    f"{name} brings the disk “{disk}”, which no active pack has: add or switch on its pack"
                )
                yield CampaignFault("unknown", message)


def _chapter_faults(
    campaign: Campaign, chapter: Chapter, catalogue: Catalogue, collection: Collection | None
) -> Faults:
    title = f"“{stop_title(chapter)}”"

    def fault(code: str, message: str, *, is_error: bool = True) -> CampaignFault:
        return CampaignFault(code, message, chapter.id, is_error)

    for team in routes.teams(chapter):
        branch, whose = (
            routes.branch_for(chapter, team),
            f"A victory for {side_names(campaign, team)} in {title}",
        )
        if branch is None or branch.to is None:
            yield fault("dangling", f"{whose} leads nowhere: choose a chapter or an ending")
        elif campaign.stop(branch.to) is None:
            yield fault("dangling", f"{whose} leads to “{branch.to}”, which is not in the campaign")
        for carry in branch.carries if branch else ():
            if isinstance(carry, PlaceTaken) and campaign.place(carry.place) is None:
                yield fault(
                    "dangling", f"{whose} takes the place “{carry.place}”, which is not in the campaign"
                )
    for each in _scenario_faults(chapter.scenario, catalogue, collection, landmarks(campaign, chapter)):
        message = "A secret objective cannot be met" if each.secret and each.is_error else each.message
        yield fault(each.code, f"{title}: {message}", is_error=each.is_error)
    seated = {side for side in routes.seated_sides(chapter) if campaign.side(side)}
    if len(seated) < len(chapter.scenario.seats):
        yield fault("seats", f"Each seat of {title} needs a side of its own")


def _play_faults(campaign: Campaign, catalogue: Catalogue) -> Faults:
    standing = standing_of(campaign)
    if standing.stray:
        message = (
            f"The last {counted(standing.stray, 'result')} cannot follow from the chapters as they now are: "
            "put the chapters back, or take back what does not fit"
        )
        yield CampaignFault("stray-results", message, in_play=True)
    if not isinstance(standing.at, Chapter):
        return
    try:
        staged = stage(campaign, standing.at, standing.fortunes, catalogue, chosen_armies(campaign))
    except Unplayable as error:
        yield CampaignFault("seats", str(error).rstrip("."), standing.at.id)
        return
    for muster in staged.musters:
        if muster.army and (muster.is_chosen or muster.army != standing.at.scenario.seats[muster.seat].army):
            whose = f"The army of {side_names(campaign, [muster.side])} for “{stop_title(standing.at)}”"
            for each in check_muster(staged, muster, catalogue).errors:
                yield CampaignFault(each.code, f"{whose}: {each.message}", standing.at.id, in_play=True)
