"""Learn to play: the page of lessons and puzzles, and the small table on which they are played."""
