import json
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from builder.cli.main import main
from builder.engine.specs.components import Unplayable
from builder.formats.documents import write_document
from builder.lab.campaign_runs import CampaignRuns
from builder.lab.intervals import Rate
from builder.lab.reports.campaign_report import EarlyWin, campaign_findings, early_wins
from builder.model.campaign import HeldPlace, PlaceTaken
from tests.campaigns.tales import chapter, skirmish, tale, trilogy, won


def played(campaign, catalogue, runs=40):
    with ThreadPoolExecutor(1) as executor:
        return CampaignRuns(catalogue, campaign, runs, ["quick", "quick"], 1).run(executor)


def test_a_first_win_that_carries_a_huge_head_start_decides_it(catalogue):
    runs = played(
        trilogy(PlaceTaken(place="crown"), places=(HeldPlace(id="crown", head_start=50),)), catalogue
    )
    assert [each.swing for each in early_wins(runs)] == [1, 1]
    assert campaign_findings(runs).headline == "An early win all but decides it"


def test_a_first_win_that_changes_nothing_does_not(catalogue):
    runs = played(
        tale(chapter("one", "two", "two"), chapter("two", "peace", "ruin", scenario=skirmish(50, 0))),
        catalogue,
    )
    assert campaign_findings(runs).headline == "An early win does not decide it"
    assert runs.totals.battles.total() == 80


def test_a_first_battle_that_always_goes_one_way_tells_nothing(catalogue):
    findings = campaign_findings(
        played(tale(chapter("one", "peace", "ruin", scenario=skirmish(50, 0))), catalogue, 5)
    )
    assert (findings.headline, "nothing to compare" in findings.verdict) == (
        "Too few campaigns to tell",
        True,
    )


def test_the_swings_interval_is_newcombes():
    # The first worked example of Newcombe (1998).
    assert EarlyWin("", Rate(56, 70), Rate(48, 80)).interval == pytest.approx((0.0524, 0.3339), abs=1e-4)


def test_a_campaign_with_no_way_on_is_refused(catalogue):
    with pytest.raises(Unplayable, match="leads nowhere"):
        played(tale(chapter("one", "peace", None)), catalogue)


@pytest.fixture
def run(capsys, tmp_path, monkeypatch, catalogue):
    monkeypatch.chdir(tmp_path)
    story = trilogy(
        fate="dead", results=(won("one", "orcs", ("men", "luthor-huss")).but(note="<b>We ran.</b>"),)
    )
    write_document(Path("tale.campaign.json"), story, catalogue)
    write_document(Path("bad.campaign.json"), tale(chapter("one", "peace", "gone")), catalogue)

    def run(line, code=0):
        assert main(line.split()) == code
        out, err = capsys.readouterr()
        return json.loads(out) if "--json" in line else out + err

    return run


def test_validate_and_print_take_a_campaign(run):
    assert run("validate tale.campaign.json --json")["progress"] == "Next: Two"
    assert [error["code"] for error in run("validate bad.campaign.json --json", 1)["errors"]] == ["dangling"]
    run("print tale.campaign.json -o booklet.html")
    run("print tale.campaign.json --story -o story.html")
    booklet, story = (Path(f"{name}.html").read_text("utf-8") for name in ("booklet", "story"))
    assert "Go on to chapter 2, “Two”." in booklet and "We ran" not in booklet
    assert "&lt;b&gt;We ran." in story and "Luthor Huss is dead." in story and "Volkmar" in story


def test_simulate_takes_a_campaign_and_one_seed_gives_one_result(run, catalogue):
    said = run("simulate tale.campaign.json --games 8 --seed 1 --jobs 1 --json")
    assert (said["games"], sum(said["wins"]), said["battles"]) == (8, 8, 24)
    assert said["actions"] == played(trilogy(fate="dead"), catalogue, 8).totals.actions
