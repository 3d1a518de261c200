"""The armies, scenarios and campaigns that ship with the product."""

from pathlib import Path

from builder.model.base import data_folder


def example_files(kind: str = "*") -> list[Path]:
    """Armies, then scenarios, then campaigns, each by file name. `kind` keeps to one of those."""
    folders = [data_folder() / name for name in ("armies", "scenarios", "campaigns")]
    return [path for folder in folders for path in sorted(folder.glob(f"*.{kind}.json"))]


def first_game_file() -> Path:
    """The scenario that follows the lessons."""
    return data_folder() / "scenarios" / "first-blood.scenario.json"


def special_scenario_file() -> Path:
    """Our stand-in for the box's special scenario card, whose published wording was not available."""
    return data_folder() / "scenarios" / "last-gun.scenario.json"
