from builder.box.box_file import BoxFile
from builder.box.sharing import DifferenceKind, box_differences, box_file, with_differences
from builder.formats.json.documents import from_json, to_json
from builder.model.house_rules import HouseRules
from builder.model.pack import Pack
from builder.model.settings import Settings
from builder.packs.edits import blanks, copy_of, with_entry
from tests.photographs import photo

LONG_COLUMN, EARTHWORKS = "deployment_cards:long-column", "deployment_cards:earthworks"


def shared(data, *rule_sets):
    return from_json(
        to_json(box_file(data.catalogue(), Settings(box_rules=data.rules, rule_sets=rule_sets), ""))
    )


def taken(file, data, rule_sets=(), wanted=lambda difference: True):
    offered = box_differences(file, data, rule_sets, "cm")
    return with_differences(data, rule_sets, filter(wanted, offered), offered)


def test_taking_everything_leaves_no_difference(empty, answer):
    theirs = answer(answer(answer(empty, "fear", fear_penalty=2), "die"), LONG_COLUMN, name="Vanguard")
    file = shared(theirs, HouseRules(name="Long", changes={"rounds": 7}))
    mine, rule_sets = taken(file, empty)
    assert (mine, rule_sets) == (theirs, file.rule_sets)
    assert box_differences(file, mine, rule_sets, "cm") == []


def test_differences_say_both_sides_and_flag_what_the_player_checked(empty, answer):
    theirs = answer(answer(answer(empty, "widths", small_diameter=50), "die"), "fear", fear_penalty=2)
    found = {each.title: each for each in box_differences(shared(theirs), answer(empty, "fear"), (), "cm")}
    widths = found["The disks’ widths"]
    assert (widths.mine, widths.theirs) == (
        "Diameter of a small disk: 4.8 cm",
        "Diameter of a small disk: 5 cm",
    )
    assert found["Fear"].displaces and not widths.displaces
    assert found["The battle die"].kind is DifferenceKind.CONFIRMATION


def test_a_keyword_is_not_confirmed_without_its_numbers(empty, answer):
    file = shared(answer(answer(empty, "fear", fear_penalty=2), "flying"))
    mine, _ = taken(file, empty, wanted=lambda each: each.kind is DifferenceKind.CONFIRMATION)
    assert mine.rules.terms == ("flying",) and mine.rules.rules().fear_penalty == 1


def test_cards_typed_over_other_stand_ins_are_paired_by_name(empty, answer):
    mine = answer(answer(empty, LONG_COLUMN, name="Vanguard", disks=2), EARTHWORKS, name="Pickets")
    theirs = answer(answer(empty, EARTHWORKS, name="vanguard", disks=3), LONG_COLUMN, name="Outriders")
    after, _ = taken(shared(theirs), mine)
    cards = {card.name: card for card in after.catalogue().deployment_cards.values() if card.is_checked}
    assert sorted(cards) == ["Outriders", "Pickets", "vanguard"]
    assert (cards["vanguard"].id, cards["vanguard"].disks) == ("long-column", 3)
    assert box_differences(shared(theirs), after, (), "cm") == []


def test_house_rules_of_the_same_name_are_both_kept(empty):
    mine = (HouseRules(name="Club", changes={"rounds": 6}),)
    file = BoxFile(rule_sets=[HouseRules(name="Club", changes={"rounds": 7})])
    _, rule_sets = taken(file, empty, mine)
    assert [(each.name, each.changes["rounds"]) for each in rule_sets] == [
        ("Club", 6),
        ("Club (received)", 7),
    ]
    assert box_differences(file, empty, rule_sets, "cm") == []


def test_home_made_packs_stay_behind_but_for_what_a_correction_needs(catalogue, empty):
    race, disk = (copy_of(blanks("empire")[kind], "Halflings") for kind in ("race", "unit"))
    data = empty._replace(
        corrections=with_entry(empty.corrections, catalogue.disks["huntsmen"].but(race=race.id))
    )
    library = data.catalogue().with_packs(Pack(id="fan", name="Fan").holding([race, disk]))
    file = box_file(library, Settings(), "")
    assert [entry.id for entry in file.corrections.entries] == [race.id, "huntsmen"]
    mine, _ = taken(file, empty, wanted=lambda each: each.title == "Huntsmen")
    assert race.id in mine.catalogue().races


def test_a_picture_and_a_correction_are_chosen_apart(catalogue, empty):
    def having(disk):
        return empty._replace(corrections=with_entry(empty.corrections, disk))

    def after(mine, theirs, kind):
        data, _ = taken(shared(having(theirs)), having(mine), wanted=lambda each: each.kind is kind)
        disk = data.catalogue().disks["huntsmen"]
        return disk.attack, disk.photo and disk.photo.whole

    disk = catalogue.disks["huntsmen"]
    mine, theirs = disk.but(attack=8, photo=photo()), disk.but(attack=9, photo=photo(whole=True))
    assert after(mine, theirs, DifferenceKind.PICTURE) == (8, True)
    assert after(mine, theirs, DifferenceKind.CORRECTION) == (9, False)
    # A picture on a shipped disk says nothing against the player's correction of it.
    assert after(mine, disk.but(photo=photo()), DifferenceKind.CORRECTION) == (8, False)
