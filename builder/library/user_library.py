"""The user's folder: settings and home-made packs."""

import os
from collections.abc import Iterable
from contextlib import AbstractContextManager, suppress
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from builder.formats.atomic import write_atomically
from builder.formats.code_pages import guess_note, likeliest_text
from builder.formats.errors import Unreadable, quoted
from builder.formats.file_names import is_device_name, unused_path
from builder.formats.json.documents import expect, from_json, parse_object, saved_form
from builder.formats.json.layout import lay_out
from builder.formats.limits import SETTINGS_DEPTH
from builder.formats.reading import read_bytes
from builder.library.damaged_files import back_up_damaged
from builder.library.merging import joined_pack, merged
from builder.model.catalogue import BOXES, CORE_BOX, Catalogue, shipped_catalogue, without_absent_boxes
from builder.model.collection import Collection
from builder.model.pack import CORRECTIONS, Pack
from builder.model.settings import MOST_RECENT, Settings

_LOCK_SECONDS = 3
_REMEDY = "save it as UTF-8 in a text editor"


def user_folder() -> Path:
    if home := os.environ.get("DISKWARS_HOME"):
        return Path(home).expanduser()
    from platformdirs import user_data_path

    return user_data_path("diskwars-builder", appauthor=False)


def in_order(packs: Iterable[Pack]) -> list[Pack]:
    """Later packs win, so the user's corrections come last. The rest go by id, the same on every run."""
    return sorted(
        packs, key=lambda p: (p.id not in BOXES, p.id == CORRECTIONS.id, p.id not in BOXES and p.id)
    )


def _writable(stored: dict[str, Any]) -> dict[str, Any]:
    """Keys that this version does not know are saved again unchecked."""
    level: list[Any] = [stored]
    for _ in range(SETTINGS_DEPTH):
        holders = (each for each in level if isinstance(each, dict | list))
        level = [inner for each in holders for inner in (each.values() if isinstance(each, dict) else each)]
    if level:
        raise Unreadable("It is nested too deeply.")
    return stored


def _pack_in(data: bytes) -> Pack | None:
    try:
        return expect(from_json(likeliest_text(data)[0]), Pack)
    except Unreadable:
        return None


