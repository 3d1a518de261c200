"""What `validate` finds in each kind of document."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from builder.army.checks import check_army
from builder.army.summary import regiment_points
from builder.formats.json.documents import kind_of
from builder.model.army import Army, Regiment
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import Entry
from builder.model.pack import Pack
from builder.model.report import Fault, Report


@dataclass
class Verdict:
    """`document` is None for an unreadable file. `details` join the JSON; `outline` is for people."""

    path: Path
    document: Frozen | None
    errors: list[Fault] = field(default_factory=list)
    warnings: list[Fault] = field(default_factory=list)
    details: dict[str, Any] = field(default_factory=dict)
    outline: list[str] = field(default_factory=list)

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

    def listed(regiment: Regiment, label: str = "") -> dict[str, Any]:
        hero = names_of([regiment.hero], catalogue.disks)[0] if regiment.hero else None
        units = Counter(names_of(regiment.units, catalogue.disks))
        spent, budget = regiment_points(regiment, catalogue)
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


def _judge_scenario(
    verdict: Verdict, scenario: Any, catalogue: Catalogue, collection: Collection | None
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


def _judge_pack(verdict: Verdict, pack: Pack, catalogue: Catalogue, collection: Collection | None) -> None:
    from builder.packs.checks import check_pack

    verdict.take(check_pack(pack, catalogue))


# By kind. Each fills in the verdict on a document of that kind.
JUDGES: dict[str, Callable[[Verdict, Any, Catalogue, Collection | None], None]] = {
    "army": _judge_army,
    "scenario": _judge_scenario,
    "pack": _judge_pack,
}


def judge(path: Path, document: Frozen, catalogue: Catalogue, collection: Collection | None) -> Verdict:
    kind = kind_of(document)
    verdict = Verdict(path, document, details={"kind": kind, "name": getattr(document, "name", "")})
    if kind in JUDGES:
        known = catalogue.including(document)
        JUDGES[kind](verdict, document, known, collection)
        if kind != "pack":
            verdict.details["notices"] = known.notices(known.entries_of(document))
            verdict.outline += verdict.details["notices"]
    else:
        verdict.warnings.append(Fault("unchecked", f"Only the structure of a {kind} file is checked"))
    return verdict


def judge_in_seat(
    verdict: Verdict, scenario: Any, seats: list[int], catalogue: Catalogue, collection: Collection | None
) -> None:
    """Judges an army again, for these seats of a scenario. It passes if it may take any of them."""
    from builder.scenarios.checks import check_army_for
    from builder.scenarios.layout import seat_name

    army = verdict.document
    if isinstance(army, Army):
        reports = {seat: check_army_for(scenario, seat, army, catalogue, collection) for seat in seats}
        best = min(reports.values(), key=lambda report: len(report.errors))
        verdict.errors, verdict.warnings = list(best.errors), list(best.warnings)
        names = [seat_name(scenario, seat) for seat, report in reports.items() if report.legal]
        verdict.details["seats"] = names
        verdict.outline.append(f"Seats that it may take: {', '.join(names) or 'none'}")
