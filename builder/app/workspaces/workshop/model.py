"""The workshop's model: the page, pack and entry in hand, and every edit of packs. It knows no widget."""

from collections.abc import Hashable
from enum import Enum
from functools import lru_cache, partial

from PySide6.QtCore import QObject, Signal

from builder.app.shell.library_editor import LibraryEditor
from builder.app.shell.worths import MOST_IN_BACKGROUND, worths_of
from builder.app.ui.session import AppSession
from builder.app.workspaces.workshop.house_rules_editor import HouseRulesEditor
from builder.army import edits
from builder.lab.worth.comparison import cost_fault
from builder.lab.worth.heroes import mispriced_units, spending_fault
from builder.model.army import Army
from builder.model.catalogue import BOXES, CORE_BOX, Catalogue, shipped_catalogue, standing
from builder.model.components import Disk, Entry, Race
from builder.model.pack import SECTIONS, Pack
from builder.model.report import Report
from builder.packs.checks import check_pack, entry_key
from builder.packs.edits import (
    as_checked,
    blanks,
    copy_of,
    free_colour,
    likeliest_race,
    missing_disk,
    renamed,
    unique_id,
    with_entry,
    without_entry,
)

# Where something new goes while a shipped box is selected.
FIRST_PACK = Pack(id="my-pack", name="My pack")


@lru_cache(maxsize=1)
def _entries_of(catalogue: Catalogue, pack_id: str) -> tuple[Entry, ...]:
    if pack_id not in BOXES:
        held = catalogue.packs[pack_id].entries
        return tuple(e.with_definitions(catalogue.keywords) if isinstance(e, Disk) else e for e in held)
    everything = (entry for kind in SECTIONS for entry in catalogue.section(kind).values())
    return tuple(entry for entry in everything if catalogue.box_of(entry) == pack_id)


class WorkshopPage(Enum):
    """A page of the workshop, and its title."""

    PACKS = "Packs and corrections"
    HOUSE_RULES = "House rules"


