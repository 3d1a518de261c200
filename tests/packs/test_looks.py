"""A picture goes where its entry goes, and changes nothing else."""

import pickle

import pytest

from builder.battles.session import Session
from builder.formats.json.documents import from_json, to_json
from builder.lab.simulation.batches import pickled_trials
from builder.lab.trials import gauntlet
from builder.model.army import Army, Regiment
from builder.model.catalogue import is_as_shipped, standing
from builder.model.pack import CORRECTIONS
from builder.model.scenario import pitched_battle
from builder.packs.game_data import game_data
from builder.packs.needs import self_contained
from builder.packs.notices import document_notices, game_notices
from builder.packs.pairing import catalogue_for, differs_from_library
from tests.photographs import photo

ARMY = Army(name="Raid", regiments=[Regiment(hero="karl-franz", units=["huntsmen"])])


@pytest.fixture
def pictured(catalogue):
    disks = [catalogue.disks[key].but(photo=photo()) for key in ("karl-franz", "teclis")]
    return catalogue.with_packs(CORRECTIONS.holding(disks))


def test_a_picture_is_no_correction(pictured):
    karl = pictured.disks["karl-franz"]
    assert standing(karl) == "shipped" and not is_as_shipped(karl)
    assert standing(karl.but(attack=9)) == "corrected"
    assert document_notices(ARMY, pictured) == []


def test_a_sent_army_takes_the_pictures_that_it_uses_to_the_table(pictured, catalogue):
    sent = from_json(to_json(self_contained(ARMY, pictured)))
    assert [disk.id for pack in sent.packs for disk in pack.disks] == ["karl-franz"]
    assert catalogue_for(sent, catalogue).disks["karl-franz"].photo == photo()
    assert game_notices(catalogue, pitched_battle(2), [sent, ARMY]) == []
    data = game_data(catalogue, pitched_battle(2), [sent, ARMY])
    assert data.catalogue.disks[data.armies[0].regiments[0].hero].photo == photo()


def test_an_army_sent_without_pictures_shows_mine(pictured, catalogue):
    assert not differs_from_library(self_contained(ARMY, catalogue), pictured)


def test_a_saved_battle_holds_no_picture_but_shows_the_librarys(pictured):
    record = Session.begin(pictured, pitched_battle(2), [ARMY, ARMY], 1).record()
    assert "photo" not in to_json(record)
    assert Session.resume(record, None, pictured).catalogue.disks["karl-franz"].photo == photo()


def test_a_worker_gets_no_picture_and_knows_each_disk_by_the_same_id(pictured):
    stronger = pictured.with_packs(CORRECTIONS.holding([pictured.disks["karl-franz"].but(attack=9)]))
    armies = [self_contained(ARMY, pictured), self_contained(ARMY, stronger)]
    for library in (pictured, stronger):
        sent = pickle.dumps(library)
        assert photo().data.encode() not in sent
        here, there = (game_data(each, pitched_battle(2), armies) for each in (library, pickle.loads(sent)))
        assert here.armies == there.armies and here.armies[0] != here.armies[1]


def test_a_simulation_sends_its_workers_no_picture_of_a_sent_army(pictured):
    trial = gauntlet(pitched_battle(2), self_contained(ARMY, pictured), [ARMY], 1)
    assert photo().data.encode() in pickle.dumps(trial)
    (received,) = pickle.loads(pickled_trials([trial]))
    assert received.army(0).packs == tuple(pack.without_photos() for pack in trial.army(0).packs)
