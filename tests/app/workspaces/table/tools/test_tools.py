"""Each tool by itself, with a controller and no widget."""

import math
from random import Random

import pytest

from builder.app.workspaces.table.model.overlays import CHOSEN, READY
from builder.app.workspaces.table.model.panel_items import ButtonSpec, ComboSpec, TileSpec
from builder.app.workspaces.table.model.selection import TableSelection
from builder.app.workspaces.table.model.tool import TableTool
from builder.app.workspaces.table.tools.activation import ActivationTool
from builder.app.workspaces.table.tools.choices import ChoiceTool, PickTool
from builder.app.workspaces.table.tools.placement import PlacementTool
from builder.app.workspaces.table.tools.sandbox import SandboxTool
from builder.app.workspaces.table.tools.spectating import ReplayTool, ResultTool
from builder.app.workspaces.table.tools.turn import TurnTool
from tests.app.workspaces.table.models import (
    SKIRMISH,
    battle_at,
    buttons_of,
    controller_for,
    emitted,
    finished_battle,
    first_turn,
    new_battle,
    pointer_at,
    sandbox_with,
)
from tests.app.workspaces.table.playing import PERSON

pytestmark = pytest.mark.usefixtures("qapp")


def alone(tool_class, session, *arguments):
    """The tool, and a controller that knows of no tool at all."""
    controller = controller_for(session, lambda _: TableTool())
    return tool_class(controller, *arguments), controller


def test_a_card_is_chosen_by_its_tile():
    tool, controller = alone(ChoiceTool, battle_at("command"))
    tiles, start = tool.panel_items()[1], controller.timeline.last
    assert {tile.picture.id for tile in tiles} == set(controller.timeline.armies[0].command_cards)
    tiles[1].run()
    assert tuple(controller.timeline.steps[start + 1].action) == tool.options[1].fields()


def test_terrain_is_turned_and_then_laid_where_its_ghost_was():
    tool, controller = alone(PlacementTool, battle_at("terrain"))
    buttons_of(tool)["rotate-right"].run()
    assert tool.press_key("R")
    spots = (pointer_at(controller, x, 450) for x in range(200, 800, 100))
    pointer = next(spot for spot in spots if not tool.preview(spot).refusal)
    ghost = tool.preview(pointer).piece
    assert tool.press(pointer)
    laid = controller.playback.frame.terrain[-1]
    assert (laid.x, laid.y, laid.angle) == (ghost.x, ghost.y, 30)


def test_a_click_selects_a_ready_disk_and_escape_lets_go():
    tool, controller = alone(TurnTool, first_turn(*SKIRMISH))
    shown = emitted(controller.requests.show_point)
    assert tool.press(pointer_at(controller, 700, 800))
    assert controller.selection == TableSelection(disk=1) and shown == [(700, 800)]
    assert tool.marks().halos == {0: READY, 1: CHOSEN}
    assert tool.press_key("Esc") and controller.selection == TableSelection()
    assert not tool.press_key("Esc")


def test_a_charge_does_what_its_preview_said():
    tool, controller = alone(ActivationTool, first_turn(*SKIRMISH), 0)
    pointer = pointer_at(controller, 300, 400)
    preview = tool.preview(pointer)
    assert preview.text == "4 flips, pinning Orc Boyz" and preview.has_odds
    tool.press(pointer)
    knight = controller.playback.frame.disks[0]
    assert math.dist((knight.x, knight.y), preview.trail[-1]) < 0.01


def test_the_sandbox_tells_a_drag_from_a_shaky_click():
    tool, controller = alone(SandboxTool, sandbox_with(*SKIRMISH))
    for end, expected in ((702, 700), (650, 650)):
        tool.press(pointer_at(controller, 700, 800))
        tool.release(pointer_at(controller, end, 800))
        assert controller.playback.frame.disks[1].x == expected


def test_the_enemy_to_strike_is_picked_on_the_field():
    pile = sandbox_with((1, "orc-boyz", 380, 400), (1, "arrer-boyz", 440, 400), (0, "karl-franz", 410, 400))
    sandbox, controller = alone(SandboxTool, pile)
    buttons_of(sandbox)["every-melee"].run()
    tool = PickTool(controller)
    assert tool.preview(pointer_at(controller, 455, 400)).text == "Strike Arrer Boyz"
    assert tool.preview(pointer_at(controller, 410, 425)).refusal


@pytest.mark.parametrize(
    ("tool_class", "key", "request_name"),
    [
        (ResultTool, "rematch", "rematch"),
        (ResultTool, "report", "print_report"),
        (ResultTool, "disk-stats", "show_disk_stats"),
        (ReplayTool, "take-over", "take_over"),
    ],
)
def test_what_needs_a_window_is_only_asked_for(tool_class, key, request_name):
    tool, controller = alone(tool_class, finished_battle())
    asked = emitted(getattr(controller.requests, request_name))
    buttons_of(tool)[key].run()
    assert asked == [()]


def test_no_two_controls_on_show_share_a_key():
    controller, chance, seen = controller_for(new_battle((PERSON, PERSON), seed=4)), Random(4), set()
    while controller.game.decision:
        controller.reveal_secrets()
        if chance.random() < 0.5:
            controller.tool.press_key("N")
        tool = controller.tool
        rows = [*(item for item in tool.panel_items() if isinstance(item, list)), tool.footer_buttons()]
        keys = [
            spec.key for row in rows for spec in row if isinstance(spec, ButtonSpec | ComboSpec | TileSpec)
        ]
        assert len(keys) == len(set(keys)), keys
        seen.add(type(tool))
        assert not controller.play([controller.session.bot_action()])
    assert seen >= {ChoiceTool, PlacementTool, TurnTool, ActivationTool}
