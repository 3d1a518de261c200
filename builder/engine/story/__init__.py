"""What a scenario adds to a game: its events, tokens, ways out and hidden disks."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
