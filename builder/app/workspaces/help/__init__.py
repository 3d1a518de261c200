"""The Help menu: the manual, and the desktop launcher."""
