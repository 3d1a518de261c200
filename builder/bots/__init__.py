"""Players that answer the engine's decisions."""
