"""Turning a chapter, and all that has carried over, into an ordinary scenario with its armies.

`stage` is the one place where a campaign bears on play, so the engine, the table, paper and the lab's games
need to know nothing of campaigns.
"""

from collections.abc import Mapping
from typing import NamedTuple

from builder.campaigns.refitting import refitted
from builder.campaigns.routes import seated_sides
from builder.campaigns.standing import Fortunes
from builder.campaigns.words import disk_name, markers_of, side_name, stop_title, veteran_name, with_roles
from builder.engine.specs.components import Unplayable
from builder.model.army import Army, Regiment
from builder.model.base import LONGEST_PROSE
from builder.model.campaign import Campaign, Chapter
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.report import Fault, Report
from builder.model.scenario import MarkedDisk, Scenario, Seat, Wave
from builder.model.vocabulary.areas import Area
from builder.packs.pairing import as_seated, catalogue_for
from builder.scenarios.items import with_seat
from builder.scenarios.seating import check_seat
from builder.scenarios.stock import on_the_table

_MOST_POINTS = 99


class Muster(NamedTuple):
    """A side at a chapter's table. Its `army` is the one chosen, or else its `usual` list, refitted."""

    side: str
    seat: int
    fortunes: Fortunes
    usual: Army | None
    army: Army | None
    is_chosen: bool


class StagedChapter(NamedTuple):
    """A chapter as it is to be played. The scenario holds each side's army, if it has one."""

    chapter: Chapter
    scenario: Scenario
    musters: tuple[Muster, ...]


def stage(
    campaign: Campaign,
    chapter: Chapter,
    fortunes: Mapping[str, Fortunes],
    catalogue: Catalogue,
    chosen: Mapping[str, Army] | None = None,
) -> StagedChapter:
    """A `chosen` army is taken as it is. Raises `Unplayable` unless each seat has a side of its own."""
    sides, written = seated_sides(chapter), chapter.scenario
    if len(set(sides) & set(fortunes)) < len(written.seats):
        raise Unplayable(f"Each seat of “{stop_title(chapter)}” needs a side of its own.")
    chosen = chosen or {}
    own = {side.id: side.army for side in campaign.sides}
    usual = [seat.army or own[side] for side, seat in zip(sides, written.seats, strict=True)]
    armies = [chosen.get(side) or army for side, army in zip(sides, usual, strict=True)]
    try:
        seats = [
            _seat(campaign, chapter, seat, side, fortunes[side], catalogue) for seat, side in enumerate(sides)
        ]
    except ValueError as error:
        raise Unplayable(
            f"More has carried over into “{stop_title(chapter)}” than a scenario can hold."
        ) from error
    story = "\n".join(filter(None, (chapter.story.strip(), written.briefing.strip())))
    scenario = written.but(
        name=stop_title(chapter),
        briefing=with_roles(campaign, chapter, story)[:LONGEST_PROSE],
        seats=tuple(seat.but(army=army) for seat, army in zip(seats, armies, strict=True)),
    )
    musters = []
    for seat, side in enumerate(sides):
        if side not in chosen:
            scenario = with_seat(
                scenario, seat, army=fitted(chapter, scenario, seat, fortunes[side], catalogue)
            )
        musters.append(
            Muster(side, seat, fortunes[side], usual[seat], scenario.seats[seat].army, side in chosen)
        )
    return StagedChapter(chapter, scenario, tuple(musters))


def as_written(campaign: Campaign, chapter: Chapter, catalogue: Catalogue) -> Scenario:
    """With its sides' names and usual armies, and nothing carried over. May raise `Unplayable`."""
    return stage(campaign, chapter, {side.id: Fortunes() for side in campaign.sides}, catalogue).scenario


