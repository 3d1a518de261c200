from random import Random

import pytest

from builder.army import edits
from builder.army.addition_preview import AdditionPreview
from builder.army.checks import check_army
from builder.army.random_army import random_army
from builder.model.collection import Collection


@pytest.mark.parametrize("seed", range(12))
def test_previews_agree_with_checking_afterwards(catalogue, seed):
    rng = Random(seed)
    collection = Collection() if seed % 2 else None
    army = random_army(catalogue, rng, collection=collection, format=("core", "open", "tournament")[seed % 3])
    army = edits.set_units(army, 0, army.regiments[0].units[:1] if seed % 4 else ())
    if not check_army(army, catalogue).legal:
        army = edits.set_units(army, 0, ())
    preview = AdditionPreview(army, catalogue, collection, house_designs=True)

    def after(changed):
        report = check_army(changed, catalogue, collection)
        return (*report.errors, *report.shortages)

    for disk in catalogue.disks.values():
        for regiment in (0, 1):
            foreseen, found = preview.disk(disk, regiment), after(edits.add_disk(army, regiment, disk))
            assert {fault.code for fault in foreseen} == {fault.code for fault in found}, disk.name
            if not disk.is_hero:
                assert {fault.message for fault in foreseen} == {fault.message for fault in found}
    for card in catalogue.command_cards.values():
        assert set(preview.command_card(card)) == set(after(edits.add_command_card(army, card.id)))
    for card in catalogue.deployment_cards.values():
        assert set(preview.deployment_card(card)) == set(after(edits.add_deployment_card(army, card.id)))


def test_an_old_fault_is_blamed_only_on_what_worsens_it(army, catalogue):
    preview = AdditionPreview(edits.set_units(army, 1, ("knights-panther",) * 2), catalogue)
    assert preview.disk(catalogue.disks["huntsmen"], 1) == ()
    assert [fault.code for fault in preview.disk(catalogue.disks["steam-tank"], 1)] == ["small-units"]


def test_cards_still_to_be_picked_are_no_fault(army, catalogue):
    preview = AdditionPreview(army.but(command_cards=()), catalogue)
    assert preview.command_card(catalogue.command_cards["attack"]) == ()
    assert preview.deployment_card(catalogue.plain_zone) == ()
    assert preview.card_warning(catalogue.command_cards["arcane-attack"]).code == "useless-card"


def test_the_reserve_can_be_previewed_before_it_exists(army, catalogue):
    preview = AdditionPreview(edits.set_format(army, "tournament"), catalogue)
    assert preview.disk(catalogue.disks["teclis"], 2) == ()
    assert [fault.code for fault in preview.disk(catalogue.disks["karl-franz"], 2)] == ["unique"]
