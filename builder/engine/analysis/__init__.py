"""What-if tools for the odds and the designer. They work on copies, and never change a game."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
