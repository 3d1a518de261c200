import errno
import os
import re
from importlib.resources import files
from pathlib import Path

import pytest

from builder.formats.atomic import write_atomically
from builder.formats.code_pages import ASK, CODE_PAGE, UnclearAlphabet
from builder.formats.documents import read_data, read_document, write_document
from builder.formats.errors import Unreadable, Unwritable
from builder.formats.json.documents import KINDS, from_json, to_json
from builder.formats.json.schemas import schema_text
from builder.formats.reading import decode
from builder.model.army import Army
from builder.model.battle import MOST_STEPS, StepRecord
from builder.model.pack import Pack

SAMPLES = Path(__file__).parent / "samples"
posix = pytest.mark.skipif(os.name != "posix", reason="modes and links")


@pytest.mark.parametrize("sample", sorted(SAMPLES.glob("*.*")), ids=lambda path: path.name)
def test_frozen_samples_open_and_save_unchanged(sample, catalogue, tmp_path):
    write_document(tmp_path / sample.name, read_document(sample, catalogue).document, catalogue)
    # A list's verdict is worked out afresh each time.
    saved = re.sub(r".*Not legal:.*\n", "", (tmp_path / sample.name).read_text("utf-8"))
    assert saved == sample.read_text("utf-8")


@pytest.mark.parametrize("kind", KINDS)
def test_each_kind_has_a_sample_and_a_current_schema(kind):
    assert list(SAMPLES.glob(f"*.{kind}.json"))
    shipped = (files("builder.schemas") / f"{kind}.schema.json").read_text("utf-8")
    assert shipped == schema_text(kind), "run scripts/write_schemas.py"


def test_the_boxes_survive_saving(catalogue):
    for pack in catalogue.packs.values():
        assert from_json(to_json(pack)) == pack


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "cp1252"])
def test_encodings(encoding, catalogue):
    army = read_document(SAMPLES / "patrol.army.json", catalogue).document
    for name in ("patrol.army.json", "patrol.txt", "patrol.md"):
        text = (SAMPLES / name).read_text("utf-8").replace("\n", "\r\n")
        assert read_data(text.encode(encoding), catalogue).document == army
    text = "Ejército de José\n\nVolkmar el Sombrío\n• Cañón de Salvas Hellblaster – 10\nCartas: Brío"
    army, notes, *_ = read_data(text.encode(encoding), catalogue)
    assert (army.name, army.command_cards, len(notes)) == ("Ejército de José", ("push",), 1)


@pytest.mark.parametrize(
    "text", ["¡A la carga!\n\n• Lanzavirotes\n", "Müller – cup\n\n• Drycha\n", "Björn’s host\n"]
)
def test_a_short_windows_text_is_not_taken_for_another_code_page(text):
    assert decode(text.encode("cp1252")) == text


@pytest.mark.parametrize(
    ("code_page", "name"),
    [
        ("cp1251", "Зелёная орда"),
        ("cp1250", "Żelazna"),
        ("cp1250", "Šťastný Jiří"),
        ("cp1252", "Søren"),
        ("cp1253", "Νίκος"),
        ("cp1254", "Işık"),
        ("cp932", "緑の軍団"),
        ("mac_roman", "Jürgen"),
    ],
)
@pytest.mark.parametrize("form", ["{}\r\nTeclis\r\n2 High Mage\r\n", '{{"kind": "army", "name": "{}"}}'])
def test_a_code_page_is_never_guessed_in_silence(code_page, name, form, catalogue):
    text = form.format(name)
    data = text.encode(code_page)
    assert "which alphabet" in read_data(data, catalogue).notes[0]
    with pytest.raises(UnclearAlphabet) as unclear:
        read_data(data, catalogue, {CODE_PAGE: ASK})
    (right,) = (each for each in unclear.value.spellings if each.words == name)
    assert read_data(data, catalogue, {CODE_PAGE: right.code_page}) == read_data(text.encode(), catalogue)


def test_bullets_and_the_names_of_disks_raise_no_doubt_of_the_alphabet(catalogue):
    text = "Müller’s “best”\nVolkmar el Sombrío\n• 1 × Cañón de Salvas Hellblaster – 10\n"
    clean = read_data(text.encode(), catalogue)
    assert read_data(text.encode("cp1252"), catalogue, {CODE_PAGE: ASK}) == clean


