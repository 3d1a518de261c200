from concurrent.futures import ThreadPoolExecutor

import pytest

from builder.lab.balancing import adjustments
from builder.lab.balancing.adjustments import candidate_changes, even_out
from builder.model.army import Army
from builder.model.scenario import Wave
from tests.scenarios.drafts import draft


@pytest.fixture
def verdicts(catalogue, monkeypatch):
    monkeypatch.setattr(adjustments, "SEARCH_GAMES", 40)
    monkeypatch.setattr(adjustments, "CHECK_GAMES", 120)
    with ThreadPoolExecutor(1) as executor:
        yield lambda scenario: even_out(scenario, catalogue, executor)


def test_a_head_start_is_answered_with_one_of_about_its_size(verdicts):
    search = verdicts(draft({"regiments": 1}, {"regiments": 1, "head_start": 6}, rounds=2))
    now, first = next(search), next(search)
    assert now.rates[0].value < 0.1 and not now.is_fair
    assert first.words.endswith("for South") and 5 <= first.scenario.seats[0].head_start <= 8
    assert first.gap < 0.2


def test_only_changes_that_the_scenario_has_room_for_are_tried(catalogue):
    waves = (Wave(round=4, regiment=1),)
    scenario = draft({"army": Army(), "head_start": 98}, {"waves": waves}, rounds=4)
    tried = [[change.words for change in steps] for steps in candidate_changes(scenario, catalogue, 0, 1)]
    assert [steps[0] for steps in tried] == [
        "A head start of 99 for South",
        "A handicap of −1 a hero for North",
        "Play 5 rounds",
    ]
    assert len(tried[0]) == 1
