"""A newcomer's first whole game."""

from builder.app.workspaces.table.model.learning_progress import first_game_scenario
from builder.app.workspaces.table.setup.choices import BattleSetup
from builder.battles.session import Session
from builder.library.examples import example_files
from builder.model.army import Army
from builder.model.catalogue import shipped_catalogue
from builder.model.settings import Settings


def first_game(player: str, seed: int) -> Session:
    """A small battle against the gentle bot, with the shipped data that the lessons taught."""
    examples = [Army.model_validate_json(path.read_bytes()) for path in example_files("army")]
    setup = BattleSetup(shipped_catalogue(), Settings(player=player), seed, examples=examples)
    setup.set_scenario(first_game_scenario())
    setup.go_gently()
    session = setup.plan().session
    assert session is not None
    return session
