"""The codex's sections: disks, each kind of card, terrain and keywords."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from typing import get_args

from builder.codex.items import CodexColumn, CodexItem, CodexSection, Value
from builder.english import components as words
from builder.english.glossary import Term, glossary, terms_used
from builder.english.lengths import Unit
from builder.english.notes import note_lines
from builder.english.nouns import race_adjective, race_name
from builder.lab.worth.figures import Worth
from builder.model.catalogue import Catalogue
from builder.model.components import Disk, Entry
from builder.model.vocabulary.selectors import Count, mean_of
from builder.model.vocabulary.terms import (
    KeywordName,
    NumberedKeyword,
    Range,
    Size,
    Strategy,
    TerrainKeyword,
    Trait,
)
from builder.packs.checks import entry_key

_RANGES = get_args(Range)
_NAME = CodexColumn("name", "Name", 186)
_BOX = CodexColumn("box", "Box", 140, aliases=("pack",))
_RULES = CodexColumn("rules", "Rules", 200, aliases=("text",))


def _number(
    name: str, heading: str, width: int = 0, *aliases: str, best: int = 1, hint: str = ""
) -> CodexColumn:
    return CodexColumn(name, heading, width, True, hint or name.capitalize(), aliases, best)


def _joined(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def _item(
    entry: Entry, catalogue: Catalogue, what: str, lines: list[str], kinds: list[str], **values: Value
) -> CodexItem:
    box, origin = catalogue.packs[catalogue.box_of(entry)].name, words.origin_label(entry)
    return CodexItem(
        entry_key(entry),
        entry.name or "Unnamed",
        _joined(what, origin),
        {"box": box, "rules": " ".join(lines), **values},
        tuple(filter(None, (*kinds, origin))),
        (*lines, *note_lines(entry)),
        entry,
    )


def _disk(disk: Disk, catalogue: Catalogue) -> CodexItem:
    race, traits = catalogue.races.get(disk.race), words.trait_names(disk)
    name = race_name(disk.race, catalogue)
    kinds = [name, race_adjective(disk.race, catalogue), race.faction if race else "", disk.size, *traits]
    kinds += [*disk.tags, *(keyword.name for keyword in disk.keywords)]
    kinds += [given.keyword.name for given in disk.new_keywords]
    flags = {"unit": not disk.is_hero, "unique": disk.unique, "ranged": disk.ranged, "stamina": disk.stamina}
    numbered: dict[str, Value] = dict.fromkeys(get_args(NumberedKeyword), 0)
    for keyword in disk.keywords:
        if keyword.name in numbered:
            numbered[keyword.name] = None if isinstance(keyword.value, Count) else mean_of(keyword.value)
    reach = max((attack.range for attack in disk.ranged), key=_RANGES.index, default=None)
    has = [*(["Hero"] * disk.is_hero), *([f"{reach.title()} range"] if reach else [])]
    return _item(
        disk,
        catalogue,
        _joined(name, disk.size.title(), *traits),
        words.disk_text(disk, catalogue),
        kinds + [word for word, holds in flags.items() if holds],
        race=name,
        size=disk.size.title(),
        points=disk.points,
        movement=disk.movement,
        attack=disk.attack,
        counter=disk.counter,
        toughness=disk.toughness,
        stamina=disk.stamina,
        command=disk.command if disk.is_hero else None,
        copies=disk.copies,
        range=reach and reach.title(),
        dice=max((attack.dice for attack in disk.ranged), default=0),
        keywords=", ".join([*has, *words.keyword_names(disk, catalogue)]),
        worth=None,
        bargain=None,
        **numbered,
    )


def with_worth(item: CodexItem, worth: Worth | None) -> CodexItem:
    if worth is None:
        return item
    figures = {"worth": round(worth.value, 1), "bargain": round(worth.bargain, 1)}
    return replace(item, worth=worth, values={**item.values, **figures}, kinds=(*item.kinds, worth.verdict))


def _disks(catalogue: Catalogue, _unit: Unit) -> Iterator[CodexItem]:
    return (_disk(disk, catalogue) for disk in catalogue.disks.values())


def _command_cards(catalogue: Catalogue, _unit: Unit) -> Iterator[CodexItem]:
    for card in catalogue.command_cards.values():
        only = words.restriction(card, catalogue)
        race = [name(card.race, catalogue) for name in (race_name, race_adjective)] if card.race else []
        yield _item(
            card,
            catalogue,
            _joined("Command card", only),
            words.card_lines(card, catalogue),
            [card.strategy, card.faction or "", *race],
            activations=card.activations,
            strategy=card.strategy.title(),
            army=only.removesuffix(" only") or "Any",
            copies=card.copies,
        )


def _deployment_cards(catalogue: Catalogue, _unit: Unit) -> Iterator[CodexItem]:
    for card in (*catalogue.deployment_cards.values(), catalogue.plain_zone):
        lines = [words.zone_line(card), *words.card_lines(card, catalogue)]
        yield _item(card, catalogue, "Deployment card", lines, [], disks=card.disks, range=card.range.title())


def _scenario_cards(catalogue: Catalogue, _unit: Unit) -> Iterator[CodexItem]:
    for card in catalogue.scenario_cards.values():
        ability, objective = words.card_lines(card, catalogue), words.objective_line(card, catalogue)
        lines = [*ability, objective]
        yield _item(
            card, catalogue, "Scenario card", lines, [], ability=" ".join(ability), objective=objective
        )


def _terrain(catalogue: Catalogue, _unit: Unit) -> Iterator[CodexItem]:
    for card in catalogue.terrain.values():
        for number, side in enumerate(card.sides):
            reverse = card.sides[1 - number].name if len(card.sides) > 1 else None
            lines = words.terrain_lines(side, catalogue)
            item = _item(card, catalogue, "Terrain", lines, list(side.keywords), reverse=reverse)
            yield replace(item, key=f"{item.key}:{number}", name=side.name or "Unnamed", side=number)


def _keywords(catalogue: Catalogue, unit: Unit) -> Iterator[CodexItem]:
    users: dict[Term, list[str]] = defaultdict(list)
    cards = (catalogue.command_cards, catalogue.deployment_cards, catalogue.scenario_cards)
    entries = [entry for section in (catalogue.disks, *cards) for entry in section.values()]
    sides = [side for card in catalogue.terrain.values() for side in card.sides]
    for part in (*entries, *sides):
        for term in terms_used([part], catalogue, unit):
            users[term].append(part.name)
    for key, term in sorted(glossary(catalogue, unit).items(), key=lambda pair: pair[1]):
        kind = "Game term"
        if key in get_args(TerrainKeyword):
            kind = "Terrain keyword"
        elif key in get_args(KeywordName) or key in catalogue.keywords:
            kind = "Disk keyword"
        wording = "Our reading" if term.assumed else "Your own" if key in catalogue.keywords else "Confirmed"
        lines = [term.text, term.played, f"Found on: {', '.join(users[term])}." if users[term] else ""]
        values = {"kind": kind, "wording": wording, "uses": len(users[term]) or None, "rules": term.text}
        yield CodexItem(
            f"term:{key}",
            term.name,
            _joined(kind, wording),
            values,
            (),
            tuple(filter(None, lines)),
            term=term,
        )


DISKS = CodexSection(
    "Disks",
    "disk",
    (
        _NAME,
        CodexColumn("race", "Race", 108),
        CodexColumn("size", "Size", 62, order=get_args(Size)),
        _number(
            "points",
            "Pts",
            40,
            "cost",
            "pts",
            best=0,
            hint="A unit's cost, or the points that a hero recruits",
        ),
        _number("movement", "Mov", 42, "move", "speed"),
        _number("attack", "Att", 40, "atk"),
        _number("counter", "Ctr", 40, "ctr"),
        _number("toughness", "Tgh", 40, "tgh"),
        _number("stamina", "Sta", 40),
        _number(
            "worth", "Worth", 82, hint="In points, as our bots play. A hero's is that of its whole regiment"
        ),
        _number("bargain", "Bargain", 100, hint="How many points better it is than an even choice"),
        CodexColumn("keywords", "Keywords", 90),
        CodexColumn("range", "Range", order=_RANGES),
        *(_number(name, name.title()) for name in ("dice", "command", *get_args(NumberedKeyword))),
        _number("copies", "Copies", best=0),
        _BOX._replace(width=0),
        _RULES._replace(width=0),
    ),
    _disks,
    ("attack>4 flying", "orcs -hero", "bargain points<=8", "range>=long"),
    (*get_args(KeywordName), *get_args(Trait), *get_args(Size), "bargain", "fair", "dear"),
)
SECTIONS = (
    DISKS,
    CodexSection(
        "Command cards",
        "command card",
        (
            _NAME,
            _number("activations", "Activations", 92),
            CodexColumn("strategy", "Strategy", 80),
            CodexColumn("army", "Army", 116, aliases=("race", "faction")),
            _RULES,
            _number("copies", "Copies", best=0),
            _BOX._replace(width=0),
        ),
        _command_cards,
        ("activations>=3 bold", "army:any", "empower"),
        get_args(Strategy),
    ),
    CodexSection(
        "Deployment cards",
        "deployment card",
        (_NAME, _number("disks", "Disks", 60), CodexColumn("range", "Range", 80, order=_RANGES), _RULES),
        _deployment_cards,
        ("disks>3", "range:long"),
    ),
    CodexSection(
        "Scenario cards",
        "scenario card",
        (_NAME, CodexColumn("ability", "Ability", 300), CodexColumn("objective", "Objective", 200)),
        _scenario_cards,
        ("objective:hero",),
    ),
    CodexSection(
        "Terrain",
        "terrain side",
        (_NAME, CodexColumn("reverse", "Reverse", 140), _BOX, _RULES),
        _terrain,
        ("cover", "rough or dangerous", "box:core"),
        get_args(TerrainKeyword),
    ),
    CodexSection(
        "Keywords",
        "keyword",
        (
            _NAME._replace(width=180),
            CodexColumn("kind", "Kind", 118),
            CodexColumn("wording", "Wording", 96),
            _number(
                "uses", "Uses", 52, best=0, hint="How many disks, cards and terrain sides have or name it"
            ),
            _RULES,
        ),
        _keywords,
        ("kind:terrain", "uses>5", "melee"),
    ),
)
