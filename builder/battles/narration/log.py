"""A battle's log: its events in plain words, joined where a person would join them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from itertools import takewhile
from typing import Literal, NamedTuple

from builder.battles.narration.ability_lines import TOLD_TOKENS, AbilityLine
from builder.battles.narration.attack_lines import SPARED, attack_words, move_words, strike_words
from builder.battles.narration.deaths import cause_of_death
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.prompts import why_first
from builder.battles.narration.sentences import occasion, sentence
from builder.engine.core.pieces import NOBODY
from builder.english.words import capitalised, counted, join, with_full_stop
from builder.model.battle import EventRecord, StepRecord
from builder.model.battle_kinds import EventKind

Style = Literal["round", "phase", "turn", "plain", "loss", "result", "story"]

_STYLES: dict[EventKind, Style] = {
    "round": "round",
    "melee": "phase",
    "end-phase": "phase",
    "turn": "turn",
    "event": "story",
    "story": "story",
    "wound": "loss",
    "casualty": "loss",
    "out": "result",
    "over": "result",
}
_COMINGS = {"deploy": "deploy", "appear": "appear", "reveal": "come out of hiding"}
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
        for place, event in enumerate(step.events):
            if event.secret and viewer is not None and viewer != event.player:
                if event.kind == "objective":
                    drafts.append(_LineDraft(event._replace(text=""), number, is_hidden=True))
                elif event.kind == "place" and not (drafts and drafts[-1].hides_deployment(event.player)):
                    drafts.append(_LineDraft(EventRecord("place", event.player), number, is_hidden=True))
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
            elif event.kind == "casualty" and not event.text:
                draft.cause = cause_of_death(step.events, place, names)
            elif event.kind == "strike":
                draft.stat = _stat_used(event, on_top, two_sides=len(names.players) == 2)
            if drafts and drafts[-1].harms_own_disk(event, names):
                draft.when = occasion(drafts.pop().lead, names)
            elif drafts and draft.replaces(drafts[-1]):
                drafts.pop()
            elif drafts and drafts[-1].gathers(event):
                continue
            drafts.append(draft)
            if event.kind not in _ASIDES:
                action = draft if event.kind in _ACTIONS else None
    return [draft.line(names) for draft in drafts if not draft.is_idle(names)]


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


@dataclass(slots=True)
class _LineDraft:
    """A line in the making: the event that leads it, and those that have joined."""

    lead: EventRecord
    step: int
    rest: list[EventRecord] = field(default_factory=list)
    stat: str = ""
    cause: str = ""
    when: str = ""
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

    def _is_bare_rule(self, names: DisplayNames) -> bool:
        return self.lead.kind == "ability" and not self.rest and names.is_own_rule(self.lead)

    def harms_own_disk(self, event: EventRecord, names: DisplayNames) -> bool:
        """Whether all that this disk's rule did is this wound to itself."""
        return (
            event.kind in ("wound", "casualty") and event.disk == self.lead.disk and self._is_bare_rule(names)
        )

    def is_idle(self, names: DisplayNames) -> bool:
        """Whether this is a disk's rule about tokens that found none to change."""
        return self._is_bare_rule(names) and AbilityLine(self.lead, self.rest, names).only_moves_tokens

    def hides_deployment(self, player: int) -> bool:
        return self.is_hidden and (self.lead.kind, self.lead.player) == ("place", player)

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
        is_spared = kind == "blocked" and event.disk == lead.other and event.text in SPARED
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
            fits = fits or is_spared or (is_own_damage and event.text == "shot")
        elif lead.kind == "strike":
            fits = is_last and event.disk == lead.other and (is_own_damage or kind == "blocked")
        else:
            fits = (is_own_damage or kind in ("d6", "boon")) and event.text == (lead.text or "magic")
            fits = fits or (is_spared and lead.kind == "magic")
            if lead.kind == "ability" and kind == "token":
                fits = event.other == lead.disk and event.text in TOLD_TOKENS
        if fits:
            self.rest.append(event)
        return fits

    def line(self, names: DisplayNames) -> LogLine:
        lead = self.lead
        style = _STYLES.get(lead.kind, "plain")
        text = capitalised(self._words(names))
        if style not in ("round", "phase") and lead.kind != "story":
            text = with_full_stop(text)
        disks = dict.fromkeys(d for e in (lead, *self.rest) for d in (e.disk, e.other) if d != NOBODY)
        return LogLine(text, self.step, lead.player, tuple(disks), style)

    def _words(self, names: DisplayNames) -> str:
        lead = self.lead
        if self.hides_deployment(lead.player):
            return f"{names.player(lead.player).does('deploys')} in secret"
        if self.is_hidden:
            return f"{names.player(lead.player).does('is')} dealt a secret objective"
        if self.cause:
            return f"{names.disk(lead.disk).does('is')} destroyed {self.cause}"
        if self.when:
            return f"{self.when}, {sentence(lead, names)}"
        if lead.kind == "strike":
            return strike_words(lead, self.rest, self.stat, names)
        if lead.kind == "ability":
            return AbilityLine(lead, self.rest, names).words()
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
            return f"{disks} {_COMINGS.get(lead.text, 'come on from reserve')}"
        if lead.kind == "flip":
            return move_words(lead, self.rest, names)
        return attack_words(lead, self.rest, names)
