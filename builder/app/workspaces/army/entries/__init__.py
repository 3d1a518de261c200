"""An organiser's check of a folder of entries."""