def fitted(
    chapter: Chapter, staged: Scenario, seat: int, fortunes: Fortunes, catalogue: Catalogue
) -> Army | None:
    """The army in that seat of a staged scenario, changed to suit what has carried over."""
    place, written = staged.seats[seat], chapter.scenario.seats[seat]
    if place.army is None:
        return None
    brought = [disk for wave in place.waves for disk in wave.disks]
    brought += [disk for arrival in staged.arrivals(seat) for disk in arrival.disks]
    units = (*brought, *(each.disk for each in staged.neutral_disks))
    extras = Army.model_construct(regiments=(Regiment.model_construct(units=units),))
    others = [army for number, army in enumerate(on_the_table(staged)) if number != seat]
    return refitted(
        place.army,
        catalogue_for(as_seated(place.army, staged), catalogue),
        regiments=place.regiments,
        handicap=place.handicap,
        # The scenario's own list was built for its handicap.
        bonus=place.handicap - (written.handicap if written.army else 0),
        missing=fortunes.missing,
        sharing=(extras, *others),
    )


def _within(points: int) -> int:
    return max(-_MOST_POINTS, min(_MOST_POINTS, points))


def _seat(
    campaign: Campaign, chapter: Chapter, number: int, side: str, fortunes: Fortunes, catalogue: Catalogue
) -> Seat:
    seat, missing = chapter.scenario.seats[number], fortunes.missing
    held = list(filter(None, map(campaign.place, fortunes.places)))
    points = fortunes.next_points + fortunes.lasting_points + sum(place.points for place in held)
    waves = [wave.but(disks=tuple(disk for disk in wave.disks if disk not in missing)) for wave in seat.waves]
    if recruits := tuple(disk for place in held for disk in place.disks):
        waves.append(Wave(round=1, disks=recruits))
    spots = (Area(place="marker", spot=marker) for place in held for marker in markers_of(place, chapter))
    return seat.but(
        name=side_name(campaign, side),
        regiments=seat.regiments or (len(seat.army.regiments) if seat.army else 0) or None,
        handicap=_within(seat.handicap + points),
        head_start=_within(seat.head_start + sum(place.head_start for place in held)),
        disks=tuple(each for each in seat.disks if each.disk not in missing),
        waves=tuple(waves),
        held_places=tuple(dict.fromkeys((*seat.held_places, *spots))),
        marked_disks=_marks(seat, fortunes, catalogue),
    )


def _marks(seat: Seat, fortunes: Fortunes, catalogue: Catalogue) -> tuple[MarkedDisk, ...]:
    """A mark takes one copy of a disk, so all that has befallen a disk joins the first mark that it has."""
    marks = list(seat.marked_disks)

    def place_of(disk: str) -> int:
        if all(mark.disk != disk for mark in marks):
            marks.append(MarkedDisk(disk=disk))
        return [mark.disk for mark in marks].index(disk)

    for veteran in fortunes.veterans:
        mark = marks[at := place_of(veteran.disk)]
        effects = (*mark.effects, *veteran.reward.effects)
        marks[at] = mark.but(name=mark.name or veteran_name(veteran, catalogue)[:200], effects=effects)
    for hero in fortunes.wounded:
        mark = marks[at := place_of(hero)]
        marks[at] = mark.but(wounds=max(1, mark.wounds))
    for hero in fortunes.missing:
        at = place_of(hero)
        marks[at] = MarkedDisk(disk=hero, absent=True)
    return tuple(marks)


def check_muster(
    staged: StagedChapter, muster: Muster, catalogue: Catalogue, collection: Collection | None = None
) -> Report:
    """The verdict on a side's army, by its seat and by what has carried over."""
    army, fortunes = muster.army, muster.fortunes
    if army is None:
        return Report((Fault("no-army", "It has no army yet: choose one"),))
    report = check_seat(staged.scenario, muster.seat, army, catalogue, collection)
    known = catalogue_for(as_seated(army, staged.scenario), catalogue)
    fielded = {disk for regiment in army.regiments for disk in regiment.disks}
    barred = [
        Fault("missing-hero", f"{disk_name(hero, known)} {why}: choose another hero")
        for heroes, why in ((fortunes.dead, "is dead"), (fortunes.absent, "misses this battle"))
        for hero in heroes
        if hero in fielded
    ]
    idle = [
        Fault(
            "idle-veteran", f"{veteran_name(veteran, known)} is not in this army, so the reward is not used"
        )
        for veteran in fortunes.veterans
        if veteran.disk not in fielded and veteran.disk not in fortunes.missing
    ]
    return Report((*barred, *report.errors), (*idle, *report.warnings))


def chosen_armies(campaign: Campaign) -> dict[str, Army]:
    return {each.side: each.army for each in campaign.next_armies}