class WorkshopModel(QObject):
    """The library as it is being edited, and what is selected in it.

    A shipped box is shown as it is played, and editing anything in it makes a correction.
    """

    # The selection, a pack or a setting has changed.
    changed = Signal()
    page_changed = Signal()
    # Checking a pack is too slow for every key stroke, so this follows a save or a change of pack.
    check_due = Signal()
    entry_added = Signal()
    # A passing word for the status bar.
    message = Signal(str)

    def __init__(self, session: AppSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.library = LibraryEditor(session, self)
        self.house_rules = HouseRulesEditor(self.library)
        self.page = WorkshopPage.PACKS
        self.pack_id, self.entry_key = CORE_BOX, ""
        self._names_before_typing: dict[str, str] = {}
        self.library.changed.connect(self._on_change)
        self.library.saved.connect(self.check_due)
        worths_of(session).measured.connect(self.check_due)
        session.settings_changed.connect(self._on_change)

    def _on_change(self) -> None:
        if self.pack_id in self.library.packs:
            self.changed.emit()
        else:
            self.select(CORE_BOX)

    # The selection

    @property
    def catalogue(self) -> Catalogue:
        """What is in use, with the selected pack even if that is switched off."""
        return self.library.catalogue(self.pack_id)

    @property
    def pack(self) -> Pack:
        return self.catalogue.packs[self.pack_id]

    @property
    def is_box(self) -> bool:
        return self.pack_id in BOXES

    @property
    def entries(self) -> list[Entry]:
        """The selected pack's entries. A box has its corrections, and the disks added to it."""
        return list(_entries_of(self.catalogue, self.pack_id))

    @property
    def entry(self) -> Entry | None:
        return self.find_entry(self.entry_key) if self.entry_key else None

    def find_entry(self, key: str | None) -> Entry | None:
        return next(
            (entry for entry in _entries_of(self.catalogue, self.pack_id) if entry_key(entry) == key), None
        )

    def check(self) -> Report:
        """The pack's faults, among them each disk of its own whose points are far from fair."""
        catalogue, worths = self.catalogue, worths_of(self.session)
        errors, warnings = check_pack(self.pack, catalogue)
        disks, known = self._own_disks(), partial(worths.known, catalogue=catalogue)
        judged = [disk for disk in disks if not mispriced_units(disk, catalogue, known)]
        measured = {disk.id: worths.of(disk, catalogue) for disk in disks}
        costs = (cost_fault(disk, catalogue, measured[disk.id]) for disk in judged)
        unspent = (spending_fault(disk, catalogue) for disk in disks)
        return Report((*errors, *filter(None, costs)), (*warnings, *filter(None, unspent)))

    def unmeasured(self) -> int:
        """How many of its own disks have a cost that `check` cannot judge yet."""
        catalogue, worths = self.catalogue, worths_of(self.session)
        return sum(worths.known(disk, catalogue) is None for disk in self._own_disks())

    def _own_disks(self) -> list[Disk]:
        """Of a huge pack, only the selected one. A box's disk costs what is printed, however unfair."""
        entries = self.entries if len(self.pack.disks) <= MOST_IN_BACKGROUND else [self.entry]
        return [e for e in entries if isinstance(e, Disk) and standing(e) == "home-made"]

    def show_page(self, page: WorkshopPage) -> None:
        if page is not self.page:
            self.page = page
            self.page_changed.emit()

    def select(self, pack_id: str, entry: Entry | None = None) -> None:
        if pack_id not in self.library.packs:
            pack_id, entry = CORE_BOX, None
        is_another_pack = pack_id != self.pack_id
        self.pack_id, self.entry_key = pack_id, entry_key(entry) if entry else ""
        self.changed.emit()
        if is_another_pack or entry is None:
            self.check_due.emit()

    def reveal(self, pack_id: str, entry: Entry | None = None) -> None:
        """Selects it, and shows the page that it is on."""
        self.show_page(WorkshopPage.PACKS)
        self.select(pack_id, entry)

    # Packs

    def add_pack(self, name: str) -> None:
        pack = Pack(id=unique_id(name), name=name)
        self.library.set_pack("new pack", pack.id, pack)
        self.session.switch_pack(pack.id, True)
        self.reveal(pack.id)

    def rename_pack(self, name: str) -> None:
        """Call it as the name is typed, and then `finish_renaming`, so that only whole names are kept."""
        known_as = self._names_before_typing.setdefault(self.pack_id, self.pack.name)
        pack = renamed(self.pack, name, known_as)
        self.library.set_pack("renaming the pack", self.pack_id, pack, (self.pack_id, "name"))

    def finish_renaming(self) -> None:
        self._names_before_typing.clear()

    def remove_pack(self) -> None:
        self.library.set_pack("removing a pack", self.pack_id, None)

    def switch_pack(self, pack_id: str, on: bool) -> None:
        if pack_id == CORE_BOX:
            self.message.emit("The core box is always on.")
            self.changed.emit()
        else:
            self.library.save()
            self.session.switch_pack(pack_id, on)
            self.check_due.emit()

    # Entries

    @property
    def _pack_for_new_entries(self) -> Pack:
        return self.library.packs.get(FIRST_PACK.id, FIRST_PACK) if self.is_box else self.pack

    def _likeliest_race(self) -> str:
        return likeliest_race(self._pack_for_new_entries, self.entry, self.catalogue)

    def _add_entry(self, entry: Entry) -> None:
        pack = self._pack_for_new_entries
        self.library.set_pack(f"adding {entry.name}", pack.id, with_entry(pack, entry))
        self.reveal(pack.id, entry)
        self.entry_added.emit()

    def new_entry(self, kind: str, name: str, template: Entry | None = None) -> None:
        """Adds one of the kinds in `blanks`, made from nothing or as a copy of `template`."""
        race = self._likeliest_race()
        entry = copy_of(template or blanks(race)[kind], name)
        if isinstance(entry, Race):
            entry = entry.but(colour=free_colour(self.catalogue))
        joins_own_race = isinstance(entry, Disk) and self._pack_for_new_entries.races
        self._add_entry(entry.but(race=race) if joins_own_race else entry)

    def copy_entry(self, entry: Entry, name: str) -> None:
        self._add_entry(copy_of(entry, name))

    def start_correction(self, shipped: Entry) -> None:
        if self.is_box:
            self.reveal(self.catalogue.box_of(shipped), shipped)
        else:
            self._add_entry(self.find_entry(entry_key(shipped)) or shipped)

    def core_disks(self) -> list[Disk]:
        catalogue = self.catalogue
        return [disk for disk in catalogue.disks.values() if catalogue.box_of(disk) == CORE_BOX]

    def add_missing_disk(self, name: str, template: Entry | None = None) -> None:
        """Adds a disk of the core box that the shipped data lacks."""
        disk = missing_disk(name, self.catalogue, template)
        self.library.store_entry(disk, f"adding {disk.name}")
        self.reveal(CORE_BOX, disk)

    def edit_entry(self, entry: Entry, typed_field: Hashable | None = None) -> None:
        """Replaces the selected entry. Edits in a row of one `typed_field` are undone together."""
        merge = None if typed_field is None else (self.pack_id, self.entry_key, typed_field)
        if self.is_box:
            self.library.store_entry(entry, f"correcting {entry.name}", merge)
        else:
            self.library.set_pack(f"changing {entry.name}", self.pack_id, with_entry(self.pack, entry), merge)

    def confirm_entry(self) -> None:
        """Marks the selected entry as checked against the player's box."""
        if entry := self.entry:
            self.library.store_entry(as_checked(entry), f"confirming {entry.name}")

    def remove_entry(self) -> None:
        """Reverts a correction, and deletes anything else."""
        if (entry := self.entry) is None:
            return
        pack_id = self.catalogue.sources(entry)[-1] if self.is_box else self.pack_id
        if pack_id not in BOXES:
            what = f"{'reverting' if shipped_catalogue().version_of(entry) else 'deleting'} {entry.name}"
            self.library.set_pack(what, pack_id, without_entry(self.library.packs[pack_id], entry))
            self.message.emit(f"Done {what}. Undo brings it back.")

    def start_army(self, disk: Disk) -> Army:
        """A new army that fields a disk of the selected pack, which is saved and switched on for it."""
        self.library.save()
        if not self.library.is_on(self.pack_id):
            self.switch_pack(self.pack_id, True)
        army = edits.set_regiment_count(edits.new_army("open"), 1).but(player=self.session.settings.player)
        heroes = (d for d in self.session.catalogue.disks.values() if d.is_hero and d.race == disk.race)
        if not disk.is_hero and (hero := next(heroes, None)):
            army = edits.add_disk(army, 0, hero)
        return edits.add_disk(army, 0, disk)
