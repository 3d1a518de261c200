"""What a home-made hero's fair points take for granted about its race's units."""

from builder.army.regiments import list_regiments
from builder.english.words import counted, join
from builder.lab.worth.comparison import WorthOf, cost_fault
from builder.lab.worth.proving_ground import is_published
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.model.report import Fault, Place
from builder.packs.checks import entry_key

# Published regiments often leave a few points over.
_MOST_UNSPENT = 5
_MOST_NAMED = 3


def _leads_own_race(disk: Disk, catalogue: Catalogue) -> bool:
    race = catalogue.races.get(disk.race)
    return disk.is_hero and race is not None and not is_published(race)


def spending_fault(disk: Disk, catalogue: Catalogue) -> Fault | None:
    """For a hero whose race has too few units to spend its points on. Bots make up for that with others."""
    if not _leads_own_race(disk, catalogue):
        return None
    listing = list_regiments(disk, catalogue, limit=1)
    spent = listing.options[0].points if listing.options and listing.best else 0
    # A race that can recruit nothing has a warning of its own.
    if not spent or disk.points - spent <= _MOST_UNSPENT:
        return None
    message = f"{disk.name} can spend only {spent} of its {counted(disk.points, 'point')}: add more units"
    return Fault("few-units", message, Place(item=entry_key(disk)))


def mispriced_units(disk: Disk, catalogue: Catalogue, worth_of: WorthOf) -> list[Disk]:
    """A hero is measured at the head of these, so its figure would make up for their costs."""
    if not _leads_own_race(disk, catalogue):
        return []
    units = (each for each in catalogue.disks.values() if each.race == disk.race and not each.is_hero)
    return [unit for unit in units if (worth := worth_of(unit)) and cost_fault(unit, catalogue, worth)]


def hero_caveat(disk: Disk, catalogue: Catalogue, worth_of: WorthOf) -> str:
    """Why its figure would not hold at a table, if it would not."""
    if units := mispriced_units(disk, catalogue, worth_of):
        named = join(unit.name for unit in units) if len(units) <= _MOST_NAMED else "its units"
        return f"Give {named} a fair cost first: that will change this figure."
    if spending_fault(disk, catalogue):
        return "Its race has too few units, so our bots borrowed some."
    return ""
