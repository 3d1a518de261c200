"""What `validate` finds in each kind of document."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import TYPE_CHECKING, Any

from builder.army.checks import check_army
from builder.army.house_designs import is_house_design
from builder.army.summary import regiment_points
from builder.box.box_file import BoxFile
from builder.formats.json.documents import kind_of
from builder.model.army import Army, Regiment
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue, shipped_catalogue, standing
from builder.model.collection import Collection
from builder.model.components import Entry
from builder.model.pack import Pack
from builder.model.report import Fault, Report
from builder.model.scenario import Scenario
from builder.packs.notices import box_notices, document_notices
from builder.packs.pairing import carries_data, catalogue_for, without_own_data

if TYPE_CHECKING:
    from builder.model.campaign import Campaign


@dataclass
class Verdict:
    """`document` is None for an unreadable file. `details` join the JSON; `outline` is for people."""

    path: Path
    document: Frozen | None
    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)
    outline: list[str] = field(default_factory=list)

    @property
    def shortages(self) -> list[Fault]:
        return list(Report(warnings=tuple(self.warnings)).shortages)

    def take(self, report: Report) -> None:
        self.errors += report.errors
        self.warnings += report.warnings


def names_of(ids: Iterable[str], entries: Mapping[str, Entry]) -> list[str]:
    """What no active pack has goes by its id."""
    return [entries[entry].name if entry in entries else entry for entry in ids]


def counted(names: Mapping[str, int]) -> str:
    return ", ".join(name if count == 1 else f"{count}x {name}" for name, count in names.items())


def _judge_army(verdict: Verdict, army: Army, catalogue: Catalogue, collection: Collection | None) -> None:
    verdict.take(check_army(army, catalogue, collection))
    _describe_army(verdict, army, catalogue)


def _describe_army(verdict: Verdict, army: Army, catalogue: Catalogue, handicap: int = 0) -> None:
    def listed(regiment: Regiment, label: str = "") -> dict[str, Any]:
        hero = names_of([regiment.hero], catalogue.disks)[0] if regiment.hero else None
        units = Counter(names_of(regiment.units, catalogue.disks))
        spent, budget = regiment_points(regiment, catalogue, handicap=handicap)
        verdict.outline.append(
            f"{label}{hero or 'No hero'} ({spent}/{budget}): {counted(units) or 'no units'}"
        )
        return {"hero": hero, "units": dict(units)}

    zones = {catalogue.plain_zone.id: catalogue.plain_zone, **catalogue.deployment_cards}
    cards = {
        "command_cards": names_of(army.command_cards, catalogue.command_cards),
        "deployment_cards": names_of(army.deployment_cards, zones),
    }
    verdict.details |= {
        "player": army.player,
        "format": army.format,
        "regiments": [listed(regiment) for regiment in army.regiments],
        "reserve": listed(army.reserve, "In reserve, ") if army.reserve else None,
        **cards,
    }
    for key, names in cards.items():
        if names:
            verdict.outline.append(f"{key.replace('_', ' ').capitalize()}: {', '.join(names)}")
    held = filter(None, map(catalogue.deployment_card, dict.fromkeys(army.deployment_cards)))
    if house := [card.name for card in held if is_house_design(card)]:
        verdict.outline.append(f"House designs, which are in no box: {', '.join(house)}")
    verdict.details["house_designs"] = house


def _judge_scenario(
    verdict: Verdict, scenario: Scenario, catalogue: Catalogue, collection: Collection | None
) -> None:
    from builder.scenarios.checks import check_scenario
    from builder.scenarios.descriptions import at_a_glance, seat_lines
    from builder.scenarios.layout import seat_name

    verdict.take(check_scenario(scenario, catalogue, collection))
    names = [seat_name(scenario, seat) for seat in range(len(scenario.seats))]
    verdict.details["seats"] = names
    verdict.outline.append(", ".join(at_a_glance(scenario, catalogue, "cm")[:-1]))
    verdict.outline += [
        f"{name}: {' '.join(seat_lines(scenario, n, catalogue))}" for n, name in enumerate(names)
    ]


def _judge_campaign(
    verdict: Verdict, campaign: "Campaign", catalogue: Catalogue, collection: Collection | None
) -> None:
    from builder.campaigns import routes, words
    from builder.campaigns.checks import check_campaign
    from builder.campaigns.standing import standing_of

    verdict.take(check_campaign(campaign, catalogue, collection))
    progress = words.progress(campaign, standing_of(campaign))
    notices = [line for each in campaign.documents for line in document_notices(each, catalogue)]
    verdict.details |= {
        "sides": [words.side_name(campaign, side.id) for side in campaign.sides],
        "chapters": [words.stop_title(chapter) for chapter in campaign.chapters],
        "progress": progress,
        "notices": list(dict.fromkeys(notices)),
        "own_data": any(map(carries_data, campaign.documents)),
    }
    for number, chapter in enumerate(campaign.chapters, 1):
        verdict.outline.append(f"{number}. {words.stop_title(chapter)}")
        verdict.outline += [
            f"   {words.branch_heading(campaign, chapter, branch)}. {words.leads_to(campaign, branch)}"
            for branch in routes.live_branches(chapter)
        ]
    verdict.outline += [progress, *verdict.details["notices"]]


def _judge_pack(verdict: Verdict, pack: Pack, catalogue: Catalogue, collection: Collection | None) -> None:
    from builder.lab.worth.comparison import cost_fault
    from builder.packs.checks import check_pack

    verdict.take(check_pack(pack, catalogue))
    whole, own = catalogue.with_packs(pack), (disk for disk in pack.disks if standing(disk) == "home-made")
    verdict.warnings += filter(None, (cost_fault(disk, whole, None) for disk in own))


def _judge_box(verdict: Verdict, file: BoxFile, catalogue: Catalogue, collection: Collection | None) -> None:
    from builder.packs.checks import check_pack

    verdict.take(check_pack(file.corrections, shipped_catalogue()))
    verdict.warnings += [Fault("rules", oddity.rstrip(".")) for oddity in file.rules.rules().oddities()]


# By kind. Each fills in the verdict on a document of that kind.
JUDGES: dict[str, Callable[[Verdict, Any, Catalogue, Collection | None], None]] = {
    "army": _judge_army,
    "box": _judge_box,
    "campaign": _judge_campaign,
    "scenario": _judge_scenario,
    "pack": _judge_pack,
}


def judge(path: Path, document: Frozen, catalogue: Catalogue, collection: Collection | None) -> Verdict:
    """By the document's own data."""
    verdict = _blank(path, document)
    kind = verdict.details["kind"]
    if kind in JUDGES:
        JUDGES[kind](verdict, document, catalogue_for(document, catalogue), collection)
    else:
        verdict.warnings.append(Fault("unchecked", f"Only the structure of a {kind} file is checked"))
    if isinstance(document, Army | Scenario):
        _add_notices(verdict, document, catalogue)
    return verdict


