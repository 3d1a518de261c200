"""One engagement in words: each step's blows and what they did, and the blows that were never struck."""

from collections import Counter
from collections.abc import Iterator

from builder.battles.narration.ability_lines import AbilityLine
from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.sentences import sentence
from builder.battles.narration.stat_breakdown import StatCause, stat_causes
from builder.battles.recording import event_record
from builder.battles.rulings.lines import RuledFight, RulingLine, RulingStep
from builder.engine.analysis.melee_trace import MeleeMoment, TracedFight
from builder.engine.core.pieces import FIELD, GameDisk
from builder.engine.events import Event
from builder.engine.rules.damage import is_immune, is_resistant
from builder.engine.rules.melee.swift_and_slow import STEPS, strike_step
from builder.engine.rules.stats import is_afraid, melee_strength, profile_of
from builder.engine.specs import disk_flags
from builder.engine.state import GameState
from builder.english.words import capitalised, join

_STEP_TITLES = ("Swift step", "Normal step", "Slow step")
# A step's own lines tell of these.
_OF_BLOWS = ("strike", "blocked", "damage", "wound", "casualty")
_ENDINGS = {"casualty": "destroyed", "wound": "a wound", "saved": "enough to be destroyed"}


def _stat(attacking: bool) -> str:
    return "attack" if attacking else "counter"


def _explained(state: GameState, disk: GameDisk, stat: str) -> str:
    """How a stat differs from the printed one, in brackets, or nothing."""
    causes = [cause.text for cause in stat_causes(state, disk, stat)]
    return f" (printed {getattr(disk.spec.model, stat)}, {', '.join(causes)})" if causes else ""


def _terms(causes: list[StatCause]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(cause.term for cause in causes if cause.term))


def _step_of(state: GameState, disk: GameDisk, attacking: bool) -> int:
    return strike_step(profile_of(state, disk), attacking, state.rules.fear_slows and is_afraid(state, disk))


def _timing_terms(state: GameState, disk: GameDisk, attacking: bool) -> tuple[str, ...]:
    """The rules that bear on when a disk strikes."""
    flags, stat = profile_of(state, disk).flags, _stat(attacking)
    found = {
        f"swift-{stat}": flags & (disk_flags.SWIFT_ATTACK if attacking else disk_flags.SWIFT_COUNTER),
        f"slow-{stat}": flags & (disk_flags.SLOW_ATTACK if attacking else disk_flags.SLOW_COUNTER),
        "fear": state.rules.fear_slows and is_afraid(state, disk),
    }
    return tuple(term for term, holds in found.items() if holds)


def _short_of_wound(state: GameState, disk: GameDisk) -> int:
    """The damage that would wound a disk now."""
    return max(1, profile_of(state, disk).toughness + state.rules.wound_margin - disk.damage)


