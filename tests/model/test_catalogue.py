from collections import Counter
from itertools import permutations

from builder.model.catalogue import BOXES, Catalogue
from builder.model.pack import Pack


def test_totals(catalogue):
    heroes = sum(disk.is_hero for disk in catalogue.disks.values())
    assert (heroes, len(catalogue.disks), len(catalogue.command_cards)) == (22, 93, 44)
    assert (len(catalogue.deployment_cards), len(catalogue.scenario_cards)) == (12, 5)
    assert [len(card.sides) for card in catalogue.terrain.values()] == [2] * 7


def test_copies_in_each_box(catalogue):
    sizes = {box: Counter() for box in BOXES}
    for disk in catalogue.disks.values():
        sizes[catalogue.box_of(disk)][disk.size] += disk.copies
    assert sizes["core"] == {"small": 35, "medium": 15, "large": 8}
    assert (sizes["hammer-and-hold"].total(), sizes["legions-of-darkness"].total()) == (50, 54)


def test_the_core_armies_come_first(catalogue):
    races = list(dict.fromkeys(disk.race for disk in catalogue.disks.values()))
    assert races[:4] == ["empire", "high-elves", "orcs", "chaos"]
    assert races == list(catalogue.races)


def test_every_hero_is_unique_and_commands(catalogue):
    for disk in catalogue.disks.values():
        assert disk.is_hero == disk.unique == bool(disk.command), disk.name


def test_what_is_only_partly_known_says_which_part(catalogue):
    cards = [*catalogue.deployment_cards.values(), *catalogue.scenario_cards.values()]
    for entry in (*cards, *catalogue.terrain.values()):
        assert entry.origin == "house" or (entry.origin == "partly-known" and entry.note), entry.name


def test_no_deployment_card_is_strictly_better_than_another(catalogue):
    def traits(card):
        effects = {(ability.when, effect) for ability in card.abilities for effect in ability.effects}
        drawbacks = {(when, effect) for when, effect in effects if effect.do == "stat" and effect.by < 0}
        return effects - drawbacks, drawbacks

    for one, other in permutations([*catalogue.deployment_cards.values(), catalogue.plain_zone], 2):
        (gains, drawbacks), (other_gains, other_drawbacks) = traits(one), traits(other)
        assert not (
            one.disks >= other.disks
            and catalogue.rules.reach(one.range) >= catalogue.rules.reach(other.range)
            and gains >= other_gains
            and drawbacks <= other_drawbacks
        ), f"{one.name} is at least as good as {other.name} in every way"


def test_a_later_pack_replaces_an_entry_in_its_place_and_box(catalogue):
    errata = Pack(id="errata", name="Errata", disks=(catalogue.disks["huntsmen"].but(points=9),))
    merged = Catalogue([*catalogue.packs.values(), errata], catalogue.rules)
    assert list(merged.disks) == list(catalogue.disks)
    assert (merged.disks["huntsmen"].points, merged.box_of(merged.disks["huntsmen"])) == (9, "core")


def test_a_changed_copy_of_an_entry_does_not_keep_the_first_ones_hash(catalogue):
    disk = catalogue.disks["marienburg-swordsmen"]
    known = {disk: "first", disk.but(points=77): "changed"}
    assert known[disk.model_copy(update={"points": 77})] == "changed"
    assert known[disk.but()] == "first"
