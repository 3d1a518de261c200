"""The fields of the engine's classes, read from their source, as compiled classes do not list them."""

import ast
from pathlib import Path

import builder


def fields_in(kind, method="__init__"):
    """The attributes of `self` that a method names."""
    source = Path(builder.__file__).parents[1].joinpath(*kind.__module__.split(".")).with_suffix(".py")
    body = ast.parse(source.read_text(encoding="utf-8")).body
    for name in (kind.__name__, method):
        found = next(node for node in body if getattr(node, "name", "") == name)
        body = found.body
    attributes = [node for node in ast.walk(found) if isinstance(node, ast.Attribute)]
    return {node.attr for node in attributes if getattr(node.value, "id", "") == "self"}
