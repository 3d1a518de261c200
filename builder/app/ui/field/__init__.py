"""The felt field on screen, which the designer, the table and the lab all draw on. Start at `view`."""
