"""One state of the army, with everything that the panels ask about it."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal

from builder.app.workspaces.army.remarks import NO_REMARKS, Remarks
from builder.app.workspaces.army.seat import ScenarioSeat
from builder.army import edits
from builder.army.addition_preview import AdditionPreview
from builder.army.checks import check_army
from builder.army.collection import Component, contested
from builder.army.next_steps import is_next_step
from builder.army.resolved_army import ResolvedArmy
from builder.army.summary import summarise
from builder.english.words import join
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import PLAIN_ZONE, CommandCard, Disk
from builder.model.report import Fault, Place
from builder.packs.pairing import catalogue_for

ArmyPart = Literal["regiment", "command", "deployment"]


def part_of(component: Component) -> ArmyPart:
    if isinstance(component, Disk):
        return "regiment"
    return "command" if isinstance(component, CommandCard) else "deployment"


def _ids_in(army: Army) -> set[str]:
    regiments = (*army.regiments, *filter(None, [army.reserve]))
    disks = (disk for regiment in regiments for disk in regiment.disks)
    return {*army.command_cards, *army.deployment_cards, *disks}


def _few_of(names: list[str]) -> str:
    return join(names if len(names) < 3 else [names[0], f"{len(names) - 1} more open armies"])


class ArmyState:
    """An army with its checks and sums done, for a `seat` if it is being built for one.

    `active` is the regiment that picked disks join. The reserve comes last in `regiments`. `rivals` are the
    other open armies, which may need the same disks and cards out of the collection.
    """

    def __init__(
        self,
        army: Army,
        library: Catalogue,
        collection: Collection | None = None,
        active: int = 0,
        rivals: Sequence[Army] = (),
        seat: ScenarioSeat | None = None,
    ) -> None:
        self.army, self.collection, self.seat = army, collection, seat
        self.handicap = seat.handicap if seat else 0
        self.catalogue = catalogue = catalogue_for(seat.seated(army) if seat else army, library)
        has_reserve = army.reserve is not None or army.format == "tournament"
        count = len(army.regiments) + 1 if has_reserve else len(army.regiments)
        self.regiments = [edits.regiment_at(army, index) for index in range(count)]
        self.active = max(0, min(active, count - 1))
        self.summary = summarise(army, catalogue, handicap=self.handicap)
        self._disks = Counter(disk for regiment in self.regiments for disk in regiment.disks)
        self._rivals = [(rival, _ids_in(rival)) for rival in rivals]
        report = seat.check(army, library, collection) if seat else check_army(army, library, collection)
        self.report = report._replace(warnings=(*report.warnings, *self._clashes(army, _ids_in(army))))
        # The player may always pick a house design by hand.
        self._preview = AdditionPreview(
            army, catalogue, collection, handicap=self.handicap, house_designs=True
        )
        self.resolved = ResolvedArmy(army, catalogue, collection, self.handicap)
        # The errors that more picks will mend, and the rest.
        self.steps = tuple(f for f in report.errors if is_next_step(f, self.resolved, self._preview))
        self.faults = tuple(f for f in report.errors if f not in self.steps)
        obstacles, advice = (*self.faults, *report.shortages), self.report.advice
        self._by_place = {
            place: Remarks.of(
                [f for f in obstacles if f.place == place], (f for f in advice if f.place == place)
            )
            for place in {fault.place for fault in (*obstacles, *advice)}
        }

    @property
    def agreed_regiments(self) -> int:
        """How many regiments it is meant to have."""
        of_seat = self.seat.regiments if self.seat else None
        return of_seat or self.army.regiment_count or len(self.army.regiments)

    def name_of(self, regiment: int) -> str:
        return "Reserve" if regiment == len(self.army.regiments) else f"Regiment {regiment + 1}"

    def hero_of(self, regiment: int) -> Disk | None:
        return self.catalogue.disks.get(edits.regiment_at(self.army, regiment).hero or "")

    def find(self, part: ArmyPart, item: str) -> Component | None:
        if part == "deployment":
            return self.catalogue.deployment_card(item)
        return self.catalogue.command_cards.get(item) if part == "command" else self.catalogue.disks.get(item)

    def hand(self, part: ArmyPart) -> tuple[str, ...]:
        return self.army.command_cards if part == "command" else self.army.deployment_cards

    def copies(self, component: Component) -> int:
        if isinstance(component, Disk):
            return self._disks[component.id]
        return self.hand(part_of(component)).count(component.id)

    def click_removes(self, component: Component) -> bool:
        """A second click puts a card back. The plain zone is taken several times as a matter of course."""
        return not isinstance(component, Disk) and component.id != PLAIN_ZONE and self.copies(component) > 0

    def is_picked(self, component: Component) -> bool:
        """Whether it is already where a click would put it. A unique disk is, wherever it is in the army."""
        if isinstance(component, Disk) and not component.unique:
            return bool(self.regiments) and component.id in self.regiments[self.active].disks
        return self.copies(component) > 0

    def destination(self, disk: Disk) -> int:
        """The regiment that it would join. A hero looks for one with no leader before it replaces another."""
        if disk.is_hero and self.regiments and self.regiments[self.active].hero not in (None, disk.id):
            return next((i for i, each in enumerate(self.army.regiments) if not each.hero), self.active)
        return self.active

    def with_one_more(self, component: Component, regiment: int) -> Army:
        """`regiment` matters only for a disk."""
        if isinstance(component, Disk):
            army = self.army if self.regiments else edits.add_regiment(self.army)
            return edits.add_disk(army, regiment, component)
        add = edits.add_command_card if isinstance(component, CommandCard) else edits.add_deployment_card
        return add(self.army, component.id)

    def if_added(self, component: Component, regiment: int | None = None) -> Remarks:
        """What one more of this would break for good, or leave short."""
        preview = self._preview
        if isinstance(component, Disk):
            regiment = self.destination(component) if regiment is None else regiment
            found = preview.disk(component, regiment)
            # The small units that it calls for may be picked after it.
            if any(f.code == "small-units" for f in found) and preview.can_balance(regiment, component):
                found = tuple(f for f in found if f.code != "small-units")
            return Remarks.of(found, self._if_shared(component, regiment))
        if self.click_removes(component):
            return self.at(Place(part_of(component), None, component.id))
        if isinstance(component, CommandCard):
            obstacles = preview.command_card(component)
        else:
            obstacles = preview.deployment_card(component)
        return Remarks.of(obstacles, (preview.card_warning(component), *self._if_shared(component, 0)))

    def at(self, place: Place) -> Remarks:
        """What is wrong there now."""
        return self._by_place.get(place, NO_REMARKS)

    def _if_shared(self, component: Component, regiment: int) -> list[Fault]:
        if not any(component.id in held for _, held in self._rivals):
            return []
        return self._clashes(self.with_one_more(component, regiment), {component.id})

    def _clashes(self, army: Army, among: set[str]) -> list[Fault]:
        """Which of those ids it cannot have in a game against a rival. That makes neither illegal."""
        wanted_by: dict[Component, list[str]] = {}
        for rival, held in self._rivals:
            if self.collection and held & among:
                for entry in contested(army, rival, self.catalogue, self.collection):
                    wanted_by.setdefault(entry, []).append(f"“{rival.name}”")
        if not wanted_by:
            return []
        resolved = ResolvedArmy(army, self.catalogue)
        why = "and you own too few to field both armies at once"
        return [
            Fault("shared", f"{entry.name} is also in {_few_of(names)}, {why}", resolved.place_of(entry))
            for entry, names in wanted_by.items()
            if entry.id in among
        ]
