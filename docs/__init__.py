"""The player's manual, which the app shows from its Help menu, and the developer's guide."""
