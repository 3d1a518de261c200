"""Everything that can be fielded, and the rules it is played by."""

from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, Literal

from builder.model.base import data_folder
from builder.model.box_rules import NOTHING_CHECKED, BoxRules
from builder.model.components import (
    PLAIN_ZONE,
    CommandCard,
    DeploymentCard,
    Disk,
    Entry,
    KeywordDefinition,
    Race,
    ScenarioCard,
    TerrainCard,
)
from builder.model.pack import SECTIONS, Pack
from builder.model.rules import PLAIN_ZONE_SETTINGS, Rules, shipped_rules
from builder.model.vocabulary.abilities import Ability

CORE_BOX = "core"
BOXES = (CORE_BOX, "hammer-and-hold", "legions-of-darkness")

# `added` is a disk that its owner has entered as part of a box.
Standing = Literal["shipped", "corrected", "added", "home-made"]


class Catalogue:
    """Packs merged by id, in order: a later entry replaces an earlier one, and keeps its place and box.

    Disks and command cards come by race, so that the core armies are first wherever they are listed.
    `rules` are the shipped ones, corrected by `box`, and then changed by the set of house rules that
    `rules_name` names. `carried` holds the packs that came in a file, by the ids that they have here.
    Treat it as immutable: make a new one when packs or rules change. It pickles, for worker processes,
    which draw nothing and so are not sent its pictures.
    """

    def __init__(
        self,
        packs: Iterable[Pack],
        rules: Rules,
        rules_name: str = "",
        carried: dict[str, Pack] | None = None,
        library: "Catalogue | None" = None,
        box: BoxRules = NOTHING_CHECKED,
    ) -> None:
        self.packs = {pack.id: pack for pack in packs}
        self.rules, self.rules_name, self.carried = rules, rules_name, carried or {}
        self._library, self.box = library, box
        self._sources: dict[tuple[type[Entry], str], list[str]] = {}
        self.races: dict[str, Race] = self._merge(Race)
        rank: dict[str | None, int] = {None: -1} | {race: place for place, race in enumerate(self.races)}
        self.keywords: dict[str, KeywordDefinition] = self._merge(KeywordDefinition)
        disks = ((key, disk.with_definitions(self.keywords)) for key, disk in self._merge(Disk).items())
        self.disks: dict[str, Disk] = dict(
            sorted(disks, key=lambda d: (rank.get(d[1].race, len(rank)), not d[1].is_hero))
        )
        cards = self._merge(CommandCard).items()
        self.command_cards: dict[str, CommandCard] = dict(
            sorted(cards, key=lambda c: rank.get(c[1].race, len(rank)))
        )
        self.deployment_cards: dict[str, DeploymentCard] = self._merge(DeploymentCard)
        self.scenario_cards: dict[str, ScenarioCard] = self._merge(ScenarioCard)
        self.terrain: dict[str, TerrainCard] = self._merge(TerrainCard)
        self.plain_zone = DeploymentCard(
            id=PLAIN_ZONE,
            name="Plain Zone",
            origin="partly-known",
            note="The reverse of any deployment card. Its number and depth are assumed.",
            disks=rules.plain_zone_disks,
            range=rules.plain_zone_range,
        )
        if all(box.settings.get(name) == getattr(rules, name) for name in PLAIN_ZONE_SETTINGS):
            self.plain_zone = self.plain_zone.but(
                origin="checked", note="The reverse of any deployment card."
            )

    def __reduce__(self) -> tuple[Any, ...]:
        boxes = shipped_catalogue().packs
        packs = [key if boxes.get(key) is pack else pack.without_photos() for key, pack in self.packs.items()]
        carried = {key: pack.without_photos() for key, pack in self.carried.items()}
        return _unpickled, (packs, self.rules, self.rules_name, carried, self._library, self.box)

    @property
    def library(self) -> "Catalogue":
        """The user's own data: this catalogue before any document's data was added to it."""
        return self._library or self

    @property
    def has_house_rules(self) -> bool:
        return self.rules != self.box.rules()

    def _merge(self, kind: type[Entry]) -> dict[str, Any]:
        merged: dict[str, Any] = {}
        for pack in self.packs.values():
            for entry in pack.section(kind):
                merged[entry.id] = entry
                self._sources.setdefault((kind, entry.id), []).append(pack.id)
        return merged

    def section(self, kind: type[Entry]) -> Mapping[str, Entry]:
        entries: Mapping[str, Entry] = getattr(self, SECTIONS[kind])
        return entries

    def version_of(self, entry: Entry) -> Entry | None:
        """This catalogue's entry of the same kind and id."""
        return self.section(type(entry)).get(entry.id)

    def sources(self, entry: Entry) -> list[str]:
        """The ids of the packs that have this entry. The last one's version is in use."""
        return self._sources.get((type(entry), entry.id), [])

    def box_of(self, entry: Entry) -> str:
        """The id of the box that a disk was added to, or else of the pack that first brought the entry."""
        if isinstance(entry, Disk) and entry.box in self.packs:
            return entry.box
        return next(
            iter(self._sources.get((type(entry), entry.original_id)) or self.sources(entry)), CORE_BOX
        )

    def deployment_card(self, card_id: str) -> DeploymentCard | None:
        """A deployment card or the plain reverse, which is not one of `deployment_cards`."""
        return self.plain_zone if card_id == PLAIN_ZONE else self.deployment_cards.get(card_id)

    def disks_listed(self, box: str) -> int:
        return sum(disk.copies for disk in self.disks.values() if self.box_of(disk) == box)

    def missing_disks(self, box: str = CORE_BOX) -> int:
        """How many of the box's disks have still to be entered."""
        return max(0, self.packs[box].disks_in_box - self.disks_listed(box)) if box in self.packs else 0

    def with_packs(self, *packs: Pack) -> "Catalogue":
        """With these in the place of any that have their ids, or else last."""
        if all(self.packs.get(pack.id) is pack for pack in packs):
            return self
        merged = self.packs | {pack.id: pack for pack in packs}
        return Catalogue(merged.values(), self.rules, self.rules_name, self.carried, box=self.box)


