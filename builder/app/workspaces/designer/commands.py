"""The designer's menus, and what their entries do to the selection."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING, Any

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication, QKeySequence

from builder.app.ui.menus import Command, Item, Submenu
from builder.app.workspaces.designer import glyphs
from builder.formats.errors import Unreadable
from builder.formats.json.documents import expect, from_json, to_json
from builder.formats.reading import decode
from builder.model.scenario import Scenario
from builder.scenarios import arranging
from builder.scenarios.arranging import Alignment, Symmetry
from builder.scenarios.items import Plan

if TYPE_CHECKING:
    from builder.app.workspaces.designer.workspace import ScenarioWorkspace as Designer

Key = QKeySequence.StandardKey
_CLIPBOARD_TYPE = "application/x-diskwars-scenario"
ALIGNMENTS: dict[Alignment, str] = {
    "left": "West sides", "centre": "Centres, in a column", "right": "East sides",
    "top": "North sides", "middle": "Centres, in a row", "bottom": "South sides",
}  # fmt: skip
COUNTERPARTS: dict[Symmetry, str] = {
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


def change(designer: "Designer", what: str, how: Callable[..., Scenario], *args: Any, **options: Any) -> None:
    if designer.selection:
        designer.edit(what, how(designer.plan, designer.selection, *args, **options))


def delete(designer: "Designer") -> None:
    change(designer, "delete", arranging.removed)


def turn_over(designer: "Designer") -> None:
    before = designer.document
    change(designer, "turning over", arranging.turned_over)
    if designer.document is before:
        designer.say("Only two-sided terrain can be turned over.")


def duplicate(designer: "Designer") -> None:
    designer.add("duplicate", lambda: arranging.duplicated(designer.plan, designer.selection))


def add_counterparts(designer: "Designer", how: Symmetry) -> None:
    """Of the selection, or else of everything."""
    plan = designer.plan
    if how == "quarter-turn" and plan.field.right != plan.field.bottom:
        designer.say("Only a square field can be the same on all four sides.")
    elif not designer.add(
        "symmetry", lambda: arranging.with_counterparts(plan, designer.selection or plan.items, how)
    ):
        designer.say("Nothing was added: there is a counterpart already, or no seat on that edge.")


def _copy(designer: "Designer") -> None:
    plan = designer.plan
    part = arranging.removed(plan, plan.items.keys() - set(designer.selection))
    data = QMimeData()
    data.setData(_CLIPBOARD_TYPE, to_json(part).encode())
    QGuiApplication.clipboard().setMimeData(data)


def _cut(designer: "Designer") -> None:
    _copy(designer)
    delete(designer)


def _paste(designer: "Designer") -> None:
    data = QGuiApplication.clipboard().mimeData()
    try:
        copied = bytes(data.data(_CLIPBOARD_TYPE).data()) if data else b""
        source = Plan(expect(from_json(decode(copied)), Scenario), designer.catalogue)
    except Unreadable:
        designer.say("Copy something from a scenario's field first.")
        return
    designer.add("paste", lambda: arranging.pasted(designer.plan, source, source.items))


def _step(designer: "Designer", by: int) -> None:
    if refs := list(designer.plan.items):
        now = refs.index(designer.selection[-1]) if designer.selection else min(0, -by)
        designer.point_to([refs[(now + by) % len(refs)]])


def editing(designer: "Designer") -> list[Item]:
    def has_selection() -> bool:
        return bool(designer.selection)

    return [
        Command("Cu&t", partial(_cut, designer), Key.Cut, enabled=has_selection),
        Command("&Copy", partial(_copy, designer), Key.Copy, "copy", has_selection),
        Command("&Paste", partial(_paste, designer), Key.Paste, "paste"),
        Command("Dupl&icate", partial(duplicate, designer), "Ctrl+D", enabled=has_selection),
        Command("&Delete", partial(delete, designer), "Del", "trash", has_selection),
    ]


def selecting(designer: "Designer") -> list[Item]:
    return [
        Command("Select &all", lambda: designer.point_to(list(designer.plan.items)), "Ctrl+A"),
        Command("Select the &next", partial(_step, designer, 1), "N"),
        Command("Select the pre&vious", partial(_step, designer, -1), "Shift+N"),
    ]


def arrange(designer: "Designer") -> list[Item]:
    def on(title: str, run: Callable[[], object], keys: str = "", icon: str = "", least: int = 1) -> Command:
        return Command(title, run, keys, icon, lambda: len(designer.selection) >= least)

    def turn(title: str, degrees: int, keys: str) -> Command:
        return on(title, partial(change, designer, "turn", arranging.turned, degrees), keys)

    def reflect(how: Symmetry) -> None:
        designer.edit("change of layout", arranging.reflected(designer.plan, how))

    aligning: list[Item] = [
        on(title, partial(change, designer, "align", arranging.aligned, how), icon=glyphs.ALIGN[how])
        for how, title in ALIGNMENTS.items()
    ]
    for title, across in (("Space evenly, west to east", True), ("Space evenly, north to south", False)):
        aligning.append(
            on(title, partial(change, designer, "spacing", arranging.spread, across=across), least=3)
        )
    counterparts = [
        Command(title, partial(add_counterparts, designer, how)) for how, title in COUNTERPARTS.items()
    ]
    return [
        on("Turn &over", partial(turn_over, designer), "F", glyphs.TURN_OVER),
        turn("Turn &clockwise", 15, "R"),
        turn("Turn a&nticlockwise", -15, "Shift+R"),
        Submenu("&Align", aligning),
        None,
        Submenu("Add counter&parts", counterparts),
        Submenu(
            "&Whole layout", [Command(title, partial(reflect, how)) for how, title in _REFLECTIONS.items()]
        ),
    ]


def viewing(designer: "Designer") -> list[Item]:
    canvas, tools = designer.canvas, designer.tool_bar
    return [
        *canvas.zoom_commands(),
        None,
        Command("Snap to the &grid", tools.grid.toggle, "G", checked=tools.grid.isChecked),
        Command("Snap &angles", tools.angles.toggle, "Shift+G", checked=tools.angles.isChecked),
    ]


def tools(designer: "Designer") -> list[Item]:
    return [
        Command(tool.name, partial(designer.take_up, tool), tool.key, tool.glyph)
        for tool in designer.canvas.tools
    ]
