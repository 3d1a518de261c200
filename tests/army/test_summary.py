from builder.army import edits
from builder.army.summary import pick_list, regiment_points, summarise
from builder.model.army import Regiment


def test_points(army, catalogue):
    assert regiment_points(army.regiments[0], catalogue) == (20, 33)
    assert regiment_points(army.regiments[0], catalogue, handicap=-15).left == -2
    assert regiment_points(Regiment(units=("huntsmen", "gnome")), catalogue) == (8, 0)


def test_at_a_glance_leaves_out_the_reserve(army, catalogue):
    glance = summarise(army.but(reserve=Regiment(hero="teclis")), catalogue)
    assert (glance.points, glance.disks, glance.activations, glance.initiative) == ((25, 67), 6, 12, 42)
    assert glance.strategies == {"steady": 1, "devious": 0, "bold": 1, "slow": 2}
    assert (glance.races, glance.faction, glance.cards_allowed) == (("empire",), "order", 4)


def test_the_pick_list_goes_box_by_box(army, catalogue):
    army = edits.add_unit(army, 1, "warrior-priests").but(deployment_cards=("plain", "earthworks"))
    boxes = {
        box.box: {pick.entry.id: pick.copies for pick in box.picks} for box in pick_list(army, catalogue)
    }
    assert boxes["core"]["marienburg-swordsmen"] == 3
    assert boxes["core"]["plain"] == 1
    assert boxes["hammer-and-hold"] == {"warrior-priests": 1}
    assert boxes[None] == {"earthworks": 1}
