"""The search for a better list."""
