"""Learning to play: lessons and puzzles, which are data played on the real engine."""
