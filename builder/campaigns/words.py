"""A campaign in plain English: its names, what carries over, and the story so far."""

from collections.abc import Iterable
from typing import NamedTuple

from builder.campaigns.routes import live_branches, seated_sides, team_of
from builder.campaigns.standing import Fortunes, PlayedChapter, Standing, Veteran, recipients
from builder.english.abilities import describe
from builder.english.words import capitalised, counted, in_sentence, join, name_from_id
from builder.model.campaign import (
    Branch,
    Campaign,
    CarryOver,
    Chapter,
    Ending,
    HeldPlace,
    HeroFate,
    PlaceTaken,
    PointsBonus,
    VeteranReward,
)
from builder.model.catalogue import Catalogue
from builder.model.vocabulary.abilities import Ability
from builder.packs.pairing import catalogue_for_counting

_FATES: dict[HeroFate, str] = {
    "recover": "A hero who falls here recovers in time for the next battle.",
    "wounded": "A hero who falls here starts the next battle with a wound.",
    "absent": "A hero who falls here misses the next battle.",
    "dead": "A hero who falls here is dead, and takes no more part in the campaign.",
}
_FELL: dict[HeroFate, str] = {
    "recover": "fell, and recovered",
    "wounded": "fell, and was carried off wounded",
    "absent": "fell, too badly hurt for the next battle",
    "dead": "fell, and did not rise again",
}


def side_name(campaign: Campaign, side_id: str) -> str:
    side = campaign.side(side_id)
    return (" ".join(side.name.split()) if side else "") or name_from_id(side_id)


def side_names(campaign: Campaign, side_ids: Iterable[str]) -> str:
    """As they stand within a sentence."""
    return join(in_sentence(side_name(campaign, side)) for side in side_ids)


def stop_title(stop: Chapter | Ending) -> str:
    return " ".join(stop.title.split()) or name_from_id(stop.id)


def place_name(campaign: Campaign, place_id: str) -> str:
    place = campaign.place(place_id)
    return (" ".join(place.name.split()) if place else "") or name_from_id(place_id)


def chapter_number(campaign: Campaign, chapter: Chapter) -> int:
    return [each.id for each in campaign.chapters].index(chapter.id) + 1


def naming_catalogue(campaign: Campaign, catalogue: Catalogue) -> Catalogue:
    """One that knows every disk in the campaign by name. Nothing is played by it."""
    fought = [each.army for result in campaign.results for each in result.armies]
    fixed = [seat.army for each in campaign.chapters for seat in each.scenario.seats if seat.army]
    return catalogue_for_counting([*campaign.documents, *fixed, *fought], catalogue)


def disk_name(disk: str, catalogue: Catalogue) -> str:
    return catalogue.disks[disk].name if disk in catalogue.disks else name_from_id(disk)


def _points(points: int) -> str:
    return f"{counted(abs(points), 'point')} {'more' if points >= 0 else 'less'} for each hero to spend"


def _honour(title: str) -> str:
    return f"the title “{title.strip()}”" if title.strip() else "a reward"


def reward_text(reward: VeteranReward, catalogue: Catalogue) -> str:
    return describe(Ability(when="always", effects=reward.effects), catalogue)


def veteran_name(veteran: Veteran, catalogue: Catalogue) -> str:
    name, title = disk_name(veteran.disk, catalogue), veteran.reward.title.strip()
    return f"{name} ({title})" if title else name


def place_text(campaign: Campaign, place: HeldPlace, catalogue: Catalogue) -> str:
    """What holding it is worth."""
    gifts = [_points(place.points)] if place.points else []
    if place.head_start:
        points = counted(abs(place.head_start), "victory point")
        gifts.append(f"a head start of {points}" if place.head_start > 0 else f"{points} to make up")
    if place.disks:
        gifts.append(f"{join(disk_name(disk, catalogue) for disk in place.disks)} in reserve, for no points")
    said = [f"In every battle, its holder has {join(gifts)}."] if gifts else []
    if marked := [f"“{stop_title(each)}”" for each in campaign.chapters if markers_of(place, each)]:
        said.append(f"In {join(marked)}, its holder may deploy one disk on it.")
    return " ".join(said) or "It is held for the glory alone."


def markers_of(place: HeldPlace, chapter: Chapter) -> list[str]:
    """The markers that show a place on a chapter's field: those that have its name."""
    name = place.name.strip().casefold()
    return [each.id for each in chapter.scenario.markers if name and each.name.strip().casefold() == name]


def landmarks(campaign: Campaign, chapter: Chapter) -> frozenset[str]:
    """The markers that show any of the campaign's places."""
    return frozenset(marker for place in campaign.places for marker in markers_of(place, chapter))


def carry_text(
    campaign: Campaign, chapter: Chapter, branch: Branch, carry: CarryOver, catalogue: Catalogue
) -> str:
    """One thing that a branch hands on. Sides' names may be singular or plural, so none has a verb."""
    who = side_names(campaign, recipients(chapter, team_of(chapter, branch.winner), carry.who))
    match carry:
        case PointsBonus():
            when = "in the next battle" if carry.lasts == "next-battle" else "from now on"
            return f"{capitalised(who)}: {_points(carry.points)} {when}."
        case PlaceTaken():
            return f"{place_name(campaign, carry.place)} passes to {who}."
        case VeteranReward():
            title, reward = _honour(carry.title), reward_text(carry, catalogue)
            return f"{capitalised(who)}: one {carry.to} that survived earns {title}. {reward}"


