"""The game itself, as a state machine that stops at each decision."""

from builder.compiled import in_use, search_first

COMPILED = in_use() is not None
__path__ = [*search_first(__name__), *__path__]
