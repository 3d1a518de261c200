"""What disks, blows, effects and places are worth to the quick bot, in victory points, roughly."""

from builder.compiled import search_first

__path__ = [*search_first(__name__), *__path__]
