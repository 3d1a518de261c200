"""The English of abilities, keywords and goals, generated from their data."""
