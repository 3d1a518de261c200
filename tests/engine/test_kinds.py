"""mypy checks a kind wherever it is passed or compared, but not inside `in (…)` or `case`. This does."""

import ast
from pathlib import Path
from typing import get_args

import builder
from builder.engine.decisions import DecisionKind
from builder.model.battle_kinds import ActionKind, EventKind
from builder.model.vocabulary.goals import GoalKind

KINDS = {word for kinds in (ActionKind, DecisionKind, EventKind, GoalKind) for word in get_args(kinds)}
PACKAGES = ("engine", "bots", "battles", "lab/odds", "app/workspaces/table")


def words_tested_as_kinds(source):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Compare) and isinstance(node.comparators[0], ast.Tuple):
            subject, candidates = node.left, node.comparators
        elif isinstance(node, ast.Match):
            subject, candidates = node.subject, [case.pattern for case in node.cases]
        else:
            continue
        if getattr(subject, "attr", getattr(subject, "id", "")) == "kind":
            parts = (part for candidate in candidates for part in ast.walk(candidate))
            yield from (part.value for part in parts if isinstance(part, ast.Constant))


def test_no_kind_is_misspelt():
    files = [file for name in PACKAGES for file in (Path(builder.__file__).parent / name).rglob("*.py")]
    words = {word for file in files for word in words_tested_as_kinds(file.read_text(encoding="utf-8"))}
    assert words and words - KINDS == set()


def test_the_search_finds_both_forms():
    source = "if event.kind in ('flp', 'die'):\n match kind:\n  case 'mele' | 'out': pass"
    assert set(words_tested_as_kinds(source)) - KINDS == {"flp", "mele"}
