"""The table's model, with no window."""

import pytest
from PySide6.QtWidgets import QApplication

from builder.app.workspaces.table.model.autoplay import Autoplay
from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.model.overlays import ActionPreview
from builder.app.workspaces.table.model.selection import TableSelection
from builder.app.workspaces.table.model.tool import TableTool
from builder.battles.session import Session
from builder.engine.actions import DONE
from builder.engine.core.pieces import NOBODY
from builder.model.battle import Contestant
from tests.app.driving import settle, wait_for
from tests.app.workspaces.table.models import (
    SKIRMISH,
    battle_at,
    controller_for,
    emitted,
    finished_battle,
    first_turn,
    new_battle,
)
from tests.app.workspaces.table.playing import BOT, PERSON, YOU

pytestmark = pytest.mark.usefixtures("qapp")


def test_a_whole_battle_is_played_with_no_widget_and_no_tool():
    widgets = set(QApplication.allWidgets())
    controller = controller_for(new_battle((BOT, BOT)), lambda _: TableTool())
    Autoplay(controller)
    wait_for(lambda: controller.playback.frame.clock.phase == "over")
    assert controller.timeline.record == finished_battle().record()
    assert set(QApplication.allWidgets()) <= widgets


@pytest.mark.parametrize("mode", [TableMode.PAUSED, TableMode.EDITING, TableMode.REVIEWING])
def test_the_bots_wait_unless_the_battle_is_being_played(mode):
    controller = controller_for(new_battle((BOT, BOT)))
    Autoplay(controller)
    controller.set_mode(mode)
    settle()
    assert controller.timeline.last == 0
    controller.set_mode(TableMode.PLAYING)
    wait_for(lambda: controller.timeline.is_over)


@pytest.mark.parametrize("mode", [mode for mode in TableMode if not mode.is_review])
def test_a_review_gives_back_the_mode_that_it_broke_into(mode):
    controller = controller_for(battle_at("turn"))
    controller.set_mode(mode)
    controller.review(3)
    controller.toggle_replay()
    assert controller.mode is TableMode.REPLAYING and not (controller.can_undo or controller.awaits_person)
    controller.end_review()
    assert controller.mode is mode and controller.playback.is_at_end


def test_a_replay_runs_to_the_end_and_stops():
    controller = controller_for(finished_battle())
    Autoplay(controller)
    controller.toggle_replay()
    assert not controller.playback.is_at_end
    wait_for(lambda: controller.mode is TableMode.REVIEWING)
    assert controller.playback.is_at_end


def test_a_record_that_no_longer_plays_never_leaves_review():
    record = finished_battle().record()
    steps = (*record.steps[:60], record.steps[60].but(scores=(9, 9)), *record.steps[61:])
    controller = controller_for(record.but(steps=steps))
    controller.end_review()
    assert controller.mode is TableMode.REVIEWING


def test_taking_back_stops_the_bot_from_doing_it_all_again():
    controller = controller_for(battle_at("turn"))
    Autoplay(controller)
    controller.set_mode(TableMode.BOT_FINISHING)
    wait_for(lambda: controller.playback.frame.clock.phase == "over")
    whole = controller.timeline.record
    controller.undo()
    settle()
    assert controller.mode is TableMode.PLAYING and controller.awaits_person
    controller.redo()
    assert controller.timeline.record == whole


def test_a_refused_action_is_explained_and_changes_nothing():
    controller = controller_for(battle_at("command"))
    refusals, changes = emitted(controller.requests.show_refusal), emitted(controller.record_changed)
    assert controller.submit(ActionPreview([DONE]))
    assert refusals == [(controller.game.refusal(DONE),)] != [("",)] and not changes


def test_the_selection_outlasts_a_look_back_but_not_the_disks_move():
    controller = controller_for(first_turn(*SKIRMISH))
    controller.tool.select(1)
    controller.review(0)
    controller.end_review()
    assert controller.selection == TableSelection(disk=1) and controller.tool.activation.disk == 1
    controller.tool.press_key("E")
    assert controller.selection == TableSelection()


def test_secrets_shown_to_one_person_are_not_shown_to_the_next():
    controller = controller_for(battle_at("command", (PERSON, PERSON)))
    assert controller.awaits_hand_over and controller.viewer == NOBODY
    controller.reveal_secrets()
    assert controller.viewer == 0 and not controller.awaits_hand_over
    controller.play_for_bot(controller.session.bot_action())
    controller.playback.seek(controller.timeline.last)
    assert controller.game.decision.player == 1
    assert controller.awaits_hand_over and controller.viewer == NOBODY


def test_a_bot_whose_process_dies_pauses_the_battle_and_can_try_again():
    session = battle_at("command")
    session.contestants = (Contestant(bot="strong"), YOU)
    controller, start = controller_for(session), session.last_step
    failures = emitted(Autoplay(controller).bot_failed)
    wait_for(lambda: controller.worker.pool)
    controller.worker.pool.processes[0].kill()
    wait_for(lambda: failures)
    assert controller.mode is TableMode.PAUSED and controller.timeline.last == start
    controller.resume()
    wait_for(lambda: controller.awaits_person)
    controller.stop()
    assert Session.resume(controller.timeline.record).last_step > start


def test_a_hint_that_fails_says_so_and_leaves_the_battle_to_go_on():
    controller = controller_for(battle_at("command"))
    messages = emitted(controller.requests.show_message)
    controller.request_hint()
    controller.worker.pool.processes[0].kill()
    wait_for(lambda: len(messages) == 2)
    assert messages[1][0].startswith("The hint could not be worked out") and controller.awaits_person
    controller.request_hint()
    wait_for(lambda: controller.hints.current)
    controller.stop()
    assert controller.hints.current.text.startswith("Choose ")
