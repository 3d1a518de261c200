"""A bot that plays any legal action."""

from typing import Final

from builder.bots.bot import Bot
from builder.engine.actions import AIMED, Action
from builder.engine.core.geometry import HEADINGS
from builder.engine.core.random_streams import Stream
from builder.engine.game import Game
from builder.engine.rules.stats import profile
from builder.engine.specs.flags import FLYING

_TRIES: Final = 12


def random_point(game: Game, option: Action, chance: Stream) -> Action:
    """An option that needs a point, at one that may or may not be legal."""
    if option.kind == "flip":
        disk = game.state.disks[option.disk]
        now = profile(game.state, disk)
        flips = 1 + chance.below(max(1, now.movement)) if now.flags & FLYING else 1
        length = 2.0 * disk.radius * flips
        dx, dy = HEADINGS[chance.below(len(HEADINGS))]
        return option.at(disk.x + dx * length, disk.y + dy * length)
    box = game.region(option)
    angle = chance.between(0.0, 360.0) if option.kind == "terrain" else 0.0
    return option.at(chance.between(box.left, box.right), chance.between(box.top, box.bottom), angle)


def random_action(game: Game, chance: Stream) -> Action:
    options = game.options()
    while True:
        option = options.pop(chance.below(len(options)))
        if option.kind not in AIMED:
            return option
        for _ in range(_TRIES):
            action = random_point(game, option, chance)
            if not game.refusal(action):
                return action
        found = game.complete(option)
        if found is not None:
            return found


class RandomBot(Bot):
    def decide(self, game: Game) -> Action:
        return random_action(game, self.whim(game.state))
