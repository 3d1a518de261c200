"""Running the abilities of disks, cards and terrain."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
