import pytest

from builder.lab.experiments import ExperimentRun, GameSettings, WinRateExperiment
from builder.model.scenario import pitched_battle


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
