"""The ways into the workshop, and changes to the library from outside it."""

from builder.app.shell.workspace import Shell
from builder.app.workspaces.workshop.model import WorkshopPage
from builder.app.workspaces.workshop.workspace import WorkshopWorkspace
from builder.model.catalogue import CORE_BOX
from builder.model.components import Entry


def open_workshop(window: Shell, page: WorkshopPage = WorkshopPage.PACKS) -> WorkshopWorkspace:
    """Brings the window's one workshop to the front."""
    workshop = next(iter(window.workspaces(WorkshopWorkspace)), None) or window.add(WorkshopWorkspace(window))
    window.bring_forward(workshop)
    workshop.model.show_page(page)
    return workshop


def open_house_rules(window: Shell) -> None:
    open_workshop(window, WorkshopPage.HOUSE_RULES)


def show_entry(window: Shell, entry: Entry) -> None:
    """Opens an entry of the session's catalogue, to correct or edit."""
    open_workshop(window).model.select(window.session.catalogue.box_of(entry), entry)


def show_missing_disks(window: Shell) -> None:
    open_workshop(window).model.select(CORE_BOX)


def store_entry(window: Shell, entry: Entry) -> None:
    """Stores an entry in the pack that has it, or else among the user's corrections."""
    front = window.current
    model = open_workshop(window).model
    pack_id = model.library.store_entry(entry, f"keeping {entry.name}")
    model.select(pack_id, entry)
    model.library.save()
    window.bring_forward(front)
    front.say(f"{entry.name} is kept in “{model.library.packs[pack_id].name}”, in the workshop.")
