"""The ways into the lab. A window has one lab, which keeps its results while lists are edited."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from builder.app.shell.document_chooser import tab_key
from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.workspace import Shell
from builder.app.workspaces.lab.experiment_kinds import CAMPAIGN, FAIRNESS, RANK, WIN_RATES
from builder.app.workspaces.lab.workspace import LabWorkspace
from builder.model.army import Army
from builder.model.campaign import Campaign
from builder.model.scenario import Scenario


def open_lab(window: Shell) -> LabWorkspace:
    lab = next(iter(window.workspaces(LabWorkspace)), None) or window.add(LabWorkspace(window))
    window.bring_forward(lab)
    return lab


def test_army(window: Shell, tab: DocumentWorkspace[Army]) -> None:
    lab = open_lab(window)
    choices = lab.model.choices
    choices.reload()
    choices.choose_army(tab_key(tab))
    if choices.kind in (FAIRNESS, CAMPAIGN):
        choices.set_kind(WIN_RATES)
    lab.run_button.setFocus()
    # Win rates take seconds, so they need no asking for, unless they would have to wait.
    if choices.kind is WIN_RATES and not lab.model.playing:
        lab.model.start()


def rank_armies(window: Shell, paths: Sequence[Path]) -> None:
    lab = open_lab(window)
    choices = lab.model.choices
    if keys := [each.key for each in choices.army_chooser.add_paths(lab, paths)]:
        choices.reload()
        choices.set_kind(RANK)
        choices.choose_army(keys[0])
        choices.choose_ranked(keys)
        lab.run_button.setFocus()
        lab.model.start()


def rank_versions(window: Shell, path: Path) -> None:
    lab = open_lab(window)
    choices = lab.model.choices
    if choices.army_chooser.add_paths(lab, [path]):
        choices.set_kind(RANK)
        choices.choose_versions(path.resolve())
        lab.run_button.setFocus()
        lab.model.start()


def test_scenario(window: Shell, tab: DocumentWorkspace[Scenario]) -> None:
    lab = open_lab(window)
    choices = lab.model.choices
    choices.reload()
    choices.set_kind(FAIRNESS)
    choices.choose_scenario(tab_key(tab))
    lab.run_button.setFocus()
    lab.model.start()


def test_campaign(window: Shell, tab: DocumentWorkspace[Campaign]) -> None:
    lab = open_lab(window)
    choices = lab.model.choices
    choices.reload()
    choices.set_kind(CAMPAIGN)
    choices.set_values(replace(choices.values, campaign=tab_key(tab)))
    lab.run_button.setFocus()
    lab.model.start()
