"""The scenario designer."""
