"""Each side's chance of winning from a position, by a small network that was fitted to self-play."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
