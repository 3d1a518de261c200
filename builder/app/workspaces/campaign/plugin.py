"""What campaigns add to the app."""

from builder.app.shell.registry import Plugin, Starter

_HERE = "builder.app.workspaces.campaign"

PLUGIN = Plugin(
    kind="campaign",
    icon="campaign",
    workspace=f"{_HERE}.workspace:CampaignWorkspace",
    thumbnail=f"{_HERE}.thumbnail:paint_campaign",
    starters=(Starter("New campaign", "Link battles into a story", "campaign", f"{_HERE}.workspace:new"),),
)
