"""Everything that can be fielded, and the rules it is played by."""

from collections.abc import Callable, Iterable
from functools import cache
from importlib import import_module
from pathlib import Path
from typing import TypeVar

from builder.model.components import PLAIN_ZONE, DeploymentCard, Entry
from builder.model.pack import Pack
from builder.model.rules import Rules

CORE_BOX = "core"
BOXES = (CORE_BOX, "hammer-and-hold", "legions-of-darkness")

E = TypeVar("E", bound=Entry)


class Catalogue:
    """Packs merged by id, in order: a later entry replaces an earlier one, and keeps its place and box.

    Disks and command cards come by race, so that the core armies are first wherever they are listed.
    Treat it as immutable: make a new one when packs or rules change.
    """

    def __init__(self, packs: Iterable[Pack], rules: Rules) -> None:
        self.packs = {pack.id: pack for pack in packs}
        self.rules = rules
        self._boxes: dict[tuple[type[Entry], str], str] = {}
        self.races = self._merge(lambda pack: pack.races)
        rank: dict[str | None, int] = {None: -1} | {race: place for place, race in enumerate(self.races)}
        disks = self._merge(lambda pack: pack.disks).items()
        self.disks = dict(sorted(disks, key=lambda d: (rank.get(d[1].race, len(rank)), not d[1].is_hero)))
        cards = self._merge(lambda pack: pack.command_cards).items()
        self.command_cards = dict(sorted(cards, key=lambda c: rank.get(c[1].race, len(rank))))
        self.deployment_cards = self._merge(lambda pack: pack.deployment_cards)
        self.scenario_cards = self._merge(lambda pack: pack.scenario_cards)
        self.terrain = self._merge(lambda pack: pack.terrain)
        self.plain_zone = DeploymentCard(
            id=PLAIN_ZONE,
            name="Plain Zone",
            origin="partly-known",
            note="The reverse of any deployment card. Its number and depth are assumed.",
            disks=rules.plain_zone_disks,
            range=rules.plain_zone_range,
        )

    def _merge(self, entries: Callable[[Pack], Iterable[E]]) -> dict[str, E]:
        merged: dict[str, E] = {}
        for pack in self.packs.values():
            for entry in entries(pack):
                merged[entry.id] = entry
                self._boxes.setdefault((type(entry), entry.id), pack.id)
        return merged

    def box_of(self, entry: Entry) -> str:
        """The id of the pack that first brought this entry."""
        return self._boxes.get((type(entry), entry.id), CORE_BOX)

    def deployment_card(self, card_id: str) -> DeploymentCard | None:
        """A deployment card or the plain reverse, which is not one of `deployment_cards`."""
        return self.plain_zone if card_id == PLAIN_ZONE else self.deployment_cards.get(card_id)


def data_folder() -> Path:
    # Not importlib.resources, whose imports would slow every command down.
    return Path(import_module("builder.data").__path__[0])


@cache
def shipped_catalogue() -> Catalogue:
    """The three boxes under the shipped rules."""
    data = data_folder()
    packs = [Pack.model_validate_json((data / "packs" / f"{box}.pack.json").read_bytes()) for box in BOXES]
    return Catalogue(packs, Rules.model_validate_json((data / "rules.json").read_bytes()))
