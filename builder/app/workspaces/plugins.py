"""The workspaces that the app has."""

from builder.app.shell.registry import Registry
from builder.app.workspaces.army import plugin as army
from builder.app.workspaces.box import plugin as box
from builder.app.workspaces.campaign import plugin as campaign
from builder.app.workspaces.codex import plugin as codex
from builder.app.workspaces.designer import plugin as designer
from builder.app.workspaces.help import plugin as manual
from builder.app.workspaces.home import plugin as home
from builder.app.workspaces.lab import plugin as lab
from builder.app.workspaces.table import plugin as table
from builder.app.workspaces.workshop import plugin as workshop

PLUGINS = Registry(
    army.PLUGIN,
    table.PLUGIN,
    designer.PLUGIN,
    campaign.PLUGIN,
    lab.PLUGIN,
    box.PLUGIN,
    workshop.PLUGIN,
    codex.PLUGIN,
    manual.PLUGIN,
    home.PLUGIN,
)
