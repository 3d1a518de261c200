"""The battle table."""
