"""Crash recovery: reopening the drafts that `autosave` left behind when the app stopped."""

import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple
from uuid import uuid4

from builder.app.shell.autosave import DraftFile
from builder.app.shell.opening import open_document
from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import tell
from builder.english.words import counted
from builder.formats.errors import Unreadable, cause_of
from builder.formats.json.documents import KINDS, from_json, kind_of, parse_object
from builder.formats.reading import decode, read_bytes
from builder.library.error_log import log_error
from builder.model.base import Frozen

MOST_DRAFTS_NAMED = 4


class RecoveredDraft(NamedTuple):
    """A draft that has been claimed and read."""

    draft: DraftFile
    document: Frozen
    path: Path | None
    fingerprint: str | None


class DamagedDraft(NamedTuple):
    """A draft that cannot be recovered. It stays as it is."""

    file: Path
    why: str

    def put_aside(self) -> None:
        """Keeps it under a name that is no longer looked at. Raises `OSError`."""
        self.file.rename(self.file.with_name(f"{self.file.stem}-{uuid4().hex[:6]}.unread"))


def recover(shell: Shell) -> None:
    """Reopens the work that was unsaved when the app stopped, and tells of any that cannot be."""
    found = abandoned_drafts(shell.session.library.folder)
    damaged = [each if isinstance(each, DamagedDraft) else _reopen(shell, each) for each in found]
    if lost := list(filter(None, damaged)):
        _report_damaged(shell, lost)


def abandoned_drafts(library_folder: Path) -> Iterator[RecoveredDraft | DamagedDraft]:
    """Claims the drafts of processes that are gone."""
    files = (file for ending in ("draft", "lock") for file in library_folder.glob(f"recovery/*.{ending}"))
    for name in sorted({file.stem for file in files}):
        draft = DraftFile(library_folder, name)
        # Where no lock can be made, no other process has one.
        with suppress(OSError):
            if not draft.claim():
                continue
        try:
            recovered = _read(draft)
        except Unreadable as error:
            if draft.file.exists():
                yield DamagedDraft(draft.file, cause_of(error))
            else:
                # Its owner has just finished with it, or was killed with only the lock made.
                draft.discard()
        else:
            yield recovered


def _read(draft: DraftFile) -> RecoveredDraft:
    first_line, *rest = re.split(r"[\r\n]+", decode(read_bytes(draft.file)).strip(), maxsplit=1)
    if rest and not first_line.endswith("}"):
        raise Unreadable("It is not a recovery file.")
    home = parse_object(first_line)
    match home:
        case {"path": str() | None as path, "fingerprint": str() | None as known} if "\0" not in (path or ""):
            if not rest:
                raise Unreadable("It is cut short.")
            return RecoveredDraft(draft, from_json(rest[0]), Path(path) if path else None, known)
    raise Unreadable("It is not a recovery file.")


def _reopen(shell: Shell, recovered: RecoveredDraft) -> DamagedDraft | None:
    kind, file = kind_of(recovered.document), recovered.draft.file
    plugin = shell.registry.plugin_for(kind)
    if plugin is None or not plugin.workspace:
        return DamagedDraft(file, f"It holds {KINDS[kind].noun}, which has no tab.")
    # One draft that trips the app must not keep the others from their owner.
    try:
        if workspace := open_document(shell, recovered.document):
            workspace.resume_draft(recovered.draft, recovered.path, recovered.fingerprint)
    except Exception as error:
        return DamagedDraft(file, f"Opening it failed. {log_error(shell.session.library.folder, error)}")
    return None


def _report_damaged(shell: Shell, lost: list[DamagedDraft]) -> None:
    def put_aside() -> None:
        try:
            for each in lost:
                each.put_aside()
        except OSError as error:
            tell(shell, "It could not be put aside.", cause_of(error))
        else:
            shell.current.say(f"Kept in {folder}, with the ending .unread")

    folder = lost[0].file.parent
    lines = [f"Some unsaved work could not be recovered. It is kept, untouched, in {folder}"]
    lines += [f"{each.file.name}: {each.why}" for each in lost[:MOST_DRAFTS_NAMED]]
    if (more := len(lost) - MOST_DRAFTS_NAMED) > 0:
        lines.append(f"And {counted(more, 'more file')}.")
    shell.current.notify("recovery", "\n".join(lines), ("Keep it, and stop telling me", put_aside))
