"""The army workspace."""
