import pytest

from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.pack import Pack


@pytest.fixture
def army():
    """Legal, with 13 points unspent under Karl Franz and 29 under Luthor Huss."""
    return Army(
        regiment_count=2,
        regiments=(
            Regiment(hero="karl-franz", units=("marienburg-swordsmen",) * 2 + ("knights-panther",)),
            Regiment(hero="luthor-huss", units=("marienburg-swordsmen",)),
        ),
        command_cards=("attack", "assault", "rally", "garrison"),
    )


@pytest.fixture
def altered(catalogue):
    """Makes a catalogue with extra disks, other rules settings or only some boxes."""

    def make(*disks, boxes=None, **settings):
        packs = [pack for pack in catalogue.packs.values() if boxes is None or pack.id in boxes]
        own = Pack(id="own", name="My Own", disks=disks)
        return Catalogue([*packs, own], catalogue.rules.but(**settings))

    return make
