"""The game itself, as a state machine that stops at each decision."""
