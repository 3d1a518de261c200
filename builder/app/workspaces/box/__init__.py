"""Match my box: the guided pass, and sharing what it finds."""
