"""What happened, in enough detail to animate and explain it.

| Kind | Meaning |
| --- | --- |
| `d6` | A d6 showed `amount`, rolled for `text` |
| `die` | A battle die of `disk` against `other` showed `text` |
| `initiative-roll` | `player` has a total of `amount` |
| `initiative` | `player` is number `amount` in the order, counted from 1 |
| `scenario-card`, `objective` | `player` puts card `text` face up; is dealt objective `text` (secret) |
| `draft`, `zone`, `zone-lost` | `player` takes, lays, or cannot fit the deployment card `text` |
| `terrain` | `player` lays terrain `text` at `x`, `y` |
| `round`, `melee`, `end-phase` | Round `amount`, or that phase of it, starts |
| `arrives` | `disk` joins the reserve |
| `card` | `player` shows card `text`, number `amount` of theirs |
| `turn-order` | `player` goes first because of `text`: strategy, initiative, all-three or alone |
| `turn` | `player` starts to spend card `text`, with `amount` activations |
| `place` | `disk` is put at `x`, `y`; `text` is deploy, reinforce, summon, return, appear or reveal |
| `activate`, `pass` | `disk` starts its activation (`text` is scout for a scout's); ends it unused |
| `flip` | `disk` makes `amount` flips, to `x`, `y` |
| `engage` | `disk` now pins the enemy `other` |
| `shoot`, `magic` | `disk` shoots `amount` dice, or uses magic, at `other` |
| `scatter`, `cover` | A die of `disk` goes to `other`; cover cancels a hit of `disk` on `other` |
| `fight`, `strike` | An engagement starts between `disk`, `other` and any more; one strikes the other with |
| | strength `amount` in step `text` |
| `damage` | `disk` takes `amount` from `other`; `text` is impact, guard, melee, shot, magic, terrain or |
| | the name of a disk or card |
| `blocked` | `disk` is spared `amount` damage by `text`: immune, resistant or the name of a ward |
| `wound`, `saved`, `casualty` | Happens to `disk`, because of `other`; a casualty's `text` is reserve if it |
| | was never fielded |
| `ability`, `unstable` | `disk`, or a card of `player`, uses the ability of `text`; it fails |
| `token` | `disk` has the change `text`: a token effect's name, or disempower |
| `boon` | `disk` gains the lasting effects of `text` |
| `score` | `player` has `amount` more points for objective or event `text`, which may be secret |
| `event`, `cut-short` | Scenario event number `amount`, called `text`, happens for `player`; is stopped |
| `story` | `text` is read out |
| `terrain-change` | Terrain `text` at `x`, `y` changes as `state.TERRAIN_CHANGES[amount]` says |
| `token-appears` | The scenario's token number `amount`, called `text`, is put on the field |
| `picks-up`, `drops`, `delivers` | `disk` does that with token number `amount`, called `text` |
| `leaves` | `disk` leaves the battle alive, with the token called `text` if any |
| `out`, `over` | `player` is out; the game is won by `player` because of `text` |
| `edit` | The sandbox made the change `text`, to `disk` if any |
"""

from typing import final

from builder.model.battle_kinds import EventKind


@final
class Event:
    """One thing that happened. Only `player` may know of a `secret` one before the game ends."""

    __slots__ = ("amount", "disk", "kind", "other", "player", "secret", "text", "x", "y")

    def __init__(
        self, kind: EventKind, player: int, disk: int, other: int, amount: int, text: str, x: float, y: float
    ) -> None:
        self.kind: EventKind = kind
        self.player = player
        self.disk = disk
        self.other = other
        self.amount = amount
        self.text = text
        self.x = x
        self.y = y
        self.secret = False

    def __repr__(self) -> str:
        return f"Event{(self.kind, self.player, self.disk, self.other, self.amount, self.text)}"
