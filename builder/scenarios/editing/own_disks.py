"""Disks that are made for one scenario, and the names that a scenario gives to single disks."""

from builder.model.base import Frozen
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.model.pack import Pack
from builder.model.scenario import OWN_PACK, MarkedDisk, Scenario, StartingDisk
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.story import Appear
from builder.packs.edits import id_from_name
from builder.packs.references import entries_of, named_by, with_mentions
from builder.scenarios.items import fresh_id
from builder.scenarios.mentions import mentioned, own_names, rewritten


def own_disks(scenario: Scenario) -> tuple[Disk, ...]:
    """The disks that were made for it."""
    return next((pack.disks for pack in scenario.packs if pack.id == OWN_PACK), ())


def with_own_disk(scenario: Scenario, disk: Disk) -> Scenario:
    """With a disk made on the spot, in place of any of its own with that id. It travels in the file."""
    disks = {each.id: each for each in (*own_disks(scenario), disk)}
    return _with_own_disks(scenario, tuple(disks.values()))


def free_disk_id(name: str, scenario: Scenario, catalogue: Catalogue) -> str:
    """An id for a new disk of its own, which no disk that it knows or names has."""
    taken = {*catalogue.disks, *(key for _, key in named_by(scenario, catalogue))}
    return fresh_id(stem, taken) if (stem := id_from_name(name)) in taken else stem


def _with_own_disks(scenario: Scenario, disks: tuple[Disk, ...]) -> Scenario:
    if disks == own_disks(scenario):
        return scenario
    own = [Pack(id=OWN_PACK, name="This scenario's own disks", disks=disks)] if disks else []
    return scenario.but(packs=(*(each for each in scenario.packs if each.id != OWN_PACK), *own))


def with_disk_renamed(scenario: Scenario, old: str, new: str) -> Scenario:
    """Changes a disk's own name, and every mention of it. Neither name may be empty."""

    def renamed(part: Frozen) -> Frozen:
        if isinstance(part, Filter | Appear) and old in part.names:
            return part.but(names=tuple(new if name == old else name for name in part.names))
        return (
            part.but(name=new) if isinstance(part, StartingDisk | MarkedDisk) and part.name == old else part
        )

    return rewritten(scenario, renamed)


def naming_refusal(scenario: Scenario, old: str, new: str) -> str:
    """Why a disk that is called `old` cannot be called `new`, or "". Either may be empty."""
    if new != old and new in own_names(scenario):
        return f"another disk is called “{new}”"
    if not new and old in mentioned(scenario) and own_names(scenario).count(old) == 1:
        return f"an event, rule or victory condition needs the name “{old}”"
    return ""


def without_unused_disks(scenario: Scenario, catalogue: Catalogue) -> Scenario:
    """Forgets the disks that were made for it, and that nothing in it uses."""
    used = {entry.id for entry in with_mentions(entries_of([scenario], catalogue), catalogue)}
    return _with_own_disks(scenario, tuple(disk for disk in own_disks(scenario) if disk.id in used))
