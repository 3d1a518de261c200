"""A person at the table, who uses only what can be seen and clicked."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox

from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.panels.controls import PanelButton, TileButton
from builder.app.workspaces.table.workspace import open_battle
from builder.battles.session import Session
from builder.battles.set_up_steps import SetUpStep
from builder.engine.actions import DONE, Action
from builder.library.examples import example_files
from builder.model.army import Army
from builder.model.battle import Contestant
from builder.model.scenario import pitched_battle
from tests.app.driving import LEFT, choose, click, settle, wait_for

YOU, PERSON, BOT = Contestant(name="You"), Contestant(), Contestant(bot="quick")


def example(name):
    (path,) = (path for path in example_files("army") if path.name == f"{name}.army.json")
    return Army.model_validate_json(path.read_bytes())


def start_battle(window, armies=("empire", "orcs"), who=(YOU, BOT), seed=1, *, by_hand=False, scenario=None):
    armies = [example(army) if isinstance(army, str) else army for army in armies]
    scenario = scenario or pitched_battle(len(armies))
    session = Session.begin(window.session.catalogue, scenario, armies, seed, who)
    return without_animation(open_battle(window, session, () if by_hand else SetUpStep))


def without_animation(table):
    choose(table.header.speed, "Instant")
    return wait_for_person(table)


def wait_for_person(table):
    """Waits until a person is wanted, or the battle is over."""
    controller = table.controller
    settle()
    wait_for(
        lambda: (
            controller.mode.is_review
            or (
                controller.playback.step == controller.timeline.last
                and (controller.mode is TableMode.PAUSED or not controller.deciding_bot)
            )
        )
    )
    settle()
    return table


def wait_until_drawn(table):
    """Waits until the pictures that a frame had no time for are drawn."""
    settle()
    wait_for(lambda: table.board.is_sharp)
    return table


def pixel(table, x, y):
    return table.board.camera.pixel(x, y).toPoint()


def hover(table, x, y):
    QTest.mouseMove(table.board, pixel(table, x + 9, y))
    QTest.mouseMove(table.board, pixel(table, x, y))
    settle()
    return table.controller.hover.preview


def click_at(table, x, y, *, shift=False):
    keys = Qt.KeyboardModifier.ShiftModifier if shift else Qt.KeyboardModifier.NoModifier
    QTest.mouseClick(table.board, LEFT, keys, pixel(table, x, y))
    wait_for_person(table)


def click_disk(table, number):
    click_at(table, *position_of(table, number))


def position_of(table, number):
    disk = table.controller.playback.frame.disks[number]
    return disk.x, disk.y


def _shown(table, kind):
    return [each for each in table.panel.findChildren(kind) if each.isVisible() and each.isEnabled()]


def panel_tiles(table):
    return _shown(table, TileButton)


def panel_buttons(table, *starts):
    return [each for each in _shown(table, PanelButton) if each.accessibleName().startswith(starts)]


def click_control(table, start):
    """Clicks the panel's button or tile whose name starts so."""
    found = [each for each in _shown(table, QAbstractButton) if each.accessibleName().startswith(start)]
    assert found, f"no {start!r} among {[each.accessibleName() for each in _shown(table, QAbstractButton)]}"
    click_and_wait(table, found[0])


def click_and_wait(table, widget):
    click(widget)
    wait_for_person(table)


def panel_combo(table, name):
    return next(
        b for b in table.panel.findChildren(QComboBox) if b.accessibleName() == name and b.isVisible()
    )


def add_disk(table, side, name, x, y):
    click_control(table, f"For {side}")
    if not any(tile.spec.title == name for tile in panel_tiles(table)):
        choose(panel_combo(table, "What to add"), "Empire")
    click_control(table, name)
    click_at(table, x, y)


def stage_turn(table, *disks):
    """Blue's turn, with these disks of a seat, id and place on the field."""
    adds = [Action.edit_add(disk, seat, float(x), float(y)) for seat, disk, x, y in disks]
    assert not table.controller.play(adds)
    table.controller.set_player(1, "")
    table.controller.play([DONE])
    while (game := table.controller.game).decision.kind == "command":
        table.controller.play(game.options()[:1])
    assert game.decision.player == 0
    table.board.setFocus()
    return wait_for_person(table)


