"""The field of a battle, and what is painted on it."""
