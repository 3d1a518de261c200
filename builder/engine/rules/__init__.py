"""The rules that act on a position: moving, pinning, damage, shooting, melee and scoring."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
