"""Remembering what a learner has done."""

from builder.app.ui.session import AppSession
from builder.battles.timeline import BattleTimeline
from builder.learning.course import FIRST_GAME
from builder.library.examples import first_game_file
from builder.model.scenario import Scenario


def first_game_scenario() -> Scenario:
    return Scenario.model_validate_json(first_game_file().read_bytes())


def remember(session: AppSession, key: str) -> None:
    if key not in session.settings.learned:
        session.update_settings(learned=(*session.settings.learned, key))


def remember_first_game(session: AppSession, timeline: BattleTimeline) -> None:
    """It goes by the scenario, so a first game that was saved and taken up again counts too."""
    if timeline.is_over and timeline.people and timeline.scenario.name == first_game_scenario().name:
        remember(session, FIRST_GAME)
