"""The lab's results as tables and sentences."""
