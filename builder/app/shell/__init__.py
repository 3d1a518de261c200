"""The window and what it gives every tab: opening, saving, recovery, jobs and printing."""
