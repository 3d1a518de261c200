from pathlib import Path

import pytest

from builder.lab.worth.comparison import cost_fault, nearest_published
from builder.lab.worth.figures import FairPoints, Worth
from builder.lab.worth.store import WorthFile, WorthStore
from builder.model.catalogue import Catalogue
from builder.model.pack import Pack

FAIR = FairPoints(points=20, margin=1, games=1000)


@pytest.fixture
def store(tmp_path):
    return WorthStore(tmp_path)


def with_entries(catalogue, *entries):
    return catalogue.with_packs(Pack(id="mine", name="Mine").holding(entries))


def test_the_shipped_figures_are_for_the_shipped_data(catalogue, store):
    assert set(store.table(catalogue) or ()) == set(catalogue.disks), "run scripts/measure_worth.py"


def test_figures_outlive_whatever_does_not_bear_on_play(catalogue, store):
    boyz = catalogue.disks["orc-boyz"]
    for same in (
        with_entries(catalogue, boyz.but(name="Chicoz", note="Mine are blue", origin="checked", copies=9)),
        with_entries(catalogue, boyz.but(id="mine", attack=9)),
        Catalogue([catalogue.packs["core"]], catalogue.rules),
    ):
        assert store.table(same) == store.table(catalogue)


def test_no_figure_is_given_for_other_data_or_rules(catalogue, store):
    boyz, card = catalogue.disks["orc-boyz"], catalogue.command_cards["attack"]
    for other in (
        with_entries(catalogue, boyz.but(attack=9)),
        with_entries(catalogue, card.but(activations=9)),
        Catalogue(catalogue.packs.values(), catalogue.rules.but(kills_score=False)),
    ):
        assert store.of(catalogue.disks["teclis"], other) is None


def test_a_price_is_kept_until_the_disk_or_its_own_race_changes(catalogue, store, tmp_path):
    race = catalogue.races["orcs"].but(id="ogres")
    ogre, chief = (catalogue.disks[key].but(id=f"my-{key}", race="ogres") for key in ("orc-boyz", "teclis"))
    store.add_price(ogre, with_entries(catalogue, race, ogre, chief), FAIR)

    def worth(unit, hero):
        return WorthStore(tmp_path).of(unit, with_entries(catalogue, race, unit, hero))

    assert worth(ogre.but(points=30, name="Bull"), chief).verdict == "dear"
    assert worth(ogre.but(attack=1), chief) is None
    assert worth(ogre, chief.but(attack=1)) is None


def test_a_saved_file_still_opens_and_a_damaged_one_does_no_harm(catalogue, store, tmp_path):
    saved = WorthFile.model_validate_json(Path(__file__).with_name("measured-worth.json").read_bytes())
    assert [fair.points for fair in saved.prices.values()] == [20.9]
    (tmp_path / "measured-worth.json").write_text("{")
    assert store.of(catalogue.disks["orc-boyz"].but(id="mine"), catalogue) is None


def test_a_hero_with_more_than_its_fair_points_is_a_bargain(catalogue):
    worth = Worth(catalogue.disks["teclis"], FAIR, usual=33)
    assert (worth.bargain, worth.value, worth.label) == (14, 47, "worth 47.0 ▲")
    assert "recruits 34 points, but about 20" in cost_fault(worth.disk, catalogue, worth).message


def test_a_cost_is_a_fault_only_if_it_is_far_out(catalogue):
    giant = catalogue.disks["orc-boyz"].but(
        id="giant", movement=7, attack=9, counter=9, toughness=9, points=3
    )
    for disk in (giant, giant.but(abilities=catalogue.disks["tyrion"].abilities)):
        assert "costs 3 points, but has better stats than" in cost_fault(disk, catalogue, None).message
    assert cost_fault(giant.but(movement=1), catalogue, None) is None
    for points, is_fault in ((16, True), (17, False), (23, False), (24, True)):
        priced = giant.but(points=points)
        assert bool(cost_fault(priced, catalogue, Worth(priced, FAIR, 33))) == is_fault


def test_a_giant_is_shown_beside_dear_disks_even_before_they_are_measured(catalogue):
    giant = catalogue.disks["orc-boyz"].but(id="giant", movement=7, attack=9, counter=9, toughness=9)
    nearest = nearest_published(giant, catalogue, {giant: Worth(giant, FAIR, 33)}.get)
    unmeasured = nearest_published(giant, catalogue, {}.get)
    assert sum(disk.points for disk in nearest) > sum(disk.points for disk in unmeasured)


def test_the_nearest_disk_to_a_copy_is_its_original(catalogue):
    for key in ("bolt-thrower", "plaguebearers", "teclis"):
        copy = catalogue.disks[key].but(id="copy")
        assert key in [disk.id for disk in nearest_published(copy, catalogue, lambda disk: None)]


def test_a_cost_just_outside_the_likely_range_is_not_called_simply_fair(catalogue):
    fair = FairPoints(points=6.8, margin=1.2, games=1000)
    said = [Worth(catalogue.disks["orc-boyz"].but(points=cost), fair, 33).sentence for cost in (5, 7, 9, 10)]
    assert [each.partition(" it is ")[2] for each in said] == [
        "a little cheap, but near enough.",
        "fairly priced.",
        "a little dear, but near enough.",
        "dear.",
    ]
