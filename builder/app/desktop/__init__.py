"""Fitting in with the desktop: launchers, the taskbar, and files that are opened from outside the app."""
