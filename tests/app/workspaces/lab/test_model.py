"""The lab's model and its panels, with no window or workspace."""

from dataclasses import replace

import pytest

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.ui.session import AppSession
from builder.app.workspaces.lab.choices import LabChoices
from builder.app.workspaces.lab.experiment_kinds import FAIRNESS, IMPROVE, ODDS, WIN_RATES
from builder.app.workspaces.lab.model import LabModel
from builder.app.workspaces.lab.panels.choices_form import ChoicesForm
from builder.app.workspaces.lab.panels.lock_list import LockList
from builder.app.workspaces.lab.panels.results_page import ResultsPage
from builder.library.user_library import Library
from builder.model.army import Army
from builder.model.scenario import Scenario
from tests.app.driving import wait_for, words


@pytest.fixture
def choices(qapp):
    session = AppSession(Library())
    return LabChoices(session, DocumentChooser(session, Army), DocumentChooser(session, Scenario))


@pytest.fixture
def shown(qtbot):
    def show(panel):
        qtbot.addWidget(panel)
        panel.show()
        return panel

    return show


def test_each_kind_keeps_its_own_games_and_fairness_its_own_scenario(choices):
    choices.choose_games(20)
    choices.set_kind(FAIRNESS)
    choices.choose_scenario(list(choices.scenarios_for(FAIRNESS))[-1])
    assert choices.experiment().settings.games == FAIRNESS.default_games
    choices.set_kind(WIN_RATES)
    assert (choices.games, choices.scenario.title) == (20, "Pitched battle")


def test_the_form_alone_says_what_a_search_may_recruit_and_lifts_the_limit(choices, shown):
    form = shown(ChoicesForm(choices))
    choices.set_kind(IMPROVE)
    assert "one of each box" in words(form) and not choices.experiment().limits.any_boxes
    form.any_boxes.click()
    assert "draw on any number of boxes" in words(form) and choices.experiment().limits.any_boxes


def test_a_lock_goes_when_its_disk_is_no_longer_in_the_army(choices, shown):
    locks = shown(LockList(choices))
    locks.tick(locks.keys[:1])
    assert choices.values.locked == {locks.keys[0]}
    choices.set_values(replace(choices.values, army=list(choices.armies)[-1]))
    assert not choices.values.locked and not locks.ticked()


def test_the_results_page_alone_follows_the_model(choices, shown):
    model = LabModel(choices)
    page = shown(ResultsPage(model, ODDS))
    assert ODDS.headline in words(page)
    choices.set_kind(ODDS)
    wait_for(lambda: "disk against disk" in words(page))
