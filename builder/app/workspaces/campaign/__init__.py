"""The campaign workspace, in which a campaign is written and played."""
