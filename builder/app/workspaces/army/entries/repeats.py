"""Entries that came more than once. It knows no widget."""

from collections.abc import Mapping
from pathlib import Path
from typing import NamedTuple

from builder.formats.lists.names import fold
from builder.model.army import Army


class Repeat(NamedTuple):
    """What to tell the organiser. An entry that `is_copy` adds nothing to another, and is not printed."""

    message: str
    is_copy: bool = False


def _pieces(army: Army) -> object:
    """What is put on the table, in whatever order it was written."""
    regiments = sorted(sorted(regiment.disks) for regiment in army.regiments)
    reserve = sorted(army.reserve.disks) if army.reserve else []
    return regiments, reserve, sorted(army.command_cards), sorted(army.deployment_cards)


def find_repeats(armies: Mapping[Path, Army]) -> dict[Path, Repeat]:
    """Two players may bring the same army, so only one player's own is ever taken for a copy."""
    repeats: dict[Path, Repeat] = {}
    # The shortest name is the original: "anna.txt" before "anna (1).txt".
    paths = sorted(armies, key=lambda path: (len(str(path)), path))
    players = {path: fold(armies[path].player) or armies[path].player.strip() for path in paths}
    pieces = {path: _pieces(armies[path]) for path in paths}
    for place, path in enumerate(paths):
        for other in paths[:place]:
            if other in repeats and repeats[other].is_copy:
                continue
            is_one_player = bool(players[path]) and players[path] == players[other]
            is_same = pieces[path] == pieces[other]
            if is_one_player and is_same:
                repeats[path] = Repeat(f"This is the same entry as {other.name}, so it is not printed.", True)
                break
            for one, another in ((path, other), (other, path)):
                if is_one_player:
                    message = f"This player also sent a different list, {another.name}. Ask which one counts."
                    repeats[one] = Repeat(message)
                elif is_same and not players[one]:
                    message = f"This is the same army as {another.name}. Give its player, to tell them apart."
                    repeats.setdefault(one, Repeat(message))
    return repeats
