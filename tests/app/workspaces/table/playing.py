"""A person at the table, who uses only what can be seen and clicked."""

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QAbstractButton, QComboBox

from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.panels.controls import PanelButton, TileButton
from builder.app.workspaces.table.workspace import open_battle
from builder.battles.narration.prompts import SET_UP
from builder.battles.session import Session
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


def sit_down(window, armies=("empire", "orcs"), who=(YOU, BOT), seed=1, *, by_hand=False, scenario=None):
    armies = [example(army) if isinstance(army, str) else army for army in armies]
    scenario = scenario or pitched_battle(len(armies))
    session = Session.begin(window.session.catalogue, scenario, armies, seed, who)
    return at_once(open_battle(window, session, () if by_hand else SET_UP.values()))


def at_once(table):
    choose(table.header.speed, "Instant")
    return rest(table)


def rest(table):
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


def sharp(table):
    """Waits until the pictures that a frame had no time for are drawn."""
    settle()
    wait_for(lambda: table.board.is_sharp)
    return table


def pixel(table, x, y):
    return table.board.lens.pixel(x, y).toPoint()


def hover(table, x, y):
    QTest.mouseMove(table.board, pixel(table, x + 9, y))
    QTest.mouseMove(table.board, pixel(table, x, y))
    settle()
    return table.controller.hover.preview


def click_at(table, x, y, *, shift=False):
    keys = Qt.KeyboardModifier.ShiftModifier if shift else Qt.KeyboardModifier.NoModifier
    QTest.mouseClick(table.board, LEFT, keys, pixel(table, x, y))
    rest(table)


def click_disk(table, number):
    click_at(table, *where(table, number))


def where(table, number):
    disk = table.controller.playback.frame.disks[number]
    return disk.x, disk.y


def _shown(table, kind):
    return [each for each in table.panel.findChildren(kind) if each.isVisible() and each.isEnabled()]


def tiles(table):
    return _shown(table, TileButton)


def offers(table, *starts):
    return [each for each in _shown(table, PanelButton) if each.accessibleName().startswith(starts)]


def push(table, start):
    """Clicks the panel's button or tile whose name starts so."""
    found = [each for each in _shown(table, QAbstractButton) if each.accessibleName().startswith(start)]
    assert found, f"no {start!r} among {[each.accessibleName() for each in _shown(table, QAbstractButton)]}"
    tap(table, found[0])


def tap(table, widget):
    click(widget)
    rest(table)


def picker(table, name):
    return next(
        b for b in table.panel.findChildren(QComboBox) if b.accessibleName() == name and b.isVisible()
    )


def add(table, side, name, x, y):
    push(table, f"For {side}")
    if not any(tile.spec.title == name for tile in tiles(table)):
        choose(picker(table, "What to add"), "Empire")
    push(table, name)
    click_at(table, x, y)


def staged(table, *disks):
    """Blue's turn, with these disks of a seat, id and place on the field."""
    adds = [Action("edit-add", -1, -1, seat, float(x), float(y), name=disk) for seat, disk, x, y in disks]
    assert not table.controller.play(adds)
    table.controller.set_player(1, "")
    table.controller.play([DONE])
    while (game := table.controller.game).decision.kind == "command":
        table.controller.play(game.options()[:1])
    assert game.decision.player == 0
    table.board.setFocus()
    return rest(table)


def order(table):
    return [disk.number for disk in table.controller.playback.frame.field]


class Person:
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
        if offers(table, "Show my cards"):
            push(table, "Show my cards")
        decision, before = table.controller.game.decision, table.controller.timeline.last
        assert table.controller.timeline.names.player(decision.player).name in table.header.headline.text()
        getattr(self, _WAYS[decision.kind])(table)
        if table.controller.timeline.last > before:
            self.answered |= {decision.kind, decision.purpose} - {""}

    def pick_tile(self, table):
        tap(table, self.chance.choice(tiles(table)))

    def pick_player(self, table):
        push(
            table,
            offers(table, *(noun.name for noun in table.controller.timeline.names.players))[
                0
            ].accessibleName(),
        )

    def pick(self, table):
        lit = [
            d
            for d in table.controller.playback.frame.field
            if d.number in {tile.spec.disk for tile in tiles(table)}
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
        if offers(table, "Choose another"):
            push(table, "Choose another")
        lit = table.board.marks.halos
        ready = [tile for tile in tiles(table) if tile.spec.disk in lit]
        if abilities := offers(table, "Use "):
            before = table.controller.timeline.last
            tap(table, abilities[0])
            if table.controller.timeline.last == before:
                self.pick_tile(table)
        elif ready and (len(ready) == len(tiles(table)) or self.chance.random() < 0.7):
            tap(table, self.chance.choice(ready))
            self.act(table)
        elif tiles(table) and self.chance.random() < 0.9:
            self.put_down(table)
        elif offers(table, "End turn", "Finish"):
            tap(table, offers(table, "End turn", "Finish")[0])

    def act(self, table):
        before = table.controller.timeline.last
        if asked := offers(table, "Use it on", "Not this disk"):
            self.answered.add("confirm")
            tap(table, self.chance.choice(asked))
        state = table.controller.game.state
        enemies = [disk for disk in state.field if disk.team != state.deciding_player().team]
        targets = [disk for disk in enemies if disk.id in table.board.marks.halos]
        if abilities := offers(table, "Focus ability", "Reanimate"):
            tap(table, abilities[0])
        elif enemies:
            click_disk(table, self.chance.choice(targets or enemies).id)
        if table.controller.timeline.last == before and (ends := offers(table, "Pass", "Finish", "Activate")):
            tap(table, ends[0])

    def flip(self, table):
        click_at(table, self.chance.uniform(0, 914), self.chance.uniform(0, 914))


_WAYS = {
    "initiative": "pick_player", "scenario-card": "pick_tile", "draft": "pick_tile", "command": "pick_tile",
    "confirm": "pick_tile", "pick": "pick", "zone": "put_down", "terrain": "put_down", "deploy": "put_down",
    "place": "point", "scout": "spend", "turn": "spend", "activation": "act", "flip": "flip",
}  # fmt: skip
