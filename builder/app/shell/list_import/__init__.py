"""The dialogs that show how a typed list or a roster is read, and let the player correct it."""