@pytest.mark.parametrize(
    ("cause", "data"),
    [
        ("empty", b""),
        ("cut short", b'{"kind": "army", "name": "Pat'),
        ("cut short", b'{"kind": "army", "regiments": [\n'),
        ("line 2, column 1", b'{"kind": "army",\nname: 1}'),
        ("no comma after it", b'{"kind": "army",\n}'),
        ("no comments", b'// Mine\n{"kind": "army"}'),
        ("not a Diskwars Builder file", b"[1]"),
        ('no "kind"', b'{"name": "x"}'),
        ('kind is "spell"', b'{"kind": "spell"}'),
        ("newer version", b'{"kind": "army", "version": 2, "new": 1}'),
        ('"regiment_count" should be less', b'{"kind": "army", "regiment_count": 1000000000}'),
        ("finite", b'{"kind": "scenario", "width": NaN}'),
        (
            '"house_rules.changes.rounds" is wrong: it should be a number',
            b'{"kind": "army", "house_rules": {"name": "A", "changes": {"rounds": NaN}}}',
        ),
        ("too long", b'{"kind": "army", "version": ' + b"9" * 9000 + b"}"),
        ('"nmae" is not a known field', b'{"kind": "army", "nmae": ""}'),
        ("twice", b'{"kind": "army", "regiments": [{}], "regiments": []}'),
        ("name", b'{"kind": "army", "name": "\\ud800"}'),
        ("nested too deeply", b'{"a":' + b"[" * 100_000),
        ("too large", b'{"a": [' + b"{}," * 300_000),
        ("is missing", b'{"kind": "pack", "disks": [' + b"{}," * 10_000 + b"{}]}"),
        ("10,000 fields", b"{" + b"".join(b'"%d": 0,' % n for n in range(10_000)) + b'"kind": "army"}'),
        ("not text", bytes(range(256))),
        ("office document", b"PK\x03\x04" + bytes(26) + b"[Content_Types].xml"),
        ("a picture", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR" + bytes(range(256))),
        ("PDF", b"%PDF-1.7"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_files(cause, data, catalogue):
    with pytest.raises(Unreadable, match=cause):
        read_data(data, catalogue, suffix=".json")


def test_json_copied_from_a_chat_with_its_fence(catalogue):
    assert read_data(b'```json\n{"kind": "army", "name": "A"}\n```\n', catalogue).document == Army(name="A")


def test_an_oversized_file(tmp_path, catalogue):
    with (tmp_path / "big.txt").open("wb") as file:
        file.truncate(17 * 1024 * 1024)
    with pytest.raises(Unreadable, match="16 MB"):
        read_document(tmp_path / "big.txt", catalogue)


@pytest.mark.parametrize("name", ["a.ros", "a.pack.json"])
def test_a_name_that_belies_the_content_is_refused(name, tmp_path, catalogue):
    with pytest.raises(Unwritable, match=r"must end in \.army\.json"):
        write_document(tmp_path / name, Army(), catalogue)


@posix
def test_saving_keeps_permissions_and_links(tmp_path):
    real, link = tmp_path / "real", tmp_path / "link"
    real.write_bytes(b"old")
    real.chmod(0o640)
    link.symlink_to(real)
    write_atomically(link, b"new")
    assert (link.is_symlink(), real.read_bytes(), real.stat().st_mode & 0o777) == (True, b"new", 0o640)


def test_a_full_disk_leaves_the_old_file(tmp_path, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    path = tmp_path / "a"
    path.write_bytes(b"old")
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(Unwritable, match="No space"):
        write_atomically(path, b"new")
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], b"old")


def test_the_longest_battle_opens_again_from_its_file_and_from_its_draft(catalogue, tmp_path):
    battle = read_document(SAMPLES / "skirmish.battle.json", catalogue).document
    # A step of a large game has about 40 values in a file, and 60 in a draft.
    disks = [(0, battle.pack.disks[0].id, 0, "field", 1.5, 2.5, 1, True, (), 1, 1)] * 3
    usual = StepRecord(player=0, action=("flip", 0, -1, 0, 1.5, 2.5), events=[("flip", 0, 0)], disks=disks)
    longest = battle.but(result=None, steps=(battle.steps[0], *[usual] * (MOST_STEPS - 1)))
    write_document(tmp_path / "long.battle.json", longest, catalogue)
    assert read_document(tmp_path / "long.battle.json", catalogue).document == longest
    assert from_json(longest.model_dump_json()) == longest


def test_nothing_is_saved_that_is_too_large_to_open_again(catalogue, tmp_path):
    races = [race.but(note="€" * 20_000) for race in catalogue.races.values()] * 30
    with pytest.raises(Unwritable, match="could not be opened again"):
        write_document(tmp_path / "big.pack.json", Pack(id="big", name="", races=races), catalogue)
    assert not list(tmp_path.iterdir())


def test_a_save_waits_for_a_program_that_briefly_holds_the_file(tmp_path, monkeypatch, catalogue):
    refusals, replace = [PermissionError("in use")] * 2, Path.replace

    def as_on_windows(draft, target):
        if refusals:
            raise refusals.pop()
        return replace(draft, target)

    monkeypatch.setattr(Path, "replace", as_on_windows)
    write_document(tmp_path / "a.army.json", Army(name="Held"), catalogue)
    assert read_document(tmp_path / "a.army.json", catalogue).document.name == "Held"


@pytest.mark.parametrize(
    "form", ["Teclis\n{}", '<roster gameSystemName="Diskwars"><selection name="{}"/></roster>']
)
def test_text_that_grows_when_folded_is_measured_grown(form, catalogue):
    with pytest.raises(Unreadable, match="too large"):
        read_data(form.format(("\ufdfa" * 1900 + "\n") * (1 if "<" in form else 20)).encode(), catalogue)
