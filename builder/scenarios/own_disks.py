"""Disks that are made for one scenario, and the names that a scenario gives to single disks."""

from typing import Any

from builder.model.base import Frozen
from builder.model.components import Disk
from builder.model.pack import Pack
from builder.model.scenario import MarkedDisk, Scenario, StartingDisk
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.story import Appear

OWN_PACK = "scenario-disks"


def own_disks(scenario: Scenario) -> tuple[Disk, ...]:
    """The disks that were made for it."""
    return next((pack.disks for pack in scenario.packs if pack.id == OWN_PACK), ())


def with_own_disk(scenario: Scenario, disk: Disk) -> Scenario:
    """With a disk made on the spot, in place of any of its own with that id. It travels in the file."""
    disks = {each.id: each for each in (*own_disks(scenario), disk)}
    pack = Pack(id=OWN_PACK, name="This scenario's own disks", disks=tuple(disks.values()))
    return scenario.but(packs=(*(each for each in scenario.packs if each.id != OWN_PACK), pack))


def with_disk_renamed(scenario: Scenario, old: str, new: str) -> Scenario:
    """Changes a disk's own name, and every mention of it. Neither name may be empty."""

    def renamed(part: Any) -> Any:
        if isinstance(part, tuple):
            return tuple(map(renamed, part))
        if not isinstance(part, Frozen):
            return part
        fields = {name: renamed(value) for name, value in vars(part).items()}
        if isinstance(part, Filter | Appear):
            fields["names"] = tuple(new if name == old else name for name in part.names)
        elif isinstance(part, StartingDisk | MarkedDisk) and part.name == old:
            fields["name"] = new
        return part if fields == vars(part) else part.but(**fields)

    result: Scenario = renamed(scenario)
    return result
