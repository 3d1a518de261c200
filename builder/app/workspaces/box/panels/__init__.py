"""The panels of the guided pass."""
