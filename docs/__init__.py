"""The manual, which the app shows from its Help menu."""
