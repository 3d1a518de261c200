"""Acting on what the lab found, in the army's or scenario's own tab, where it can be undone."""

from builder.app.shell.document_chooser import D, DocumentChoice
from builder.app.shell.document_workspace import DocumentWorkspace, open_documents
from builder.app.shell.opening import open_document
from builder.app.shell.requests import EvenOut, GoBackToVersion
from builder.app.shell.workspace import Workspace
from builder.app.ui.dialogs import CANCEL, ask
from builder.lab.optimiser.variations import places
from builder.model.army import Army
from builder.model.scenario import Scenario


def go_to(lab: Workspace, source: DocumentChoice[D]) -> DocumentWorkspace[D] | None:
    """Brings its tab to the front, opening one if it has none. A kept version is gone back to."""
    window = lab.shell
    if source.version and source.path:
        window.request(GoBackToVersion(source.path, source.version))
    before = open_documents(window)
    tabs = [tab for tab in before if tab is source.tab or (tab.path and tab.path == source.path)]
    if not tabs and source.path and source.path.is_file():
        window.open_paths([source.path])
        tabs = [tab for tab in open_documents(window) if tab not in before]
    tab = tabs[0] if tabs else open_document(window, source.document)
    if tab:
        window.bring_forward(tab)
    return tab


def even_out(lab: Workspace, source: DocumentChoice[Scenario]) -> None:
    if tab := go_to(lab, source):
        lab.shell.request(EvenOut(tab))


def apply_proposal(lab: Workspace, source: DocumentChoice[Army], proposed: Army) -> None:
    """Puts the proposal's regiments and cards in the army's tab. Names and notes stay as they are now."""
    if (tab := go_to(lab, source)) is None:
        return
    now: Army = tab.document
    if places(now) not in (places(source.document), places(proposed)):
        headline = f"“{tab.title}” has changed since the search."
        detail = "The proposal replaces all of its regiments and cards. You can undo that."
        if ask(tab, headline, detail, "Apply", CANCEL) == CANCEL:
            return
    changes = {name: getattr(proposed, name) for name in ("regiments", "command_cards", "deployment_cards")}
    tab.edit("the lab's proposal", now.but(**changes))
    tab.dismiss("reading")
    tab.say("The proposal is applied. Edit > Undo takes it back.")
