"""The ways into the workshop, and changes to the library from outside it."""

from builder.app.shell.workspace import Shell
from builder.app.workspaces.workshop.workspace import Workshop
from builder.model.catalogue import CORE_BOX
from builder.model.components import Entry


def _opened(window: Shell) -> Workshop | None:
    return next((each for each in window.workspaces() if isinstance(each, Workshop)), None)


def packs(window: Shell) -> Workshop:
    workshop = _opened(window) or window.add(Workshop(window))
    window.bring_forward(workshop)
    workshop.pages.setCurrentWidget(workshop.packs)
    return workshop


def rules(window: Shell) -> None:
    workshop = packs(window)
    workshop.pages.setCurrentWidget(workshop.rules)


def show_entry(window: Shell, entry: Entry) -> None:
    """Opens an entry of the session's catalogue, to correct or edit."""
    packs(window).packs.select(window.session.catalogue.box_of(entry), entry)


def missing_disks(window: Shell) -> None:
    packs(window).packs.select(CORE_BOX)


def keep(window: Shell, entry: Entry) -> None:
    """Stores an entry in the pack that has it, or else among the user's corrections."""
    front = window.current
    workshop = packs(window)
    home = workshop.bench.keep(entry, f"keeping {entry.name}")
    workshop.packs.select(home, entry)
    workshop.bench.flush()
    window.bring_forward(front)
    front.say(f"{entry.name} is kept in “{workshop.bench.packs[home].name}”, in the workshop.")
