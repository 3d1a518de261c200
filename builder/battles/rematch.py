"""Playing a battle again with new dice, and the readings of the rules that only an old battle keeps."""

from collections.abc import Sequence

from builder.battles.session import Session
from builder.engine.matchup import Matchup
from builder.english.differences import setting_phrase
from builder.model.battle import VERSION_1_RULES, Contestant
from builder.model.catalogue import Catalogue


def earlier_readings(catalogue: Catalogue, notices: Sequence[str]) -> list[str]:
    """The settings that a battle has from being begun with version 0.2.

    Any that its players chose are named in its `notices`, as all house rules are.
    """
    usual = catalogue.box.rules()
    return [
        name
        for name, value in VERSION_1_RULES.items()
        if getattr(catalogue.rules, name) == value != getattr(usual, name)
        and not any(setting_phrase(name, value) in notice for notice in notices)
    ]


def with_readings_notice(catalogue: Catalogue, notices: Sequence[str]) -> tuple[str, ...]:
    """A battle's notices, and a sentence on any `earlier_readings`."""
    if not (names := earlier_readings(catalogue, notices)):
        return tuple(notices)
    kept = " ".join(f"{setting_phrase(name, VERSION_1_RULES[name])}." for name in names)
    return (*notices, f"This battle keeps the readings of version 0.2, which a rematch does not. {kept}")


def rematch(old: Session, seed: int) -> Session:
    """The same scenario, armies, players and house rules, under today's readings."""
    matchup, catalogue = old.matchup, old.catalogue
    if names := earlier_readings(catalogue, old.notices):
        rules = catalogue.rules.but(**{name: getattr(catalogue.box.rules(), name) for name in names})
        today = Catalogue(catalogue.packs.values(), rules, box=catalogue.box)
        matchup = Matchup(today, matchup.scenario, matchup.armies)
    return Session(matchup, seed, old.contestants, sandbox=old.sandbox, notices=old.notices)


def with_person_in(contestants: Sequence[Contestant], seat: int) -> tuple[Contestant, ...]:
    """A person takes a bot's seat. Someone who was playing alone changes places with that bot."""
    seats, people = list(contestants), [number for number, who in enumerate(contestants) if not who.bot]
    if seat not in people and len(people) == 1:
        seats[seat], seats[people[0]] = seats[people[0]], seats[seat]
    seats[seat] = seats[seat].but(bot="")
    return tuple(seats)
