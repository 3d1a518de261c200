"""When the disks that a scenario holds back come."""

from builder.engine.game import Game


def arrival_round(game: Game | None, disk: int) -> int | None:
    """The round at whose start a waiting disk joins the reserve, if one is set."""
    if game is None:
        return None
    arrives = game.state.disks[disk].arrives
    return arrives if 0 < arrives <= game.state.matchup.rounds else None


def arrival_words(game: Game | None, disk: int) -> str:
    arrives = arrival_round(game, disk)
    return f"joins the reserve in round {arrives}" if arrives else "yet to arrive"
