"""The army's menus, and what they do."""

from functools import partial

from PySide6.QtGui import QGuiApplication
from PySide6.QtWidgets import QWidget

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.shell.requests import SendDocument, SharingWay, ShowEntry
from builder.app.shell.workspace import Workspace
from builder.app.ui.dialogs import disposing, tell
from builder.app.ui.menus import Command, Item, Submenu
from builder.app.ui.widgets import literal
from builder.app.workspaces.army.model import ArmyModel, Slot
from builder.army import edits
from builder.army.collection import Component
from builder.model.army import Army
from builder.model.components import Disk
from builder.model.scenario import Scenario

STYLES = {"plain": "plain text", "markdown": "Markdown", "bbcode": "BBCode"}


def roll_or_say_why(model: ArmyModel, parent: QWidget) -> Army | None:
    from builder.army.random_army import NoLegalArmy

    try:
        return model.rolled()
    except NoLegalArmy as why:
        tell(parent, "No legal army can be made.", str(why))
        return None


class ArmyCommands:
    """What can be done to an army from its menus and buttons. Dialogs open over `tab`.

    Dialogs and printing are imported on first use, to keep a new tab quick.
    """

    def __init__(self, model: ArmyModel, tab: Workspace) -> None:
        self._model, self._tab = model, tab
        self._scenarios = DocumentChooser.of(tab.shell, Scenario)

    def roll(self) -> None:
        if army := roll_or_say_why(self._model, self._tab):
            self._model.edit("random army", army)
            self._tab.say("A random legal army. Roll again, or undo to get yours back.")

    def complete(self, regiment: int) -> None:
        from builder.app.workspaces.army.dialogs.completion import CompletionDialog

        if self._model.state.hero_of(regiment) is None:
            self._tab.say("Choose a hero first: the hero says how many points there are to spend.")
            return
        with disposing(CompletionDialog(self._model, regiment, self._tab)) as dialog:
            dialog.exec()

    def choose_seat(self) -> None:
        from builder.app.workspaces.army.dialogs.seat_choice import SeatDialog

        with disposing(SeatDialog(self._model, self._scenarios, self._tab)) as dialog:
            dialog.exec()

    def show_collection(self) -> None:
        from builder.app.workspaces.army.dialogs.collection import show_collection

        show_collection(self._tab.shell)

    def copy_list(self, style: str) -> None:
        QGuiApplication.clipboard().setText(self._model.as_text(style))
        self._tab.say(f"Copied the list as {STYLES[style]}.")

    def share(self, way: SharingWay) -> None:
        from builder.app.workspaces.army.sharing.sending import share

        share(self._tab, [(self._model.named, self._model.seat)], way)

    def print_roster(self) -> None:
        from builder.app.workspaces.army.printouts import preview_roster

        preview_roster(self._tab, self._model)

    def print_and_play(self) -> None:
        from builder.app.shell.print_preview.print_and_play import preview_pieces
        from builder.printing.print_and_play import army_selection

        catalogue = self._model.state.catalogue
        preview_pieces(self._tab, army_selection([self._model.named], catalogue), catalogue)

    def print_replacement(self, component: Component) -> None:
        from builder.app.shell.print_preview.print_and_play import preview_pieces
        from builder.printing.print_and_play import piece_selection

        preview_pieces(self._tab, piece_selection(component), self._model.state.catalogue)

    # Menus

    def army_menu(self) -> list[Item]:
        model = self._model
        return [
            Command("C&omplete this regiment…", lambda: self.complete(model.state.active), "Ctrl+K", "wand"),
            Command("&Random legal army", self.roll, "Ctrl+R", "dice"),
            Command(
                "&Add a regiment", lambda: model.edit("new regiment", edits.add_regiment(model.document))
            ),
            Command("&Build for a scenario…", self.choose_seat, icon="map"),
            None,
            self._switch("Keep within &my collection", "use_collection"),
            self._switch("Use &house designs", "house_designs"),
            None,
            Submenu("Share or cop&y the list", self.share_menu()),
        ]

    def _switch(self, title: str, setting: str) -> Command:
        session = self._model.session

        def is_on() -> bool:
            return bool(getattr(session.settings, setting))

        return Command(title, lambda: session.update_settings(**{setting: not is_on()}), checked=is_on)

    def share_menu(self) -> list[Item]:
        as_text = [
            Command(
                f"Copy as {name}", partial(self.copy_list, style), "Ctrl+Shift+C" if style == "plain" else ""
            )
            for style, name in STYLES.items()
        ]
        return [
            Command(
                "Copy as a picture, for a chat",
                partial(self.share, "copied picture"),
                "Ctrl+Shift+I",
                "picture",
            ),
            Command("Save as a picture…", partial(self.share, "picture")),
            Command("Save as a page for a phone…", partial(self.share, "page"), icon="export"),
            Command(
                "Save as a file for a friend's app…",
                lambda: self._tab.shell.request(SendDocument(self._tab)),
                icon="box",
            ),
            None,
            *as_text,
        ]

    def catalogue_menu(self, component: Component) -> list[Item]:
        """The context menu of a disk or card in the catalogue."""
        model, state = self._model, self._model.state
        targets = range(len(state.regiments)) if isinstance(component, Disk) else ()
        adding = [Command(f"Add to {state.name_of(t)}", partial(model.add, component, t)) for t in targets]
        return [
            *(adding or [Command("Add\t+", partial(model.add, component))]),
            None,
            Command(
                "Remove one\tDel",
                partial(model.remove_one, component),
                enabled=lambda: state.copies(component) > 0,
            ),
            None,
            Command(
                "Correct or edit in the workshop",
                partial(self._tab.shell.request, ShowEntry(component)),
                icon="workshop",
                enabled=lambda: model.session.catalogue.version_of(component) == component,
            ),
            Command("Print a replacement…", partial(self.print_replacement, component), icon="print"),
        ]

    def slot_menu(self, slot: Slot) -> list[Item]:
        """The context menu of a disk or card in the army."""
        model, state = self._model, self._model.state
        if not slot.item:
            return [Command("Choose…", partial(model.browse, slot.holder))]
        items: list[Item] = [Command("Remove\tDel", partial(model.remove, slot), icon="minus")]
        if slot.holder.regiment is None:
            return items
        if not slot.is_leader:
            items.insert(0, Command("Add another\t+", partial(model.add_another, slot), icon="plus"))
        others = (other for other in range(len(state.regiments)) if other != slot.holder.regiment)
        moves = (
            Command(f"Move to {literal(state.name_of(n))}", partial(model.move, slot, n)) for n in others
        )
        return [*items, None, *moves]

    def regiment_menu(self, regiment: int) -> list[Item]:
        state = self._model.state
        army = state.army

        def change(title: str, what: str, changed: Army, icon: str = "") -> Command:
            edit = partial(self._model.edit, what, changed)
            return Command(title, edit, icon=icon, enabled=lambda: changed != army)

        swaps = [
            change(f"Swap with {state.name_of(other)}", "swap", edits.swap_regiments(army, regiment, other))
            for other in range(len(state.regiments))
            if other != regiment
        ]
        return [
            change("Remove the units", "removing the units", edits.set_units(army, regiment, ())),
            change("Empty the regiment", "emptying a regiment", edits.clear_regiment(army, regiment)),
            change(
                "Delete the regiment", "deleting a regiment", edits.remove_regiment(army, regiment), "trash"
            ),
            None,
            *swaps,
        ]