def judge_in_seat(
    path: Path,
    army: Army,
    scenario: Scenario,
    seats: list[int],
    catalogue: Catalogue,
    collection: Collection | None,
) -> Verdict:
    """An army passes if it may take any of these seats. Its points are those of the one that suits it."""
    from builder.scenarios.layout import seat_name
    from builder.scenarios.seating import army_in_seat, check_seat

    verdict = _blank(path, army)
    reports = {seat: check_seat(scenario, seat, army, catalogue, collection) for seat in seats}
    best = min(reports, key=lambda seat: len(reports[seat].errors))
    verdict.take(reports[best])
    seated = army_in_seat(scenario, best, army)
    _describe_army(verdict, seated, catalogue_for(seated, catalogue), scenario.seats[best].handicap)
    _add_notices(verdict, seated, catalogue)
    names = [seat_name(scenario, seat) for seat, report in reports.items() if report.legal]
    verdict.details |= {"seats": names, "own_data": carries_data(army)}
    verdict.outline.append(f"Seats that it may take: {', '.join(names) or 'none'}")
    return verdict


def judge_entry(army: Army, judged: Callable[[Army], Verdict], *, by_own_data: bool) -> Verdict:
    """An army by its own data, or by the user's, as an organiser checks entries.

    Either way, it says so where the two would not agree.
    """
    bare = without_own_data(army)
    verdict = judged(army if by_own_data else bare)
    verdict.details["own_data"] = carries_data(army)
    if bare == army:
        return verdict
    other = judged(bare if by_own_data else army)
    if by_own_data:
        if other.errors and not verdict.errors:
            why = f"It passes only by the data that it carries. By yours: {other.errors[0].message}"
            verdict.warnings.append(Fault("own-data", why))
    elif carries_data(army):
        said = ["It carries data of its own, which is set aside: this check goes by your data."]
        if verdict.errors and not other.errors:
            said.append("By its own it would pass.")
        verdict.warnings.append(Fault("own-data", " ".join([*said, *other.details["notices"]])))
    return verdict


def _blank(path: Path, document: Frozen) -> Verdict:
    return Verdict(path, document, details={"kind": kind_of(document), "name": getattr(document, "name", "")})


def _add_notices(verdict: Verdict, document: Army | Scenario, catalogue: Catalogue) -> None:
    verdict.details |= {"notices": document_notices(document, catalogue), "own_data": carries_data(document)}
    verdict.details["box_notices"] = box_notices(document, catalogue)
    verdict.outline += [*verdict.details["notices"], *verdict.details["box_notices"]]
