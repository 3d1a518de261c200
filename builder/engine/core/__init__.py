"""The engine's building blocks: geometry, the pieces on the table, and random numbers."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