class Library:
    """The user's settings and packs.

    It never fails over a damaged file or a read-only folder: it carries on, and adds to `problems`.

    Several copies of the app may share the folder, so a save adds its own changes to what is there.
    """

    settings: Settings

    def __init__(self, folder: Path | None = None) -> None:
        self.folder = folder or user_folder()
        self.packs_folder = self.folder / "packs"
        self.problems: list[str] = []
        self._file = self.folder / "settings.json"
        # Each changed setting as JSON: what it was when last read, and what it is to be.
        self._unsaved: dict[str, tuple[Any, Any]] = {}
        # The settings as JSON, as they were last read or saved. They stand in for a file that is lost.
        self._held: dict[str, Any] = {}
        self.reload()

    def reload(self) -> None:
        """Picks up what has changed on disk."""
        self._packs: list[Pack] | None = None
        self._catalogues: dict[object, Catalogue] = {}
        # Each own pack's file, and what it held when it was last read or written.
        self._files: dict[str, tuple[Path, bytes]] = {}
        self._read_settings()

    def update_settings(self, **changes: Any) -> Settings:
        """Changes that cannot be saved still hold for this run, and are tried again with the next."""
        before = self.settings.model_dump(mode="json", include=set(changes))
        self.settings = self.settings.but(**changes)
        for key, value in self.settings.model_dump(mode="json", include=set(changes)).items():
            self._unsaved[key] = self._unsaved[key][0] if key in self._unsaved else before[key], value
        self._try_to_save()
        return self.settings

    def refresh_settings(self) -> None:
        """Takes up what another copy of the app has saved."""
        self._read_settings()

    @property
    def has_unsaved_settings(self) -> bool:
        return bool(self._unsaved)

    def restore_if_lost(self) -> None:
        """Writes the settings and packs again if they have gone from the disk, or could not be saved."""
        if self._unsaved or (self._held and not self._file.exists()) or self._packs_are_lost:
            self._try_to_save()

    def _try_to_save(self) -> None:
        try:
            self._save()
        except OSError as error:
            self._report(f"Settings will last only until you quit. {error}")

    @property
    def _packs_are_lost(self) -> bool:
        """Only the loss of their whole folder counts: one file may have been removed on purpose."""
        return bool(self._files) and not self.packs_folder.exists()

    def _restore_packs(self) -> None:
        if self._packs_are_lost:
            self.packs_folder.mkdir(parents=True)
            for path, data in self._files.values():
                write_atomically(path, data)

    @property
    def entered_collection(self) -> Collection | None:
        """The player's collection, if they have entered one, whether or not armies are kept within it."""
        is_entered = self.settings.use_collection or "collection" in {*self._held, *self._unsaved}
        return self.settings.collection if is_entered else None

    def packs(self) -> list[Pack]:
        """The three boxes, then the user's own packs, whether switched on or off."""
        if self._packs is None:
            found = dict(shipped_catalogue().packs)
            for path in sorted(self.packs_folder.glob("*.pack.json")):
                try:
                    data = read_bytes(path)
                    text, doubts = likeliest_text(data)
                    pack = expect(from_json(text), Pack)
                    if found.setdefault(pack.id, pack) is not pack:
                        raise Unreadable(f'Another pack has the id "{pack.id}".')
                    self._files[pack.id] = path, data
                    if doubts:
                        self._report(guess_note(doubts, str(path), _REMEDY))
                except Unreadable as error:
                    self._report(f"{path} was left out. {error}")
            self._packs = in_order(found.values())
        return self._packs

    def store(self, pack: Pack) -> None:
        """Adds or replaces a pack of the user's. If saving raises `OSError`, it still holds for this run."""
        if pack.id in BOXES:
            raise ValueError("a shipped box is never changed")
        others = [other for other in self.packs() if other.id != pack.id]
        self._set_packs([*others, pack])
        self._restore_packs()
        self.packs_folder.mkdir(parents=True, exist_ok=True)
        with self._lock():
            path, known = self._files.get(pack.id) or (self._path_for(pack.id), b"")
            if path.exists() and (found := path.read_bytes()) != known:
                pack = joined_pack(_pack_in(known), pack, _pack_in(found))
                self._set_packs([*others, pack])
                kept = self._keep_copy(path)
                self._report(f"{path} had been changed elsewhere. That version is kept as {kept}.")
            elif path.exists() and likeliest_text(known)[1]:
                # Saving makes the guess at its alphabet final.
                self._report(f"{path} as you wrote it is kept as {self._keep_copy(path)}.")
            data = saved_form(pack, path)
            write_atomically(path, data)
        self._files[pack.id] = path, data

    def _path_for(self, pack_id: str) -> Path:
        """For a pack that is new here, though another copy of the app may have just made it too."""
        stem = f"{pack_id}-pack" if is_device_name(pack_id) else pack_id
        path = self.packs_folder / f"{stem}.pack.json"
        there = _pack_in(path.read_bytes()) if path.is_file() else None
        return path if there and there.id == pack_id else unused_path(self.packs_folder, stem, ".pack.json")

    def remove(self, pack_id: str) -> None:
        """Its file is kept in the folder `removed`. Raises `OSError`."""
        others = [pack for pack in self.packs() if pack.id != pack_id or pack.id in BOXES]
        if pack_id in self._files and (path := self._files[pack_id][0]).exists():
            path.replace(self._removed_path(path))
        self._files.pop(pack_id, None)
        self._set_packs(others)

    def switch(self, pack_id: str, on: bool) -> None:
        others = tuple(off for off in self.settings.disabled_packs if off != pack_id)
        self.update_settings(disabled_packs=others if on else (*others, pack_id))

    def _set_packs(self, packs: list[Pack]) -> None:
        self._packs, self._catalogues = in_order(packs), {}

    def _keep_copy(self, path: Path) -> Path:
        kept = self._removed_path(path)
        write_atomically(kept, path.read_bytes())
        return kept

    def _removed_path(self, path: Path) -> Path:
        folder = self.folder / "removed"
        folder.mkdir(exist_ok=True)
        return unused_path(folder, path.name.removesuffix(".pack.json"), ".pack.json")

    def catalogue(self) -> Catalogue:
        """The active packs and rules: the same object until they change. The core box is always on."""
        key = off, house, box = (
            self.settings.disabled_packs,
            self.settings.rules_in_use,
            self.settings.box_rules,
        )
        if key not in self._catalogues:
            shipped = shipped_catalogue()
            active = [pack for pack in self.packs() if pack.id == CORE_BOX or pack.id not in off]
            as_shipped = house is None and not box and [pack.id for pack in active] == list(shipped.packs)
            rules, name = (house.rules(box), house.name) if house else (box.rules(), "")
            self._catalogues = {
                key: shipped if as_shipped else Catalogue(without_absent_boxes(active), rules, name, box=box)
            }
        return self._catalogues[key]

    def catalogue_with(self, pack: Pack) -> Catalogue:
        """What would be in use if this pack were stored and on."""
        catalogue = self.catalogue()
        return Catalogue(
            in_order((catalogue.packs | {pack.id: pack}).values()), catalogue.rules, box=catalogue.box
        )

    def _read_settings(self) -> tuple[dict[str, Any], bool]:
        """Sets `settings`. Returns what to store, with a newer version's keys, and whether all was sound."""
        stored = dict(self._held)
        sound = True
        try:
            if self._file.exists():
                text, doubts = likeliest_text(read_bytes(self._file))
                stored = _writable(parse_object(text))
                if doubts:
                    self._report(guess_note(doubts, str(self._file), _REMEDY))
                    sound = False
        except (Unreadable, OSError) as error:
            self._report(f"{self._file} was not used. {error}")
            sound = False
        known = {key: value for key, value in stored.items() if key in Settings.model_fields}
        try:
            self.settings = Settings.model_validate(known)
        except ValidationError as error:
            for key in sorted({str(detail["loc"][0]) for detail in error.errors()}):
                instead = "its earlier value" if key in self._held else "its default"
                self._report(f'The setting "{key}" in {self._file} is damaged, so {instead} is used.')
                del known[key], stored[key]
                if key in self._held:
                    known[key] = stored[key] = self._held[key]
            self.settings = Settings.model_validate(known)
            sound = False
        self._held = dict(stored)
        if self._unsaved:
            stored |= self._join_unsaved(set(known))
        if self.settings.house_rules and not self.settings.rules_in_use:
            name = quoted(self.settings.house_rules)
            self._report(f"The house rules {name} are not in {self._file}, so the usual rules apply.")
        return stored, sound

    def _join_unsaved(self, on_disk: set[str]) -> dict[str, Any]:
        theirs = self.settings.model_dump(mode="json", include=on_disk & set(self._unsaved))
        joined = {
            key: merged(base, mine, theirs.get(key, base), depth=3) if isinstance(mine, dict | list) else mine
            for key, (base, mine) in self._unsaved.items()
        }
        if "recent" in joined:
            # The file that was just used, then what the other copy has used since.
            latest = self._unsaved["recent"][1][:1]
            news = [name for name in joined["recent"] if name not in self._unsaved["recent"][1]]
            joined["recent"] = list(dict.fromkeys([*latest, *news, *joined["recent"]]))[:MOST_RECENT]
        try:
            self.settings = self.settings.but(**joined)
        except ValidationError:
            joined = {key: mine for key, (_, mine) in self._unsaved.items()}
            self.settings = self.settings.but(**joined)
        return joined

    def _lock(self) -> AbstractContextManager[object]:
        from filelock import FileLock

        return FileLock(self.folder / "settings.lock", timeout=_LOCK_SECONDS)

    def _save(self) -> None:
        self.folder.mkdir(parents=True, exist_ok=True)
        with self._lock():
            stored, sound = self._read_settings()
            if not sound:
                self._back_up_damaged_settings()
            write_atomically(self._file, (lay_out(stored) + "\n").encode(errors="backslashreplace"))
            self._held, self._unsaved = stored, {}
            self._restore_packs()

    def _back_up_damaged_settings(self) -> None:
        """A damaged file may still hold a collection that took an evening to enter."""
        with suppress(FileNotFoundError):
            self._report(f"The settings file as it was is kept as {back_up_damaged(self._file)}.")

    def _report(self, problem: str) -> None:
        if problem not in self.problems:
            self.problems.append(problem)
