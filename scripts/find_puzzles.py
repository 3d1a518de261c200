"""Searches random last rounds for "win this round" puzzles, and prints a draft of each as a line of JSON.

    python scripts/find_puzzles.py 0 500

A seed makes one position. It is solved, and the score is then set so that only the best result wins. It is
kept if its solution is proved, holds with an unsteady hand, and no obvious play wins. To ship a draft, give
it a title, a hint and an explanation, and add it to data/learning/puzzles.json.
"""

import argparse
import json
import math
from collections.abc import Iterator
from random import Random
from typing import Any

from builder.battles.narration.log import narrate
from builder.engine.actions import Refused
from builder.engine.game import Game, new_game
from builder.learning.attempt import Attempt
from builder.learning.course import Level, Puzzle
from builder.learning.moves import Move, after
from builder.learning.position import ENEMY, FIELD_SIZE, LEARNER, Position, StagedDisk, StagedSide
from builder.learning.proof import (
    OBVIOUS,
    always_wins,
    is_free_choice,
    obvious_lead,
    short_sighted_lead,
    unsteady_versions,
)
from builder.learning.solver import WIPE_OUT, Solver, TooManyPositions
from builder.model.base import nested_models
from builder.model.catalogue import CORE_BOX, shipped_catalogue
from builder.model.components import CommandCard, Disk
from builder.model.scenario import Marker

BUDGET = 60_000
CATALOGUE = shipped_catalogue()
SIDES = ("empire", "high-elves", "dwarfs"), ("orcs", "chaos", "vampire-counts")
# How often random play solves a puzzle: at most, at least if it is easy, and at most if it is hard.
MOST_LUCK, EASY_LUCK, HARD_LUCK = 0.25, 0.08, 0.02
# Of moves that do equally well, a solution has the plainest.
PLAINEST = ("done", "activate", "flip")


def rolls_dice(entry: Disk | CommandCard) -> bool:
    signs = ("dice", "lowest_of", "roll", "unstable")
    return any(getattr(part, sign, None) for part in nested_models(entry) for sign in signs)


def fighters(race: str) -> list[Disk]:
    """The disks of a race that move, strike, and leave nothing to chance or to a reserve."""
    return [
        disk
        for disk in CATALOGUE.disks.values()
        if disk.race == race
        and disk.movement
        and disk.attack
        and not rolls_dice(disk)
        and "reanimate" not in disk.model_dump_json()
    ]


def cards_of(race: str) -> list[str]:
    return [
        card.id
        for card in CATALOGUE.command_cards.values()
        if CATALOGUE.box_of(card) == CORE_BOX
        and card.race in (None, race)
        and card.faction is None
        and card.strategy != "slow"
        and not rolls_dice(card)
    ]


class Scatter:
    """Lays disks at random: each clear of all the others, or else on exactly one."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance
        self.disks: list[StagedDisk] = []
        self._circles: list[tuple[float, float, float]] = []

    def lay(self, disk: Disk, seat: int, *, activated: bool, on: int | None = None) -> None:
        radius, chance = CATALOGUE.rules.diameter(disk.size) / 2, self.chance
        for _ in range(200):
            if on is None:
                x, y = chance.uniform(70, FIELD_SIZE - 70), chance.uniform(70, 290) + 120 * (seat == LEARNER)
            else:
                x, y, lower = self._circles[on]
                angle, out = chance.uniform(0, math.tau), 0.72 * (radius + lower)
                x, y = x + out * math.cos(angle), y + out * math.sin(angle)
            others = [circle for number, circle in enumerate(self._circles) if number != on]
            is_clear = all(math.dist((x, y), circle[:2]) > radius + circle[2] + 8 for circle in others)
            if is_clear and all(radius + 10 < each < FIELD_SIZE - radius - 10 for each in (x, y)):
                wounds = chance.randint(0, disk.stamina)
                at = (round(x), round(y))
                self.disks.append(
                    StagedDisk(disk=disk.id, seat=seat, at=at, activated=activated, wounds=wounds)
                )
                self._circles.append((x, y, radius))
                return

    def any_of(self, seat: int) -> int | None:
        """One of a seat's disks, for another to lie on."""
        own = [number for number, staged in enumerate(self.disks) if staged.seat == seat]
        return self.chance.choice(own) if own else None


def draw(chance: Random, race: str, count: int, *, with_hero: bool) -> list[Disk]:
    """Disks that one regiment could hold together, the hero first."""
    pool = fighters(race)
    heroes = [disk for disk in pool if disk.is_hero]
    copies = {"small": 2, "medium": 1, "large": 1}
    units = [disk for disk in pool if not disk.is_hero for _ in range(copies[disk.size])]
    hero = [chance.choice(heroes)] if with_hero and heroes else []
    return [*hero, *chance.sample(units, min(len(units), count - len(hero)))]


