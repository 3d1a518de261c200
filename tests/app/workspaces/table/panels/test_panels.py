"""Each panel by itself, with a controller and no other part of the table."""

from PySide6.QtCore import QPoint, QRect
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QWidget

from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.model.panel_items import ButtonSpec
from builder.app.workspaces.table.model.tool import BoardPointer, TableTool
from builder.app.workspaces.table.panels.action_panel import ActionPanel
from builder.app.workspaces.table.panels.header import TableHeader
from builder.app.workspaces.table.panels.inspector import TableInspector
from builder.app.workspaces.table.panels.log import LogPanel
from builder.app.workspaces.table.panels.objectives_panel import ObjectivesPanel
from builder.app.workspaces.table.panels.standings import StandingsPanel
from builder.app.workspaces.table.panels.timeline_bar import TimelineBar
from builder.model.pack import Pack
from tests.app.driving import click, click_button, press, wait_for, words
from tests.app.workspaces.table.models import (
    SKIRMISH,
    battle_at,
    controller_for,
    emitted,
    finished_battle,
    first_turn,
    sandbox_with,
)
from tests.app.workspaces.table.playing import PERSON


def test_the_header_says_what_is_wanted_and_sets_the_mode(show_alone):
    controller = controller_for(battle_at("command"))
    header = show_alone(TableHeader(controller), controller, (1200, 46))
    assert header.headline.text() == "Your turn: choose a command card, in secret."
    for title, mode in (
        ("Sandbox", TableMode.EDITING),
        ("Replay", TableMode.REVIEWING),
        ("Replay", TableMode.EDITING),
        ("Bot finishes", TableMode.BOT_FINISHING),
        ("Bot finishes", TableMode.PLAYING),
    ):
        click_button(header, title)
        assert controller.mode is mode


def test_the_action_panel_works_the_tool_and_shows_the_odds(show_alone, pictures):
    controller = controller_for(first_turn(*SKIRMISH))
    panel = show_alone(ActionPanel(controller, pictures), controller)
    click_button(panel, "Knights Panther")
    assert controller.selection.disk == 0
    controller.hover.move_to(BoardPointer(300, 400))
    wait_for(lambda: "impact damage from Knights Panther" in words(panel))
    click_button(panel, "Pass")
    assert controller.playback.frame.disks[0].activated and "impact" not in words(panel)


def test_the_focus_stays_on_a_button_whose_title_and_place_change(show_alone, pictures):
    class Counter(TableTool):
        count = 0

        def panel_items(self):
            others = [[ButtonSpec(f"other-{n}", "Clicked 0 times")] for n in range(self.count)]
            return [*others, [ButtonSpec("count", f"Clicked {self.count} times", self.add)]]

        def add(self):
            self.count += 1
            controller.refresh_tool()

    controller = controller_for(sandbox_with(), lambda _: Counter())
    panel = show_alone(ActionPanel(controller, pictures), controller)
    left = emitted(controller.requests.focus_board)
    panel.controls[0].setFocus()
    press("Return", "Return")
    assert QApplication.focusWidget().text() == "Clicked 2 times" and not left


def test_the_standings_follow_the_step_and_point_to_a_lost_disk(show_alone, pictures):
    controller = controller_for(finished_battle())
    standings = show_alone(StandingsPanel(controller, pictures), controller, (330, 150))
    frame = controller.playback.frame
    assert f": {frame.scores[0]} point" in standings.accessibleDescription()

    def points_to_a_disk():
        QTest.mouseMove(standings, QPoint(225, 73))
        QTest.mouseMove(standings, QPoint(226, 73))
        return controller.hover.inspected is not None

    wait_for(points_to_a_disk)
    assert (frame.disks[controller.hover.inspected].owner, frame.disks[controller.hover.inspected].place) == (
        0,
        "casualties",
    )
    controller.review(0)
    assert standings.accessibleDescription().startswith("Before the battle")


def test_the_objectives_panel_keeps_a_secret_until_it_is_asked(show_alone):
    controller = controller_for(battle_at("turn", (PERSON, PERSON)))
    panel = show_alone(ObjectivesPanel(controller), controller)
    secret = controller.game.state.players[0].objectives[0].name
    for is_shown in (False, True, False):
        assert (secret in words(panel)) == is_shown
        click_button(panel, "Show my objective")


def test_a_line_of_the_log_lights_its_disks_and_goes_back_to_its_step(show_alone):
    controller = controller_for(finished_battle())
    log = show_alone(LogPanel(controller), controller)
    log.clearFocus()
    log.setFocus()
    while not (line := log.lines[log.textCursor().blockNumber()]).disks:
        press("Up")
    assert controller.hover.highlighted == line.disks
    press("Return")
    assert (controller.mode, controller.playback.step) == (TableMode.REVIEWING, line.step)


def test_the_timeline_bar_moves_through_a_finished_battle(show_alone):
    controller = controller_for(finished_battle())
    bar = show_alone(TimelineBar(controller), controller, (600, 40))
    click_button(bar, "Previous round")
    assert controller.playback.step == max(bar.slider.rounds.values())
    click(bar.slider)
    assert abs(controller.playback.step - controller.timeline.last / 2) < 3


def test_the_inspector_shows_the_pile_that_is_pointed_at_until_it_is_taken_back(show_alone, pictures):
    controller = controller_for(sandbox_with((0, "karl-franz", 400, 400), (1, "orc-boyz", 420, 400)))
    holder = QWidget()
    inspector = TableInspector(controller, pictures, holder)
    show_alone(holder, controller)
    controller.hover.inspect(1)
    wait_for(inspector.isVisible)
    assert all(
        text in inspector.toPlainText() for text in ("A pile of 2", "Pins Karl Franz", "Pinned by Orc Boyz")
    )
    QTest.mouseMove(holder, QPoint(5, 5))
    controller.undo()
    controller.hover.inspect(1)
    wait_for(inspector.isHidden)


def test_the_inspectors_words_stay_clear_of_its_scroll_bar(show_alone, pictures):
    controller = controller_for(sandbox_with((0, "karl-franz", 400, 400), (1, "river-troll", 600, 400)))
    holder = QWidget()
    inspector = TableInspector(controller, pictures, holder, lambda: [QRect(0, 0, 300, 120)])
    show_alone(holder, controller)
    for disk, name in enumerate(["Karl Franz", "River Troll"]):
        controller.hover.inspect(disk)
        wait_for(lambda name=name: name in inspector.toPlainText())
        wait_for(inspector.verticalScrollBar().isVisible)
        assert inspector.document().size().width() <= inspector.viewport().width()


def test_the_inspector_shows_a_home_made_disks_note_as_text(show_alone, pictures, catalogue):
    note = "Moves <b>twice</b> at night."
    disk = catalogue.disks["karl-franz"].but(note=note)
    disk = catalogue.with_packs(Pack(id="mine", name="Mine", disks=[disk])).disks["karl-franz"]
    controller, holder = controller_for(sandbox_with()), QWidget()
    inspector = TableInspector(controller, pictures, holder)
    show_alone(holder, controller)
    controller.hover.inspect(disk)
    wait_for(inspector.isVisible)
    assert f"Note: {note}" in inspector.toPlainText()
