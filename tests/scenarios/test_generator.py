from collections import Counter
from itertools import combinations
from typing import get_args

import pytest

from builder.model.collection import Collection
from builder.model.vocabulary.goals import Goal
from builder.scenarios.checks import find_faults
from builder.scenarios.editing.seats import new_scenario, with_another_seat
from builder.scenarios.generator import Style, generate
from builder.scenarios.items import FieldPlan
from tests.scenarios.drafts import draft, piece

FOUR = with_another_seat(with_another_seat(new_scenario()))


@pytest.mark.parametrize("style", get_args(Style))
@pytest.mark.parametrize("collection", [None, Collection()])
def test_layouts_are_legal_and_follow_their_seed(catalogue, style, collection):
    for seed, bare in enumerate((draft(), draft(width=1200, height=700), FOUR, new_scenario()) * 2):
        scenario = generate(bare, catalogue, style, seed, collection)
        assert len(scenario.pieces) >= 3 and not find_faults(scenario, catalogue, collection)
        shapes = map(FieldPlan(scenario, catalogue).outline, scenario.pieces)
        assert not any(one.is_within(76.0, other) for one, other in combinations(shapes, 2))
    assert scenario == generate(bare, catalogue, style, seed, collection)
    assert scenario != generate(bare, catalogue, style, seed + 1, collection)


def test_dense_ground_has_more_than_open_ground(catalogue):
    assert len(generate(draft(), catalogue, "dense", 1).pieces) > len(
        generate(draft(), catalogue, "open", 1).pieces
    )


@pytest.mark.parametrize("bare", [draft(), FOUR])
def test_a_symmetric_layout_is_the_same_from_the_other_side(catalogue, bare):
    pieces = generate(bare, catalogue, "symmetric", 5).pieces
    seen = Counter((p.card, p.side, p.x, p.y, p.angle) for p in pieces)
    assert seen == Counter((p.card, p.side, 914 - p.x, 914 - p.y, (p.angle + 180) % 360) for p in pieces)


def test_a_piece_that_a_goal_names_stays(catalogue):
    named, other = piece(300, 300), piece(600, 600)
    scenario = draft({"goals": (Goal(kind="hold", place="terrain", spot=named.id),)}, pieces=(named, other))
    pieces = generate(scenario, catalogue, "open", 1).pieces
    assert named in pieces and other not in pieces


def test_an_empty_collection_gives_a_bare_field(catalogue):
    assert not generate(draft(), catalogue, "dense", 1, Collection(boxes={})).pieces
