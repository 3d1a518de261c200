"""The melee: finding engagements, the order of strikes, and the strikes themselves."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
