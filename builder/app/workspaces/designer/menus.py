"""The designer's menus."""

from collections.abc import Callable
from functools import partial

from PySide6.QtGui import QKeySequence

from builder.app.ui.menus import Command, Item, Submenu
from builder.app.workspaces.designer import clipboard, commands, glyphs
from builder.app.workspaces.designer.model import DesignerModel
from builder.app.workspaces.designer.tools.toolbox import BAR_TOOLS
from builder.scenarios.editing import arranging
from builder.scenarios.editing.arranging import Alignment, Symmetry

Key = QKeySequence.StandardKey
ALIGNMENTS: dict[Alignment, str] = {
    "left": "West sides", "centre": "Centres, in a column", "right": "East sides",
    "top": "North sides", "middle": "Centres, in a row", "bottom": "South sides",
}  # fmt: skip
_COUNTERPARTS: dict[Symmetry, str] = {
    "half-turn": "Opposite, through the centre",
    "north-south": "Mirrored north to south",
    "east-west": "Mirrored east to west",
    "quarter-turn": "On all four sides",
}
_REFLECTIONS: dict[Symmetry, str] = {
    "east-west": "Mirror east to west",
    "north-south": "Mirror north to south",
    "quarter-turn": "Turn a quarter clockwise",
    "half-turn": "Turn half round",
}


def edit_menu(model: DesignerModel) -> list[Item]:
    def has_selection() -> bool:
        return bool(model.selection)

    return [
        Command("Cu&t", partial(clipboard.cut, model), Key.Cut, enabled=has_selection),
        Command("&Copy", partial(clipboard.copy, model), Key.Copy, "copy", has_selection),
        Command("&Paste", partial(clipboard.paste, model), Key.Paste, "paste"),
        Command("Dupl&icate", partial(commands.duplicate, model), "Ctrl+D", enabled=has_selection),
        Command("&Delete", partial(commands.delete, model), "Del", "trash", has_selection),
    ]


def selection_menu(model: DesignerModel) -> list[Item]:
    return [
        Command("Select &all", lambda: model.select_and_reveal(model.plan.items), "Ctrl+A"),
        Command("Select the &next", partial(commands.step_selection, model, 1), "N"),
        Command("Select the pre&vious", partial(commands.step_selection, model, -1), "Shift+N"),
    ]


def arrange_menu(model: DesignerModel) -> list[Item]:
    def entry(
        title: str, run: Callable[[], object], keys: str = "", icon: str = "", least: int = 1
    ) -> Command:
        return Command(title, run, keys, icon, lambda: len(model.selection) >= least)

    def turn(title: str, degrees: int, keys: str) -> Command:
        return entry(title, partial(commands.edit_selection, model, "turn", arranging.turned, degrees), keys)

    aligning: list[Item] = [
        entry(title, partial(commands.align, model, how), icon=glyphs.ALIGN[how])
        for how, title in ALIGNMENTS.items()
    ]
    for title, across in (("Space evenly, west to east", True), ("Space evenly, north to south", False)):
        aligning.append(
            entry(
                title,
                partial(commands.edit_selection, model, "spacing", arranging.spread, across=across),
                least=3,
            )
        )
    return [
        entry("Turn &over", partial(commands.turn_over, model), "F", glyphs.TURN_OVER),
        turn("Turn &clockwise", 15, "R"),
        turn("Turn a&nticlockwise", -15, "Shift+R"),
        Submenu("&Align", aligning),
        None,
        Submenu("Add counter&parts", counterparts_menu(model)),
        Submenu(
            "&Whole layout",
            [Command(title, partial(commands.reflect, model, how)) for how, title in _REFLECTIONS.items()],
        ),
    ]


def snapping_menu(model: DesignerModel) -> list[Item]:
    return [
        Command("Snap to the &grid", model.toggle_grid, "G", checked=lambda: model.snapping.to_grid),
        Command("Snap &angles", model.toggle_angles, "Shift+G", checked=lambda: model.snapping.to_angles),
    ]


def tools_menu(model: DesignerModel) -> list[Item]:
    return [
        Command(tool.name, partial(model.choose_tool, name), tool.key, tool.glyph)
        for name, tool in BAR_TOOLS.items()
    ]


def counterparts_menu(model: DesignerModel) -> list[Item]:
    return [
        Command(title, partial(commands.add_counterparts, model, how)) for how, title in _COUNTERPARTS.items()
    ]
