"""The notes on disks, cards and terrain, as printed. A note may be a rule that only players apply."""

from collections.abc import Iterable

from builder.model.catalogue import shipped_catalogue, standing
from builder.model.components import Entry

# More than this would be too small to read on the back of a disk.
MAX_SHORT_NOTE = 240
_CONTINUED = "… (see “Notes in full”)"


def printed_note(entry: Entry) -> str:
    """The entry's note, unless it only details the "house design" label that a shipped entry carries."""
    shipped = shipped_catalogue().version_of(entry)
    shipped_origin = (shipped or entry).origin if entry.is_checked else entry.origin
    is_ours = shipped.note == entry.note if shipped else standing(entry) == "shipped"
    return "" if is_ours and shipped_origin != "published" else entry.note.strip()


def _on_one_line(entry: Entry) -> str:
    return " ".join(printed_note(entry).split())


def is_cut_short(entry: Entry) -> bool:
    return len(_on_one_line(entry)) > MAX_SHORT_NOTE


def note_lines(entry: Entry) -> list[str]:
    """The line to follow an entry's rules, if it has a note. A long one refers to `notes_in_full`."""
    note = _on_one_line(entry)
    if is_cut_short(entry):
        start = note[: MAX_SHORT_NOTE - len(_CONTINUED)]
        note = (start.rpartition(" ")[0] or start) + _CONTINUED
    return [f"Note: {note}"] if note else []


def notes_in_full(entries: Iterable[Entry]) -> list[tuple[str, str]]:
    """The name and whole note of each of these that has one, once."""
    return [(entry.name, note) for entry in dict.fromkeys(entries) if (note := printed_note(entry))]
