"""The forms of a scenario's goals, events, rules and reinforcements."""
