"""An army for a seat that nobody has brought one for."""

from collections.abc import Sequence
from functools import lru_cache, partial
from random import Random

from builder.army.random_army import NoLegalArmy, random_army
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.rules import Rules
from builder.model.scenario import Scenario
from builder.packs.game_data import game_rules


@lru_cache(maxsize=16)
def recruiting_catalogue(catalogue: Catalogue, scenario: Scenario, rules: Rules | None = None) -> Catalogue:
    """What a guest's army is made from: the library's data, under the scenario's rules or these."""
    library, usual = catalogue.library, game_rules(catalogue, scenario, ())
    rules = rules or usual.rules
    if rules == library.rules:
        return library
    return Catalogue(library.packs.values(), rules, usual.name, box=usual.box)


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
