"""An army for a seat that nobody has brought one for."""

from random import Random

from builder.army.random_army import random_army
from builder.lab.optimiser.variations import Variations
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection


def stand_in_army(
    catalogue: Catalogue, rng: Random, regiments: int, handicap: int, collection: Collection | None = None
) -> Army:
    """Random, legal under the handicap, and named after its first hero. Raises `NoLegalArmy`."""
    army = random_army(catalogue, rng, regiments=regiments, collection=collection)
    if handicap:
        army = Variations(army, catalogue, rng, collection, handicap=handicap).refitted(army)
    return army.but(name=f"Host of {catalogue.disks[army.regiments[0].hero or ''].name}"[:100])
