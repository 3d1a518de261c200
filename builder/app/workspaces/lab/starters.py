"""The ways into the lab. A window has one lab, which keeps its results while lists are edited."""

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.workspace import Shell
from builder.app.workspaces.lab.experiments import FAIRNESS, RATES
from builder.app.workspaces.lab.workspace import LabWorkspace
from builder.model.army import Army
from builder.model.scenario import Scenario


def new(window: Shell) -> LabWorkspace:
    lab = next((each for each in window.workspaces() if isinstance(each, LabWorkspace)), None)
    if lab is None:
        return window.add(LabWorkspace(window))
    window.bring_forward(lab)
    return lab


def test_army(window: Shell, source: DocumentWorkspace[Army]) -> None:
    lab = new(window)
    lab.form.choose_army(source)
    if lab.experiment is FAIRNESS:
        lab.turn_to(RATES)
    lab.run_button.setFocus()
    # Win rates take seconds, so they need no asking for, unless that would stop other work.
    if lab.experiment is RATES and not lab.running:
        lab.start()


def test_scenario(window: Shell, source: DocumentWorkspace[Scenario]) -> None:
    lab = new(window)
    lab.turn_to(FAIRNESS)
    lab.form.choose_scenario(source)
    lab.run_button.setFocus()
    lab.start()
