from random import Random

from PySide6.QtCore import QPoint

from tests.app.driving import choose, click, drag, press

KEYS = (
    "Ctrl+1", "Ctrl+2", "Ctrl+3", "Ctrl+Down", "Ctrl+Up", "Alt+Down", "F6", "F8", "Delete", "+", "Right",
    "Down", "Ctrl+Z", "Ctrl+Y", "Escape",
)  # fmt: skip


def test_random_use_raises_nothing_and_can_all_be_undone(army):
    rng, blank = Random(3), army.document

    def anywhere():
        view = rng.choice(
            [army.picker.page.shelf] * 4 + [panel.shelf for panel in army.sheet.panels()]
        ).viewport()
        return view, QPoint(rng.randrange(1, view.width()), rng.randrange(1, view.height()))

    def some_format():
        box = army.header.format
        choose(box, box.itemText(rng.randrange(box.count())))

    steps = [
        lambda: press(rng.choice(KEYS)),
        lambda: click(*anywhere()),
        lambda: drag(*anywhere(), *anywhere()),
    ]
    for _ in range(150):
        rng.choices([*steps, some_format], (10, 10, 4, 1))[0]()
    assert army.history.index() > 10
    army.history.setIndex(0)
    assert army.document == blank
