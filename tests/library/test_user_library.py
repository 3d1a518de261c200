import json
import shutil
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from builder.formats.errors import Unreadable
from builder.library.documents.logbook import read_logbook
from builder.library.user_library import Library
from builder.model.collection import Collection
from builder.model.pack import Pack

PACK = Path(__file__).parents[1] / "formats" / "samples" / "club.pack.json"


def test_copies_saving_at_once_keep_each_others_changes():
    changes = {"unit": "in", "paper": "letter", "theme": "dark", "collection": Collection(boxes={"core": 2})}
    copies = [Library() for _ in changes]
    with ThreadPoolExecutor(len(copies)) as pool:
        list(pool.map(lambda copy, key: copy.update_settings(**{key: changes[key]}), copies, changes))
    assert {key: getattr(Library().settings, key) for key in changes} == changes


def test_a_corrupt_file_is_kept_aside(diskwars_home):
    (diskwars_home / "settings.json").write_text('{"collection": {"boxes"')
    library = Library()
    assert "cut short" in library.problems[0]
    library.update_settings(unit="in")
    assert [p.read_text() for p in diskwars_home.glob("settings.damaged-*")] == ['{"collection": {"boxes"']
    assert (Library().settings.unit, Library().problems) == ("in", [])


def test_one_bad_setting_spoils_no_other(diskwars_home):
    file = diskwars_home / "settings.json"
    file.write_text('{"unit": "cubits", "paper": "letter", "later": 1}')
    Library().update_settings(theme="dark")
    assert json.loads(file.read_text()) == {"paper": "letter", "later": 1, "theme": "dark"}


def test_settings_that_cannot_be_saved_hold_and_are_saved_later(tmp_path):
    (tmp_path / "blocked").touch()
    library = Library(tmp_path / "blocked" / "home")
    assert library.update_settings(unit="in").unit == "in"
    assert "until you quit" in library.problems[0]
    (tmp_path / "blocked").unlink()
    library.update_settings(paper="letter")
    assert Library(library.folder).settings.unit == "in"


def test_the_catalogue_has_the_active_packs(diskwars_home):
    (diskwars_home / "packs").mkdir()
    (diskwars_home / "packs" / PACK.name).write_bytes(PACK.read_bytes())
    (diskwars_home / "packs" / "broken.pack.json").write_text("{")
    library = Library()
    assert "club-wizard" in library.catalogue().disks
    assert library.catalogue() is library.catalogue()
    assert "broken.pack.json" in library.problems[0]
    library.update_settings(disabled_packs=["core", "hammer-and-hold", "club"])
    assert list(library.catalogue().packs) == ["core", "legions-of-darkness"]


def test_a_pack_changed_elsewhere_or_removed_is_never_lost(tmp_path):
    first = Library(tmp_path)
    first.store(Pack(id="club", name="First"))
    Library(tmp_path).store(Pack(id="club", name="Elsewhere"))
    first.store(Pack(id="club", name="Last"))
    assert "changed elsewhere" in first.problems[0]
    first.remove("club")
    kept = "".join(path.read_text() for path in (tmp_path / "removed").iterdir())
    assert "Elsewhere" in kept and "Last" in kept and "club" not in Library(tmp_path).catalogue().packs


def test_house_rules_that_are_no_settings_are_reported_and_not_played(tmp_path):
    sets = '{"house_rules": "Odd", "rule_sets": [{"name": "Odd", "changes": {"rounds": 0}}]}'
    (tmp_path / "settings.json").write_text(sets)
    library = Library(tmp_path)
    assert library.catalogue().rules.rounds == 5 and "rule_sets" in library.problems[0]


def test_a_pack_with_a_name_in_rare_letters_reads_back_as_it_was_saved(tmp_path):
    for name in ("踞佰癸碍", "Ogrés ★ Гвардия", "龘"):
        Library(tmp_path).store(pack := Pack(id="club", name=name))
        assert Library(tmp_path).catalogue().packs["club"] == pack


def test_two_copies_changing_the_same_settings_lose_nothing():
    Library().update_settings(recent=("old",), disabled_packs=("gone",), collection={"disks": {"lost": -1}})
    one, other = Library(), Library()
    for name, copy in (("one", one), ("other", other)):
        copy.update_settings(
            recent=(name, "old"),
            disabled_packs=(name,),
            rule_sets=({"name": name},),
            collection={"disks": {name: 1} | ({"lost": -1} if copy is other else {})},
        )
    settings = Library().settings
    assert settings == other.settings and settings.recent == ("other", "one", "old")
    assert settings.collection.disks == {"one": 1, "other": 1}
    assert {rules.name for rules in settings.rule_sets} == set(settings.disabled_packs) == {"one", "other"}


