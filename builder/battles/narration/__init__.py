"""A battle in words: its log, prompts, scores and figures."""
