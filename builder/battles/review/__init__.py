"""The review of a battle: the chance of winning, the turning points, the worst decisions and the dice."""
