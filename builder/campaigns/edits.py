"""Changes to a campaign. Each returns a new one, and allows a faulty one: checks report and never block."""

from collections.abc import Iterable
from itertools import count
from typing import Any

from builder.campaigns.routes import branch_for, live_branches, seated_sides, team_of, teams
from builder.model.army import Army
from builder.model.campaign import (
    Branch,
    Campaign,
    CampaignSide,
    Chapter,
    ChapterResult,
    Ending,
    HeldPlace,
    PlaceTaken,
    SideArmy,
)
from builder.model.scenario import Scenario


def new_campaign() -> Campaign:
    """Two sides, and an ending for each."""
    sides = (CampaignSide(id="side-1", name="Order"), CampaignSide(id="side-2", name="Destruction"))
    endings = tuple(
        Ending(id=f"ending-{number}", title=title, winner=side.id)
        for number, (side, title) in enumerate(
            zip(sides, ("The Land Is Saved", "The Land Burns"), strict=True), 1
        )
    )
    return Campaign(sides=sides, endings=endings)


def _free_id(noun: str, taken: Iterable[str | None]) -> str:
    used = set(taken)
    return next(name for number in count(1) if (name := f"{noun}-{number}") not in used)


def _stop_ids(campaign: Campaign) -> list[str | None]:
    """Also those that only a result or a branch still names, which a newcomer must not inherit."""
    linked = (branch.to for chapter in campaign.chapters for branch in chapter.branches)
    return [*(stop.id for stop in campaign.stops), *(each.chapter for each in campaign.results), *linked]


def with_stop(campaign: Campaign, stop: Chapter | Ending) -> Campaign:
    """With the chapter or ending of that id replaced."""
    return campaign.but(
        chapters=tuple(stop if each.id == stop.id else each for each in campaign.chapters),
        endings=tuple(stop if each.id == stop.id else each for each in campaign.endings),
    )


def with_new_chapter(campaign: Campaign, scenario: Scenario, after: Chapter | None = None) -> Campaign:
    """The new chapter comes last, and each side's win in it leads to that side's ending.

    It follows the chapter `after`: on its branches that lead nowhere or, if there are none, to an ending.
    """
    new_id = _free_id("chapter", _stop_ids(campaign))
    if after:
        ways = {team: (branch_for(after, team) or Branch(winner=team[0])) for team in teams(after)}
        leads = {team: campaign.stop(branch.to) for team, branch in ways.items()}
        loose = [team for team, stop in leads.items() if stop is None]
        for team in loose or [team for team, stop in leads.items() if isinstance(stop, Ending)]:
            after = with_branch(after, ways[team].but(to=new_id))
        campaign = with_stop(campaign, after)
    title = scenario.name.strip() or f"Chapter {len(campaign.chapters) + 1}"
    campaign = campaign.but(
        chapters=(*campaign.chapters, Chapter(id=new_id, title=title, seats=(), scenario=scenario))
    )
    return with_scenario(campaign, campaign.chapters[-1], scenario)


def with_scenario(campaign: Campaign, chapter: Chapter, scenario: Scenario) -> Campaign:
    """A new seat gets a side that has none, made if need be, and a branch to its ending."""
    while len(campaign.sides) < len(scenario.seats):
        campaign = with_new_side(campaign)
    seats = (*chapter.seats, *(side.id for side in campaign.sides if side.id not in chapter.seats))
    changed = chapter.but(scenario=scenario, seats=seats[: len(scenario.seats)])
    for team in teams(changed):
        if branch_for(changed, team) is None:
            ending = next((each.id for each in campaign.endings if each.winner in team), None)
            changed = with_branch(changed, Branch(winner=team[0], to=ending))
    return with_stop(campaign, changed)


def with_branch(chapter: Chapter, branch: Branch) -> Chapter:
    """In place of the one that its winner's victory followed."""
    old = branch_for(chapter, team_of(chapter, branch.winner))
    if old:
        return chapter.but(branches=tuple(branch if each is old else each for each in chapter.branches))
    return chapter.but(branches=(*live_branches(chapter), branch))