class FightRuling:
    """Puts a traced fight into words."""

    def __init__(self, fight: TracedFight, names: DisplayNames) -> None:
        self.fight, self.engagement, self.names = fight, fight.engagement, names

    def ruled(self, title: str) -> RuledFight:
        lines: dict[int, list[RulingLine]] = {}
        step = 0
        for moment in self.fight.moments:
            step = max(step, moment.step)
            lines.setdefault(step, []).extend(self._moment_lines(moment))
        steps = [RulingStep(_STEP_TITLES[number], tuple(told)) for number, told in lines.items() if told]
        if lost := tuple(self._lost_blows()):
            steps.append(RulingStep("Blows that were not struck", lost))
        sides = (
            self.names.disk_list(side) for side in (self.engagement.attackers, self.engagement.defenders)
        )
        return RuledFight(f"{title}: {' on top of '.join(sides)}", tuple(steps))

    def _attacks(self, disk: int) -> bool:
        return disk in self.engagement.attackers

    def _moment_lines(self, moment: MeleeMoment) -> Iterator[RulingLine]:
        strikes = [event for event in moment.events if event.kind == "strike"]
        for striker in dict.fromkeys(strike.disk for strike in strikes):
            yield self._blow(moment, [strike for strike in strikes if strike.disk == striker])
        for target in dict.fromkeys(strike.other for strike in strikes):
            yield self._result(moment, [strike for strike in strikes if strike.other == target])
        for event in moment.events:
            if event.kind == "fight" or (strikes and event.kind in _OF_BLOWS):
                continue
            if not self._finds_no_token(event, moment):
                terms = ("poison",) if (event.kind, event.text) == ("token", "poison") else ()
                yield RulingLine(f"{capitalised(sentence(event_record(event), self.names))}.", terms)

    def _finds_no_token(self, event: Event, moment: MeleeMoment) -> bool:
        """Whether it is a rule about tokens that had none to change."""
        return (
            event.kind == "ability"
            and all(each.kind != "token" for each in moment.events)
            and AbilityLine(event_record(event), (), self.names).only_moves_tokens
        )

    def _blow(self, moment: MeleeMoment, strikes: list[Event]) -> RulingLine:
        state, first = moment.before, strikes[0]
        disk, attacking = state.disks[first.disk], self._attacks(first.disk)
        targets, each = [strike.other for strike in strikes], " each" if strikes[1:] else ""
        who = self.names.disk(disk.id).does("attacks" if attacking else "counters")
        why = _explained(state, disk, _stat(attacking))
        text = f"{who} {self.names.disk_list(targets)} for {first.amount}{each}{why}."
        frenzy = ("frenzy",) if strikes[1:] else ()
        terms = (*_timing_terms(state, disk, attacking), *_terms(stat_causes(state, disk, _stat(attacking))))
        wounded = [target for target in targets if self._is_wounded(moment, target)]
        return RulingLine(text, tuple(dict.fromkeys(terms + frenzy)), frenzy if wounded[1:] else ())

    @staticmethod
    def _is_wounded(moment: MeleeMoment, disk: int) -> bool:
        return any(e.disk == disk and e.kind in ("wound", "saved", "casualty") for e in moment.events)

    def _result(self, moment: MeleeMoment, strikes: list[Event]) -> RulingLine:
        state, disk = moment.before, moment.before.disks[strikes[0].other]
        own = [event for event in moment.events if event.disk == disk.id]
        taken, kinds = sum(e.amount for e in own if e.kind == "damage"), {event.kind for event in own}
        spared = self._spared(state, own)
        text = f"{self.names.disk(disk.id).does('takes')} {taken or 'no'} damage"
        text += f" ({', '.join(cause.text for cause in spared)})" if spared else ""
        text += f", making {disk.damage + taken}" if disk.damage and taken else ""
        text += (
            f", against toughness {profile_of(state, disk).toughness}{_explained(state, disk, 'toughness')}"
        )
        ending = next((word for kind, word in _ENDINGS.items() if kind in kinds), "no wound")
        # Each is what a rule added towards a wound.
        toughness = [c._replace(amount=-c.amount) for c in stat_causes(state, disk, "toughness")]
        sway: Counter[str] = Counter()
        for strike in strikes:
            for cause in stat_causes(state, state.disks[strike.disk], _stat(self._attacks(strike.disk))):
                sway[cause.term] += cause.amount
        for cause in spared + toughness:
            sway[cause.term] += cause.amount
        margin = taken - _short_of_wound(state, disk)
        decisive = tuple(term for term, by in sway.items() if term and (margin >= 0) != (margin - by >= 0))
        stamina = ("stamina",) if "wound" in kinds else ()
        terms = tuple(dict.fromkeys((*_terms(spared + toughness), *decisive, *stamina)))
        return RulingLine(f"{text}: {ending}.", terms, decisive)

    @staticmethod
    def _spared(state: GameState, events: list[Event]) -> list[StatCause]:
        amounts: Counter[str] = Counter()
        for event in events:
            if event.kind == "blocked":
                amounts[event.text] += event.amount
        words = {"immune": "ignored", "resistant": "resisted"}
        return [
            StatCause(f"{amount} {words[cause]}", -amount, f"{cause}-{state.rules.melee_damage}")
            if cause in words
            else StatCause(f"{amount} warded off", -amount)
            for cause, amount in amounts.items()
        ]

    # Lost blows

    def _lost_blows(self) -> Iterator[RulingLine]:
        struck = {e.disk for moment in self.fight.moments for e in moment.events if e.kind == "strike"}
        for number in (*self.engagement.attackers, *self.engagement.defenders):
            if number not in struck:
                yield self._lost_blow(number)

    def _opponents(self, disk: int) -> list[int]:
        return [upper + lower - disk for upper, lower in self.engagement.pins if disk in (upper, lower)]

    def _fall_of(self, disk: int) -> MeleeMoment | None:
        moments = self.fight.moments
        return next(
            (m for m in moments if any((e.kind, e.disk) == ("casualty", disk) for e in m.events)), None
        )

    def _lost_blow(self, number: int) -> RulingLine:
        start, noun, attacking = self.fight.before, self.names.disk(number), self._attacks(number)
        never = f"{noun} never {'attacked' if attacking else 'countered'}"
        enemies, it = self._opponents(number), noun.it
        standing = [enemy for enemy in enemies if start.disks[enemy].place == FIELD]
        if start.disks[number].place != FIELD:
            terms = ("embattled",) if attacking else ()
            enough = self._enough(start, standing, melee_strength(start, start.disks[number], attacking))
            text = f"{never}: {it} had fallen in an earlier fight.{enough}"
            return RulingLine(text, terms, terms if enough else ())
        if not standing:
            return RulingLine(f"{never}: {self.names.disk_list(enemies)} had fallen in an earlier fight.")
        fall = self._fall_of(number)
        state = fall.before if fall else start
        disk, stat = state.disks[number], _stat(attacking)
        if (strength := melee_strength(state, disk, attacking)) <= 0:
            why = "" if getattr(disk.spec.model, stat) is None else _explained(state, disk, stat)
            return RulingLine(f"{noun.does('has')} no {stat}{why}.", _terms(stat_causes(state, disk, stat)))
        own_step, timing = STEPS[_step_of(state, disk, attacking)], _timing_terms(state, disk, attacking)
        if fall is None:
            fallen = [enemy for enemy in standing if self._fall_of(enemy)]
            gone = f"{self.names.disk_list(fallen)} fell" if fallen else f"{it} had no enemy left"
            return RulingLine(f"{never}: {gone} before the {own_step} step.", timing)
        killers = [e.disk for e in fall.events if e.kind == "strike" and e.other == number]
        timing += tuple(t for k in killers for t in _timing_terms(state, state.disks[k], not attacking))
        timing = tuple(dict.fromkeys(timing))
        enough = self._enough(state, standing, strength)
        text = f"{never}: {it} fell before the {own_step} step.{enough}"
        return RulingLine(text, timing, timing if enough else ())

    def _enough(self, state: GameState, enemies: list[int], strength: int) -> str:
        """A sentence on whom a lost blow would have wounded, if anyone."""
        spared = [self.names.disk(each).name for each in enemies if self._would_wound(state, each, strength)]
        return f" A blow of {strength} would have wounded {join(spared, 'or')}." if spared else ""

    @staticmethod
    def _would_wound(state: GameState, target: int, strength: int) -> bool:
        """Never for a disk with a ward, whose roll is not known."""
        disk, kind = state.disks[target], state.rules.melee_damage
        profile = profile_of(state, disk)
        if (
            disk.place != FIELD
            or is_immune(profile, kind)
            or any(m.flag == disk_flags.WARD for m in profile.details)
        ):
            return False
        resisted = state.rules.resistance if is_resistant(profile, kind) else 0
        return strength - resisted >= _short_of_wound(state, disk)
