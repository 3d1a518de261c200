"""Controllers to test one part of the table with, without a window or any other part."""

from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.tool import BoardPointer
from builder.app.workspaces.table.tools.toolbox import make_tool
from builder.battles.sandbox_setup import new_sandbox
from builder.battles.session import Session
from builder.battles.timeline import BattleTimeline
from builder.engine.actions import DONE, Action
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle
from tests.app.workspaces.table.playing import BOT, YOU, example

# A knight that can charge the orcs, and a hero who is far from them.
SKIRMISH = ((0, "knights-panther", 300, 600), (0, "karl-franz", 700, 800), (1, "orc-boyz", 300, 400))


def controller_for(source, tools=make_tool):
    controller = BattleController(BattleTimeline(source), tools)
    controller.playback.speed = 0
    controller.refresh()
    return controller


def new_battle(who=(YOU, BOT), seed=1):
    armies = [example("empire"), example("orcs")]
    return Session.begin(shipped_catalogue(), pitched_battle(2), armies, seed, who)


def battle_at(kind, who=(YOU, BOT)):
    """A battle that bots have played as far as the first such decision of the first seat's."""
    session = new_battle(who)
    while (session.game.decision.kind, session.game.decision.player) != (kind, 0):
        session.apply(session.bot_action("quick"))
    return session


def finished_battle():
    session = new_battle((BOT, BOT))
    session.play_bots()
    return session


def sandbox_with(*disks):
    """An open table with these disks, each a seat, an id and a place."""
    session = new_sandbox(shipped_catalogue(), 7)
    for seat, disk, x, y in disks:
        session.apply(Action.edit_add(disk, seat, float(x), float(y)))
    return session


def first_turn(*disks):
    """The first seat's turn, with these disks on the field."""
    session = sandbox_with(*disks)
    session.apply(DONE)
    while session.game.decision.kind == "command":
        session.apply(session.game.options()[0])
    assert session.game.decision.player == 0
    return session


def pointer_at(controller, x, y):
    return controller.hover.locate(BoardPointer(x, y))


def buttons_of(tool):
    """A tool's buttons, by their keys."""
    rows = [item for item in tool.panel_items() if isinstance(item, list)]
    return {spec.key: spec for row in (*rows, tool.footer_buttons()) for spec in row}


def emitted(signal):
    """A list that gains the signal's arguments each time."""
    calls = []
    signal.connect(lambda *arguments: calls.append(arguments))
    return calls
