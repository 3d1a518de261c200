"""What the shell or a workspace may ask of another workspace without importing it.

Send one with `shell.request(ShowEntry(entry))`. The plugin that serves it lists it under `handlers`.
"""

from typing import TYPE_CHECKING, Literal, NamedTuple

if TYPE_CHECKING:
    from collections.abc import Callable
    from pathlib import Path
    from typing import Any

    from PySide6.QtWidgets import QWidget

    from builder.battles.session import Session
    from builder.model.components import Entry
    from builder.model.scenario import Scenario

SharingWay = Literal["copied picture", "picture", "page"]


class PasteList(NamedTuple):
    """Asks the player for a list's text, and opens it."""


class ShowEntry(NamedTuple):
    """Opens an entry of the session's catalogue, to correct or edit."""

    entry: "Entry"


class ShowInCodex(NamedTuple):
    """Looks a disk or card up in the codex."""

    entry: "Entry"


class ShowMissingDisks(NamedTuple):
    """Shows the disks of the core box that the catalogue lacks."""


class KeepEntry(NamedTuple):
    """Stores a changed entry in the player's library."""

    entry: "Entry"


class ExplainCarriedData(NamedTuple):
    """Tells the player that a document's tab brings data of its own, and offers to keep or drop it."""

    tab: "QWidget"


class SendDocument(NamedTuple):
    """Saves a copy of a tab's document that carries the data and rules it needs."""

    tab: "QWidget"


class WatchBattle(NamedTuple):
    """Opens a battle as a replay."""

    battle: "Session"


class EvenOut(NamedTuple):
    """Searches for a change that makes the scenario in a tab fair."""

    tab: "QWidget"


class DesignForArmies(NamedTuple):
    """Has a tab's scenario evened out for certain armies. `as_played` seats them in any version of it.

    `landmarks` are its markers that show a campaign's places.
    """

    tab: "QWidget"
    as_played: "Callable[[Scenario], Scenario]"
    landmarks: frozenset[str]


class PlayScenario(NamedTuple):
    """Sets up a battle of just this scenario. `finished` is given the table's tab each time that it ends."""

    scenario: "Scenario"
    finished: "Callable[[Any], object]"


class BuildForSeat(NamedTuple):
    """Holds the army in a tab to a seat of this scenario."""

    tab: "QWidget"
    scenario: "Scenario"
    seat: int


class RankArmies(NamedTuple):
    """Ranks the lists in these files in the lab."""

    paths: tuple["Path", ...]


class RankVersions(NamedTuple):
    """Ranks the list in this file against its kept versions, in the lab."""

    path: "Path"


class GoBackToVersion(NamedTuple):
    """Opens the list in this file, and takes it back to that version. What it is now is kept too."""

    path: "Path"
    version: str


class CheckEntries(NamedTuple):
    """Checks every list in this folder, as an organiser does."""

    folder: "Path"


class PrintArmies(NamedTuple):
    """Previews the rosters of the lists in these files."""

    paths: tuple["Path", ...]


class CopyArmies(NamedTuple):
    """Puts the lists in these files on the clipboard, as text."""

    paths: tuple["Path", ...]


class ShareArmies(NamedTuple):
    """Copies or saves the lists in these files as one picture, or saves them as one page for a phone."""

    paths: tuple["Path", ...]
    way: SharingWay


Request = (
    ShareArmies
    | RankArmies
    | RankVersions
    | GoBackToVersion
    | CheckEntries
    | CopyArmies
    | PrintArmies
    | PasteList
    | ShowEntry
    | ShowInCodex
    | ShowMissingDisks
    | KeepEntry
    | ExplainCarriedData
    | SendDocument
    | WatchBattle
    | EvenOut
    | DesignForArmies
    | PlayScenario
    | BuildForSeat
)
