"""Measures how much each step of "Match my box" matters, and writes data/box_impact.json.

The same seeded games between quick bots are played by our reading, and then again for each step with a
plausible other answer to it. A step's figure is the number of games that get another winner.
"""

import argparse
import json
from pathlib import Path
from random import Random
from time import process_time
from typing import Any, get_args

from builder.army.random_army import random_army
from builder.bots.roster import make_bot
from builder.box.steps import DIE_SETTINGS, IMPACT_FILE, BoxStep, box_steps
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.model.army import Army
from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.components import DeploymentCard, Entry, ScenarioCard, TerrainCard
from builder.model.pack import Pack
from builder.model.rules import SETTINGS
from builder.model.scenario import pitched_battle

SHIPPED = shipped_catalogue()
# How far out a guessed length may be.
STRETCH = 1.1


def other_value(name: str) -> Any:
    """The other way for a switch, a tenth more for a length, one more for a number, or the next choice."""
    value, kind = getattr(SHIPPED.rules, name), SETTINGS[name].kind
    if kind is bool:
        return not value
    if kind is float:
        return value * STRETCH or SHIPPED.rules.short_range
    if kind is int:
        return value + 1
    choices = get_args(kind)
    return choices[(choices.index(value) + 1) % len(choices)]


def other_card(card: Entry) -> Entry:
    if isinstance(card, DeploymentCard):
        return card.but(disks=card.disks + 1, abilities=() if card.origin == "house" else card.abilities)
    if isinstance(card, ScenarioCard):
        return card.but(abilities=(), objective=card.objective.but(points=card.objective.points + 1))
    assert isinstance(card, TerrainCard)
    return card.but(outline=[(x * STRETCH, y * STRETCH) for x, y in card.outline])


def without_keywords(keys: tuple[str, ...]) -> list[Entry]:
    """The disks and terrain that have these keywords, with them taken off."""
    disks = [d.but(keywords=[k for k in d.keywords if k.name not in keys]) for d in SHIPPED.disks.values()]
    terrain = [
        card.but(sides=[s.but(keywords=[k for k in s.keywords if k not in keys]) for s in card.sides])
        for card in SHIPPED.terrain.values()
    ]
    return [entry for entry in (*disks, *terrain) if entry != SHIPPED.version_of(entry)]


def other_answer(steps: list[BoxStep]) -> Catalogue | None:
    """The data if these steps' answers were other than ours, or None if no other answer can be played."""
    step = steps[0]
    if step.settings == DIE_SETTINGS:
        changes = {"hit_faces": SHIPPED.rules.hit_faces + 1, "miss_faces": SHIPPED.rules.miss_faces - 1}
    elif step.key == "published-numbers":
        return None
    elif any(SETTINGS[name].is_reading for name in step.settings):
        # A rulebook may have any of the rival readings, or none, so the whole keyword is at stake.
        changes = {}
    else:
        changes = {name: other_value(name) for name in step.settings}
    entries = [other_card(each.entry) for each in steps if each.entry]
    if not changes:
        entries += without_keywords(step.terms)
    if not (changes or entries):
        return None
    packs = [*SHIPPED.packs.values(), Pack(id="other", name="Other").holding(entries)]
    return Catalogue(packs, SHIPPED.rules.but(**changes))


def winners(catalogue: Catalogue, pairs: list[list[Army]], games_each: int) -> list[object]:
    found = []
    for number, armies in enumerate(pairs):
        matchup = Matchup(catalogue, pitched_battle(2), armies)
        for seed in range(number * games_each, (number + 1) * games_each):
            game, bots = new_game(matchup, seed), [make_bot("quick", seed, seat) for seat in range(2)]
            while game.decision:
                game.apply(bots[game.decision.player].decide(game))
            found.append(game.outcome.winners)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--pairs", type=int, default=60, help="pairs of random armies")
    parser.add_argument("--games", type=int, default=5, help="games for each pair")
    parser.add_argument("-o", type=Path, default=Path(__file__).parent.parent / "data" / IMPACT_FILE)
    args = parser.parse_args()
    # With no deployment cards of their own, the armies draft from all twelve.
    armies = [random_army(SHIPPED, Random(seed)).but(deployment_cards=()) for seed in range(2 * args.pairs)]
    pairs = [armies[first : first + 2] for first in range(0, len(armies), 2)]
    groups: dict[str, list[BoxStep]] = {}
    for step in box_steps(SHIPPED):
        groups.setdefault(step.impact_key, []).append(step)
    ours, changed = winners(SHIPPED, pairs, args.games), {}
    for key, steps in groups.items():
        if other := other_answer(steps):
            changed[key] = sum(a != b for a, b in zip(ours, winners(other, pairs, args.games), strict=True))
            print(f"{key}: {changed[key]} of {len(ours)}", flush=True)
    ranked = dict(sorted(changed.items(), key=lambda figure: (-figure[1], figure[0])))
    figures = {"games": len(ours), "winners_changed": ranked}
    args.o.write_text(json.dumps(figures, indent=2) + "\n", encoding="utf-8", newline="\n")
    print(f"Wrote {args.o} after {process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
