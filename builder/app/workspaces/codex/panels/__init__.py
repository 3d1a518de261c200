"""The codex's panels. Each takes only the model."""
