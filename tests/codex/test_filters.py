import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from builder.codex.filters import filtered
from builder.codex.items import in_order
from builder.codex.sections import DISKS, SECTIONS, with_worth
from builder.lab.worth.store import WorthStore


@pytest.fixture(scope="module")
def items(catalogue, tmp_path_factory):
    store = WorthStore(tmp_path_factory.mktemp("worth"))
    found = {section: list(section.items(catalogue, "cm")) for section in SECTIONS}
    return found | {DISKS: [with_worth(item, store.of(item.entry, catalogue)) for item in found[DISKS]]}


def has(disk, keyword):
    return any(each.name.startswith(keyword) for each in disk.keywords)


MEANINGS = {
    "attack>4 flying": lambda d: (d.attack or 0) > 4 and has(d, "flying"),
    "ATT > 4 and Flying": lambda d: (d.attack or 0) > 4 and has(d, "flying"),
    "attack<1": lambda d: d.attack == 0,
    "cost≤5, tgh=3": lambda d: d.points <= 5 and d.toughness == 3,
    "counter>attack": lambda d: (d.counter or 0) > (d.attack or 0),
    "orcs -hero": lambda d: d.race == "orcs" and not d.is_hero,
    "large not elite": lambda d: d.size == "large" and not d.is_elite,
    "scout or flank size!=small": lambda d: (has(d, "scout") or has(d, "flank")) and d.size != "small",
    "swift": lambda d: has(d, "swift"),
    "race:dwarfs,skaven war-machine": lambda d: d.race in ("dwarfs", "skaven") and "war-machine" in d.traits,
    "range>=long": lambda d: any(attack.range in ("long", "siege") for attack in d.ranged),
    "impact=2": lambda d: any((k.name, k.value) == ("impact", 2) for k in d.keywords),
    "“steam tank”": lambda d: d.id == "steam-tank",
    "blood": lambda d: "blood" in d.name.lower(),
}


@pytest.mark.parametrize("text", MEANINGS)
def test_a_filter_keeps_what_it_says(text, items, catalogue):
    kept, problems = filtered(text, DISKS, items[DISKS])
    assert not problems
    assert [item.entry for item in kept] == list(filter(MEANINGS[text], catalogue.disks.values())) != []


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("atack>4", "Did you mean attack?"),
        ("colour:red", "A disk has no “colour”. It has name, race"),
        ("co>3", "Did you mean command, copies, counter or points?"),
        ("attack>", "Attack needs a number, as in “attack>4”"),
        ("attack>lots", "not “lots”"),
        ("attack>>4", "“>>” is not a comparison"),
        ("attack4", "needs a sign"),
        (">4", "needs to say what to compare"),
        ("race>3", "Race is not a number"),
        ("race:", "needs a word"),
        ("race:goblins", "Try Empire"),
        ("size:huge", "small, medium or large"),
        ('"steam', "needs another to close it"),
        ("not", "needs something after it"),
        ("or", "goes between two things"),
    ],
)
def test_what_cannot_be_read_is_explained_and_left_out(text, said, items):
    kept, problems = filtered(text, DISKS, items[DISKS])
    assert len(problems) == 1 and said in problems[0]
    assert kept == items[DISKS]


def test_an_unfinished_comparison_does_not_swallow_the_next(items):
    kept, problems = filtered("attack> movement>=9", DISKS, items[DISKS])
    assert [item.name for item in kept] == ["Ellyrian Reavers"] and len(problems) == 1


@settings(max_examples=150, derandomize=True, deadline=None)
@given(
    st.lists(st.sampled_from([*'<>=!:-," ().4é', "attack", "race", "size", "or", "not", "worth"]), max_size=8)
)
def test_nothing_typed_is_an_error(items, parts):
    kept, problems = filtered("".join(parts), DISKS, items[DISKS])
    assert set(kept) <= set(items[DISKS]) and all(problem[-1] in ".?" for problem in problems)


def test_every_example_finds_some_but_not_all(items):
    for section in SECTIONS:
        for example in section.examples:
            kept, problems = filtered(example, section, items[section])
            assert not problems and 0 < len(kept) < len(items[section]), example


def test_everything_is_listed_once(items, catalogue):
    keys = [item.key for listed in items.values() for item in listed]
    assert len(keys) == len(set(keys))
    sides = [side.name for card in catalogue.terrain.values() for side in card.sides]
    assert [item.name for item in items[SECTIONS[4]]] == sides
    flying = next(item for item in items[SECTIONS[5]] if item.name == "Flying")
    assert "Karl Franz" in flying.lines[-1]


def test_sizes_sort_by_size_and_dashes_come_last(items):
    columns = {column.name: column for column in DISKS.columns}
    sizes = [item.text("size") for item in in_order(items[DISKS], columns["size"], False)]
    assert list(dict.fromkeys(sizes)) == ["Small", "Medium", "Large"]
    for descending in (False, True):
        assert in_order(items[DISKS], columns["attack"], descending)[-1].name == "Ancestor Statue"
