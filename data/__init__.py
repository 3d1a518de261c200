"""The shipped packs, rules settings and examples."""
