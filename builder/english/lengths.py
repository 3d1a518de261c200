"""Lengths in the player's unit."""

from math import isinf
from typing import Literal

Unit = Literal["cm", "in"]
MILLIMETRES: dict[Unit, float] = {"cm": 10, "in": 25.4}


def format_length(mm: float, unit: Unit) -> str:
    """To one decimal place, left off when it is 0: "7.6 cm", "3 in"."""
    if isinf(mm):
        return "any distance"
    return f"{mm / MILLIMETRES[unit]:z.1f}".removesuffix(".0") + f" {unit}"
