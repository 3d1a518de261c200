"""The start page's dialogs."""
