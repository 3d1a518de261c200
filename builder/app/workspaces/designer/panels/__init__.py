"""The designer's palette, bars and forms."""
