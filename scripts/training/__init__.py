"""Fitting the bots' weights by self-play. `scripts/train_bots.py` runs it."""
