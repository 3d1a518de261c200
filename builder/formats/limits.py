"""How large an input may be. Each limit is far above real use; the manual lists them."""

from builder.formats.errors import Unreadable

MEGABYTE = 1024 * 1024

FILE_BYTES = 16 * MEGABYTE
JSON_VALUES = 2_000_000
JSON_OBJECTS = 80_000
JSON_FIELDS = 10_000
SETTINGS_DEPTH = 60
ROSTER_BYTES = 4 * MEGABYTE
ROSTER_DEPTH = 60
ROSTER_ELEMENTS = 50_000
LIST_CHARACTERS = 500_000
LIST_LINES = 25_000
LIST_WORDS = 35_000
LIST_ITEMS = 5000
LIST_ITEM_CHARACTERS = 2000
LIST_DIFFERENT_WORDS = 5000
LIST_UNKNOWN_NAMES = 300
LIST_ARMIES = 50


def refuse_over(amount: int, limit: int, what: str) -> None:
    if amount > limit:
        raise Unreadable(f"It is too large: the limit is {limit:,} {what}.")
