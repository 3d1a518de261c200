"""The army being built, what is selected in it, and every change to it. Nothing here knows a widget."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from PySide6.QtCore import Signal

from builder.app.shell.document_model import DocumentModel
from builder.app.shell.worths import worths_of
from builder.app.ui.session import AppSession
from builder.app.workspaces.army.remarks import Remarks
from builder.app.workspaces.army.seat import ScenarioSeat
from builder.app.workspaces.army.state import ArmyPart, ArmyState, part_of
from builder.army import edits
from builder.army.collection import Component
from builder.english.components import army_title
from builder.english.words import name_from_id
from builder.lab.worth.figures import Worth
from builder.model.army import Army
from builder.model.components import Disk
from builder.model.report import Place
from builder.model.scenario import Scenario


class Holder(NamedTuple):
    """A regiment, or one of the two hands of cards."""

    part: ArmyPart
    regiment: int | None = None


class Slot(NamedTuple):
    """A disk or card in the army, or a vacancy if `item` is empty."""

    holder: Holder
    item: str
    is_leader: bool = False

    @property
    def place(self) -> Place:
        return Place(*self.holder, self.item)


class Offered(NamedTuple):
    """A disk or card in the catalogue, and the regiment that it is held over, if any."""

    part: ArmyPart
    item: str
    regiment: int | None = None


class Inspection(NamedTuple):
    """What to show up close. `remarks` are what is wrong with it now, and `outlook` is about adding one."""

    component: Component
    remarks: Remarks
    outlook: str = ""


class ArmyModel(DocumentModel[Army]):
    """The army workspace's model. `open_models` gives the models of all the open armies."""

    # `state` has been replaced.
    state_changed = Signal()
    # `selected` or the drop target has changed.
    selection_changed = Signal()
    inspection_changed = Signal()
    # The focus should go to this `Slot`, or to the catalogue.
    slot_wanted = Signal(object)
    catalogue_wanted = Signal()
    # The player has chosen a seat, or none.
    seat_chosen = Signal()

    def __init__(
        self, army: Army, session: AppSession, open_models: Callable[[], list["ArmyModel"]] = list
    ) -> None:
        super().__init__(army)
        self.session, self._open_models = session, open_models
        self.seat: ScenarioSeat | None = None
        self.part: ArmyPart = "regiment"
        self._active = 0
        self.is_dragging = False
        self._drop_target: Holder | None = None
        self._inspected: Slot | Offered | None = None
        self._inputs: object = None
        self._worths = worths_of(session)
        self.worths_changed = self._worths.changed
        self.state: ArmyState
        self.update()

    @property
    def title(self) -> str:
        """Until it has a name or a file, its first hero tells it from other new armies."""
        if self.document.regiments and self.state.hero_of(0) and not self.path:
            return army_title(self.document, self.state.catalogue)
        return super().title

    @property
    def intended_seat(self) -> tuple[Scenario, int] | None:
        return (self.seat.scenario, self.seat.number) if self.seat else None

    def as_text(self, style: str) -> str:
        """The list for a chat or a forum, with its seat's points and verdict."""
        from builder.formats.lists.writer import BuiltFor, write_list

        built_for = None
        if seat := self.seat:
            built_for = BuiltFor(seat.sentence, seat.handicap, self.state.report)
        return write_list(self.document, self.state.catalogue, style, built_for)

    def worth_of(self, disk: Disk) -> Worth | None:
        """None until it has been measured with this army's data and rules."""
        return self._worths.known(disk, self.state.catalogue)

    def ask_worth_of(self, disk: Disk) -> Worth | None:
        """As `worth_of`, and has it measured. For the disk shown close up, not each that scrolls by."""
        return self._worths.of(disk, self.state.catalogue)

    def other_models(self) -> list["ArmyModel"]:
        return [model for model in self._open_models() if model is not self]

    def set_document(self, document: Army) -> None:
        self.document = document
        self.update()
        super().set_document(document)

    def update(self) -> None:
        """Brings `state` up to date with the document, the library, the settings and the other armies."""
        session = self.session
        rivals = self._rivals()
        inputs = (self.document, session.catalogue, session.collection, self._active, rivals, self.seat)
        if (inputs, session.settings) != self._inputs:
            self.state = ArmyState(*inputs)
            self._inputs = inputs, session.settings
            self.state_changed.emit()

    def _rivals(self) -> list[Army]:
        """The armies that may want the same things out of the collection."""
        return [model.named for model in self.other_models()] if self.session.collection else []

    # Selecting

    @property
    def selected(self) -> Holder:
        """Where picks go."""
        return Holder(self.part, self.state.active if self.part == "regiment" else None)

    @property
    def highlighted(self) -> Holder | None:
        return self._drop_target if self.is_dragging else self.selected

    def select(self, holder: Holder) -> None:
        self.part = holder.part
        if holder.regiment is not None:
            self._active = holder.regiment
            self.update()
        self.selection_changed.emit()

    def select_next_regiment(self, step: int) -> None:
        if count := len(self.state.regiments):
            self.select(Holder("regiment", (self.state.active + step) % count))

    def go_to(self, slot: Slot) -> None:
        self.select(slot.holder)
        self.slot_wanted.emit(slot)

    @property
    def as_list(self) -> bool:
        """Whether disks and cards are shown as rows."""
        return self.session.settings.list_view

    def toggle_list_view(self) -> None:
        self.session.update_settings(list_view=not self.as_list)

    def browse(self, holder: Holder) -> None:
        """Turns to the catalogue, to pick something for it."""
        self.select(holder)
        self.catalogue_wanted.emit()

    def drag_over(self, target: Holder | None) -> None:
        self.is_dragging, self._drop_target = True, target
        self.selection_changed.emit()

    def end_drag(self) -> None:
        self.is_dragging, self._drop_target = False, None
        self.selection_changed.emit()

    def inspect(self, subject: Slot | Offered) -> None:
        if self._inspection_of(subject):
            self._inspected = subject
            self.inspection_changed.emit()

    @property
    def inspection(self) -> Inspection | None:
        """What was last pointed at, or else the first hero."""
        first_hero = Slot(Holder("regiment", 0), next((r.hero or "" for r in self.state.regiments), ""))
        return (self._inspected and self._inspection_of(self._inspected)) or self._inspection_of(first_hero)

    def _inspection_of(self, subject: Slot | Offered) -> Inspection | None:
        state = self.state
        if isinstance(subject, Slot):
            held = state.find(subject.holder.part, subject.item)
            return Inspection(held, state.at(subject.place)) if held else None
        offer = state.find(subject.part, subject.item)
        if offer is None:
            return None
        regiment = subject.regiment if self.is_dragging else None
        remarks = state.if_added(offer, regiment)
        if state.click_removes(offer):
            return Inspection(offer, remarks)
        if regiment is None and state.is_picked(offer):
            outlook = "✓ In your army." + (
                f" No room for another ({remarks.brief})." if remarks.brief else ""
            )
        else:
            outlook = "".join(f"If added: {why}." for why in (*remarks.errors, *remarks.shortages)[:1])
        return Inspection(offer, Remarks(warnings=remarks.warnings), outlook)

    # Editing

    def add(self, component: Component, regiment: int | None = None) -> None:
        """A disk joins `regiment`, or else the one that suits it, and that is then where disks go."""
        if isinstance(component, Disk):
            self._active = self.state.destination(component) if regiment is None else regiment
        self.edit(f"adding {component.name}", self.state.with_one_more(component, self._active))
        self.update()
        self.selection_changed.emit()

    def add_another(self, slot: Slot) -> None:
        if component := self.state.find(slot.holder.part, slot.item):
            self.add(component, slot.holder.regiment)

    def toggle(self, component: Component) -> None:
        """What a click in the catalogue does."""
        if self.state.click_removes(component):
            self.remove_one(component)
        else:
            self.add(component)

    def remove_one(self, component: Component) -> None:
        """A disk leaves the selected regiment if that has one, and otherwise the first that has."""
        if not isinstance(component, Disk):
            self.remove(Slot(Holder(part_of(component)), component.id))
            return
        regiments = self.state.regiments
        holders = [index for index, regiment in enumerate(regiments) if component.id in regiment.disks]
        if holders:
            index = self.state.active if self.state.active in holders else holders[0]
            self.remove(Slot(Holder("regiment", index), component.id, regiments[index].hero == component.id))

    def remove(self, slot: Slot) -> None:
        army, (part, regiment) = self.document, slot.holder
        if not slot.item:
            return
        if regiment is None:
            remove = edits.remove_command_card if part == "command" else edits.remove_deployment_card
            army = remove(army, slot.item)
        elif slot.is_leader:
            army = edits.set_hero(army, regiment, None)
        else:
            army = edits.remove_unit(army, regiment, slot.item)
        component = self.state.find(part, slot.item)
        self.edit(f"removing {component.name if component else name_from_id(slot.item)}", army)

    def move(self, slot: Slot, target: int) -> None:
        """One unit changes regiment. Heroes change places."""
        if (source := slot.holder.regiment) is None or not slot.item:
            return
        if slot.is_leader:
            self.edit("the move", edits.swap_heroes(self.document, source, target))
        else:
            self.edit("the move", edits.move_unit(self.document, source, target, slot.item))
        self.go_to(slot._replace(holder=Holder("regiment", target)))

    def set_format(self, format: edits.Format, core_race: str | None) -> None:
        army = edits.set_format(self.document, format, core_race)
        if army.regiment_count:
            army = edits.set_regiment_count(army, army.regiment_count)
        self.edit("change of format", army)

    def set_regiment_count(self, count: int) -> None:
        self.edit("number of regiments", edits.set_regiment_count(self.document, count), merge="regiments")

    def build_for(self, seat: ScenarioSeat | None) -> None:
        """Takes the player's choice of seat, or None for an ordinary battle. Empty regiments come or go."""
        self.set_seat(seat)
        if seat and seat.regiments and seat.regiments != len(self.document.regiments):
            resized = edits.set_regiment_count(self.document, seat.regiments)
            if len(resized.regiments) == seat.regiments:
                self.edit("number of regiments", resized)
        self.seat_chosen.emit()

    def set_seat(self, seat: ScenarioSeat | None) -> None:
        self.seat = seat
        self.update()

    def rolled(self) -> Army:
        """The army with random contents, to its own format, size and seat. Raises `NoLegalArmy`.

        Within a collection, it keeps clear of the other open armies if they leave enough.
        """
        from builder.army.random_army import NoLegalArmy, random_army

        army, state = self.document, self.state

        def roll(sharing: list[Army]) -> Army:
            return random_army(
                state.catalogue,
                Random(),
                regiments=state.agreed_regiments or edits.STANDARD_REGIMENTS,
                race=army.core_race,
                collection=state.collection,
                format=army.format,
                handicap=state.handicap,
                sharing=sharing,
                house_designs=self.session.settings.house_designs,
            )

        try:
            made = roll(self._rivals())
        except NoLegalArmy:
            made = roll([])
        army = army.but(
            regiment_count=made.regiment_count,
            regiments=made.regiments,
            reserve=made.reserve,
            command_cards=made.command_cards,
            deployment_cards=made.deployment_cards,
        )
        return self.seat.fielded(army) if self.seat else army
