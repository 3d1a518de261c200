"""Writing JSON that is short, and easy for people to read."""

import json
from datetime import date
from functools import cache, lru_cache
from typing import Any, get_args

from builder.model.base import Frozen
from builder.model.pack import Pack

_WIDTH = 100
_LONG_LIST = 20
_one_line = json.JSONEncoder(ensure_ascii=False).encode


def to_json(document: Frozen) -> str:
    """Leaves out defaults, and keeps to one line whatever fits on one."""
    long = {}
    if isinstance(document, Pack):
        long = {name: v for name, v in document if isinstance(v, tuple) and len(v) > _LONG_LIST}
    fields = _plain(document.model_copy(update=dict.fromkeys(long)))
    for name, entries in long.items():
        fields[name] = _LaidOut("[\n" + ",\n".join(map(_entry_text, entries)) + "\n  ]")
    return lay_out(fields) + "\n"


class _LaidOut(str):
    """JSON that is ready to be written."""


@lru_cache(maxsize=8192)
def _entry_text(entry: Frozen) -> str:
    """Remembered, since the workshop saves a whole pack after each change to one entry."""
    return "    " + lay_out(_plain(entry), "    ", 4)


def _plain(value: Any) -> Any:
    if type(value) in (int, str):
        return value
    if isinstance(value, Frozen):
        return {
            name: _plain(getattr(value, name))
            for name, default in _defaults(type(value))
            if getattr(value, name) != default
        }
    if isinstance(value, tuple | list):
        return [_plain(item) for item in _without_last_defaults(value)]
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, date):
        return value.isoformat()
    return int(value) if isinstance(value, float) and value.is_integer() else value


@cache
def _defaults(model: type[Frozen]) -> list[tuple[str, Any]]:
    """Each field, and the value at which it is left out."""
    return [
        (name, ... if _is_tag(field.annotation) else field.get_default(call_default_factory=True))
        for name, field in model.model_fields.items()
    ]


def _without_last_defaults(row: Any) -> Any:
    """A named tuple is saved as a list, which can stop early."""
    defaults, end = getattr(row, "_field_defaults", None), len(row)
    while defaults and end and defaults.get(row._fields[end - 1], ...) == row[end - 1]:
        end -= 1
    return row[:end]


def _is_tag(annotation: Any) -> bool:
    """A field with one possible value, such as `kind`, says what its object is, so is always written."""
    options = get_args(annotation)
    return len(options) == 1 and isinstance(options[0], str | int)


def lay_out(value: Any, indent: str = "", taken: int = 0) -> str:
    if isinstance(value, _LaidOut):
        return value
    if not isinstance(value, dict | list) or not value:
        return _one_line(value)
    if indent and len(value) < _WIDTH and taken + len(line := _one_line(value)) <= _WIDTH:
        return line
    inner = indent + "  "
    if isinstance(value, list):
        rows = [inner + lay_out(item, inner, len(inner)) for item in value]
        return "[\n" + ",\n".join(rows) + f"\n{indent}]"
    keys = [f"{inner}{_one_line(key)}: " for key in value]
    rows = [key + lay_out(item, inner, len(key)) for key, item in zip(keys, value.values(), strict=True)]
    return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
