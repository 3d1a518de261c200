"""A bot that plays any legal action."""

from typing import Final

from builder.bots.bot import Bot
from builder.engine.actions import AIMED, Action
from builder.engine.core.geometry import HEADINGS
from builder.engine.core.random_streams import RandomStream
from builder.engine.game import Game
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags

_TRIES: Final = 12


def random_point(game: Game, option: Action, rng: RandomStream) -> Action:
    """An option that needs a point, at one that may or may not be legal."""
    if option.kind == "flip":
        disk = game.state.disks[option.disk]
        profile = profile_of(game.state, disk)
        flips = 1 + rng.below(max(1, profile.movement)) if profile.flags & disk_flags.FLYING else 1
        length = 2.0 * disk.radius * flips
        dx, dy = HEADINGS[rng.below(len(HEADINGS))]
        return option.at(disk.x + dx * length, disk.y + dy * length)
    box = game.region(option)
    angle = rng.between(0.0, 360.0) if option.kind == "terrain" else 0.0
    return option.at(rng.between(box.left, box.right), rng.between(box.top, box.bottom), angle)


def random_action(game: Game, rng: RandomStream) -> Action:
    options = game.options()
    while True:
        option = options.pop(rng.below(len(options)))
        if option.kind not in AIMED:
            return option
        for _ in range(_TRIES):
            action = random_point(game, option, rng)
            if not game.refusal(action):
                return action
        found = game.complete(option)
        if found is not None:
            return found


class RandomBot(Bot):
    """Takes any legal action."""

    def decide(self, game: Game) -> Action:
        return random_action(game, self.decision_stream(game.state))
