from itertools import combinations, product
from random import Random

import pytest

from builder.army.collection import shortages
from builder.art.campaign_map import campaign_map_svg
from builder.campaigns import edits, routes
from builder.campaigns.checks import campaign_faults
from builder.campaigns.map_layout import HALF_HEIGHT, HALF_WIDTH, lay_out
from builder.campaigns.staging import check_muster, stage
from builder.campaigns.standing import after, opening, standing_of
from builder.formats.documents import read_document
from builder.formats.errors import Unreadable
from builder.formats.json.documents import from_json, to_json
from builder.library.examples import example_files
from builder.model.campaign import Chapter, PlaceTaken
from builder.model.collection import Collection
from builder.model.scenario import Seat, pitched_battle
from builder.scenarios.stock import on_the_table
from tests.campaigns.tales import chapter, tale, trilogy, won

LAST = chapter("last", "peace", "ruin")


@pytest.mark.parametrize(
    ("chapters", "errors", "warnings"),
    [
        ((LAST,), [], []),
        ((), ["no-chapters"], []),
        ((LAST, chapter("spare", "peace", "ruin")), [], ["unreachable"]),
        ((chapter("one", "last", None), LAST), ["dangling"], []),
        ((chapter("one", "last", "gone"), LAST), ["dangling"], []),
        ((chapter("one", "peace", "ruin", PlaceTaken(place="gone")),), ["dangling", "dangling"], []),
        ((chapter("one", "one", "last"), LAST), [], ["loop"]),
        ((chapter("one", "two", "last"), chapter("two", "two", "two"), LAST), ["endless-loop"], []),
        ((LAST.but(seats=("men", "men")),), ["seats"], ["unreachable"]),
    ],
    ids=["sound", "empty", "unreachable", "unlinked", "gone", "place", "loop", "endless", "seats"],
)
def test_faults_in_the_routes(catalogue, chapters, errors, warnings):
    faults = campaign_faults(tale(*chapters), catalogue)
    assert [[f.code for f in faults if f.is_error == wanted] for wanted in (True, False)] == [
        errors,
        warnings,
    ]


def test_results_that_no_longer_fit_are_kept_and_reported(catalogue):
    played = trilogy(results=(won("one", "men"), won("two", "men")))
    relinked = edits.with_stop(played, chapter("one", "three", "two"))
    assert (standing_of(relinked).stray, standing_of(relinked).at.id) == (1, "three")
    assert [fault.code for fault in campaign_faults(relinked, catalogue)] == ["stray-results"]


def test_two_things_with_one_id_are_refused():
    with pytest.raises(Unreadable, match="two chapters or endings have the id 'peace'"):
        from_json(to_json(trilogy()).replace('"id": "three"', '"id": "peace"'))


def test_chapters_link_themselves_as_they_come_and_go(catalogue):
    campaign = edits.new_campaign()
    for _ in range(3):
        campaign = edits.with_new_chapter(
            campaign, pitched_battle(2), next(reversed(campaign.chapters), None)
        )
    campaign = edits.without_stop(campaign, campaign.chapters[1])
    assert routes.onward(campaign)["chapter-1"] == ["chapter-3"]
    assert campaign_faults(campaign, catalogue) == []


def test_allies_share_a_branch_and_what_it_gives():
    seats = (Seat(edge="south", team=1), Seat(edge="north"), Seat(edge="west", team=1))
    campaign = edits.with_new_chapter(edits.new_campaign(), pitched_battle(3).but(seats=seats))
    assert routes.teams(campaign.chapters[0]) == [("side-1", "side-3"), ("side-2",)]
    assert [branch.to for branch in campaign.chapters[0].branches] == ["ending-1", "ending-2"]


@pytest.mark.parametrize("seed", range(6))
def test_any_tangle_of_links_makes_a_map_with_nothing_on_top_of_another(catalogue, seed):
    chance, names = Random(seed), [f"part-{n}" for n in range(2 * seed + 1)]
    targets = [*names, "peace", "ruin", None, "gone"]
    campaign = tale(*(chapter(name, *chance.choices(targets, k=2)) for name in names))
    layout = lay_out(campaign)
    for (ax, ay), (bx, by) in combinations(layout.centres.values(), 2):
        assert abs(ax - bx) >= 2 * HALF_WIDTH or abs(ay - by) >= 2 * HALF_HEIGHT
    assert all(
        0 < x < layout.width and 0 < y < layout.height for road in layout.roads for x, y in road.points
    )
    assert campaign_map_svg(campaign, layout, catalogue).count("Part-") == len(names)


def test_the_shipped_campaign_fits_one_core_box_however_it_goes(catalogue):
    (campaign,) = (read_document(path, catalogue).document for path in example_files("campaign"))
    assert len(campaign.chapters) == 5 and "not a published" in campaign.credit
    assert campaign_faults(campaign, catalogue, Collection()) == []
    for winners, do_heroes_fall in product(product(("empire", "orcs"), repeat=3), (False, True)):
        standing = opening(campaign)
        for winner in (*winners, "orcs"):
            assert isinstance(standing.at, Chapter)
            staged = stage(campaign, standing.at, standing.fortunes, catalogue)
            assert all(check_muster(staged, each, catalogue).legal for each in staged.musters)
            assert shortages(on_the_table(staged.scenario), catalogue, Collection()) == []
            fallen = [(m.side, r.hero) for m in staged.musters for r in m.army.regiments if do_heroes_fall]
            standing = after(campaign, standing, won(standing.at.id, winner, *fallen))
        assert standing.at.winner == "orcs"
