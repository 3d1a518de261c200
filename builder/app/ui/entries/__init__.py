"""Widgets that list, show and edit the entries of a pack."""
