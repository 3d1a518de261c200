from builder.model.pack import Pack
from builder.model.scenario import StartingDisk
from builder.packs.pairing import catalogue_for
from builder.scenarios.checks import check_scenario
from builder.scenarios.editing.arranging import pasted
from builder.scenarios.items import FieldPlan
from tests.scenarios.drafts import draft, piece, slab, zone


def with_troll(catalogue, attack, disk_id="troll"):
    """A scenario that carries its own race, disk, zone card and terrain."""
    pack = Pack(
        id="hills",
        name="Hill tribes",
        races=(catalogue.races["orcs"].but(id="hill-folk", name="Hill Folk"),),
        disks=(catalogue.disks["orc-boyz"].but(id=disk_id, race="hill-folk", attack=attack),),
        deployment_cards=(catalogue.deployment_cards["scout"].but(id="cave", name="Cave"),),
        terrain=(slab(60, 60),),
    )
    south = {"disks": (StartingDisk(id="one", disk=disk_id, x=100, y=500),), "zones": (zone(200, "cave"),)}
    return draft(south, pieces=(piece(400, 400, "slab"),), packs=(pack,))


def paste(source, into, catalogue, kinds=("disks", "zones", "pieces")):
    source, into = (FieldPlan(each, catalogue_for(each, catalogue)) for each in (source, into))
    return pasted(into, source, [ref for ref in source.items if ref.kind in kinds and ref.seat < 1])[0]


def attacks(scenario, catalogue):
    return [catalogue_for(scenario, catalogue).disks[each.disk].attack for each in scenario.seats[0].disks]


def test_pasted_items_bring_what_is_home_made_in_them_and_no_more(catalogue):
    whole = paste(with_troll(catalogue, 9), draft(), catalogue)
    assert check_scenario(whole, catalogue).legal and attacks(whole, catalogue) == [9]
    (pack,) = paste(with_troll(catalogue, 9), draft(), catalogue, ["disks"]).packs
    assert (pack.name, {entry.id for entry in pack.entries}) == ("Hill tribes", {"hill-folk", "troll"})


def test_a_namesake_keeps_its_own_numbers_however_often_it_is_pasted(catalogue):
    once = paste(with_troll(catalogue, 9), with_troll(catalogue, 1), catalogue, ["disks"])
    twice = paste(with_troll(catalogue, 9), once, catalogue, ["disks"])
    assert attacks(twice, catalogue) == [1, 9, 9] and twice.packs == once.packs


def test_a_correction_stays_behind(catalogue):
    scenario = paste(with_troll(catalogue, 9, "orc-boyz"), draft(), catalogue, ["disks"])
    assert attacks(scenario, catalogue) == [catalogue.disks["orc-boyz"].attack]
