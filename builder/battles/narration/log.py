"""A battle's log: its events in plain words, joined where a person would join them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple

from builder.battles.narration.display_names import Cast
from builder.battles.narration.prompts import why_first
from builder.battles.narration.sentences import sentence, times
from builder.engine.core.pieces import NOBODY
from builder.english.words import capitalised, counted, join
from builder.model.battle import Happening, Step

Style = Literal["round", "phase", "turn", "plain", "loss", "result"]

_STYLES: dict[str, Style] = {
    "round": "round",
    "melee": "phase",
    "end-phase": "phase",
    "turn": "turn",
    "wound": "loss",
    "casualty": "loss",
    "out": "result",
    "over": "result",
}
# What these bring about is told in their own line, though a wound or the like may come in between.
_DEEDS = ("flip", "shoot", "magic", "strike", "ability")
_ASIDES = ("d6", "damage", "blocked", "wound", "saved", "casualty", "token", "boon", "engage", "unstable")


class Line(NamedTuple):
    """`step` is the one in which the line starts. `disks` are those it tells of, the one that acts first."""

    text: str
    step: int
    player: int = NOBODY
    disks: tuple[int, ...] = ()
    style: Style = "plain"


def narrate(steps: Iterable[Step], cast: Cast, viewer: int | None = NOBODY, first: int = 0) -> list[Line]:
    """The lines that a seat may read: by default an onlooker's, and with a `viewer` of None every secret.

    `first` is the number of the first step given. Flips join across steps, so a later step can reword a line.
    """
    drafts: list[_Draft] = []
    deed: _Draft | None = None
    on_top: dict[int, bool] = {}
    for number, step in enumerate(steps, first):
        for event in step.events:
            if event.secret and viewer is not None and viewer != event.player:
                if event.kind == "objective":
                    drafts.append(_Draft(event._replace(kind="hidden-objective", text=""), number))
                continue
            if deed is not None and deed.absorbs(event, is_last=deed is drafts[-1]):
                continue
            draft = _Draft(event, number)
            if event.kind == "turn-order":
                draft.rest = [
                    last.lead for last in takewhile(lambda d: d.lead.kind == "card", reversed(drafts))
                ]
            elif event.kind == "fight":
                on_top = {event.disk: True, event.other: False}
            elif event.kind == "strike":
                draft.stat = _stat_used(event, on_top, two_sides=len(cast.players) == 2)
            if drafts and draft.replaces(drafts[-1]):
                drafts.pop()
            elif drafts and drafts[-1].gathers(event):
                continue
            drafts.append(draft)
            if event.kind not in _ASIDES:
                deed = draft if event.kind in _DEEDS else None
    return [draft.line(cast) for draft in drafts]


def _stat_used(strike: Happening, on_top: dict[int, bool], *, two_sides: bool) -> str:
    """`on_top` has those in the engagement whose place is known. With two sides, each has only one."""
    for one, other in ((strike.disk, strike.other), (strike.other, strike.disk)):
        if two_sides and one in on_top:
            on_top.setdefault(other, not on_top[one])
    if strike.disk not in on_top or strike.other not in on_top:
        return ""
    return "attack" if on_top[strike.disk] else "counter"


def _detailed(words: str, *details: str) -> str:
    return f"{words}: {'; '.join(filter(None, details))}" if any(details) else words


@dataclass(slots=True)
class _Draft:
    """A line in the making: the event that leads it, and those that have joined."""

    lead: Happening
    step: int
    rest: list[Happening] = field(default_factory=list)
    stat: str = ""

    def replaces(self, last: "_Draft") -> bool:
        """Whether the line before says nothing that this one will not."""
        before, event = last.lead, self.lead
        if before.kind == "d6" and event.kind == "initiative-roll":
            self.rest.append(before)
            return True
        if before.kind == "melee" and event.kind == "end-phase":
            return True
        is_deed = event.kind in _DEEDS or event.kind == "pass"
        return before.kind == "activate" and not before.text and is_deed and before.disk == event.disk

    def gathers(self, event: Happening) -> bool:
        """Lists the disks that one player brings on in one line."""
        lead = self.lead
        alike = (lead.kind, lead.text, lead.player) == (event.kind, event.text, event.player)
        # What a deployment card gives each disk would otherwise break the list up.
        if (
            lead.text == "deploy"
            and event.kind in ("ability", "boon")
            and event.disk == (self.rest or [lead])[-1].disk
        ):
            return True
        if alike and (event.kind == "arrives" or (event.kind == "place" and event.other == NOBODY)):
            self.rest.append(event)
            return True
        return False

    def absorbs(self, event: Happening, *, is_last: bool) -> bool:
        lead, kind = self.lead, event.kind
        is_own_damage = kind == "damage" and event.other == lead.disk
        if lead.kind == "flip":
            if kind == "flip":
                fits = is_last and event.disk == lead.disk and all(e.kind == "flip" for e in self.rest)
            elif kind == "engage":
                fits = is_last and event.disk == lead.disk
            else:
                is_collision = kind in ("damage", "d6") and event.text in ("impact", "guard")
                fits = is_collision and any(each.kind == "engage" for each in self.rest)
        elif lead.kind == "shoot":
            fits = kind in ("die", "scatter", "cover") or (kind, event.text) == ("d6", "damage")
            fits = fits or (is_own_damage and event.text == "shot")
        elif lead.kind == "strike":
            fits = is_last and is_own_damage and event.amount == lead.amount
        else:
            fits = (is_own_damage or kind in ("d6", "boon")) and event.text == (lead.text or "magic")
        if fits:
            self.rest.append(event)
        return fits

    def line(self, cast: Cast) -> Line:
        lead = self.lead
        style = _STYLES.get(lead.kind, "plain")
        text = capitalised(self._words(cast))
        text += "" if style in ("round", "phase") or text.endswith("!") else "."
        disks = dict.fromkeys(d for e in (lead, *self.rest) for d in (e.disk, e.other) if d != NOBODY)
        return Line(text, self.step, lead.player, tuple(disks), style)

    def _of(self, kind: str) -> list[Happening]:
        return [event for event in self.rest if event.kind == kind]

    def _words(self, cast: Cast) -> str:
        lead = self.lead
        if lead.kind == "hidden-objective":
            return f"{cast.player(lead.player).does('is')} dealt a secret objective"
        if lead.kind == "strike":
            return sentence(lead, cast) + f" ({self.stat})" * bool(self.stat)
        if lead.kind == "turn-order":
            shown = {card.player: cast.strategies.get(card.text, "") for card in self.rest}
            if lead.text == "strategy" and shown.get(lead.player):
                why = why_first(shown[lead.player], list(shown.values())).removesuffix(".")
                return f"{cast.player(lead.player).does('goes')} first: {why}"
        if not self.rest or lead.kind == "turn-order":
            return sentence(lead, cast)
        if lead.kind == "initiative-roll":
            rolled = self.rest[0].amount
            unspent = lead.amount - rolled
            total = f", or {lead.amount} with {counted(unspent, 'unspent point')}" if unspent else ""
            return f"{cast.player(lead.player).does('rolls')} {rolled} for initiative{total}"
        if lead.kind in ("place", "arrives"):
            names = join(cast.disk(event.disk).name for event in (lead, *self.rest))
            if lead.kind == "arrives":
                return f"{names} join the reserve"
            return f"{names} {'deploy' if lead.text == 'deploy' else 'come on from reserve'}"
        if lead.kind == "flip":
            return self._move(cast)
        affected = [event.disk for event in self._of("boon")]
        on = f" on {join(cast.disk(disk).name for disk in affected)}" if set(affected) - {lead.disk} else ""
        return _detailed(sentence(lead, cast) + on, self._faces(cast), self._rolls(), self._damage(cast))

    def _move(self, cast: Cast) -> str:
        lead = self.lead
        flips = lead.amount + sum(event.amount for event in self._of("flip"))
        pinned = [cast.disk(event.other).name for event in self._of("engage")]
        words = cast.disk(lead.disk).does("flips")
        if not pinned:
            return f"{words} {times(flips)}"
        words += f" {times(flips)}, onto {join(pinned)}" if flips > 1 else f" onto {join(pinned)}"
        blows = []
        for event in self._of("damage"):
            whose = (
                f" on {cast.disk(event.disk)}"
                if event.text == "impact"
                else f" from {cast.disk(event.other)}"
            )
            blows.append(f"{event.text} {event.amount}{whose if len(pinned) > 1 else ''}")
        return _detailed(words, self._rolls(), ", ".join(blows))

    def _faces(self, cast: Cast) -> str:
        faces: list[str] = []
        for event in self.rest:
            if event.kind == "die":
                if faces and event.other != self.lead.other:
                    faces[-1] += f" ({event.text})"
                else:
                    faces.append(event.text)
            elif faces and event.kind == "cover":
                face, bracket, _ = faces[-1].partition("(hit)")
                faces[-1] = f"{face}(hit, cancelled by cover)" if bracket else f"{face} (cancelled by cover)"
            elif faces and event.kind == "scatter":
                faces[-1] += f"{'' if faces[-1] == 'scatter' else ' and on'} to {cast.disk(event.other)}"
        return ", ".join(faces)

    def _rolls(self) -> str:
        rolled = [str(event.amount) for event in self._of("d6")]
        return f"the d6 shows {join(rolled)}" if rolled else ""

    def _damage(self, cast: Cast) -> str:
        taken: Counter[int] = Counter()
        for event in self._of("damage"):
            taken[event.disk] += event.amount
        if list(taken) == [self.lead.other] and self.lead.kind != "ability":
            return f"{taken.total()} damage"
        victims: dict[int, list[str]] = {}
        for disk, amount in taken.items():
            victims.setdefault(amount, []).append(cast.disk(disk).name)
        return ", ".join(
            f"{amount} damage {'each ' * (len(names) > 1)}to {join(names)}"
            for amount, names in victims.items()
        )
