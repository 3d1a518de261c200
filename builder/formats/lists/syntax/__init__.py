"""Taking the text of a list apart, into lines, statements, names and numbers."""
