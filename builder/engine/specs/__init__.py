"""The catalogue's data, translated into the plain classes that play reads."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
