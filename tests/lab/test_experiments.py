import pytest

from builder.lab.durations import DurationEstimates, time_left
from builder.lab.experiments import ExperimentRun, GameSettings, WinRateExperiment
from builder.model.scenario import pitched_battle
from builder.processes.pool import default_worker_count


class Enough(Exception):
    pass


def win_rates(examples, games):
    settings = GameSettings(pitched_battle(2), ("quick", "quick"), games, 1)
    return WinRateExperiment(examples["dwarfs"], (examples["orcs"],), settings)


def test_an_experiment_runs_on_any_executor(catalogue, examples, thread):
    findings = ExperimentRun(win_rates(examples, 6), catalogue).run(make_executor=lambda: thread)
    assert "of 6 games won" in findings.headline and not findings.problems


def test_a_run_that_is_stopped_keeps_its_findings_so_far(catalogue, examples, thread):
    def report(done, total, findings):
        if findings:
            raise Enough

    run = ExperimentRun(win_rates(examples, 100_000), catalogue)
    with pytest.raises(Enough):
        run.run(report, lambda: thread)
    assert run.findings.headline.endswith(" won")
    assert "stopped early" in run.findings.problems[0]


def test_the_time_that_a_run_will_take_follows_the_pace_of_the_last(catalogue, examples, thread):
    run, estimates = ExperimentRun(win_rates(examples, 4), catalogue), DurationEstimates()
    run.run(make_executor=lambda: thread)
    run.work.busy_seconds = 4 * 3 * default_worker_count()
    estimates.learn(run.experiment, run.work)
    assert estimates.in_words(win_rates(examples, 100)) == "It will take about 5 minutes."
    assert (time_left(100, 400, 10), time_left(0, 400, 10)) == ("about 30 seconds left", "")
