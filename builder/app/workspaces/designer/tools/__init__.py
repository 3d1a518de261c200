"""The tools of the designer's canvas."""