def random_position(seed: int) -> Position:
    chance = Random(seed)
    own_race, enemy_race = (chance.choice(side) for side in chance.sample(SIDES, 2))
    ready, spent = chance.choice((1, 2, 2, 2, 3, 3)), chance.choice((0, 1, 1, 2))
    own = draw(chance, own_race, ready + spent, with_hero=chance.random() < 0.5)
    enemies = draw(chance, enemy_race, chance.choice((3, 4, 4)), with_hero=chance.random() < 0.4)
    is_enemy_fresh = ready < 3 and chance.random() < 0.35
    table = Scatter(chance)
    for disk in own[ready:]:
        table.lay(disk, LEARNER, activated=True)
    for number, disk in enumerate(enemies):
        on = table.any_of(LEARNER) if chance.random() < 0.35 else None
        table.lay(disk, ENEMY, activated=not (is_enemy_fresh and number == len(enemies) - 1), on=on)
    for disk in own[:ready]:
        on = table.any_of(chance.choice((ENEMY, ENEMY, LEARNER))) if chance.random() < 0.2 else None
        table.lay(disk, LEARNER, activated=False, on=on)
    has_choice = is_enemy_fresh and chance.random() < 0.5
    cards = chance.sample(cards_of(own_race), 2 if has_choice else 1)
    enemy_card = chance.choice(("attack", "assault", "entrap")) if has_choice else "approach"
    flag = Marker(id="flag", name="Flag: 2 points", x=chance.randint(120, 360), y=chance.randint(120, 300))
    has_flag = chance.random() < 0.25
    return Position(
        learner=StagedSide(cards=tuple(cards)),
        enemy=StagedSide(name=CATALOGUE.races[enemy_race].name, cards=(enemy_card,)),
        disks=tuple(table.disks),
        flags=(flag,) if has_flag else (),
        flag_points=2 if has_flag else 0,
    )


def game_at(position: Position) -> Game:
    return after(new_game(position.matchup(), 0, False, True), position.staging())


def best_line(game: Game) -> Iterator[Move]:
    while game.decision is not None:
        ranked = Solver().ranked(game)
        move, best = ranked[0]
        if not is_free_choice(game):
            equals = [each for each, prospect in ranked if prospect.lead == best.lead]
            move = next((each for kind in PLAINEST for each in equals if each[-1].kind == kind), move)
            yield Move.of(move[-1])
        game = after(game, move)


def level_of(game: Game, chance: float) -> Level:
    """A hard puzzle is seldom solved by luck, and never by taking the best gain in sight at each move."""
    if chance >= EASY_LUCK:
        return "easy"
    return "hard" if chance <= HARD_LUCK and short_sighted_lead(game) <= 0 else "medium"


def puzzle_from(seed: int) -> tuple[Puzzle, float] | None:
    """The seed's puzzle, if it makes one, and the chance that random play solves it."""
    position = random_position(seed)
    game = game_at(position)
    if game.decision is None or game.decision.player != LEARNER:
        return None
    lead, chance = Solver(BUDGET).prospect(game)
    if abs(lead) == WIPE_OUT or lead < 1 or chance > MOST_LUCK:
        return None
    if any(obvious_lead(game, preference) >= lead for preference in OBVIOUS.values()):
        return None
    # Both sides have scored before, as they would have by the last round.
    position = position.but(learner=position.learner.but(points=2), enemy=position.enemy.but(points=lead + 1))
    game = game_at(position)
    solution = tuple(best_line(game))
    if not all(always_wins(game, line) for line in (solution, *unsteady_versions(solution))):
        return None
    level = level_of(game, chance)
    words = dict.fromkeys(("title", "hint", "explanation"), "")
    draft = {"id": f"puzzle-{seed}", "seed": seed, "level": level, "position": position, "solution": solution}
    return Puzzle.model_validate(draft | words), chance


def story(puzzle: Puzzle) -> list[str]:
    """The solution as the log tells it, for whoever writes the puzzle's words."""
    shown = Attempt(puzzle, demonstration=True)
    first = shown.last_step + 1
    while shown.game.decision is not None:
        shown.apply(shown.bot_action())
    return [line.text for line in narrate(shown.steps[first:], shown.names)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("first", type=int, help="the first seed")
    parser.add_argument("end", type=int, help="the seed to stop before")
    seeds = parser.parse_args()
    for seed in range(seeds.first, seeds.end):
        try:
            found = puzzle_from(seed)
        except (TooManyPositions, Refused):
            continue
        if found:
            puzzle, chance = found
            draft: dict[str, Any] = puzzle.model_dump(mode="json", exclude_defaults=True)
            print(json.dumps({"chance": chance, "story": story(puzzle), "puzzle": draft}), flush=True)


if __name__ == "__main__":
    main()
