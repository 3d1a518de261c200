"""A document in a few words, for its tile and for search."""

import unicodedata
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, cast

from builder.english.words import counted, join, name_from_id
from builder.formats.documents import read_document, title_of
from builder.formats.errors import Unreadable
from builder.formats.json.documents import KINDS, kind_of
from builder.library.documents.folder import split_name
from builder.library.lab_results import army_key
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.components import Entry
from builder.model.scenario import Scenario
from builder.model.settings import SavedSeat, Settings
from builder.packs.pairing import catalogue_for

if TYPE_CHECKING:
    from builder.model.battle import Battle
    from builder.model.campaign import Campaign

_MOST_PROSE = 2000


class DocumentSummary(NamedTuple):
    """What is known of a document without opening it."""

    kind: str
    name: str
    # Its heroes, or what sort of scenario or battle it is.
    about: str = ""
    # An army's points, or how far a battle has got.
    standing: str = ""
    points: int = 0
    # None where there is no verdict.
    faults: int | None = None
    lab_key: str = ""
    # Documents with the same key, if they have one, have the same picture.
    picture_key: str = ""
    # Folded, for search.
    words: str = ""
    # A typed list or a roster, which is never written to.
    is_imported: bool = False
    # Why it cannot be opened.
    problem: str = ""


def folded(text: str) -> str:
    """Without capitals or accents."""
    if text.isascii():
        return text.lower()
    letters = unicodedata.normalize("NFKD", text.casefold().replace("’", "'"))
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def summary_from_name(file_name: str, problem: str = "") -> DocumentSummary:
    """For a file that has not been read, or cannot be."""
    title, kind = split_name(file_name) or (title_of(Path(file_name)), "army")
    return DocumentSummary(kind, title, words=folded(title), problem=problem)


def saved_seat(seat: SavedSeat | None, catalogue: Catalogue) -> tuple[Scenario, int] | None:
    """The scenario and seat that an army is built for, if they can still be found."""
    with suppress(Unreadable):
        scenario = read_document(Path(seat.scenario), catalogue).document if seat else None
        if seat and isinstance(scenario, Scenario) and seat.seat < len(scenario.seats):
            return scenario.but(name=scenario.name.strip() or title_of(Path(seat.scenario))), seat.seat
    return None


def summarise_file(
    path: Path, catalogue: Catalogue, settings: Settings, *, is_example: bool = False
) -> DocumentSummary:
    try:
        loaded = read_document(path, catalogue)
    except Unreadable as error:
        return summary_from_name(path.name, str(error))
    document, unread = loaded.document, summary_from_name(path.name)
    kind = kind_of(document)
    if isinstance(document, Army):
        summary = _of_army(document, catalogue, saved_seat(settings.army_seats.get(str(path)), catalogue))
    elif isinstance(document, Scenario):
        summary = _of_scenario(document, catalogue, settings, is_checked=not is_example)
    elif kind == "battle":
        from builder.model.battle import Battle

        assert isinstance(document, Battle)
        summary = _of_battle(document)
    elif kind == "campaign":
        summary = _of_campaign(cast("Campaign", document), catalogue, is_checked=not is_example)
    else:
        return unread._replace(problem=f"It is {KINDS[kind].noun}.")
    name = " ".join(summary.name.split()) or unread.name
    words = folded(" ".join((name, unread.name, kind, summary.about, summary.words)))
    return summary._replace(
        name=name, words=" ".join(dict.fromkeys(words.split())), is_imported=loaded.imported
    )


def _names(ids: Iterable[str | None], entries: Mapping[str, Entry]) -> list[str]:
    return [entries[each].name if each in entries else name_from_id(each) for each in ids if each]


def _of_army(army: Army, library: Catalogue, seat: tuple[Scenario, int] | None) -> DocumentSummary:
    from builder.army.checks import check_army
    from builder.army.summary import summarise

    if seat:
        from builder.scenarios.seating import army_in_seat, check_seat

        report, handicap = check_seat(*seat, army, library, None), seat[0].seats[seat[1]].handicap
        catalogue = catalogue_for(army_in_seat(*seat, army), library)
    else:
        report, handicap, catalogue = check_army(army, library), 0, catalogue_for(army, library)
    figures = summarise(army, catalogue, handicap=handicap)
    heroes = [regiment.hero for regiment in army.regiments if regiment.hero]
    disks = [disk for regiment in (*army.regiments, army.reserve) if regiment for disk in regiment.disks]
    words = [
        *_names(disks, catalogue.disks),
        *_names(army.command_cards, catalogue.command_cards),
        *_names(figures.races, catalogue.races),
        army.player,
        army.notes[:_MOST_PROSE],
    ]
    return DocumentSummary(
        "army",
        army.name,
        about=join(_names(heroes, catalogue.disks)) or "No hero yet",
        standing=f"{figures.points.spent} of {counted(figures.points.budget, 'point')}",
        points=figures.points.spent,
        faults=len(report.errors),
        lab_key=army_key(army),
        picture_key=" ".join(("army", *heroes)) if catalogue is library else "",
        words=" ".join(words),
    )


def _of_scenario(
    scenario: Scenario, library: Catalogue, settings: Settings, *, is_checked: bool
) -> DocumentSummary:
    from builder.scenarios.descriptions import at_a_glance

    catalogue, faults = catalogue_for(scenario, library), None
    if is_checked:
        from builder.scenarios.checks import check_scenario

        faults = len(check_scenario(scenario, catalogue, None).errors)
    *who, rounds, size = at_a_glance(scenario, catalogue, settings.unit)
    return DocumentSummary("scenario", scenario.name, " · ".join(who), f"{rounds} · {size}", faults=faults)


def _of_campaign(campaign: "Campaign", library: Catalogue, *, is_checked: bool) -> DocumentSummary:
    from builder.campaigns import words
    from builder.campaigns.standing import standing_of

    faults = None
    if is_checked:
        from builder.campaigns.checks import check_campaign

        faults = len(check_campaign(campaign, library).errors)
    sides = " v ".join(words.side_name(campaign, side.id) for side in campaign.sides)
    standing = standing_of(campaign)
    size = f"{counted(len(campaign.chapters), 'chapter')} · " if not standing.played else ""
    titles = " ".join(map(words.stop_title, campaign.stops))
    return DocumentSummary(
        "campaign",
        campaign.name,
        sides,
        size + words.progress(campaign, standing),
        faults=faults,
        words=titles,
    )


def _of_battle(battle: "Battle") -> DocumentSummary:
    if battle.result:
        standing = "Finished, " + " to ".join(map(str, battle.result.scores))
    else:
        reached = max((step.clock.round for step in battle.steps if step.clock), default=0)
        standing = f"In round {reached}" if reached else "Being set up"
    disks = {disk.id: disk for disk in battle.pack.disks}
    heroes = [_names((regiment.hero for regiment in army.regiments), disks) for army in battle.armies]
    about = " v ".join(names[0] for names in heroes if names) or battle.scenario.name
    words = [battle.scenario.name, *(army.name for army in battle.armies), *map(" ".join, heroes)]
    return DocumentSummary("battle", "", about, standing, words=" ".join(words))
