"""What the active disk can do besides move, and any action in a few words."""

from collections.abc import Sequence
from typing import NamedTuple

from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.stat_breakdown import ability_text
from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY
from builder.engine.game import Game
from builder.engine.phases.activation import focus_abilities, reanimations
from builder.engine.rules.pinning import would_pin
from builder.engine.rules.shooting import magic_reach, weapon_reach
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.specs.profile import Weapon
from builder.engine.specs.ruleset import ANY_DISTANCE
from builder.english.words import counted, join, with_full_stop
from builder.model.battle_kinds import ActionKind

_TAKE_THE_ACTION: tuple[ActionKind, ...] = ("shoot", "ability")


class ActionOption(NamedTuple):
    """Something that the active disk could do: a shot or magic at one of `targets`, or an ability.

    `reach` is 0 if there is no ring to draw. `why` says why it cannot be done now. A shot has `dice`.
    """

    title: str
    action: Action
    text: str = ""
    reach: float = 0.0
    targets: tuple[int, ...] = ()
    why: str = ""
    dice: int = 0

    @property
    def is_aimed(self) -> bool:
        return self.action.kind == "shoot" or self.action.kind == "magic"

    def at(self, target: int) -> Action:
        return Action(self.action.kind, self.action.disk, target, self.action.option)


def action_options(game: Game) -> list[ActionOption]:
    """All that the active disk has not spent, with `why` on whatever it cannot do now."""
    state, decision = game.state, game.decision
    assert decision is not None
    disk, legal = state.disks[decision.disk], game.options()
    profile = profile_of(state, disk)

    def aimed(title: str, action: Action, reach: float) -> ActionOption:
        targets = tuple(
            each.target for each in legal if (each.kind, each.option) == (action.kind, action.option)
        )
        option = ActionOption(title, action, "", _ring(reach), targets)
        enemies = [other for other in state.field if other.team != disk.team]
        if targets or not enemies:
            return option
        return option._replace(why=game.refusal(option.at(min(enemies, key=disk.gap).id)))

    found = []
    for index, weapon in enumerate(profile.weapons):
        title = f"Shoot {_shot_name(weapon)}"
        shot = aimed(title, Action.shoot(disk.id, NOBODY, index), weapon_reach(state, disk, weapon))
        found.append(shot._replace(dice=weapon.dice))
    is_magic_spent = state.activation is not None and state.activation.used_magic
    if profile.flags & disk_flags.MAGIC and not is_magic_spent:
        found.append(aimed("Magic", Action.use_magic(disk.id, NOBODY), magic_reach(state, disk)))
    for use, name, abilities in (
        (Action.use_ability, "Focus ability", focus_abilities(state, disk)),
        (Action.reanimate, "Reanimate", reanimations(state, disk)),
    ):
        for index, ability in enumerate(abilities):
            action, text = use(disk.id, index), ability_text(state, ability)
            title = f"{name} {index + 1}" if len(abilities) > 1 else name
            found.append(
                ActionOption(title, action, text, _ring(ability.selector.within), (), game.refusal(action))
            )
    if state.activation is not None and state.activation.acted:
        return [option for option in found if not (option.why and option.action.kind in _TAKE_THE_ACTION)]
    return found


def _ring(reach: float) -> float:
    """The reach to draw, or 0 for none: no ring shows a range that is not limited."""
    return reach if 0 < reach < ANY_DISTANCE else 0.0


def pick_reach(game: Game) -> float:
    """How far from its disk the pending pick reaches, or 0 if it is not measured so."""
    decision = game.decision
    if decision is None or decision.ability is None or decision.purpose != "target":
        return 0.0
    selector = decision.ability.selector
    return 0.0 if selector.around_it else _ring(selector.within)


def option_name(game: Game, action: Action, names: DisplayNames) -> str:
    """What a `choose`, `zone` or `terrain` action is about."""
    state, decision = game.state, game.decision
    assert decision is not None
    components, player, option = state.matchup.components, state.deciding_player(), action.option
    match decision.kind:
        case "initiative":
            return names.player(option).name
        case "scenario-card":
            return components.scenario_cards[option].name
        case "draft":
            return components.zones[option].name
        case "zone":
            return (components.plain_zone if action.side else player.zone_cards[option]).name
        case "terrain":
            return components.terrain[option].sides[action.side].name
    return player.cards[option].name


def which_shot(game: Game, action: Action) -> str:
    """Words to add for a shot by a disk that has several: “ (3 dice, short range)”."""
    if action.kind != "shoot":
        return ""
    weapons = profile_of(game.state, game.state.disks[action.disk]).weapons
    return f" ({_shot_name(weapons[action.option])})" if weapons[1:] else ""


def _shot_name(weapon: Weapon) -> str:
    return f"{counted(weapon.dice, 'die', 'dice')}, {weapon.model.range} range"


def instruction_for(game: Game, actions: Sequence[Action], names: DisplayNames) -> str:
    """Actions that would be played in a row, as an instruction."""
    last = next((action for action in reversed(actions) if action.kind != "done"), actions[-1])
    disk, target = names.disk(last.disk), names.disk(last.target)
    if last.kind == "flip":
        mover = game.state.disks[last.disk]
        under = would_pin(game.state, mover, last.x, last.y)
        enemies = [names.disk(lower.id).name for lower in under if lower.team != mover.team]
        return f"Flip {disk} onto {join(enemies)}." if enemies else f"Move {disk} as shown."
    if last.kind == "choose" or last.kind == "zone" or last.kind == "terrain":
        name = option_name(game, last, names)
        return with_full_stop(f"Choose {name}") if last.kind == "choose" else f"Lay {name} as shown."
    instructions: dict[ActionKind, str] = {
        "activate": f"Pass with {disk}." if actions[-1].kind == "done" else f"Activate {disk}.",
        "place": f"Place {disk} as shown.",
        "shoot": f"Shoot at {target} with {disk}{which_shot(game, last)}.",
        "magic": f"Use the magic of {disk} on {target}.",
        "ability": f"Use the ability with {disk}.",
        "reanimate": f"Reanimate with {disk}.",
        "pick": f"Pick {target}.",
        "confirm": "Use the ability.",
    }
    return instructions.get(last.kind, "Do no more here.")
