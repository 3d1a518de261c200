"""What the lab offers to do once an experiment has ended."""

from functools import partial
from typing import TYPE_CHECKING

from builder.app.shell.jobs import Job
from builder.app.shell.requests import WatchBattle
from builder.app.workspaces.lab.applying import apply_proposal, even_out
from builder.app.workspaces.lab.document_sources import Offer
from builder.app.workspaces.lab.experiments import FAIRNESS, IMPROVE, RATES, Run
from builder.app.workspaces.lab.results import Extras, Step
from builder.app.workspaces.lab.swaps import Swaps
from builder.lab.balancing.adjustments import Verdict
from builder.lab.optimiser.search import Improvement
from builder.lab.simulation import Simulation
from builder.model.army import Army
from builder.model.scenario import Scenario

if TYPE_CHECKING:
    from builder.app.workspaces.lab.workspace import LabWorkspace


def next_steps(lab: "LabWorkspace", run: Run, scenario: Offer[Scenario]) -> list[Step]:
    if run.experiment is RATES:
        hint = "Search for changes that beat these opponents"
        return [Step("Improve this list", partial(_improve, lab), "wand", hint)]
    if run.experiment is FAIRNESS and isinstance(run.work, Simulation):
        rates = tuple(map(run.work.entrant_rate, range(len(run.order.scenario.seats))))
        if not Verdict("", run.order.scenario, rates).is_fair:
            hint = "Find a change that makes it fair, in the designer"
            return [Step("Even it out", partial(even_out, lab, scenario), hint=hint, is_main=True)]
    return []


def _improve(lab: "LabWorkspace") -> None:
    """It does not start by itself, since there may be things to lock."""
    lab.turn_to(IMPROVE)
    lab.run_button.setFocus()


def extras(lab: "LabWorkspace", run: Run, source: Offer[Army]) -> dict[str, Extras]:
    if isinstance(run.work, Improvement):
        return _proposals(lab, run.work, source)
    return {"": Extras(_typical_games(lab, run.work, by_seat=run.experiment is FAIRNESS))} if run.work else {}


def _proposals(lab: "LabWorkspace", search: Improvement, source: Offer[Army]) -> dict[str, Extras]:
    found, pictures = {}, lab.session.pictures_for(search.catalogue)
    for number, each in enumerate(search.proposals, 1):
        copy = each.army.but(name=f"{each.army.name[:180]} (proposal {number})".strip())
        apply = partial(apply_proposal, lab, source, each.army)
        steps = (
            Step("Open as a new list", partial(lab.shell.open_document, copy, unsaved=True)),
            Step(f"Apply proposal {number}", apply, is_main=each == search.best),
        )
        found[f"Proposal {number}"] = Extras(steps, partial(Swaps, search.army, each.army, pictures))
    return found


def _typical_games(lab: "LabWorkspace", played: Simulation, *, by_seat: bool) -> list[Step]:
    owners = ("A's typical", "B's typical") if len(played.trials) > 1 else ("Watch a typical",)
    if by_seat:
        owners = (f"{played.trials[0].names[0][:14]}: a typical",)
    hint = "Watch this very game on the battle table"
    return [
        Step(f"{owner} {result}", partial(_watch, lab, played, number, version), "play", hint)
        for version, owner in enumerate(owners)
        for result in ("win", "loss")
        if (number := played.ledgers[version].typical(result == "win")) is not None
    ]


def _watch(lab: "LabWorkspace", played: Simulation, number: int, version: int) -> None:
    lab.say(f"Playing game {number + 1:,} again, from its seed {played.trials[version].game_seed(number)}")
    Job(
        lab, lambda job: played.replay(number, version), lambda battle: lab.shell.request(WatchBattle(battle))
    )
