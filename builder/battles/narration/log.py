"""A battle's log: its events in plain words, joined where a person would join them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple

from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.prompts import why_first
from builder.battles.narration.sentences import sentence, times
from builder.engine.core.pieces import NOBODY
from builder.english.words import capitalised, counted, join
from builder.model.battle import EventRecord, StepRecord
from builder.model.battle_kinds import EventKind

Style = Literal["round", "phase", "turn", "plain", "loss", "result"]

_STYLES: dict[EventKind, Style] = {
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
_ACTIONS: tuple[EventKind, ...] = ("flip", "shoot", "magic", "strike", "ability")
_ASIDES: tuple[EventKind, ...] = (
    "d6",
    "damage",
    "blocked",
    "wound",
    "saved",
    "casualty",
    "token",
    "boon",
    "engage",
    "unstable",
)


class LogLine(NamedTuple):
    """A line of the log, the step in which it starts, and the disks that it tells of, the actor first."""

    text: str
    step: int
    player: int = NOBODY
    disks: tuple[int, ...] = ()
    style: Style = "plain"


def narrate(
    steps: Iterable[StepRecord], names: DisplayNames, viewer: int | None = NOBODY, first: int = 0
) -> list[LogLine]:
    """The lines that a seat may read: by default an onlooker's, and with a `viewer` of None every secret.

    `first` is the number of the first step given. Flips join across steps, so a later step can reword a line.
    """
    drafts: list[_LineDraft] = []
    action: _LineDraft | None = None
    on_top: dict[int, bool] = {}
    for number, step in enumerate(steps, first):
        for event in step.events:
            if event.secret and viewer is not None and viewer != event.player:
                if event.kind == "objective":
                    drafts.append(_LineDraft(event._replace(text=""), number, is_hidden=True))
                continue
            if action is not None and action.absorbs(event, is_last=action is drafts[-1]):
                continue
            draft = _LineDraft(event, number)
            if event.kind == "turn-order":
                draft.rest = [
                    last.lead for last in takewhile(lambda d: d.lead.kind == "card", reversed(drafts))
                ]
            elif event.kind == "fight":
                on_top = {event.disk: True, event.other: False}
            elif event.kind == "strike":
                draft.stat = _stat_used(event, on_top, two_sides=len(names.players) == 2)
            if drafts and draft.replaces(drafts[-1]):
                drafts.pop()
            elif drafts and drafts[-1].gathers(event):
                continue
            drafts.append(draft)
            if event.kind not in _ASIDES:
                action = draft if event.kind in _ACTIONS else None
    return [draft.line(names) for draft in drafts]


def _stat_used(strike: EventRecord, on_top: dict[int, bool], *, two_sides: bool) -> str:
    """Whether a strike is an attack or a counter, if that can be told.

    `on_top` has the disks in the engagement whose place is known. With two sides, each has only one.
    """
    for one, other in ((strike.disk, strike.other), (strike.other, strike.disk)):
        if two_sides and one in on_top:
            on_top.setdefault(other, not on_top[one])
    if strike.disk not in on_top or strike.other not in on_top:
        return ""
    return "attack" if on_top[strike.disk] else "counter"


def _detailed(words: str, *details: str) -> str:
    return f"{words}: {'; '.join(filter(None, details))}" if any(details) else words


@dataclass(slots=True)
class _LineDraft:
    """A line in the making: the event that leads it, and those that have joined."""

    lead: EventRecord
    step: int
    rest: list[EventRecord] = field(default_factory=list)
    stat: str = ""
    is_hidden: bool = False

    def replaces(self, last: "_LineDraft") -> bool:
        """Whether the line before says nothing that this one will not."""
        before, event = last.lead, self.lead
        if before.kind == "d6" and event.kind == "initiative-roll":
            self.rest.append(before)
            return True
        if before.kind == "melee" and event.kind == "end-phase":
            return True
        is_action = event.kind in _ACTIONS or event.kind == "pass"
        return before.kind == "activate" and not before.text and is_action and before.disk == event.disk

    def gathers(self, event: EventRecord) -> bool:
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

    def absorbs(self, event: EventRecord, *, is_last: bool) -> bool:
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

    def line(self, names: DisplayNames) -> LogLine:
        lead = self.lead
        style = _STYLES.get(lead.kind, "plain")
        text = capitalised(self._words(names))
        text += "" if style in ("round", "phase") or text.endswith("!") else "."
        disks = dict.fromkeys(d for e in (lead, *self.rest) for d in (e.disk, e.other) if d != NOBODY)
        return LogLine(text, self.step, lead.player, tuple(disks), style)

    def _of(self, kind: EventKind) -> list[EventRecord]:
        return [event for event in self.rest if event.kind == kind]

    def _words(self, names: DisplayNames) -> str:
        lead = self.lead
        if self.is_hidden:
            return f"{names.player(lead.player).does('is')} dealt a secret objective"
        if lead.kind == "strike":
            return f"{sentence(lead, names)} ({self.stat})" if self.stat else sentence(lead, names)
        if lead.kind == "turn-order":
            known = [card for card in self.rest if card.text in names.strategies]
            shown = {card.player: names.strategies[card.text] for card in known}
            if lead.text == "strategy" and lead.player in shown:
                why = why_first(shown[lead.player], shown.values()).removesuffix(".")
                return f"{names.player(lead.player).does('goes')} first: {why}"
        if not self.rest or lead.kind == "turn-order":
            return sentence(lead, names)
        if lead.kind == "initiative-roll":
            rolled = self.rest[0].amount
            unspent = lead.amount - rolled
            total = f", or {lead.amount} with {counted(unspent, 'unspent point')}" if unspent else ""
            return f"{names.player(lead.player).does('rolls')} {rolled} for initiative{total}"
        if lead.kind in ("place", "arrives"):
            disks = join(names.disk(event.disk).name for event in (lead, *self.rest))
            if lead.kind == "arrives":
                return f"{disks} join the reserve"
            return f"{disks} {'deploy' if lead.text == 'deploy' else 'come on from reserve'}"
        if lead.kind == "flip":
            return self._move(names)
        affected = [event.disk for event in self._of("boon")]
        on = f" on {join(names.disk(disk).name for disk in affected)}" if set(affected) - {lead.disk} else ""
        return _detailed(sentence(lead, names) + on, self._faces(names), self._rolls(), self._damage(names))

    def _move(self, names: DisplayNames) -> str:
        lead = self.lead
        flips = lead.amount + sum(event.amount for event in self._of("flip"))
        pinned = [names.disk(event.other).name for event in self._of("engage")]
        words = names.disk(lead.disk).does("flips")
        if not pinned:
            return f"{words} {times(flips)}"
        words += f" {times(flips)}, onto {join(pinned)}" if flips > 1 else f" onto {join(pinned)}"
        blows = []
        for event in self._of("damage"):
            whose = (
                f" on {names.disk(event.disk)}"
                if event.text == "impact"
                else f" from {names.disk(event.other)}"
            )
            blows.append(f"{event.text} {event.amount}{whose if len(pinned) > 1 else ''}")
        return _detailed(words, self._rolls(), ", ".join(blows))

    def _faces(self, names: DisplayNames) -> str:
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
                faces[-1] += f"{'' if faces[-1] == 'scatter' else ' and on'} to {names.disk(event.other)}"
        return ", ".join(faces)

    def _rolls(self) -> str:
        rolled = [str(event.amount) for event in self._of("d6")]
        return f"the d6 shows {join(rolled)}" if rolled else ""

    def _damage(self, names: DisplayNames) -> str:
        taken: Counter[int] = Counter()
        for event in self._of("damage"):
            taken[event.disk] += event.amount
        if list(taken) == [self.lead.other] and self.lead.kind != "ability":
            return f"{taken.total()} damage"
        victims: dict[int, list[str]] = {}
        for disk, amount in taken.items():
            victims.setdefault(amount, []).append(names.disk(disk).name)
        return ", ".join(
            f"{amount} damage {'each ' if len(disks) > 1 else ''}to {join(disks)}"
            for amount, disks in victims.items()
        )
