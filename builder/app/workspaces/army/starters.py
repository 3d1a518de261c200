"""The ways to begin an army."""

from functools import partial

from builder.app.shell.workspace import Shell
from builder.app.workspaces.army.commands import roll_or_say_why
from builder.app.workspaces.army.model import ArmyModel
from builder.app.workspaces.army.open_armies import open_army_models
from builder.army import edits
from builder.model.army import Army
from builder.model.catalogue import BOXES


def _blank(window: Shell) -> Army:
    """A core army, unless the player has home-made disks, which that would keep out of sight."""
    catalogue = window.session.catalogue
    has_own = any(catalogue.box_of(disk) not in BOXES for disk in catalogue.disks.values())
    return edits.new_army("open" if has_own else "core").but(player=window.session.settings.player)


def new(window: Shell) -> None:
    window.open_document(_blank(window))


def random(window: Shell) -> None:
    model = ArmyModel(_blank(window), window.session, partial(open_army_models, window))
    if army := roll_or_say_why(model, window):
        window.open_document(army, unsaved=True)
