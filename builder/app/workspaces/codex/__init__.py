"""The codex: every disk, card, terrain side and keyword, to browse, filter and compare."""
