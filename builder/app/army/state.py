"""One state of the army, with everything that the panels ask about it."""

from collections import Counter
from typing import Literal, NamedTuple

from builder.army import edits
from builder.army.checks import check_army
from builder.army.preview import Preview
from builder.army.report import Fault, Place
from builder.army.summary import at_a_glance
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.components import PLAIN_ZONE, CommandCard, DeploymentCard, Disk

Section = Literal["regiment", "command", "deployment"]
Piece = Disk | CommandCard | DeploymentCard


class Reasons(NamedTuple):
    errors: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()


def _messages(*faults: Fault | None) -> tuple[str, ...]:
    return tuple(fault.message for fault in faults if fault)


class State:
    """`active` is the regiment that picked disks join. The reserve comes last in `regiments`."""

    def __init__(self, army: Army, catalogue: Catalogue, collection: Collection | None, active: int) -> None:
        self.army, self.catalogue, self.collection = army, catalogue, collection
        has_reserve = army.reserve is not None or army.format == "tournament"
        self.regiments = [edits.regiment_at(army, i) for i in range(len(army.regiments) + has_reserve)]
        self.active = max(0, min(active, len(self.regiments) - 1))
        self.report = check_army(army, catalogue, collection)
        self.glance = at_a_glance(army, catalogue)
        self.disks = Counter(disk for regiment in self.regiments for disk in regiment.disks)
        self._preview = Preview(army, catalogue, collection)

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

    def destination(self, disk: Disk) -> int:
        """A hero looks for a regiment with no leader before it replaces the active one's."""
        if disk.is_hero and self.regiments and self.regiments[self.active].hero not in (None, disk.id):
            return next((i for i, each in enumerate(self.army.regiments) if not each.hero), self.active)
        return self.active

    def if_added(self, piece: Piece, regiment: int | None = None) -> Reasons:
        """What one more of this would break."""
        preview = self._preview
        if isinstance(piece, Disk):
            return Reasons(
                _messages(*preview.disk(piece, self.destination(piece) if regiment is None else regiment))
            )
        if self.click_removes(piece):
            return self.at(
                Place("command" if isinstance(piece, CommandCard) else "deployment", None, piece.id)
            )
        errors = (
            preview.command_card(piece) if isinstance(piece, CommandCard) else preview.deployment_card(piece)
        )
        return Reasons(_messages(*errors), _messages(preview.card_warning(piece)))

    def at(self, place: Place) -> Reasons:
        """What is wrong there now."""
        return Reasons(*(_messages(*(f for f in faults if f.place == place)) for faults in self.report))
