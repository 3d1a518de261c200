"""The product's own JSON files."""
