"""The course of a game, from the initiative roll to the last round."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