def test_two_copies_correcting_different_disks_keep_both(catalogue):
    first, second, third, *_ = (disk.but(points=1) for disk in catalogue.disks.values())
    one, other = Library(), Library()
    assert one.packs() == other.packs()
    one.store(Pack(id="club", name="Club", disks=(first,)))
    other.store(Pack(id="club", name="Club", disks=(second,)))
    one.store(Pack(id="club", name="Club", disks=(third,)))
    fresh = Library()
    assert set(fresh.packs()[-1].disks) == {second, third} and not fresh.problems
    assert one.packs() == fresh.packs()


def test_the_frozen_settings_open_and_save_unchanged(diskwars_home):
    frozen = (Path(__file__).parents[1] / "formats" / "samples" / "home" / "settings.json").read_bytes()
    (diskwars_home / "settings.json").write_bytes(frozen)
    library = Library()
    assert library.catalogue().rules.rounds == 3 and library.settings.collection.disks == {"huntsmen": -1}
    assert library.settings.model_dump(mode="json", exclude_unset=True) == json.loads(frozen)
    assert not library.settings.house_designs
    opened = library.settings
    library.update_settings(**dict(opened))
    assert Library().settings == opened
    assert not library.problems


def test_house_rules_that_have_gone_are_reported(diskwars_home):
    (diskwars_home / "settings.json").write_text('{"house_rules": "Club night"}')
    assert "usual rules apply" in Library().problems[0]


@pytest.mark.parametrize(
    "text",
    ['{"new": ' + "[" * 800 + "]" * 800 + "}", '{"rule_sets": [{"name": "A", "changes": {"self": 1}}]}'],
    ids=["deep", "self"],
)
def test_odd_settings_are_reported_and_stop_no_save(text, diskwars_home):
    (diskwars_home / "settings.json").write_text(text)
    library = Library()
    library.update_settings(player="Anna")
    assert library.problems and Library().settings.player == "Anna"


def test_no_pack_is_saved_under_a_name_that_windows_keeps_for_a_device(diskwars_home):
    Library().store(Pack(id="con", name="Con"))
    assert [path.name for path in (diskwars_home / "packs").iterdir()] == ["con-pack.pack.json"]
    assert "con" in Library().catalogue().packs


@pytest.mark.parametrize(
    "then",
    [
        lambda library: library.update_settings(theme="dark"),
        lambda library: library.restore_if_lost(),
        lambda library: (library.store(Pack(id="later", name="Later")), library.restore_if_lost()),
    ],
)
def test_settings_and_packs_survive_the_loss_of_their_folder(diskwars_home, then):
    Library().update_settings(collection=Collection(boxes={"core": 2}))
    library = Library()
    library.update_settings(unit="in")
    library.store(Pack(id="club", name="Club"))
    shutil.rmtree(diskwars_home)
    then(library)
    for each in (library, Library()):
        assert (each.settings.unit, each.settings.collection.boxes) == ("in", {"core": 2})
        assert "club" in each.catalogue().packs


@pytest.mark.parametrize("damage", ["", '{"unit": "cubits"}'])
def test_settings_in_memory_outlast_damage_to_their_file(diskwars_home, damage):
    library = Library()
    library.update_settings(unit="in")
    (diskwars_home / "settings.json").write_text(damage)
    library.update_settings(theme="dark")
    assert (Library().settings.unit, Library().settings.theme) == ("in", "dark")


@pytest.mark.parametrize(("name", "encoding"), [("Борис", "cp1251"), ("Łukasz", "cp1250")])
def test_a_guess_at_an_old_code_page_is_told_and_the_file_is_kept(diskwars_home, name, encoding):
    (diskwars_home / "packs").mkdir()
    pack = json.dumps(json.loads(PACK.read_bytes()) | {"name": name}, ensure_ascii=False).encode(encoding)
    (diskwars_home / "packs" / PACK.name).write_bytes(pack)
    (diskwars_home / "settings.json").write_bytes(settings := f'{{"player": "{name}"}}'.encode(encoding))
    library = Library()
    own = library.packs()[-1]
    assert len(library.problems) == 2 and all("which alphabet" in each for each in library.problems)
    library.store(own.but(name=name))
    library.update_settings(player=name)
    assert {pack, settings} <= {path.read_bytes() for path in diskwars_home.rglob("*.json")}
    again = Library()
    assert again.packs()[-1].name == name and again.problems == []


def test_a_logbook_in_an_old_code_page_is_not_guessed_at(tmp_path):
    (file := tmp_path / "logbook.json").write_text('{"tags": ["Клуб"]}', "cp1251")
    with pytest.raises(Unreadable, match="which alphabet"):
        read_logbook(file)
