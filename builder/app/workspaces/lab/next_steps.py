"""What the lab offers to do once an experiment has ended."""

from functools import partial

from builder.app.shell.jobs import Job
from builder.app.shell.requests import WatchBattle
from builder.app.shell.workspace import Workspace
from builder.app.workspaces.lab.applying import apply_proposal, even_out, go_to
from builder.app.workspaces.lab.choices import LabChoices
from builder.app.workspaces.lab.experiment_kinds import IMPROVE
from builder.app.workspaces.lab.model import LabRun
from builder.app.workspaces.lab.panels.findings_view import NextStep, NextSteps, SectionExtras
from builder.app.workspaces.lab.panels.swap_picture import SwapPicture
from builder.lab.balancing.check import FairnessCheck
from builder.lab.optimiser.search import IllegalList, Improvement
from builder.lab.ranking import Ranking
from builder.lab.reports.improvement_report import proposal_title
from builder.lab.simulation import Simulation


def next_steps(lab: Workspace, choices: LabChoices, run: LabRun) -> NextSteps:
    """The buttons for a run that has a verdict."""
    work = run.result.work
    if isinstance(run.refusal, IllegalList):
        return NextSteps([NextStep("Go to the army", partial(go_to, lab, run.army), is_main=True)])
    if isinstance(work, Improvement):
        return NextSteps(by_section=_proposals(lab, run, work))
    if isinstance(work, FairnessCheck):
        hint = "Find a change that makes it fair, in the designer"
        cure = NextStep("Even it out", partial(even_out, lab, run.scenario), hint=hint, is_main=True)
        owner = f"{work.main.trials[0].names[0][:14]}: a typical"
        return NextSteps([] if work.rates.is_fair else [cure], _typical_games(lab, work.main, owner))

    # It does not start by itself, since there may be things to lock.
    def improve(key: str) -> None:
        choices.choose_again(key, run.opponent_keys)
        choices.set_kind(IMPROVE)
        lab.first_focus.setFocus()

    hint = "Search for changes that beat these opponents"
    if isinstance(work, Ranking):
        number = work.placings[0].version
        best = run.ranked[number]
        steps = [
            NextStep("Improve the best", partial(improve, best.key), "wand", hint),
            NextStep(
                "Use the best", partial(go_to, lab, best), hint="Open it, to print or send", is_main=True
            ),
        ]
        return NextSteps(steps, _typical_games(lab, work.simulation, "Watch its typical", number))
    if not isinstance(work, Simulation):
        return NextSteps()
    onwards = NextStep("Improve this list", partial(improve, run.army.key), "wand", hint)
    return NextSteps([onwards], _typical_games(lab, work, "Watch a typical"))


def _proposals(lab: Workspace, run: LabRun, search: Improvement) -> dict[str, SectionExtras]:
    found, pictures = {}, lab.session.pictures_for(search.catalogue)
    for number, each in enumerate(search.proposals, 1):
        copy = each.army.but(name=f"{each.army.name[:180]} (proposal {number})".strip())
        apply = partial(apply_proposal, lab, run.army, each.army)
        steps = (
            NextStep("Open as a new list", partial(lab.shell.open_document, copy, unsaved=True)),
            NextStep(f"Apply proposal {number}", apply, is_main=each == search.best),
        )
        picture = partial(SwapPicture, search.army, each.army, pictures)
        found[proposal_title(number, each)] = SectionExtras(steps, picture)
    return found


def _typical_games(lab: Workspace, played: Simulation, owner: str, version: int = 0) -> list[NextStep]:
    hint = "Watch this very game on the battle table"
    return [
        NextStep(f"{owner} {result}", partial(_watch, lab, played, number, version), "play", hint)
        for result in ("win", "loss")
        if (number := played.trial_totals[version].typical(result == "win")) is not None
    ]


def _watch(lab: Workspace, played: Simulation, number: int, version: int) -> None:
    lab.say(f"Playing game {number + 1:,} again")
    Job(
        lab, lambda job: played.replay(number, version), lambda battle: lab.shell.request(WatchBattle(battle))
    )
