"""What goes wrong with files."""


class Unreadable(Exception):
    """A file or text that cannot be read. The message is one clear sentence for the user."""


class Unwritable(OSError):
    """A file that could not be saved. Whatever was there before is untouched."""


def cause_of(error: Exception) -> str:
    """Why it failed, as a sentence, without the system's error number or the path."""
    source = error.__cause__ if isinstance(error, Unwritable) and error.__cause__ else error
    if isinstance(source, OSError) and source.strerror:
        return f"{source.strerror[0].upper()}{source.strerror[1:].rstrip('.')}."
    return f"{str(source).rstrip('.')}."


def quoted(text: str, most: int = 60) -> str:
    """Part of a file, made short and harmless enough to show in a message."""
    shown = "".join(letter if letter.isprintable() else " " for letter in text[:most])
    return f'"{shown}…"' if len(text) > most else f'"{shown}"'
