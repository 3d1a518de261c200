"""How the quick bot answers each kind of decision."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
