"""The product's own files: JSON with a kind and a format version."""

import json
import re
from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from builder.box.box_file import BoxFile
from builder.formats.errors import Unreadable, Unwritable, quoted
from builder.formats.json.layout import to_json as to_json
from builder.formats.limits import FILE_BYTES, JSON_FIELDS, JSON_OBJECTS, JSON_VALUES, refuse_over
from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.pack import Pack
from builder.model.photo import PHOTO_CLEANER
from builder.model.scenario import Scenario

D = TypeVar("D", bound=Frozen)


class Kind(NamedTuple):
    """A kind of document. `load` gives its model, so that a large one is imported only when it is read."""

    noun: str
    load: Callable[[], type[Frozen]]

    @property
    def model(self) -> type[Frozen]:
        return self.load()


def _battle() -> type[Frozen]:
    from builder.model.battle import Battle

    return Battle


def _campaign() -> type[Frozen]:
    from builder.model.campaign import Campaign

    return Campaign


# The key is the document's `kind`, and names its files (*.army.json) and its schema.
KINDS = {
    "army": Kind("an army", lambda: Army),
    "battle": Kind("a battle", _battle),
    "box": Kind("a box file", lambda: BoxFile),
    "campaign": Kind("a campaign", _campaign),
    "pack": Kind("a pack", lambda: Pack),
    "scenario": Kind("a scenario", lambda: Scenario),
}


def kind_of(document: Frozen | type[Frozen]) -> str:
    model = document if isinstance(document, type) else type(document)
    return str(model.model_fields["kind"].default)


def expect(document: Frozen, model: type[D]) -> D:
    """The document, if it is of the kind wanted."""
    if not isinstance(document, model):
        raise Unreadable(f"It is {KINDS[kind_of(document)].noun}, not {KINDS[kind_of(model)].noun}.")
    return document


def saved_form(document: Frozen, path: Path) -> bytes:
    """Raises `Unwritable` rather than give a file that would be too large to open again."""
    text = to_json(document)
    data = text.encode()
    try:
        refuse_over(len(data), FILE_BYTES, "bytes")
        _refuse_too_much(text)
    except Unreadable as error:
        raise Unwritable(f"Cannot save {path}, since it could not be opened again. {error}") from None
    return data


def _refuse_too_much(text: str) -> None:
    refuse_over(text.count(",") + text.count("["), JSON_VALUES, "values")
    refuse_over(text.count("{"), JSON_OBJECTS, "objects")


def parse_object(text: str) -> dict[str, Any]:
    text = text.removeprefix("\ufeff")
    if not text.strip():
        raise Unreadable("It is empty.")
    _refuse_too_much(text)
    try:
        value = json.loads(text, object_pairs_hook=_without_repeats)
    except RecursionError:
        raise Unreadable("It is nested too deeply to be a Diskwars Builder file.") from None
    except json.JSONDecodeError as error:
        raise Unreadable(_explain_syntax(error)) from error
    except ValueError as error:
        raise Unreadable("It holds a number that is far too long.") from error
    if not isinstance(value, dict):
        raise Unreadable("It is JSON, but not a Diskwars Builder file.")
    return value


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    refuse_over(len(pairs), JSON_FIELDS, "fields in an object")
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise Unreadable(f"It gives {quoted(key)} twice in one place: remove one of them.")
        found[key] = value
    return found


def _explain_syntax(error: json.JSONDecodeError) -> str:
    rest = error.doc[error.pos :].strip()
    is_last_word = len(rest) < 8 and not rest.endswith("}") and error.msg != "Extra data"
    has_begun = bool(error.doc[: error.pos].strip())
    if (has_begun and is_last_word) or error.msg.startswith("Unterminated"):
        return f"It is cut short: it breaks off at line {error.lineno}."
    if rest.startswith(("//", "/*", "#")):
        cause = "JSON allows no comments"
    elif re.match(r".?,\s*[]}]", error.doc[: error.pos].rstrip()[-1:] + rest):
        cause = "the last item must have no comma after it"
    else:
        cause = error.msg[0].lower() + error.msg[1:].removesuffix(" at")
    return f"It is not valid JSON at line {error.lineno}, column {error.colno}: {cause}."


def from_json(text: str) -> Frozen:
    """Any kind of document; see `expect`. Raises `Unreadable`."""
    fields = parse_object(text)
    name = fields.get("kind")
    if not isinstance(name, str):
        raise Unreadable('It is JSON, but not a Diskwars Builder file: it has no "kind".')
    if name not in KINDS:
        raise Unreadable(f"Its kind is {quoted(name)}, and this version reads only: {', '.join(KINDS)}.")
    kind = KINDS[name]
    version, newest = fields.get("version"), kind.model.model_fields["version"].default
    if isinstance(version, int) and version > newest:
        raise Unreadable("It was saved by a newer version of Diskwars Builder: update to open it.")
    # Editors use this key to find the schema.
    fields.pop("$schema", None)
    try:
        return kind.model.model_validate(fields, context={PHOTO_CLEANER: _photo_cleaner()})
    except ValidationError as error:
        raise Unreadable(f"It cannot be read as {kind.noun}: {explain(error)}.") from None


def _photo_cleaner() -> Callable[[str], str]:
    """One for each document. Pillow is imported only when a picture turns up."""

    @cache
    def cleaner() -> Callable[[str], str]:
        from builder.formats.photos import PhotoCleaner

        return PhotoCleaner().clean

    return lambda data: cleaner()(data)


def explain(error: ValidationError) -> str:
    """The first thing wrong, and where."""
    first = error.errors(include_url=False, include_context=False)[0]
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step}" for step in first["loc"])
    return f"{quoted(path.lstrip('.'), 120)} {_complaint(first)}" if path else _complaint(first)


def _complaint(detail: ErrorDetails) -> str:
    if detail["type"] == "string_pattern_mismatch":
        return f"cannot be {quoted(detail['input'])}"
    plain = {
        "missing": "is missing",
        "extra_forbidden": "is not a known field",
        "tuple_type": "should be a list",
        "named_tuple_type": "should be a list",
        "arguments_type": "should be a list",
        "model_type": "should be an object",
        "union_tag_invalid": "is not a known effect",
    }
    message = detail["msg"].replace("Value error, ", "is wrong: " if detail["loc"] else "")
    for subject in ("Input ", "String ", "Tuple "):
        message = message.removeprefix(subject)
    return plain.get(detail["type"], message.replace(" after validation", ""))