def standing(entry: Entry) -> Standing:
    """How an entry relates to the shipped data. Its looks have no bearing on that."""
    if entry.variant_of:
        entry = entry.model_copy(update={"id": entry.variant_of, "variant_of": None})
    shipped = shipped_catalogue().version_of(entry)
    if shipped is not None:
        return "shipped" if shipped is entry or shipped == entry.without_looks() else "corrected"
    if isinstance(entry, DeploymentCard) and entry.id == PLAIN_ZONE:
        return "shipped"
    return "added" if isinstance(entry, Disk) and entry.box in BOXES else "home-made"


def is_as_shipped(entry: Entry) -> bool:
    """Whether it holds nothing of a player's to keep or send, not even a picture."""
    return entry.without_looks() is entry and standing(entry) == "shipped"


def without_absent_boxes(packs: list[Pack]) -> list[Pack]:
    """The packs, less their corrections of any shipped box that is not among them."""
    here = {pack.id for pack in packs}
    absent = {
        (type(e), e.id)
        for key, box in shipped_catalogue().packs.items()
        if key not in here
        for e in box.entries
    }

    def cut_down(pack: Pack) -> Pack:
        kept = [entry for entry in pack.entries if (type(entry), entry.id) not in absent]
        return pack if len(kept) == len(pack.entries) else pack.holding(kept)

    return list(map(cut_down, packs)) if absent else packs


def _unpickled(packs: list[Pack | str], *others: Any) -> Catalogue:
    boxes = shipped_catalogue().packs
    return Catalogue([boxes[p] if isinstance(p, str) else p for p in packs], *others)


@cache
def shipped_catalogue() -> Catalogue:
    """The three boxes under the shipped rules."""
    # Every kind of entry holds abilities, and would build their validator again if there were none yet.
    Ability.model_rebuild()
    data = data_folder()
    packs = [Pack.model_validate_json((data / "packs" / f"{box}.pack.json").read_bytes()) for box in BOXES]
    return Catalogue(packs, shipped_rules())
