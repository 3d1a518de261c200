"""Players that answer the engine's decisions."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
