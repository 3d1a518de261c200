"""The vocabulary that abilities, keywords and goals are written in."""
