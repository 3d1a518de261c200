"""The experiments that the lab offers: the words for each, and what it asks the player for."""

from dataclasses import dataclass
from typing import Literal

from builder.lab.optimiser.search import USUAL_BUDGET

FormPart = Literal[
    "army", "ranked", "enemy", "opponents", "limits", "scenario", "seated", "campaign", "games"
]


@dataclass(frozen=True)
class ExperimentKind:
    """One page of the lab. `action` is on its button, and `headline` and `invitation` fill it while empty."""

    title: str
    action: str
    headline: str
    invitation: str
    form_parts: tuple[FormPart, ...]
    game_counts: tuple[int, ...] = (20, 200, 1000, 4000, 20_000, 100_000)
    default_games: int = 1000

    @property
    def plays_games(self) -> bool:
        """Whether it needs every core. One that does not takes a moment, and runs unasked."""
        return "games" in self.form_parts


WIN_RATES = ExperimentKind(
    "Win rates",
    "Play the games",
    "Is this list any good?",
    "Choose an army, tick one opponent or a whole gauntlet, and press “Play the games”. You will see "
    "how often it wins, what each disk and card brings, and a typical win and loss to watch.",
    ("army", "opponents", "scenario", "games"),
)
RANK = ExperimentKind(
    "Rank lists",
    "Rank them",
    "Which version is best?",
    "Tick any number of lists, or the versions that you have kept of one. Each plays the same opponents with "
    "the same dice. For a list with a reserve, you will also see which two regiments to field against whom.",
    ("ranked", "opponents", "scenario", "games"),
)
ODDS = ExperimentKind(
    "Odds",
    "Work out the odds",
    "Who should charge whom?",
    "Choose two armies, for the exact odds of every charge and volley between their disks.",
    ("army", "enemy"),
)
IMPROVE = ExperimentKind(
    "Improve my army",
    "Search for better lists",
    "Could this list be better?",
    "Tick the opponents that you expect, and lock what you want to keep. The search tries hundreds of legal "
    "changes of heroes, units and cards, says what each swap is worth, and offers the best single swap too.",
    ("army", "opponents", "limits", "scenario", "games"),
    (USUAL_BUDGET // 3, USUAL_BUDGET, 4 * USUAL_BUDGET, 16 * USUAL_BUDGET),
    USUAL_BUDGET,
)
FAIRNESS = ExperimentKind(
    "Scenario fairness",
    "Test the scenario",
    "Is this scenario fair?",
    "Choose a scenario. Armies and the initiative go round the seats, to show how often each seat wins, "
    "which objectives are scored, and where disks fall.",
    ("scenario", "seated", "games"),
    (80, 400, 2000, 8000, 40_000),
    2000,
)
CAMPAIGN = ExperimentKind(
    "Campaigns",
    "Play the campaign",
    "Does an early win decide it?",
    "Choose a campaign. Bots play it from the first chapter to an ending, again and again, to show what the "
    "first battle is worth, who wins in the end, and how each chapter goes with what has carried over.",
    ("campaign", "games"),
    (20, 200, 1000, 4000, 20_000),
)
EXPERIMENT_KINDS = (WIN_RATES, RANK, ODDS, IMPROVE, FAIRNESS, CAMPAIGN)
