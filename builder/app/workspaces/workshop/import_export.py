"""Packs coming in and going out: as files of their own, or carried by an army or scenario."""

from collections.abc import Callable
from functools import partial
from typing import Any

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.workspace import Shell
from builder.app.ui import dialogs
from builder.app.ui.dialogs import CANCEL, ask
from builder.app.workspaces.workshop.starters import open_workshop
from builder.english.components import contents_line
from builder.english.words import join
from builder.formats.documents import write_document
from builder.model.catalogue import BOXES, is_as_shipped, standing
from builder.model.pack import Pack
from builder.packs.checks import check_pack
from builder.packs.edits import merged, unique_id
from builder.packs.needs import missing_packs_message, to_send
from builder.packs.notices import box_notices, entry_notices, listed, rules_notices
from builder.packs.pairing import brings_rules, carried_packs, not_made_for, without_own_data

MAX_FAULTS_SHOWN = 4


def import_pack(window: Shell, pack: Pack, *, partial_pack: bool = False) -> None:
    """Asks before adding a pack to the library. A carried pack is partial: it only ever adds to its twin."""
    held = {each.id: each for each in window.session.library.packs()}
    twin = held.get(pack.id)
    apart = pack.but(id=unique_id(pack.name), name=f"{pack.name[:180]} (received)")
    if twin is None:
        answers = {"Add it": pack}
    elif pack.id in BOXES:
        changes = [entry for entry in pack.entries if not is_as_shipped(entry)]
        answers = {"Add its changes": apart.holding(changes).but(disks_in_box=0)} if changes else {}
    else:
        update = merged(twin, pack) if partial_pack else pack
        mine = "Update mine" if partial_pack else "Replace mine"
        answers = {"Keep both": apart, mine: update} if update != twin else {}
    chosen = pack
    if answers:
        had = [f"You already have this pack, as “{twin.name}”, with differences."] if twin else []
        detail = "\n\n".join((*had, *_describe(next(iter(answers.values())), window)))
        answer = ask(
            window, f"Add the pack “{pack.name}” to your library?", detail, *answers, CANCEL, glyph="box"
        )
        if answer == CANCEL:
            return
        chosen = answers[answer]
    workshop = open_workshop(window)
    if answers:
        workshop.model.library.set_pack("adding a pack", chosen.id, chosen)
        workshop.model.library.save()
        window.session.switch_pack(chosen.id, True)
    workshop.model.select(chosen.id)
    workshop.say(f"“{chosen.name}” is in your library" + ("." if answers else " already."))


def _describe(pack: Pack, window: Shell) -> list[str]:
    lines = [f"It holds {contents_line(pack)}."]
    if corrected := [entry.name for entry in pack.entries if standing(entry) == "corrected"]:
        lines.append(f"While it is on, it changes: {listed(corrected)}.")
    report = check_pack(pack, window.session.library.catalogue_with(pack))
    faults = [*report.errors, *(fault for fault in report.warnings if fault.code == "clash")]
    lines += [f"{fault.message}." for fault in faults[:MAX_FAULTS_SHOWN]]
    if len(faults) > MAX_FAULTS_SHOWN:
        lines.append(f"The workshop will list {len(faults) - MAX_FAULTS_SHOWN} more.")
    return lines


def send(window: Shell, workspace: DocumentWorkspace[Any]) -> None:
    """Saves a copy, so that the open document goes on following the library."""
    document: Any = to_send(workspace.document, window.session.catalogue)
    kinds = {f".{workspace.kind}.json": workspace.kind.capitalize()}
    path = dialogs.choose_save_path(workspace, "Send with what it needs", f"{workspace.title} to send", kinds)
    if path and dialogs.try_to_write(
        workspace, path, lambda: write_document(path, document, workspace.catalogue)
    ):
        parts = document.documents if workspace.kind == "campaign" else [document]
        taken = [f"what it uses of “{pack.name}”" for part in parts for pack in part.packs]
        taken += ["the rules of your box" for part in parts if part.box_rules]
        taken += [f"the house rules “{part.house_rules.name}”" for part in parts if part.house_rules]
        workspace.say(
            f"Saved {path}" + (f", with {join(dict.fromkeys(taken))}." if taken else ". It needs no pack.")
        )


def tell_of_carried(window: Shell, workspace: DocumentWorkspace[Any]) -> None:
    """A strip that says how the document's data differs from the library's, and what can be done about it."""
    document, catalogue = workspace.document, workspace.catalogue
    if lack := missing_packs_message(document, catalogue):
        forget = partial(_change, workspace, "forgetting the missing pack", lambda now: now.but(needs=()))
        workspace.notify("needs", f"{lack}.", ("Use my own packs instead", forget))
    if catalogue is catalogue.library or without_own_data(document) == document:
        return
    brought = [entry for key in catalogue.carried for entry in catalogue.packs[key].entries]
    brought = not_made_for(document, brought)
    if catalogue.carried and not (brought or brings_rules(document)):
        return
    lines = [f"This {workspace.kind} brings data of its own, used for it alone. Your library is unchanged."]
    lines += [*entry_notices(brought, catalogue)[:3], *rules_notices(document, catalogue)]
    lines += box_notices(document, catalogue)

    def adopt() -> None:
        for pack in dict.fromkeys(carried_packs(workspace.document)):
            import_pack(window, pack, partial_pack=True)
        window.bring_forward(workspace)

    offers = [("Add to my library…", adopt)] if brought else []
    drop = partial(_change, workspace, "dropping the carried data", without_own_data)
    workspace.notify("carried", "\n".join(lines), *offers, ("Use my data instead", drop))


def _change(workspace: DocumentWorkspace[Any], what: str, changed: Callable[[Any], Any]) -> None:
    workspace.edit(what, changed(workspace.document))
