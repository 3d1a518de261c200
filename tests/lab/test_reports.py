import csv
import io
from collections import Counter
from random import Random

import pytest

from builder.lab.balancing.check import FairnessCheck
from builder.lab.balancing.fairness import fairness_trial
from builder.lab.intervals import Gain, Rate
from builder.lab.odds.duels import ATTACKER, DEFENDER, charge_odds, shooting_odds
from builder.lab.reports import simulation_report
from builder.lab.reports.charts.canvas import PAPER_COLOURS
from builder.lab.reports.charts.drawing import draw_chart
from builder.lab.reports.csv_export import to_csv
from builder.lab.reports.fairness_report import fairness_findings
from builder.lab.reports.findings import Column, ReportSection, Row, format_cell, wins_in_100
from builder.lab.reports.odds_tables import odds_findings
from builder.lab.simulation import Simulation
from builder.lab.trials import contest
from builder.model.army import Army
from builder.model.scenario import pitched_battle
from builder.printing.lab_report import findings_html
from builder.printing.options import PrintOptions


def test_wilson_intervals_match_published_values():
    # Newcombe, "Two-sided confidence intervals for the single proportion", Statistics in Medicine, 1998.
    assert Rate(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert Rate(0, 20).interval == pytest.approx((0, 0.1611), abs=1e-4)
    assert [Rate(wins, 100).side_of(0.5) for wins in (39, 45, 59, 61)] == [-1, 0, 0, 1]


def test_the_interval_of_a_gain_covers_the_truth_95_times_in_100():
    rng, covered = Random(1), 0
    for _ in range(2000):
        games = rng.choices("+-=", (0.25, 0.15, 0.6), k=100)
        low, high = Gain(games.count("+"), games.count("-"), 100).interval
        covered += low <= 0.1 <= high
    assert 0.935 < covered / 2000 < 0.97


@pytest.mark.parametrize("line_ups", [12, 200])
def test_the_interval_of_games_that_go_alike_in_fours_still_covers_the_truth(line_ups):
    rng, covered, naive = Random(1), 0, 0
    for _ in range(400):
        chances = (rng.choice((0.05, 0.75)) for _ in range(line_ups))
        rate = Rate.of_groups(Counter((sum(rng.random() < each for _ in range(4)), 4) for each in chances))
        covered += rate.side_of(0.4) == 0
        naive += Rate(rate.wins, rate.games).side_of(0.4) == 0
    assert naive / 400 < 0.85 and 0.92 < covered / 400 < 0.99


def test_charges_are_one_grid_of_wins_trades_bounces_and_losses(catalogue, examples):
    findings = odds_findings(examples["empire"], examples["orcs"], catalogue)
    ours, _ = (section for section in findings.sections if section.title.startswith("Charge"))
    seen = set()
    for row in ours.rows:
        for cell, column in zip(row.cells, ours.columns, strict=True):
            if cell is not None:
                odds = charge_odds(catalogue, row.disk, column.disk)
                assert cell.win + cell.trade == pytest.approx(odds.of(DEFENDER).destroyed)
                assert cell.loss + cell.trade == pytest.approx(odds.of(ATTACKER).destroyed)
                assert sum(cell[:4]) == pytest.approx(1)
                seen.add(format_cell(cell, column))
    assert seen >= {"Wins", "Trades", "Bounces", "Loses"}
    assert ": trade," in to_csv(findings).decode()


def test_a_chance_is_never_rounded_to_a_certainty():
    shown = [format_cell(chance, Column("", ".0%")) for chance in (0.0, 0.001, 0.999, 1.0, None)]
    assert shown == ["0%", "<1%", ">99%", "100%", "–"]


@pytest.mark.parametrize("name", ["=1+1", " @SUM(A1)", "-2", "\t+3", "x;=1+1", "<script>alert(1)</script>"])
def test_a_name_stays_text_in_exports(catalogue, examples, thread, name):
    trial = contest(
        pitched_battle(2), [examples["orcs"].but(name=name), examples["empire"]], ["quick"] * 2, 1
    )
    findings = simulation_report.contest_findings(Simulation(catalogue, [trial], 1, detail=True).run(thread))
    text = to_csv(findings).decode("utf-8-sig")
    for delimiter in ",;":
        cells = [cell for row in csv.reader(io.StringIO(text), delimiter=delimiter) for cell in row]
        assert not [cell for cell in cells if cell.lstrip().startswith(tuple("=+-@"))]
    assert name.strip().split(";")[-1] in text
    assert "<script>" not in findings_html(findings, catalogue, PrintOptions())


def test_the_odds_tables_hold_the_exact_odds(catalogue, examples):
    findings = odds_findings(examples["empire"], examples["orcs"], catalogue)
    volleys = next(section for section in findings.sections if section.title.startswith("Volley"))
    row = next(row for row in volleys.rows if row.disk == "huntsmen")
    exact = [
        shooting_odds(catalogue, row.disk, column.disk).of(DEFENDER).destroyed for column in volleys.columns
    ]
    assert list(row.cells) == exact
    assert len({section.page for section in findings.sections}) == 2
    assert odds_findings(Army(), examples["orcs"], catalogue).sections == []


@pytest.mark.parametrize("width", [520, 1600])
def test_every_kind_of_chart_keeps_inside_its_frame(catalogue, examples, thread, width):
    armies = [examples["orcs"].but(name="A very long name " * 11), examples["empire"]]
    four = contest(pitched_battle(4), armies * 2, ["quick"] * 4, 1)
    fair = fairness_trial(pitched_battle(2), catalogue, 1, armies)
    sections = [
        *simulation_report.contest_findings(
            Simulation(catalogue, [four], 1, detail=True).run(thread)
        ).sections,
        *fairness_findings(FairnessCheck(catalogue, fair, 2).run(thread)).sections,
        *odds_findings(*armies, catalogue).sections,
    ]
    sections = [section for section in sections if section.chart != "list"]
    assert {section.chart for section in sections} == {"rates", "bars", "lines", "grid", "melee", "map"}
    for section in sections:
        chart = draw_chart(section, width, PAPER_COLOURS, catalogue)
        for words in chart.texts:
            assert 0 <= words.x < words.x + words.width <= width + 1, (section.title, words)
            assert 0 <= words.y < words.y + words.height <= chart.height + 1, (section.title, words)


def test_the_reasons_open_with_the_figures_that_say_most(catalogue, examples, thread):
    thin = examples["orcs"].but(regiments=[r.but(units=r.units[:2]) for r in examples["orcs"].regiments])
    trial = contest(pitched_battle(2), [thin, examples["empire"]], ["quick"] * 2, 1)
    played = Simulation(catalogue, [trial], 40, detail=True).run(thread)
    short, _, ours, _, theirs, _ = simulation_report.contest_findings(played).sections[1:]
    said = " ".join(row.label for row in short.rows)
    deadliest = max(theirs.rows, key=lambda row: row.cells[2])
    poorest = min((row for row in ours.rows if not row.strong), key=lambda row: row.cells[0])
    assert f"enemy: {catalogue.disks[deadliest.disk].name}, with {deadliest.cells[2]:.1f} kills" in said
    assert f"Least damage for its cost: {catalogue.disks[poorest.disk].name}," in said
    assert "loses most ground" in said and "points unspent" in said


def test_a_gain_that_rounds_to_nothing_is_not_counted_as_0_wins():
    assert wins_in_100(Gain(100, 102, 1000)).startswith("no more wins in 100 games (likely −")
    assert wins_in_100(Gain(102, 100, 1000)).startswith("under 1 more win in 100 games")


@pytest.mark.parametrize("gained", [600, 990])
def test_no_scale_runs_past_100_wins_in_100_games(gained, catalogue):
    section = ReportSection(
        "", "", "rates", "", (Column("More"),), [Row("A", (Gain(gained, 0, 1000),))], level=0
    )
    texts = [each.text for each in draw_chart(section, 800, PAPER_COLOURS, catalogue).texts]
    assert "0" in texts and max(int(text) for text in texts if text[1:].isdecimal() and text[0] == "+") <= 100
