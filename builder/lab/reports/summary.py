"""The few figures that say most about why a list wins or loses, as sentences."""

from collections.abc import Iterator

from builder.army.summary import summarise
from builder.english.words import counted
from builder.lab.simulation import Simulation
from builder.lab.simulation.totals import GameTotals
from builder.lab.trials import Trial
from builder.model.catalogue import Catalogue
from builder.scenarios.editing.seats import allies_of

# Less than these is not worth a sentence.
_LEAST_SWING = 0.3
_MOST_USED = 0.8
_LEAST_UNSPENT = 4


def summary_lines(simulation: Simulation) -> list[str]:
    """A few sentences about the subject, from games played in detail."""
    trial, totals, catalogue = simulation.trials[0], simulation.trial_totals[0], simulation.catalogue
    if not totals.games:
        return []
    enemies = _enemies(trial)
    return [
        *_worst_enemy(totals, trial, enemies, catalogue),
        *_value_for_points(totals, trial.subject, catalogue),
        *_swings(totals, trial.subject, enemies),
        *_idlest_card(totals, trial.subject),
        *_unspent(simulation),
    ]


def _enemies(trial: Trial) -> list[int]:
    found = (
        entrant
        for fixture in trial.fixtures
        for seat, entrant in enumerate(fixture.entrants)
        if seat not in allies_of(fixture.scenario, fixture.entrants.index(trial.subject))
    )
    return list(dict.fromkeys(found))


def _per_copy(totals: GameTotals, entrants: list[int], what: str) -> dict[tuple[int, str], float]:
    return {
        (entrant, disk): totals.disks[entrant, disk, what] / copies
        for (entrant, disk, summed), copies in sorted(totals.disks.items())
        if summed == "copies" and entrant in entrants
    }


def _worst_enemy(totals: GameTotals, trial: Trial, enemies: list[int], catalogue: Catalogue) -> Iterator[str]:
    kills = _per_copy(totals, enemies, "kills")
    if any(kills.values()):
        entrant, disk = worst = max(kills, key=kills.__getitem__)
        whose = f" of {trial.names[entrant]}" if len(enemies) > 1 else ""
        yield f"Deadliest enemy: {catalogue.disks[disk].name}{whose}, with {kills[worst]:.1f} kills a game."


def _value_for_points(totals: GameTotals, subject: int, catalogue: Catalogue) -> Iterator[str]:
    dealt = {catalogue.disks[disk]: each for (_, disk), each in _per_copy(totals, [subject], "dealt").items()}
    units = sorted((disk for disk in dealt if not disk.is_hero), key=lambda unit: dealt[unit] / unit.points)
    if len(units) > 1:
        for opening, unit in (("Most", units[-1]), ("Least", units[0])):
            figures = f"{dealt[unit]:.1f} a game for {counted(unit.points, 'point')}"
            yield f"{opening} damage for its cost: {unit.name}, with {figures}."


def _swings(totals: GameTotals, subject: int, enemies: list[int]) -> Iterator[str]:
    rounds = range(1, max(number for _, number, _ in totals.rounds) + 1)
    leads = [0, *((totals.score([subject], n) or 0) - (totals.score(enemies, n) or 0) for n in rounds)]
    worst = min(rounds, key=lambda number: leads[number] - leads[number - 1])
    if (slip := leads[worst - 1] - leads[worst]) >= _LEAST_SWING:
        yield f"It loses most ground in round {worst}: {slip:.1f} in the score, on average."


def _idlest_card(totals: GameTotals, subject: int) -> Iterator[str]:
    used = {
        card: totals.cards[subject, card, "used"] / offered
        for (entrant, card, what), offered in sorted(totals.cards.items())
        if (entrant, what) == (subject, "offered") and offered
    }
    if used and used[card := min(used, key=used.__getitem__)] < _MOST_USED:
        yield f"Idlest card: {card}, with {1 - used[card]:.0%} of its activations unused."


def _unspent(simulation: Simulation) -> Iterator[str]:
    trial = simulation.trials[0]
    fixture = trial.fixtures[0]
    handicap = fixture.scenario.seats[fixture.entrants.index(trial.subject)].handicap
    left = summarise(
        simulation.army_as_played(trial.subject), simulation.catalogue, handicap=handicap
    ).initiative
    if left >= _LEAST_UNSPENT:
        yield f"It leaves {left} points unspent, which count only towards the initiative."
