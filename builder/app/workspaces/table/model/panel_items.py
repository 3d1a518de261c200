"""What a tool puts in the action panel, as plain data."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any, NamedTuple

from builder.engine.actions import Action
from builder.engine.core.pieces import NOBODY
from builder.model.components import Disk, Entry
from builder.scenarios.layout import MapPiece


class TextSpec(NamedTuple):
    """A paragraph, in one of the stylesheet's roles."""

    text: str
    role: str = "caption"


class ButtonSpec(NamedTuple):
    """A button. Its `key` says which it is, whatever its title.

    With a `refusal` it is disabled, and with `choices` it opens a menu of them. Pointing at it shows the
    odds of its `actions`.
    """

    key: str
    title: str
    run: Callable[[], object] | None = None
    tooltip: str = ""
    checked: bool | None = None
    refusal: str = ""
    primary: bool = False
    actions: Sequence[Action] = ()
    choices: Sequence["ButtonSpec"] = ()


class TileSpec(NamedTuple):
    """A disk, card or terrain piece to click. With no `picture` it is the back of a card.

    One that is `draggable` is taken in hand by `run`, so it can also be dropped straight on the field.
    """

    title: str
    picture: Entry | MapPiece | None
    run: Callable[[], object] | None = None
    checked: bool = False
    disk: int = NOBODY
    seat: int = NOBODY
    draggable: bool = False
    actions: Sequence[Action] = ()
    # Tells apart tiles that have the same picture and are no `disk` of the battle.
    number: int = 0

    @property
    def key(self) -> Hashable:
        """Which tile it is."""
        picture = self.picture
        if isinstance(picture, MapPiece):
            return picture.card.id, picture.side
        return picture.id if picture else None, self.disk, self.number

    @property
    def is_card(self) -> bool:
        return not isinstance(self.picture, Disk | MapPiece)


class ComboSpec(NamedTuple):
    """A drop-down list of titles and their values. `run` gets the value that is chosen."""

    key: str
    title: str
    choices: Sequence[tuple[str, Any]]
    chosen: Any
    run: Callable[[Any], object]


class SearchSpec(NamedTuple):
    """A search box. `run` gets its text at each key."""

    key: str
    prompt: str
    text: str
    run: Callable[[str], object]


# A list is a row of buttons or drop-down lists, or a grid of tiles. A string is a plain paragraph.
PanelItem = str | TextSpec | SearchSpec | list[ButtonSpec] | list[TileSpec] | list[ComboSpec]
