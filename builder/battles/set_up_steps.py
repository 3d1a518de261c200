"""The steps of setting a battle up, each of which a person may take by hand or leave to the bot."""

from enum import Enum, auto

from builder.engine.decisions import DecisionKind, Purpose
from builder.engine.game import Game
from builder.model.scenario import Scenario


class SetUpStep(Enum):
    """The steps, in the order in which they are taken."""

    INITIATIVE = auto()
    SCENARIO_CARD = auto()
    ZONES = auto()
    TERRAIN = auto()
    DEPLOYMENT = auto()
    SCOUTS = auto()

    @property
    def title(self) -> str:
        return self.name.replace("_", " ").capitalize()


# By the decision's purpose if it has one, or else its kind.
_STEPS: dict[DecisionKind | Purpose, SetUpStep] = {
    "initiative": SetUpStep.INITIATIVE,
    "scenario-card": SetUpStep.SCENARIO_CARD,
    "draft": SetUpStep.ZONES,
    "zone": SetUpStep.ZONES,
    "terrain": SetUpStep.TERRAIN,
    "garrison": SetUpStep.TERRAIN,
    "deploy": SetUpStep.DEPLOYMENT,
    "scout": SetUpStep.SCOUTS,
}


def set_up_step(game: Game) -> SetUpStep | None:
    """The step that the pending decision is in, or None once the battle has begun."""
    state, decision = game.state, game.decision
    if decision is None or state.round or decision.kind == "sandbox":
        return None
    otherwise = SetUpStep.SCOUTS if state.activation else SetUpStep.DEPLOYMENT
    return _STEPS.get(decision.purpose or decision.kind, otherwise)


def settled_steps(scenario: Scenario) -> set[SetUpStep]:
    """The steps that a scenario leaves no choice in."""
    settled = {
        SetUpStep.INITIATIVE: bool(scenario.initiative),
        SetUpStep.SCENARIO_CARD: scenario.ability_mode != "setup",
        SetUpStep.ZONES: scenario.zone_mode != "setup",
        SetUpStep.TERRAIN: scenario.terrain_mode != "setup",
    }
    return {step for step, is_settled in settled.items() if is_settled}
