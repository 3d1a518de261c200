"""What can be done to packs and their entries."""

from functools import partial
from typing import TYPE_CHECKING

from builder.app.ui import dialogs
from builder.app.ui.dialogs import CANCEL, ask, disposing
from builder.app.ui.entry_list import StartDialog, what_it_is
from builder.app.ui.menus import Command, Item, Menus, StandardMenu, Submenu
from builder.app.workspaces.workshop import import_export
from builder.army import edits
from builder.english.words import capitalised
from builder.library.examples import special_scenario_file
from builder.model.catalogue import BOXES, CORE_BOX, shipped_catalogue
from builder.model.components import Disk, Entry
from builder.model.pack import CORRECTIONS, Pack
from builder.packs.edits import blanks, copy_of, fresh_id, likeliest_race, with_entry, without_entry

if TYPE_CHECKING:
    from builder.app.workspaces.workshop.packs_page import PacksPage

# Where something new goes while a shipped box is in front.
FIRST_PACK = Pack(id="my-pack", name="My pack")


class PackActions:
    def __init__(self, page: "PacksPage") -> None:
        self.page, self.bench, self.workshop = page, page.bench, page.workshop

    def _ask(
        self, title: str, entries: list[Entry], name: str | None = ""
    ) -> tuple[str, Entry | None] | None:
        with disposing(StartDialog(self.page, title, self.page.catalogue, entries, name=name)) as dialog:
            return (dialog.name.text().strip(), dialog.entries.current) if dialog.exec() else None

    def _show(self, pack_id: str, entry: Entry | None = None) -> None:
        self.workshop.pages.setCurrentWidget(self.page)
        self.page.select(pack_id, entry)

    # Packs

    def new_pack(self) -> None:
        if answer := self._ask("New pack", []):
            pack = Pack(id=fresh_id(answer[0], {*self.bench.packs, CORRECTIONS.id}, "pack"), name=answer[0])
            self.bench.change("new pack", pack.id, pack)
            self.bench.session.switch_pack(pack.id, True)
            self._show(pack.id)
            self.page.add.setFocus()

    def import_packs(self) -> None:
        self.bench.flush()
        self.workshop.shell.open_paths(dialogs.choose_files(self.page, "Import packs", (".pack.json",)))

    def export(self) -> None:
        import_export.export(self.workshop, self.page.pack)

    def delete_pack(self) -> None:
        pack = self.page.pack
        detail = "Armies that use it will say what they lack. To set it aside for a while, switch it off."
        if ask(self.page, f"Remove “{pack.name}” from your library?", detail, "Remove", CANCEL) != CANCEL:
            self.bench.change("removing a pack", pack.id, None)

    def print_pack(self) -> None:
        from builder.app.shell.print_preview.print_and_play import preview_pieces
        from builder.printing.print_and_play import pack_selection

        selection = pack_selection(self.page.pack.holding(self.page.shown_entries()))
        preview_pieces(self.workshop, selection, self.page.catalogue)

    # Entries

    def _home(self) -> Pack:
        return self.bench.packs.get(FIRST_PACK.id, FIRST_PACK) if self.page.is_box else self.page.pack

    def _put(self, entry: Entry) -> None:
        home = self._home()
        self.bench.change(f"adding {entry.name}", home.id, with_entry(home, entry))
        self._show(home.id, entry)
        if self.page.form:
            self.page.form.control("Name").setFocus()

    def _like(self, what: str, blank: Entry) -> list[Entry]:
        return [
            entry for entry in self.page.catalogue.section(type(blank)).values() if what_it_is(entry) == what
        ]

    def new_entry(self, what: str) -> None:
        home = self._home()
        race = likeliest_race(home, self.page.entry, self.page.catalogue)
        blank = blanks(race)[what]
        if answer := self._ask(f"New {what}", self._like(what, blank)):
            entry = copy_of(answer[1] or blank, answer[0], self.bench.packs.values())
            self._put(entry.but(race=race) if isinstance(entry, Disk) and home.races else entry)

    def copy_entry(self) -> None:
        entry = self.page.entry
        if entry and (answer := self._ask(f"Copy the {what_it_is(entry)}", [], f"{entry.name[:190]} II")):
            self._put(copy_of(entry, answer[0], self.bench.packs.values()))

    def correction(self) -> None:
        shipped = [entry for box in shipped_catalogue().packs.values() for entry in box.entries]
        if (answer := self._ask("What needs correcting?", shipped, None)) and (entry := answer[1]):
            if self.page.is_box:
                self._show(self.page.catalogue.box_of(entry), entry)
            else:
                held = (e for e in self.page.pack.section(type(entry)) if e.id == entry.id)
                self._put(next(held, entry))

    def missing_disk(self) -> None:
        catalogue = self.page.catalogue
        # The race with the fewest disks is the likeliest to lack some.
        core = [disk for disk in catalogue.disks.values() if catalogue.box_of(disk) == CORE_BOX]
        race = min({d.race for d in core}, key=lambda r: (sum(d.copies for d in core if d.race == r), r))
        if answer := self._ask("Enter a missing disk", [*core]):
            made = copy_of(answer[1] or blanks(race)["unit"], answer[0], self.bench.packs.values())
            disk = made.but(box=CORE_BOX, origin="published", copies=1)
            self.bench.keep(disk, f"adding {disk.name}")
            self._show(CORE_BOX, disk)

    def drop_entry(self) -> None:
        """Reverts a correction, and deletes anything else."""
        page, entry = self.page, self.page.entry
        if entry is None:
            return
        home = page.catalogue.sources(entry)[-1] if page.is_box else page.pack_id
        if home not in BOXES:
            what = f"{'reverting' if shipped_catalogue().version_of(entry) else 'deleting'} {entry.name}"
            self.bench.change(what, home, without_entry(self.bench.packs[home], entry))
            self.workshop.say(f"Done {what}. Undo brings it back.")

    def print_entry(self) -> None:
        from builder.app.shell.print_preview.print_and_play import preview_pieces
        from builder.printing.print_and_play import piece_selection

        if entry := self.page.entry:
            preview_pieces(self.workshop, piece_selection(entry), self.page.catalogue)

    def open_special(self) -> None:
        self.workshop.shell.open_paths([special_scenario_file()])

    def field(self) -> None:
        disk, session = self.page.entry, self.bench.session
        if not isinstance(disk, Disk):
            return
        self.bench.flush()
        if not self.bench.is_on(self.page.pack_id):
            session.switch_pack(self.page.pack_id, True)
        army = edits.set_regiment_count(edits.new_army("open"), 1).but(player=session.settings.player)
        leaders = (d for d in session.catalogue.disks.values() if d.is_hero and d.race == disk.race)
        if not disk.is_hero and (leader := next(leaders, None)):
            army = edits.add_disk(army, 0, leader)
        self.workshop.shell.open_document(edits.add_disk(army, 0, disk))

    # Menus

    def additions(self) -> list[Item]:
        return [
            *(Command(f"{capitalised(what)}…", partial(self.new_entry, what)) for what in blanks("any")),
            None,
            Command("Correction of a shipped entry…", self.correction),
            Command("Missing core disk…", self.missing_disk),
        ]

    def menus(self) -> Menus:
        page = self.page

        def is_own() -> bool:
            return not page.is_box

        return {
            StandardMenu.FILE: [
                Command("&Save now", page.workshop.save_now, "Ctrl+S", "save"),
                Command("&Import a pack…", self.import_packs, icon="open"),
                Command("&Export the pack…", self.export, "Ctrl+E", "export", is_own),
                Command("&Print and play…", self.print_pack, "Ctrl+P", "print"),
            ],
            "&Pack": [
                Command("&New pack…", self.new_pack, icon="plus"),
                Submenu("&Add", self.additions()),
                Command("&Search", page.workshop.find_words, "Ctrl+F", "search"),
                Command("&Copy this entry…", self.copy_entry, "Ctrl+D", "copy", lambda: bool(page.entry)),
                None,
                Command("&Remove the pack…", self.delete_pack, icon="trash", enabled=is_own),
            ],
        }
