"""Odds, simulation and advice."""
