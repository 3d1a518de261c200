"""Playing many games, and adding up what happens in them."""

from builder.lab.simulation.runner import Simulation

__all__ = ["Simulation"]
