"""Seeded changes to our own documents, and the commands that must then work or give a message."""

import io
import json
from collections import defaultdict
from contextlib import redirect_stderr, redirect_stdout, suppress
from functools import cache
from pathlib import Path
from random import Random

from builder.cli.main import main
from builder.formats.documents import claimed_kind
from builder.formats.errors import Unreadable
from builder.formats.json.documents import KINDS, from_json
from builder.model.base import data_folder
from tests.marked_up import MARKUP

TESTS = Path(__file__).parent
PLAY = "--seed 1 --allow-illegal"
LOOK = ("validate {file}", "print {file} -o {out}.html")
COMMANDS = {
    "army": (*LOOK, "convert {file} -o {out}.txt", f"battle {{file}} {{army}} {PLAY}"),
    "scenario": (
        *LOOK,
        "convert {file} -o {out}.svg",
        f"battle {{armies}} --scenario {{file}} {PLAY} -o {{out}}.battle.json",
        "replay {out}.battle.json",
    ),
    "campaign": (*LOOK, "convert {file} -o {out}.json", f"simulate {{file}} --games 1 --jobs 1 {PLAY}"),
    "battle": ("replay {file}", "print {file} --no-review -o {out}.html", "review {file} --jobs 1"),
    "pack": LOOK,
    "box": (*LOOK, "convert {file} -o {out}.json"),
}
WRONG_TYPES = (None, True, -1, 10**30, 1e308, "", "x" * 300, "\ud800", [], [[]], {}, {"kind": 1})


def _holders(value):
    """Every object and list within it."""
    if isinstance(value, dict | list):
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _holders(inner)


def _fields(value):
    return [(holder, key) for holder in _holders(value) if isinstance(holder, dict) for key in holder]


@cache
def _originals():
    """By kind, as JSON with every default written out."""
    found = defaultdict(list)
    for path in sorted((*data_folder().rglob("*.json"), *TESTS.glob("*/samples/*.json"))):
        if (kind := claimed_kind(path)) and path.parent.name != "packs":
            found[kind].append(from_json(path.read_text("utf-8")).model_dump_json())
    return found


@cache
def _values():
    """For each field's name, its values in the originals, and the extremes that the schemas allow."""
    found = defaultdict(set)
    core = (data_folder() / "packs" / "core.pack.json").read_text("utf-8")
    for text in (core, *(text for texts in _originals().values() for text in texts)):
        for holder, key in _fields(json.loads(text)):
            found[key].add(json.dumps(holder[key]))
    for kind in KINDS:
        schema = json.loads((TESTS.parent / "schemas" / f"{kind}.schema.json").read_bytes())
        for model in (schema, *schema["$defs"].values()):
            for key, field in model.get("properties", {}).items():
                for rule in (each for each in _holders(field) if isinstance(each, dict)):
                    ends = [rule[end] for end in ("minimum", "maximum") if end in rule]
                    found[key].update(map(json.dumps, (*ends, *rule.get("enum", ()))))
    return {key: sorted(texts) for key, texts in found.items()}


def _change(document, chance):
    fields = _fields(document)
    # By name first, or nearly every change would be to a point of an outline.
    key = chance.choice(sorted({key for _, key in fields}))
    holder = chance.choice([holder for holder, name in fields if name == key])
    old, other = holder[key], json.loads(chance.choice(_values().get(key, ["null"])))
    options = [other, other]
    if isinstance(old, list):
        more = old + other if isinstance(other, list) else old
        options += [[], old * 2, old[1:], old[:-1], old[::-1], more, old[:1] * 20]
    elif isinstance(old, bool):
        options += [not old]
    elif isinstance(old, int | float):
        options += [0, -old, old + 1, old * 10]
    elif not isinstance(old, dict):
        # Any id in the file, which makes loops, and links to the wrong sort of thing.
        ids = [each["id"] for each, name in fields if name == "id"] or [""]
        options += [chance.choice(ids), chance.choice(ids), "nothing", "", None, MARKUP]
    holder[key] = chance.choice(options)


def fuzzed(kind, seed):
    """The text of a document after many changes. Most can still be read, so that they get past the reader."""
    chance = Random(f"{kind} {seed}")
    text = chance.choice(_originals()[kind])
    for _ in range(chance.choice((3, 10, 30))):
        _change(document := json.loads(text), chance)
        with suppress(Unreadable):
            from_json(changed := json.dumps(document))
            text = changed
    if chance.random() < 0.1:
        holder, key = chance.choice(_fields(document := json.loads(text)))
        holder[key] = chance.choice(WRONG_TYPES)
        text = json.dumps(document)
    return text


def faults_of(kind, text, folder):
    """Puts it through each command that takes its kind. Yields each command with what it did wrong."""
    for earlier in folder.glob("out.*"):
        earlier.unlink()
    (file := folder / f"fuzzed.{kind}.json").write_text(text, "utf-8")
    army, seats = str(data_folder() / "armies" / "warband-orcs.army.json"), json.loads(text).get("seats")
    armies = [army] * (len(seats) if isinstance(seats, list) else 2)
    for command in COMMANDS[kind]:
        words = [
            each.format(file=file, out=folder / "out", army=army)
            for word in command.split()
            for each in (armies if word == "{armies}" else [word])
        ]
        with redirect_stdout(io.StringIO()), redirect_stderr(said := io.StringIO()):
            main(words)
        if "Something went wrong" in said.getvalue():
            yield command, said.getvalue().splitlines()[-1]
    for shown in (*folder.glob("out.html"), *folder.glob("out.svg")):
        if "<img src=a.png" in shown.read_text("utf-8"):
            yield shown.name, "Markup acts."
