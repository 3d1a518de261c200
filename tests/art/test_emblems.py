from itertools import combinations
from pathlib import Path
from typing import get_args

import pytest
from PIL import ImageChops, ImageStat

from builder.art.disk import disk_svg, disk_token_svg
from builder.art.emblems.choosing import emblem_of
from builder.art.emblems.strokes import PartPlacing, parse_part
from builder.battles.battle_pack import catalogue_of
from builder.formats.json.documents import from_json
from builder.model.catalogue import is_as_shipped, standing
from builder.model.emblem import Emblem
from builder.packs.edits import blanks, copy_of
from tests.art.drawing import on_paper, on_screen

pytestmark = pytest.mark.usefixtures("qapp")

PARTS = {kind: get_args(get_args(field.annotation)[0]) for kind, field in Emblem.model_fields.items()}


def difference(one, other):
    """The mean difference in grey, from 0 to 255."""
    return ImageStat.Stat(ImageChops.difference(one.convert("L"), other.convert("L"))).mean[0]


def test_a_symmetric_shape_comes_back_by_its_mirror_image():
    (shape,) = parse_part("gold sym M0 0Q1 2 3 4\n + L0 5")
    assert PartPlacing(10, 0, 2).path_data(shape) == (
        "M10.0 0.0Q12.0 4.0 16.0 8.0L10.0 10.0L4.0 8.0Q8.0 4.0 10.0 0.0Z"
    )


def test_each_shipped_disk_has_an_emblem_of_its_own(catalogue):
    assert len(set(map(emblem_of, catalogue.disks.values()))) == len(catalogue.disks) == 93


def test_the_disks_of_a_race_differ_at_35_pixels_in_grey(catalogue):
    # All as plain units, so that a hero's rim does not count.
    plain = [disk.but(traits=(), emblem=emblem_of(disk)) for disk in catalogue.disks.values()]
    faces = {disk: on_screen(disk_token_svg(disk, catalogue), 35) for disk in plain}
    pairs = [
        (difference(faces[a], faces[b]), a.id, b.id) for a, b in combinations(plain, 2) if a.race == b.race
    ]
    assert min(pairs)[0] > 16


def test_every_part_is_drawn_and_like_no_other(catalogue):
    disk = catalogue.disks["orc-boyz"]
    emblems = [Emblem(), *(Emblem(**{kind: part}) for kind, parts in PARTS.items() for part in parts)]
    emblems.append(Emblem(**{kind: parts[0] for kind, parts in PARTS.items()}))
    faces = {on_screen(disk_token_svg(disk.but(emblem=each), catalogue), 35).tobytes() for each in emblems}
    assert len(faces) == len(emblems)


@pytest.mark.parametrize("key", ["karl-franz", "steam-tank", "wolf-riders"])
def test_screen_and_paper_draw_the_same(catalogue, key):
    svg = disk_token_svg(catalogue.disks[key], catalogue)
    screen, paper = on_screen(svg, 400).resize((50, 50)), on_paper(svg, 6).resize((50, 50))
    assert difference(screen, paper) < 1.5


def test_a_correction_or_variant_keeps_the_shipped_emblem(catalogue):
    karl = catalogue.disks["karl-franz"]
    assert emblem_of(karl.but(attack=9, traits=())) == emblem_of(karl)
    assert emblem_of(karl.but(id="karl-franz-1a2b", variant_of="karl-franz")) == emblem_of(karl)


def test_a_chosen_emblem_is_drawn_and_kept_but_is_no_correction(catalogue):
    karl = catalogue.disks["karl-franz"]
    mounted = karl.but(emblem=Emblem(mount="griffon"))
    assert disk_svg(mounted, catalogue) != disk_svg(karl, catalogue)
    assert standing(mounted) == "shipped" and not is_as_shipped(mounted)


@pytest.mark.parametrize(
    ("race", "traits", "kind", "parts"),
    [
        ("orcs", ["infantry"], "head", {"orc", "helmeted-orc", "iron-orc"}),
        ("orcs", ["cavalry"], "mount", {"boar"}),
        ("ours", ["hero"], "head", {"crown"}),
        ("ours", ["missile"], "weapon", {"bow", "crossbow"}),
        ("ours", ["caster"], "head", {"pointed-hat", "cowl"}),
        ("ours", ["infantry", "undead"], "head", {"skull"}),
        ("ours", ["war-machine"], "engine", {"cannon", "catapult", "bolt-thrower"}),
        ("ours", ["monster"], "beast", {"troll", "salamander"}),
    ],
)
def test_a_home_made_disks_emblem_suits_its_traits(race, traits, kind, parts):
    disk = blanks(race)["unit"].but(traits=traits)
    assert {getattr(emblem_of(disk.but(id=f"unit-{number}")), kind) for number in range(30)} == parts


def test_renaming_a_home_made_disk_keeps_its_emblem():
    disk = copy_of(blanks("empire")["unit"], "Halflings")
    assert emblem_of(disk.but(name="Militia", attack=9)) == emblem_of(disk)


def test_a_battle_of_version_1_has_the_shipped_emblems(catalogue):
    sample = Path(__file__).parents[1] / "battles/samples/unfinished-version-1.battle.json"
    disks = catalogue_of(from_json(sample.read_text("utf-8"))).disks
    assert disks and {standing(disk) for disk in disks.values()} == {"shipped"}
    assert all(emblem_of(disk) == emblem_of(catalogue.disks[key]) for key, disk in disks.items())
