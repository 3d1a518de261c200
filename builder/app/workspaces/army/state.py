"""One state of the army, with everything that the panels ask about it."""

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from builder.army import edits
from builder.army.addition_preview import AdditionPreview
from builder.army.checks import check_army
from builder.army.collection import contested
from builder.army.summary import at_a_glance
from builder.english.words import join
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import PLAIN_ZONE, CommandCard, DeploymentCard, Disk
from builder.model.report import Fault, Place, Report

Section = Literal["regiment", "command", "deployment"]
Piece = Disk | CommandCard | DeploymentCard


class Reasons(NamedTuple):
    errors: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


NO_REASONS = Reasons()


def _messages(*faults: Fault | None) -> tuple[str, ...]:
    return tuple(fault.message for fault in faults if fault)


def _pieces_in(army: Army) -> set[str]:
    regiments = (*army.regiments, *filter(None, [army.reserve]))
    return {*army.command_cards, *(disk for regiment in regiments for disk in regiment.disks)}


def _few_of(names: list[str]) -> str:
    return join(names if len(names) < 3 else [names[0], f"{len(names) - 1} more open armies"])


class State:
    """`active` is the regiment that picked disks join. The reserve comes last in `regiments`.

    `rivals` are the other open armies, which may need the same pieces out of the collection.
    """

    def __init__(
        self,
        army: Army,
        catalogue: Catalogue,
        collection: Collection | None,
        active: int,
        rivals: Sequence[Army] = (),
    ) -> None:
        self.army, self.catalogue, self.collection = army, catalogue, collection
        has_reserve = army.reserve is not None or army.format == "tournament"
        self.regiments = [edits.regiment_at(army, i) for i in range(len(army.regiments) + has_reserve)]
        self.active = max(0, min(active, len(self.regiments) - 1))
        self.glance = at_a_glance(army, catalogue)
        self.disks = Counter(disk for regiment in self.regiments for disk in regiment.disks)
        self._rivals = [(rival, _pieces_in(rival)) for rival in rivals]
        errors, warnings = check_army(army, catalogue, collection)
        self.report = Report(errors, (*warnings, *self._clashes(army, _pieces_in(army))))
        self._by_place = {
            place: Reasons(*(_messages(*(f for f in faults if f.place == place)) for faults in self.report))
            for place in {fault.place for faults in self.report for fault in faults}
        }
        self._preview = AdditionPreview(army, catalogue, collection, house_designs=True)

    def _clashes(self, army: Army, among: set[str]) -> list[Fault]:
        """Which of those pieces it cannot have in a game against a rival. That makes neither illegal."""
        wanted_by: dict[Piece, list[str]] = {}
        for rival, held in self._rivals:
            if self.collection and held & among:
                for entry in contested(army, rival, self.catalogue, self.collection):
                    wanted_by.setdefault(entry, []).append(f"“{rival.name}”")
        advice = "and you own too few to field both armies at once"
        return [
            Fault("shared", f"{entry.name} is also in {_few_of(names)}, {advice}", self._place_of(entry))
            for entry, names in wanted_by.items()
            if entry.id in among
        ]

    def _place_of(self, piece: Piece) -> Place:
        if not isinstance(piece, Disk):
            return Place("command" if isinstance(piece, CommandCard) else "deployment", None, piece.id)
        holders = (number for number, regiment in enumerate(self.regiments) if piece.id in regiment.disks)
        return Place("regiment", next(holders, None), piece.id)

    def name_of(self, regiment: int) -> str:
        return "Reserve" if regiment == len(self.army.regiments) else f"Regiment {regiment + 1}"

    def hero_of(self, regiment: int) -> Disk | None:
        return self.catalogue.disks.get(edits.regiment_at(self.army, regiment).hero or "")

    def find(self, section: Section, key: str) -> Piece | None:
        if section == "deployment":
            return self.catalogue.deployment_card(key)
        return (
            self.catalogue.command_cards.get(key) if section == "command" else self.catalogue.disks.get(key)
        )

    def hand(self, section: Section) -> tuple[str, ...]:
        return self.army.command_cards if section == "command" else self.army.deployment_cards

    def copies(self, piece: Piece) -> int:
        if isinstance(piece, Disk):
            return self.disks[piece.id]
        return self.hand("command" if isinstance(piece, CommandCard) else "deployment").count(piece.id)

    def click_removes(self, piece: Piece) -> bool:
        """A second click puts a card back. The plain zone is taken several times as a matter of course."""
        return not isinstance(piece, Disk) and piece.id != PLAIN_ZONE and self.copies(piece) > 0

    def supposing(self, piece: Piece) -> str:
        """The words that lead what `if_added` says."""
        return "" if self.click_removes(piece) else "With one more:" if self.copies(piece) else "If added:"

    def destination(self, disk: Disk) -> int:
        """A hero looks for a regiment with no leader before it replaces the active one's."""
        if disk.is_hero and self.regiments and self.regiments[self.active].hero not in (None, disk.id):
            return next((i for i, each in enumerate(self.army.regiments) if not each.hero), self.active)
        return self.active

    def with_one_more(self, piece: Piece, regiment: int) -> Army:
        """`regiment` matters only for a disk."""
        if isinstance(piece, Disk):
            return edits.add_disk(
                self.army if self.regiments else edits.add_regiment(self.army), regiment, piece
            )
        add = edits.add_command_card if isinstance(piece, CommandCard) else edits.add_deployment_card
        return add(self.army, piece.id)

    def if_added(self, piece: Piece, regiment: int | None = None) -> Reasons:
        """What one more of this would break."""
        preview = self._preview
        if isinstance(piece, Disk):
            regiment = self.destination(piece) if regiment is None else regiment
            return Reasons(_messages(*preview.disk(piece, regiment)), self._if_shared(piece, regiment))
        if self.click_removes(piece):
            return self.at(
                Place("command" if isinstance(piece, CommandCard) else "deployment", None, piece.id)
            )
        errors = (
            preview.command_card(piece) if isinstance(piece, CommandCard) else preview.deployment_card(piece)
        )
        return Reasons(
            _messages(*errors), (*_messages(preview.card_warning(piece)), *self._if_shared(piece, 0))
        )

    def _if_shared(self, piece: Piece, regiment: int) -> tuple[str, ...]:
        if not any(piece.id in held for _, held in self._rivals):
            return ()
        return _messages(*self._clashes(self.with_one_more(piece, regiment), {piece.id}))

    def at(self, place: Place) -> Reasons:
        """What is wrong there now."""
        return self._by_place.get(place, NO_REASONS)
