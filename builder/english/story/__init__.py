"""The words for what a scenario adds: its events, rules, tokens and ways onto the field."""
