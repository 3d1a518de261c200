"""Whose decision it is, and what is wanted."""

from collections.abc import Collection
from typing import NamedTuple

from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.score_breakdown import result_of, verdict
from builder.battles.narration.stat_breakdown import ability_text
from builder.engine.actions import DONE
from builder.engine.core.pieces import NOBODY
from builder.engine.decisions import DecisionKind, Purpose
from builder.engine.game import Game
from builder.engine.phases.rounds import GOES_BEFORE
from builder.engine.state import Decision
from builder.english.words import counted, join, with_full_stop
from builder.model.battle_kinds import ActionKind
from builder.model.vocabulary.terms import Strategy

# By the decision's purpose if it has one, else its kind: what is wanted, and what `done` would mean.
_WANTED: dict[DecisionKind | Purpose, tuple[str, str]] = {
    "initiative": ("choose who goes {place} in the initiative order", ""),
    "scenario-card": ("choose the scenario card whose ability applies to everyone", ""),
    "draft": ("take a deployment card", ""),
    "zone": ("lay a deployment zone on your edge", ""),
    "terrain": ("choose a terrain piece and lay it on the field", ""),
    "deploy": ("deploy a disk from your reserve", "Finish deploying"),
    "garrison": ("you may deploy a small or medium disk on the terrain that you laid", "Leave it empty"),
    "scout": ("choose a scout to move ahead", "Finish scouting"),
    "command": ("choose a command card, in secret", ""),
    "target": ("pick a disk for {ability}", "Pick no more"),
    "strike": ("pick the enemy for {disk} to strike", ""),
    "scatter": ("pick which of the nearest disks the shot of {disk} scatters onto", ""),
    "nearest": ("pick which of the nearest disks {disk} must flip at", ""),
    "receive": ("pick the disk that takes the activation token from {disk}", ""),
    "fight": ("pick the enemy for {disk} to fight now", ""),
    "place": ("place {disk} on the field", ""),
    "flip": ("flip {disk} once, for {ability}", ""),
    "confirm": ("choose whether to use {ability} on {disk}", "Not this disk"),
}
_CHOICES: dict[tuple[DecisionKind, ActionKind], str] = {
    ("turn", "activate"): "activate a disk",
    ("turn", "place"): "reinforce",
    ("turn", "ability"): "use the card's battle ability",
    ("activation", "flip"): "move",
    ("activation", "shoot"): "shoot",
    ("activation", "magic"): "use magic",
    ("activation", "ability"): "use a focus ability",
    ("activation", "reanimate"): "reanimate",
}


class Prompt(NamedTuple):
    """What the pending decision wants, in words.

    `detail` is the text of the ability concerned. `done` labels that action, or is empty if it is refused.
    """

    text: str
    player: int = NOBODY
    disk: int = NOBODY
    detail: str = ""
    done: str = ""


def prompt(game: Game, names: DisplayNames) -> Prompt:
    """The prompt for the pending decision, or who won. It tells no secret, so anyone may see it."""
    decision = game.decision
    if decision is None:
        result = result_of(game.state)
        assert result is not None
        return Prompt(verdict(result, names))
    if decision.kind == "sandbox":
        text, done = "Sandbox: add disks, then resolve a melee or start play.", "Start play"
    else:
        wanted, done = _wanted(game, decision, names)
        who = names.player(decision.player).name
        text = with_full_stop(f"{'Your turn' if who.lower() == 'you' else who}: {wanted}")
    detail = ability_text(game.state, decision.ability) if decision.ability else ""
    return Prompt(text, decision.player, decision.disk, detail, "" if game.refusal(DONE) else done)


def _wanted(game: Game, decision: Decision, names: DisplayNames) -> tuple[str, str]:
    state = game.state
    if decision.kind == "turn" or decision.kind == "activation":
        kinds = {(decision.kind, option.kind) for option in game.options()}
        choices = [words for key, words in _CHOICES.items() if key in kinds]
        if state.activation is not None and decision.kind == "activation":
            done = "Pass" if state.activation.is_unused() else "Finish"
            return f"{names.disk(decision.disk)} may {join(choices, 'or')}", done
        if ("turn", "done") in kinds:
            choices.append("end your turn")
        card = f" on {state.card.name}" if state.card else ""
        left = counted(state.activations, "activation") if state.activations else "no activations"
        return f"{join(choices, 'or')} ({left} left{card})", "End turn"
    wanted, done = _WANTED[decision.purpose or decision.kind]
    if decision.purpose == "deploy" and game.refusal(DONE):
        if all(state.disks[option.disk].spec.is_hero for option in game.options()):
            wanted += ", heroes first"
        elif state.rules.zones_must_be_filled:
            wanted += ", until your zones are full"
    ability = decision.ability.name if decision.ability else "an ability"
    if any(disk.spec.name == ability for disk in state.disks):
        ability = f"the ability of {ability}"
    place = "next" if state.initiative else "first"
    return wanted.format(disk=names.disk(decision.disk), ability=ability, place=place), done


# The decisions that other players must not see being made.
SECRET: tuple[DecisionKind, ...] = ("command", "scenario-card")
STRATEGY_RULE = (
    ", ".join(f"{first.capitalize()} goes before {then.capitalize()}" for first, then in GOES_BEFORE.items())
    + ". Slow goes last."
)


def why_first(strategy: Strategy, others: Collection[Strategy]) -> str:
    """Why a card's strategy puts it before the others that were shown."""
    beaten = GOES_BEFORE.get(strategy)
    if beaten is not None and beaten in others:
        return f"{strategy.capitalize()} goes before {beaten.capitalize()}."
    return "Slow goes last."
