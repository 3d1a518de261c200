from importlib.resources import files

import pytest

from builder.army.checks import check_army
from builder.army.collection import shortages
from builder.army.summary import summarise
from builder.model.army import Army
from builder.model.catalogue import BOXES, shipped_catalogue
from builder.model.collection import Collection


def example(race):
    return Army.model_validate_json((files("builder.data") / "armies" / f"{race}.army.json").read_bytes())


@pytest.mark.parametrize("race", shipped_catalogue().races)
def test_each_race_has_a_finished_example(catalogue, race):
    army = example(race)
    glance = summarise(army, catalogue)
    assert check_army(army, catalogue, Collection(boxes=dict.fromkeys(BOXES, 1))) == ((), ())
    assert glance.races[0] == race
    assert len(army.regiments) == len(army.deployment_cards) == 2
    assert glance.initiative <= 3
    assert army.name and army.notes
    assert (army.format == "core") == catalogue.races[race].core


def test_all_four_core_examples_fit_in_one_box_together(catalogue):
    armies = [example(race.id) for race in catalogue.races.values() if race.core]
    assert shortages(armies, catalogue, Collection()) == []


def test_the_two_warbands_are_one_regiment_each_from_one_core_box(catalogue):
    armies = [example("warband-empire"), example("warband-orcs")]
    assert [check_army(army, catalogue, Collection()) for army in armies] == [((), ())] * 2
    assert [len(army.regiments) for army in armies] == [1, 1]
    assert shortages(armies, catalogue, Collection()) == []
