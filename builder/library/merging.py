"""Joining the changes that two copies of the app have made to the same JSON value."""

from contextlib import suppress
from typing import Any

from pydantic import ValidationError

from builder.model.box_rules import BoxRules
from builder.model.house_rules import HouseRules, RuleSets
from builder.model.pack import Pack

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


def joined_pack(base: Pack | None, mine: Pack, theirs: Pack | None) -> Pack:
    """With the entries that another copy of the app has added, changed or removed since `base`."""
    if theirs and theirs.id == mine.id:
        with suppress(ValidationError):
            old, new, other = (pack and pack.model_dump(mode="json") for pack in (base, mine, theirs))
            return Pack.model_validate(merged(old, new, other, depth=2))
    return mine


def joined_rule_sets(base: RuleSets, mine: RuleSets, theirs: RuleSets) -> RuleSets:
    old, new, other = ([each.model_dump(mode="json") for each in sets] for sets in (base, mine, theirs))
    return tuple(map(HouseRules.model_validate, merged(old, new, other, depth=3)))


def joined_box_rules(base: BoxRules, mine: BoxRules, theirs: BoxRules) -> BoxRules:
    old, new, other = (each.model_dump(mode="json") for each in (base, mine, theirs))
    return BoxRules.model_validate(merged(old, new, other, depth=2))


def _by_key(items: Any) -> dict[str, Any]:
    """An object in a list is known by its id or else its name, and anything else by its value."""
    return {
        str(item.get("id", item.get("name")) if isinstance(item, dict) else item): item
        for item in (items if isinstance(items, list) else ())
    }
