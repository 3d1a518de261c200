"""Putting a proposed list into the army's own tab, as one edit that can be undone."""

from builder.app.dialogs import CANCEL, ask
from builder.app.document import DocumentWorkspace
from builder.app.lab.stock import Offer
from builder.app.workspace import Workspace
from builder.lab.variations import places
from builder.model.army import Army


def go_to_army(lab: Workspace, source: Offer[Army]) -> DocumentWorkspace[Army] | None:
    """An army with no tab gets one."""
    window = lab.shell
    tabs = [
        tab for tab in window.documents("army") if tab is source.tab or (tab.path and tab.path == source.path)
    ]
    if not tabs and source.path and source.path.is_file():
        before = window.documents("army")
        window.open_paths([source.path])
        tabs = [tab for tab in window.documents("army") if tab not in before]
    tab = tabs[0] if tabs else window.open_document(source.document)
    if tab:
        window.bring_forward(tab)
    return tab


def apply_proposal(lab: Workspace, source: Offer[Army], proposed: Army) -> None:
    """Names and notes stay as they are now."""
    if (tab := go_to_army(lab, source)) is None:
        return
    now: Army = tab.document
    if places(now, heroes=True) not in (places(source.document, heroes=True), places(proposed, heroes=True)):
        headline = f"“{tab.title}” has changed since the search."
        detail = "The proposal replaces all of its regiments and cards. You can undo that."
        if ask(tab, headline, detail, "Apply", CANCEL) == CANCEL:
            return
    changes = {name: getattr(proposed, name) for name in ("regiments", "command_cards", "deployment_cards")}
    tab.edit("the lab's proposal", now.but(**changes))
    tab.say("The proposal is applied. Edit > Undo takes it back.")
