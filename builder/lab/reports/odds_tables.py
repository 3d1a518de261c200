"""The exact odds of each disk of one army against each disk of another."""

from collections.abc import Callable
from contextlib import suppress
from typing import Literal

from builder.engine.actions import Refused
from builder.lab.odds.branching import TooManyOutcomes
from builder.lab.odds.calculation import Odds
from builder.lab.odds.duels import DEFENDER, MeleeOdds, charge_odds, shooting_odds
from builder.lab.reports.findings import Cell, Column, Findings, ReportSection, Row
from builder.lab.simulation.scheduling import ProgressCallback
from builder.lab.trials import distinct_names
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.model.scenario import pitched_battle
from builder.packs.game_data import GameData, game_data
from builder.packs.notices import game_notices

_WIDEST = 12
_OPEN_GROUND = pitched_battle(2, terrain=False, scenario_cards=False)
_MELEE_KEY = (
    "Wins: only the target is destroyed. Trades: both are. Bounces: neither is. Loses: only the charger is."
)
_BASIS = (
    "These odds are exact, for two fresh disks on open ground with no help from other disks or cards, under "
    "this program's reading of the rules. A dash is an attack that cannot be made, or has too many outcomes "
    "to count. A disk with several ranged attacks uses its best."
)


def _disks(army: Army, catalogue: Catalogue) -> list[Disk]:
    ids = dict.fromkeys(disk for regiment in army.regiments for disk in regiment.disks)
    return [catalogue.disks[disk] for disk in ids if disk in catalogue.disks]


def _attacks(attacker: Disk, defender: Disk, catalogue: Catalogue) -> tuple[list[Odds], list[Odds]]:
    """The charge and the volleys that can be made."""
    charges, volleys = [], []
    with suppress(Refused, TooManyOutcomes):
        charges.append(charge_odds(catalogue, attacker.id, defender.id))
    for weapon in range(len(attacker.ranged)):
        with suppress(Refused, TooManyOutcomes):
            volleys.append(shooting_odds(catalogue, attacker.id, defender.id, weapon))
    return charges, volleys


def _melee(charges: list[Odds]) -> MeleeOdds | None:
    return MeleeOdds.of(charges[0]) if charges else None


def _best_kill(volleys: list[Odds]) -> float | None:
    return max((odds.of(DEFENDER).destroyed for odds in volleys), default=None)


def _best_wound(volleys: list[Odds]) -> float | None:
    return max((1 - odds.of(DEFENDER).wounds.get(0, 0.0) for odds in volleys), default=None)


_MEASURES: tuple[tuple[str, bool, Callable[[list[Odds]], Cell]], ...] = (
    ("Charge", False, _melee),
    ("Volley: the target is destroyed", True, _best_kill),
    ("Volley: the target is wounded or destroyed", True, _best_wound),
)


def _grids(
    name: str,
    attackers: list[Disk],
    defenders: list[Disk],
    catalogue: Catalogue,
    on_progress: ProgressCallback,
) -> list[ReportSection]:
    worked = {}
    for attacker in attackers:
        for defender in defenders:
            on_progress()
            worked[attacker.id, defender.id] = _attacks(attacker, defender, catalogue)
    sections = []
    for title, shoots, measure in _MEASURES:
        # One wound destroys a disk with no stamina, so for those the tables of wounds would say nothing new.
        targets = [disk for disk in defenders if disk.stamina or "wounded" not in title]
        for first in range(0, len(targets), _WIDEST):
            some = targets[first : first + _WIDEST]
            rows = [
                Row(
                    a.name,
                    tuple(measure(worked[a.id, d.id][shoots]) for d in some),
                    a.id,
                )
                for a in attackers
                if a.ranged or not shoots
            ]
            columns = tuple(Column(disk.name, ".0%", disk.id) for disk in some)
            if rows:
                page = f"{name} attacking"
                chart: Literal["grid", "melee"] = "grid" if shoots else "melee"
                note = "" if shoots else _MELEE_KEY
                sections.append(
                    ReportSection(page, f"{title} ({page})", chart, "Attacker", columns, rows, note)
                )
    return sections


def odds_data(one: Army, other: Army, catalogue: Catalogue) -> GameData:
    return game_data(catalogue, _OPEN_GROUND, [one, other])


def odds_findings(
    one: Army, other: Army, catalogue: Catalogue, on_progress: ProgressCallback = lambda: None
) -> Findings:
    """The tables of odds between two armies. Their rows are pictured by the catalogue of `odds_data`."""
    names = distinct_names([one.name, other.name])
    said = game_notices(catalogue, _OPEN_GROUND, [one, other])
    data = odds_data(one, other, catalogue)
    unknown, catalogue = {key for kind, key in data.missing if kind is Disk}, data.catalogue
    ours, theirs = (_disks(army, catalogue) for army in data.armies)
    return Findings(
        f"Odds between {names[0]} and {names[1]}",
        f"{names[0]} and {names[1]}, disk against disk",
        "Each row attacks each column." if ours and theirs else "Both armies need some disks.",
        _grids(names[0], ours, theirs, catalogue, on_progress)
        + _grids(names[1], theirs, ours, catalogue, on_progress),
        [_BASIS],
        said,
        [f"No active pack has the disk “{disk}”, so it is left out." for disk in sorted(unknown)],
    )
