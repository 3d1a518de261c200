"""Campaigns: where one stands, the next battle as an ordinary scenario, checks and edits."""
