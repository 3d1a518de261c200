"""Whether a scenario is fair, and the changes that would make it so."""
