"""An army for a seat that nobody has brought one for."""

from collections.abc import Sequence
from functools import partial
from random import Random

from builder.army.random_army import NoLegalArmy, random_army
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection


def stand_in_army(
    catalogue: Catalogue,
    rng: Random,
    regiments: int,
    handicap: int,
    collection: Collection | None = None,
    *,
    sharing: Sequence[Army] = (),
    house_designs: bool = False,
) -> Army:
    """A random army, legal under the handicap and named after its first hero. Raises `NoLegalArmy`.

    It keeps clear of what the armies `sharing` the table hold, if they leave enough for an army.
    """
    roll = partial(
        random_army,
        catalogue,
        rng,
        regiments=regiments,
        collection=collection,
        handicap=handicap,
        house_designs=house_designs,
    )
    try:
        army = roll(sharing=sharing)
    except NoLegalArmy:
        army = roll()
    return army.but(name=f"Host of {catalogue.disks[army.regiments[0].hero or ''].name}"[:100])