def with_side_seated(chapter: Chapter, seat: int, side: str) -> Chapter:
    """If that side has another seat, the two change places."""
    seats = list(seated_sides(chapter))
    if seat >= len(seats):
        return chapter if side in seats else chapter.but(seats=(*seats, side))
    seats = [seats[seat] if each == side else each for each in seats]
    seats[seat] = side
    return chapter.but(seats=tuple(seats))


def with_first(campaign: Campaign, chapter: Chapter) -> Campaign:
    return campaign.but(chapters=(chapter, *(each for each in campaign.chapters if each.id != chapter.id)))


def with_new_ending(campaign: Campaign) -> Campaign:
    ending = Ending(id=_free_id("ending", _stop_ids(campaign)), title="Another ending")
    return campaign.but(endings=(*campaign.endings, ending))


def without_stop(campaign: Campaign, gone: Chapter | Ending) -> Campaign:
    """The branches that led there go on to where it led, if that is one place, and otherwise nowhere."""
    beyond = {branch.to for branch in live_branches(gone)} - {gone.id} if isinstance(gone, Chapter) else set()
    instead = beyond.pop() if len(beyond) == 1 else None

    def relinked(chapter: Chapter) -> Chapter:
        return chapter.but(
            branches=tuple(b.but(to=instead) if b.to == gone.id else b for b in chapter.branches)
        )

    return campaign.but(
        chapters=tuple(relinked(each) for each in campaign.chapters if each.id != gone.id),
        endings=tuple(each for each in campaign.endings if each.id != gone.id),
    )


def with_new_side(campaign: Campaign) -> Campaign:
    side_id = _free_id("side", (side.id for side in campaign.sides))
    return campaign.but(
        sides=(*campaign.sides, CampaignSide(id=side_id, name=f"Side {len(campaign.sides) + 1}"))
    )


def with_side(campaign: Campaign, side_id: str, **changes: Any) -> Campaign:
    return campaign.but(sides=tuple(s.but(**changes) if s.id == side_id else s for s in campaign.sides))


def without_side(campaign: Campaign, side_id: str) -> Campaign:
    """For a side that has a seat in no chapter. Its endings become draws, and its places nobody's."""
    return campaign.but(
        sides=tuple(side for side in campaign.sides if side.id != side_id),
        places=tuple(p.but(held_by=None) if p.held_by == side_id else p for p in campaign.places),
        endings=tuple(e.but(winner=None) if e.winner == side_id else e for e in campaign.endings),
    )


def with_new_place(campaign: Campaign) -> Campaign:
    place_id = _free_id("place", (place.id for place in campaign.places))
    place = HeldPlace(id=place_id, name=f"Place {len(campaign.places) + 1}", head_start=1)
    return campaign.but(places=(*campaign.places, place))


def without_place(campaign: Campaign, place_id: str) -> Campaign:
    """No branch hands it over any more."""

    def without(branch: Branch) -> Branch:
        kept = (
            each for each in branch.carries if not (isinstance(each, PlaceTaken) and each.place == place_id)
        )
        return branch.but(carries=tuple(kept))

    return campaign.but(
        places=tuple(place for place in campaign.places if place.id != place_id),
        chapters=tuple(each.but(branches=tuple(map(without, each.branches))) for each in campaign.chapters),
    )


def with_next_army(campaign: Campaign, side_id: str, army: Army | None) -> Campaign:
    """With None, the side goes back to its usual list. One that has no usual list keeps this as that."""
    if army and (side := campaign.side(side_id)) and side.army is None:
        campaign = with_side(campaign, side_id, army=army)
    others = tuple(each for each in campaign.next_armies if each.side != side_id)
    return campaign.but(next_armies=(*others, SideArmy(side=side_id, army=army)) if army else others)


def with_result(campaign: Campaign, result: ChapterResult) -> Campaign:
    """The result keeps the armies that were chosen for it."""
    return campaign.but(results=(*campaign.results, result.but(armies=campaign.next_armies)), next_armies=())


def taken_back(campaign: Campaign, kept: int) -> Campaign:
    """With only its first `kept` results. The chapter that is to be played again has its armies back."""
    if kept >= len(campaign.results):
        return campaign
    return campaign.but(results=campaign.results[:kept], next_armies=campaign.results[kept].armies)


def unplayed(campaign: Campaign) -> Campaign:
    return campaign.but(results=(), next_armies=())
