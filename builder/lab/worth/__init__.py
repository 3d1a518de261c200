"""What each disk is worth in points, measured by games between quick bots."""
