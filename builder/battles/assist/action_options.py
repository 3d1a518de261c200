"""What the active disk can do besides move, and any action in a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.battles.narration.display_names import Cast
from builder.battles.narration.stat_breakdown import power_text
from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY
from builder.engine.game import Game
from builder.engine.phases.activation import focus_powers, reanimations
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.shooting import magic_reach, weapon_reach
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.specs.ruleset import ANY_DISTANCE
from builder.english.words import counted, join


class Deed(NamedTuple):
    """A shot or magic, which needs one of `targets`, or an ability. `reach` is 0 if it has no ring."""

    title: str
    action: Action
    text: str = ""
    reach: float = 0.0
    targets: tuple[int, ...] = ()
    why: str = ""

    @property
    def is_aimed(self) -> bool:
        return self.action.kind in ("shoot", "magic")

    def at(self, target: int) -> Action:
        return Action(self.action.kind, self.action.disk, target, self.action.option)


def deeds_of(game: Game) -> list[Deed]:
    """All that the active disk has not spent, with `why` on whatever it cannot do now."""
    state, decision = game.state, game.decision
    assert decision is not None
    disk, options = state.disks[decision.disk], game.options()
    now = profile(state, disk)

    def aimed(title: str, kind: str, index: int, reach: float) -> Deed:
        targets = tuple(o.target for o in options if (o.kind, o.option) == (kind, index))
        deed = Deed(title, Action(kind, disk.id, NOBODY, index), "", reach * (reach < ANY_DISTANCE), targets)
        enemies = [other for other in state.field if other.team != disk.team]
        if targets or not enemies:
            return deed
        return deed._replace(why=game.refusal(deed.at(min(enemies, key=disk.gap).id)))

    found = []
    for index, weapon in enumerate(now.weapons):
        title = f"Shoot {counted(weapon.dice, 'die', 'dice')}, {weapon.model.range} range"
        found.append(aimed(title, "shoot", index, weapon_reach(state, disk, weapon)))
    if now.flags & flags.MAGIC:
        found.append(aimed("Magic", "magic", 0, magic_reach(state, disk)))
    for kind, title, powers in (
        ("ability", "Focus ability", focus_powers(state, disk)),
        ("reanimate", "Reanimate", reanimations(state, disk)),
    ):
        for index, power in enumerate(powers):
            action, number = Action(kind, disk.id, NOBODY, index), f" {index + 1}" * (len(powers) > 1)
            reach = max(0.0, power.pick.within) % ANY_DISTANCE
            found.append(
                Deed(title + number, action, power_text(state, power), reach, (), game.refusal(action))
            )
    has_acted = state.activation is not None and state.activation.acted
    return [
        deed for deed in found if not (has_acted and deed.why and deed.action.kind in ("shoot", "ability"))
    ]


def pick_reach(game: Game) -> float:
    """How far from its disk the pending pick reaches, or 0 if it is not measured so."""
    decision = game.decision
    if decision is None or decision.power is None or decision.purpose != "target":
        return 0.0
    pick = decision.power.pick
    return pick.within if 0 < pick.within < ANY_DISTANCE and not pick.around_it else 0.0


def option_name(game: Game, action: Action, cast: Cast) -> str:
    """What a `choose`, `zone` or `terrain` action is about."""
    state, decision = game.state, game.decision
    assert decision is not None
    components, player, option = state.matchup.components, state.asked(), action.option
    match decision.kind:
        case "initiative":
            return cast.player(option).name
        case "scenario-card":
            return components.scenario_cards[option].name
        case "draft":
            return components.zones[option].name
        case "zone":
            return (components.plain_zone if action.side else player.zone_cards[option]).name
        case "terrain":
            return components.terrain[option].sides[action.side].name
    return player.cards[option].name


def advice(game: Game, actions: Sequence[Action], cast: Cast) -> str:
    """Actions that would be played in a row, as an instruction."""
    last = next((action for action in reversed(actions) if action.kind != "done"), actions[-1])
    disk, target = cast.disk(last.disk), cast.disk(last.target)
    if last.kind == "flip":
        mover = game.state.disks[last.disk]
        under = would_pin(game.state, mover, last.x, last.y)
        enemies = [cast.disk(lower.id).name for lower in under if lower.team != mover.team]
        return f"Flip {disk} onto {join(enemies)}." if enemies else f"Move {disk} as shown."
    if last.kind in ("choose", "zone", "terrain"):
        name = option_name(game, last, cast)
        return f"Choose {name}." if last.kind == "choose" else f"Lay {name} as shown."
    return {
        "activate": f"Pass with {disk}." if actions[-1].kind == "done" else f"Activate {disk}.",
        "place": f"Place {disk} as shown.",
        "shoot": f"Shoot at {target} with {disk}.",
        "magic": f"Use the magic of {disk} on {target}.",
        "ability": f"Use the ability with {disk}.",
        "reanimate": f"Reanimate with {disk}.",
        "pick": f"Pick {target}.",
        "confirm": "Use the ability.",
    }.get(last.kind, "Do no more here.")
