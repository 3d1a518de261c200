"""The start page: the player's own armies, scenarios and battles."""
