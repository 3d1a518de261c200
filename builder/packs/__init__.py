"""Home-made packs: editing and checking them, and the data that a document carries."""
