"""Files that are well formed, but make no sense or go to the limits."""

import json
import math
from pathlib import Path

from builder.library.examples import example_files
from builder.model.rules import SETTINGS

SAMPLES = Path(__file__).parent / "formats" / "samples"
SLOW = ("overgrown", "crowded", "largest", "markers", "fullest")


def example(stem):
    return json.loads(next(p for p in example_files() if p.name.startswith(stem)).read_bytes())


def armies():
    usual = example("empire")
    horde = {"hero": "karl-franz", "units": ["huntsmen"] * 100}
    return {
        "largest": usual | {"regiments": [horde] * 30, "command_cards": ["rally"] * 100},
        "crowded": usual | {"regiments": [horde] * 9},
        "bare": {"kind": "army", "version": 1},
        "leaderless": usual | {"regiments": [{"units": ["huntsmen"]}, {}], "command_cards": []},
        "swapped": usual | {"regiments": [{"hero": "huntsmen", "units": ["karl-franz"] * 2}]},
        "unknown": usual | {"regiments": [{"hero": "nobody", "units": ["nothing"]}], "core_race": "none"},
        "wordy": usual | {"name": "W" * 200, "player": "\n" * 200, "notes": "W" * 20_000},
        "control-codes": usual | {"name": "\0\x1b[2J\uffff", "player": "\x0b\u202e", "notes": "\0\x08"},
    }


def _terrain(outline):
    return {"id": "odd", "name": "Odd", "outline": outline, "sides": [{"name": "Odd", "texture": "woods"}]}


def scenarios():
    usual = example("last-gun")

    def covered(outline, count=1):
        pieces = [
            {"id": f"p{n}", "card": "odd", "x": 99 + n % 32 * 22, "y": 99 + n // 32 * 22}
            for n in range(count)
        ]
        return usual | {"own_terrain": [_terrain(outline)], "pieces": pieces}

    def seated(count=2, **changes):
        return usual | {"seats": [usual["seats"][1] | changes] * count, "initiative": []}

    star = [[(60 - n % 2 * 20) * f(n * math.tau / 200) for f in (math.cos, math.sin)] for n in range(200)]
    markers = [{"id": f"m{n}", "x": n, "y": n, "radius": 1500} for n in range(1000)]
    goals = [{"kind": "hold", "place": "marker", "each_round": True}] * 20
    zone = {"id": "z", "card": "plain", "along": 9999}
    return {
        "overgrown": covered(star, 1000),
        "point": covered([[0, 0]] * 3),
        "line": covered([[0, 0], [50, 0], [100, 0]]),
        "bow-tie": covered([[0, 0], [90, 90], [90, 0], [0, 90]]),
        "vast": covered([[-10_000, -10_000], [10_000, -10_000], [0, 10_000]], 20),
        "one-edge": seated(4),
        "one-team": seated(team=1),
        "no-zones": seated(zones=[]),
        "zones-off": seated(zones=[zone] * 30),
        "disks-off": seated(disks=[{"id": "d", "disk": "huntsmen", "x": -9999, "y": 9999}] * 100),
        "waves": seated(waves=[{"round": 20, "regiment": 29, "disks": ["huntsmen"] * 50}] * 20),
        "markers": seated(goals=goals) | {"markers": markers, "width": 3000, "height": 400},
        "dangling": seated(goals=[{"kind": "hold", "place": "terrain", "spot": "none"}])
        | {"pieces": [{"id": "p", "card": "none", "x": 0, "y": 0}], "ability_mode": "fixed"},
    }


def packs():
    usual = json.loads((SAMPLES / "club.pack.json").read_bytes())
    disk = usual["disks"][0] | {"id": "huntsmen"}
    most = {"attack": 99, "counter": 99, "toughness": 99, "stamina": 9, "movement": 20, "copies": 99}
    return {
        "raceless": usual | {"disks": [disk | {"race": "none"}, disk | {"id": "karl-franz", "race": "none"}]},
        "repeated": usual | {"disks": [disk] * 2, "terrain": [_terrain([[0, 0]] * 3)] * 2},
        "mighty": usual | {"disks": [disk | most | {"name": "W" * 200, "abilities": disk["abilities"] * 8}]},
        "nameless": usual | {"name": "", "disks": [disk | {"name": ""}]},
        "fullest": usual | {"disks": [disk | {"id": f"d{n}", "copies": 99} for n in range(5000)]},
    }


def house_rules():
    numbers = [setting for setting in SETTINGS.values() if setting.kind in (int, float)]
    least, most = ({s.name: s.kind(getattr(s, end)) for s in numbers} for end in ("least", "most"))
    bands = [name for name, setting in SETTINGS.items() if "siege" in setting.choices]
    return {
        "least": least,
        "most": most,
        "tiny-disks": {name: 10 for name in SETTINGS if name.endswith("diameter")} | {"field_size": 3000},
        "huge-disks": {name: 3000 for name in SETTINGS if name.endswith("diameter")} | {"field_size": 400},
        "endless-ranges": dict.fromkeys(bands, "siege"),
    }


def battles():
    def altered(change):
        battle = json.loads((SAMPLES / "skirmish.battle.json").read_bytes())
        change(battle)
        return battle

    def each_step(**changes):
        return altered(lambda battle: [step.update(changes) for step in battle["steps"][1:-1]])

    def each_event(change):
        def changed(step):
            return [event if event[0] == "round" else change(event) for event in step.get("events", [])]

        return altered(lambda battle: [step.update(events=changed(step)) for step in battle["steps"]])

    def each_disk(change):
        return altered(lambda b: [s.update(disks=[*map(change, s.get("disks", []))]) for s in b["steps"]])

    def without(*sections):
        return altered(lambda battle: [battle["pack"].pop(section, None) for section in sections])

    return {
        "wild-actions": each_step(action=["activate", 999_999, -999_999, 999_999, 1e6, -1e6]),
        "unknown-actions": each_step(action=["dance"], player=-1),
        "unknown-events": each_event(lambda event: ["dance", *event[1:]]),
        "bare-events": each_event(lambda event: event[:1]),
        "wild-events": each_event(lambda event: [event[0], 0, -1, -1, -999_999, "none", 1e6, 1e6]),
        "wild-cards": each_step(played=[[999], [-999]], clock=[-5, "none", -1, "none", 999_999]),
        "long-clock": each_step(clock=[999_999, "activation", 0, "none"]),
        "wild-zones": each_step(zones=[["none", 0, 1e6, 1e6, -1e6, -1e6]]),
        "self-pinned": each_disk(lambda d: [*d[:3], "field", 1e6, 0, 0, True, [d[0], -1], -9, 999_999]),
        "cardless": without("races", "command_cards", "deployment_cards", "scenario_cards"),
        "armyless": altered(lambda battle: battle.update(armies=[{}] * len(battle["armies"]))),
        "unknown-bots": altered(
            lambda b: (
                b.update(contestants=[{"bot": "none"}] * 2),
                b.pop("result", 0),
                b.update(steps=b["steps"][:2]),
            )
        ),
        "never-ended": altered(lambda battle: battle.pop("result")),
        "one-round-twice": each_step(events=[["round", -1, -1, -1, 1]] * 2),
        "unstarted": altered(lambda battle: battle.update(steps=[{}])),
    }


def write_senseless(folder):
    """All but those that are merely slow."""
    for kind, documents in {"army": armies, "scenario": scenarios, "pack": packs, "battle": battles}.items():
        for name, content in documents().items():
            if name not in SLOW:
                (folder / f"{name}.{kind}.json").write_text(json.dumps(content))
