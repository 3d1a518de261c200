"""Joining the changes that two copies of the app have made to the same JSON value."""

from typing import Any

_ABSENT: Any = object()


def merged(base: Any, mine: Any, theirs: Any, depth: int) -> Any:
    """Objects and lists are joined item by item, down to `depth` levels. Where both changed, mine wins."""
    if mine == base:
        return theirs
    if theirs == base or not depth:
        return mine
    if isinstance(mine, list) and isinstance(theirs, list):
        return list(merged(_by_key(base), _by_key(mine), _by_key(theirs), depth).values())
    if not (isinstance(mine, dict) and isinstance(theirs, dict)):
        return mine
    base = base if isinstance(base, dict) else {}
    joined = {
        key: merged(base.get(key, _ABSENT), mine.get(key, _ABSENT), theirs.get(key, _ABSENT), depth - 1)
        for key in mine | theirs
    }
    return {key: value for key, value in joined.items() if value is not _ABSENT}


def _by_key(items: Any) -> dict[str, Any]:
    """An object in a list is known by its id or else its name, and anything else by its value."""
    return {
        str(item.get("id", item.get("name")) if isinstance(item, dict) else item): item
        for item in (items if isinstance(items, list) else ())
    }
