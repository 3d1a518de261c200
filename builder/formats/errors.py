"""What goes wrong with files."""


class Unreadable(Exception):
    """A file or text that cannot be read. The message is one clear sentence for the user."""


class Unwritable(OSError):
    """A file that could not be saved. Whatever was there before is untouched."""


def quoted(text: str, most: int = 60) -> str:
    """Part of a file, made short and harmless enough to show in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:most])
    return f'"{shown}…"' if len(text) > most else f'"{shown}"'