def stacking_order(table):
    return [disk.number for disk in table.controller.playback.frame.field]


class ScriptedPlayer:
    """Tries every ability that is offered, shoots what it can and otherwise charges."""

    def __init__(self, chance):
        self.chance = chance
        self.answered = set()

    def play_out(self, table):
        for _ in range(5000):
            if table.controller.timeline.is_over:
                return
            self.decide(table)
        raise AssertionError(f"stuck at: {table.header.headline.text()}")

    def decide(self, table):
        if panel_buttons(table, "Show my cards"):
            click_control(table, "Show my cards")
        decision, before = table.controller.game.decision, table.controller.timeline.last
        assert table.controller.timeline.names.player(decision.player).name in table.header.headline.text()
        getattr(self, _WAYS[decision.kind])(table)
        if table.controller.timeline.last > before:
            self.answered |= {decision.kind, decision.purpose} - {""}

    def pick_tile(self, table):
        click_and_wait(table, self.chance.choice(panel_tiles(table)))

    def pick_player(self, table):
        click_control(
            table,
            panel_buttons(table, *(noun.name for noun in table.controller.timeline.names.players))[
                0
            ].accessibleName(),
        )

    def pick(self, table):
        lit = [
            d
            for d in table.controller.playback.frame.field
            if d.number in {tile.spec.disk for tile in panel_tiles(table)}
        ]
        if lit:
            click_disk(table, self.chance.choice(lit).number)
        else:
            self.pick_tile(table)

    def put_down(self, table):
        self.pick_tile(table)
        self.point(table)

    def point(self, table):
        marks, between = table.board.marks, self.chance.uniform
        spots = [(between(box.left, box.right), between(box.top, box.bottom)) for box in marks.boxes]
        click_at(table, *self.chance.choice(spots + marks.dots or [(between(50, 860), between(50, 860))]))

    def spend(self, table):
        if panel_buttons(table, "Choose another"):
            click_control(table, "Choose another")
        lit = table.board.marks.halos
        ready = [tile for tile in panel_tiles(table) if tile.spec.disk in lit]
        if abilities := panel_buttons(table, "Use "):
            before = table.controller.timeline.last
            click_and_wait(table, abilities[0])
            if table.controller.timeline.last == before:
                self.pick_tile(table)
        elif ready and (len(ready) == len(panel_tiles(table)) or self.chance.random() < 0.7):
            click_and_wait(table, self.chance.choice(ready))
            self.act(table)
        elif panel_tiles(table) and self.chance.random() < 0.9:
            self.put_down(table)
        elif panel_buttons(table, "End turn", "Finish"):
            click_and_wait(table, panel_buttons(table, "End turn", "Finish")[0])

    def act(self, table):
        before = table.controller.timeline.last
        if asked := panel_buttons(table, "Use it on", "Not this disk"):
            self.answered.add("confirm")
            click_and_wait(table, self.chance.choice(asked))
        state = table.controller.game.state
        enemies = [disk for disk in state.field if disk.team != state.deciding_player().team]
        targets = [disk for disk in enemies if disk.id in table.board.marks.halos]
        if abilities := panel_buttons(table, "Focus ability", "Reanimate"):
            click_and_wait(table, abilities[0])
        elif enemies:
            click_disk(table, self.chance.choice(targets or enemies).id)
        if table.controller.timeline.last == before and (
            ends := panel_buttons(table, "Pass", "Finish", "Activate")
        ):
            click_and_wait(table, ends[0])

    def flip(self, table):
        click_at(table, self.chance.uniform(0, 914), self.chance.uniform(0, 914))


_WAYS = {
    "initiative": "pick_player", "scenario-card": "pick_tile", "draft": "pick_tile", "command": "pick_tile",
    "confirm": "pick_tile", "pick": "pick", "zone": "put_down", "terrain": "put_down", "deploy": "put_down",
    "place": "point", "scout": "spend", "turn": "spend", "activation": "act", "flip": "flip",
}  # fmt: skip
