"""What the designer's commands do to the selection. `menus` gives them their words and keys."""

from collections.abc import Callable
from typing import Any

from builder.app.workspaces.designer.model import DesignerModel
from builder.model.scenario import Scenario
from builder.scenarios.editing import arranging
from builder.scenarios.editing.arranging import Alignment, Symmetry
from builder.scenarios.items import known_as
from builder.scenarios.mentions import mentioned


def edit_selection(
    model: DesignerModel, what: str, how: Callable[..., Scenario], *args: Any, **options: Any
) -> None:
    """Applies a function of `scenarios.arranging` to the selection, if there is one."""
    if model.selection:
        model.edit(what, how(model.plan, model.selection, *args, **options))


def delete(model: DesignerModel) -> None:
    named = mentioned(model.document)
    missed = [model.plan.name(ref) for ref in model.selection if known_as(model.plan.items[ref]) in named]
    edit_selection(model, "delete", arranging.removed)
    if missed:
        model.announce(f"The story still needs this: {', '.join(missed[:5])}. Undo brings it back.")


def align(model: DesignerModel, how: Alignment) -> None:
    edit_selection(model, "align", arranging.aligned, how)


def nudge(model: DesignerModel, dx: float, dy: float) -> None:
    moved = arranging.moved(model.plan, model.selection, dx, dy)
    model.edit("nudge", moved, merge=("nudge", model.selection))


def turn_over(model: DesignerModel) -> None:
    before = model.document
    edit_selection(model, "turning over", arranging.turned_over)
    if model.document is before:
        model.announce("Only two-sided terrain can be turned over.")


def duplicate(model: DesignerModel) -> None:
    model.add_items("duplicate", lambda: arranging.duplicated(model.plan, model.selection))


def reflect(model: DesignerModel, how: Symmetry) -> None:
    model.edit("change of layout", arranging.reflected(model.plan, how))


def add_counterparts(model: DesignerModel, how: Symmetry) -> None:
    """Adds the images of the selection, or else of everything."""
    plan = model.plan
    if how == "quarter-turn" and plan.field.right != plan.field.bottom:
        model.announce("Only a square field can be the same on all four sides.")
    elif not model.add_items(
        "symmetry", lambda: arranging.with_counterparts(plan, model.selection or plan.items, how)
    ):
        model.announce("Nothing was added: there is a counterpart already, or no seat on that edge.")


def step_selection(model: DesignerModel, by: int) -> None:
    if refs := list(model.plan.items):
        now = refs.index(model.selection[-1]) if model.selection else min(0, -by)
        model.select_and_reveal([refs[(now + by) % len(refs)]])