def branch_heading(campaign: Campaign, chapter: Chapter, branch: Branch) -> str:
    return f"Victory for {side_names(campaign, team_of(chapter, branch.winner))}"


def leads_to(campaign: Campaign, branch: Branch) -> str:
    stop = campaign.stop(branch.to)
    if isinstance(stop, Chapter):
        return f"Go on to chapter {chapter_number(campaign, stop)}, “{stop_title(stop)}”."
    return f"The campaign ends: “{stop_title(stop)}”." if stop else "It leads nowhere yet."


def ending_verdict(campaign: Campaign, ending: Ending) -> str:
    return (
        f"The campaign goes to {side_names(campaign, [ending.winner])}" if ending.winner else "It is a draw"
    )


def fortune_lines(campaign: Campaign, fortunes: Fortunes, catalogue: Catalogue) -> list[str]:
    """What a side takes into its next battle."""
    lines = []
    for points, when in ((fortunes.next_points, "in this battle"), (fortunes.lasting_points, "from now on")):
        if points:
            lines.append(f"It has {_points(points)} {when}.")
    lines += [f"{disk_name(hero, catalogue)} starts with a wound." for hero in fortunes.wounded]
    lines += [f"{disk_name(hero, catalogue)} misses this battle." for hero in fortunes.absent]
    lines += [f"{disk_name(hero, catalogue)} is dead." for hero in fortunes.dead]
    lines += [f"{veteran_name(v, catalogue)}: {reward_text(v.reward, catalogue)}" for v in fortunes.veterans]
    held = filter(None, map(campaign.place, fortunes.places))
    return lines + [
        f"It holds {in_sentence(place_name(campaign, p.id))}. {place_text(campaign, p, catalogue)}"
        for p in held
    ]


def progress(campaign: Campaign, standing: Standing) -> str:
    """How far it has got, in a few words."""
    if isinstance(standing.at, Ending):
        winner = standing.at.winner
        return f"Won by {side_names(campaign, [winner])}" if winner else "Ended in a draw"
    if not standing.played:
        return "Not begun"
    return (
        f"Next: {stop_title(standing.at)}"
        if standing.at
        else f"{counted(len(standing.played), 'battle')} fought"
    )


class Episode(NamedTuple):
    """A battle as the story tells it. `facts` are its fallen, its veterans and what else it handed on."""

    title: str
    opening: str
    verdict: str
    story: str
    facts: list[str]
    note: str


def episode(campaign: Campaign, played: PlayedChapter, catalogue: Catalogue) -> Episode:
    chapter, result, branch = played
    seats = seated_sides(chapter)
    verdict = f"Victory for {side_names(campaign, result.winners)}"
    if len(result.scores) == len(seats):
        scored = sorted(
            zip(seats, result.scores, strict=True), key=lambda each: each[0] not in result.winners
        )
        verdict += ", " + " to ".join(str(score) for _, score in scored)
    if day := result.played_on:
        verdict += f", on {day.day} {day:%B} {day.year}"
    fate = _FELL[chapter.fallen_heroes]
    facts = [
        f"{disk_name(each.disk, catalogue)} ({side_name(campaign, each.side)}) {fate}."
        for each in result.fallen
    ]
    facts += [
        f"{disk_name(each.disk, catalogue)} earned {_honour(each.title)}." for each in result.promotions
    ]
    others = (carry for carry in branch.carries if not isinstance(carry, VeteranReward))
    facts += [carry_text(campaign, chapter, branch, carry, catalogue) for carry in others]
    return Episode(
        stop_title(chapter), opening_story(campaign, chapter), f"{verdict}.", branch.story, facts, result.note
    )


def opening_story(campaign: Campaign, chapter: Chapter) -> str:
    """What is read out before it: its own story or, with none, its scenario's briefing."""
    return with_roles(campaign, chapter, chapter.story.strip() or chapter.scenario.briefing.strip())


def with_roles(campaign: Campaign, chapter: Chapter, story: str) -> str:
    """A story that speaks of seats by their scenario's names goes on to say which side each one is."""
    roles = [
        f"“{role}” means {side_names(campaign, [side])}"
        for seat, side in zip(chapter.scenario.seats, seated_sides(chapter), strict=False)
        if (role := seat.name.strip()) and role in story and role != side_name(campaign, side)
    ]
    return f"{story}\nIn this chapter, {join(roles)}." if roles else story


def fate_text(campaign: Campaign, chapter: Chapter) -> str:
    """What becomes of its fallen heroes, unless no battle can follow it."""
    goes_on = any(not isinstance(campaign.stop(branch.to), Ending) for branch in live_branches(chapter))
    return _FATES[chapter.fallen_heroes] if goes_on else ""
