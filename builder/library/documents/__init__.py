"""The player's own armies, scenarios and battles: their folder, logbooks, index and search."""
