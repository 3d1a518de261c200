"""A JSON file of the newest records by key, which several copies of the app may add to."""

from collections.abc import Mapping
from functools import cached_property
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from pydantic import ValidationError, create_model

from builder.formats.atomic import write_atomically
from builder.formats.errors import Unreadable
from builder.formats.reading import decode, read_bytes
from builder.library.damaged_files import back_up_damaged
from builder.model.base import Frozen

MOST_KEPT = 2000

Record = TypeVar("Record", bound=Frozen)


class KeyedFile(Generic[Record]):
    """The file has a `version` and, under `field`, the records, oldest first.

    One that is damaged counts as empty, and is copied before it is written over.
    """

    def __init__(self, path: Path, field: str, kind: type[Record]) -> None:
        self.path, self._field, self._kind = path, field, kind
        self._is_damaged = False
        self._known: dict[str, Record] | None = None

    @cached_property
    def _contents(self) -> type[Frozen]:
        records: Any = dict
        fields: dict[str, Any] = {"version": (Literal[1], 1), self._field: (records[str, self._kind], ...)}
        return create_model("Contents", __base__=Frozen, **fields)

    @property
    def is_damaged(self) -> bool:
        """Whether it could not be understood when it was last read."""
        self._records()
        return self._is_damaged

    def get(self, key: str) -> Record | None:
        return self._records().get(key)

    def add(self, news: Mapping[str, Record]) -> None:
        """If saving raises `OSError`, they still hold for this run."""
        older = [item for item in (self._records() | self._read()).items() if item[0] not in news]
        self._known = dict([*older, *news.items()][-MOST_KEPT:])
        if self._is_damaged:
            back_up_damaged(self.path)
        self.path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(self.path, self._contents(**{self._field: self._known}).model_dump_json().encode())
        self._is_damaged = False

    def _records(self) -> dict[str, Record]:
        if self._known is None:
            self._known = self._read()
        return self._known

    def _read(self) -> dict[str, Record]:
        self._is_damaged = False
        try:
            if self.path.is_file():
                contents = self._contents.model_validate_json(decode(read_bytes(self.path)))
                return dict(getattr(contents, self._field))
        except (OSError, Unreadable, ValidationError):
            self._is_damaged = True
        return {}
