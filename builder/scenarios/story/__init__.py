"""Composing a scenario's story: what its parts name, and ready-made starts for them."""
