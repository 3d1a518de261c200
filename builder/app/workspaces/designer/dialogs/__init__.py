"""The designer's dialogs."""
