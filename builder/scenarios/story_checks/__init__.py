"""The faults of a scenario's events, named rules, tokens and ways on."""
