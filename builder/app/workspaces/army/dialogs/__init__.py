"""The army builder's dialogs."""
