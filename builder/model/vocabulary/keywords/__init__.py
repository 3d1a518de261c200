"""What a keyword can vary in: its reading, and its number."""
