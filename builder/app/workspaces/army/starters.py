"""The ways to begin an army."""

from functools import partial

from builder.app.shell.workspace import Shell
from builder.app.workspaces.army.commands import roll_or_say_why
from builder.app.workspaces.army.model import ArmyModel
from builder.app.workspaces.army.open_armies import open_army_models
from builder.army import edits
from builder.model.army import Army


def _blank(window: Shell) -> Army:
    return edits.new_army("core").but(player=window.session.settings.player)


def new(window: Shell) -> None:
    window.open_document(_blank(window))


def random(window: Shell) -> None:
    model = ArmyModel(_blank(window), window.session, partial(open_army_models, window))
    if army := roll_or_say_why(model, window):
        window.open_document(army, unsaved=True)
