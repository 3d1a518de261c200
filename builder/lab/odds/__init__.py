"""Exact odds, worked out by playing an action under every fall of the dice."""

from builder.lab.odds.calculation import odds_of

__all__ = ["odds_of"]
