"""Widgets, dialogs and the theme, which every workspace shares."""
