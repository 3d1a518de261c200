"""The notes on disks, cards and terrain, and their rules in their authors' own words, as printed."""

from collections.abc import Iterable

from builder.model.catalogue import shipped_catalogue, standing
from builder.model.components import Entry
from builder.model.scenario import Scenario

# More than this would be too small to read on the back of a disk.
MAX_SHORT_NOTE = 240
_OWN_LABEL = "Our reading: "
_CONTINUED = "… (see “Notes in full”)"


def printed_note(entry: Entry) -> str:
    """The entry's note, unless it only details the "house design" label that a shipped entry carries."""
    shipped = shipped_catalogue().version_of(entry)
    shipped_origin = (shipped or entry).origin if entry.is_checked else entry.origin
    is_ours = shipped.note == entry.note if shipped else standing(entry) == "shipped"
    return "" if is_ours and shipped_origin != "published" else entry.note.strip()


def users_note(entry: Entry) -> str:
    """The entry's note, if it is not the shipped one."""
    if not entry.note or standing(entry) == "shipped":
        return ""
    shipped = shipped_catalogue().section(type(entry)).get(entry.original_id)
    return "" if shipped and shipped.note == entry.note else entry.note.strip()


def _texts(entry: Entry) -> list[tuple[str, str]]:
    """Its own rule and its note, if it has them, each after its label."""
    labelled = (("Own rule", entry.own_rule.strip()), ("Note", printed_note(entry)))
    return [(label, text) for label, text in labelled if text]


def _labelled(label: str, text: str) -> str:
    return text if label == "Note" and text.startswith(_OWN_LABEL) else f"{label}: {text}"


def whole_note_lines(entry: Entry) -> list[str]:
    """The entry's note in full, after its label, if it has one."""
    note = printed_note(entry)
    return [_labelled("Note", note)] if note else []


def _shortened(text: str, most: int) -> str:
    line = " ".join(text.split())
    if len(line) <= most:
        return line
    start = line[: most - len(_CONTINUED)]
    return (start.rpartition(" ")[0] or start) + _CONTINUED


def is_cut_short(entry: Entry) -> bool:
    return any(line.endswith(_CONTINUED) for line in note_lines(entry))


def note_lines(entry: Entry) -> list[str]:
    """The lines to follow an entry's rules: its own rule and its note. Long ones refer to `notes_in_full`."""
    texts = _texts(entry)
    return [_labelled(label, _shortened(text, MAX_SHORT_NOTE // len(texts))) for label, text in texts]


def notes_in_full(entries: Iterable[Entry]) -> list[tuple[str, str]]:
    """The name and the whole own rule and note of each of these that has them, once."""
    return [(entry.name, text) for entry in dict.fromkeys(entries) for _, text in _texts(entry)]


def own_rule_lines(holder: Entry | Scenario) -> list[str]:
    """Its rule in its author's own words, in full, for players who apply it themselves."""
    return [f"Own rule: {holder.own_rule.strip()}"] if holder.own_rule.strip() else []


def unplayed_rule_lines(own_rule: str) -> list[str]:
    """A rule in its author's own words, for a battle on screen."""
    return [f"Not played, only printed: {own_rule.strip()}"] if own_rule.strip() else []
