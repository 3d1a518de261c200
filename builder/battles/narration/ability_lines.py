"""What an ability did, as one line of the log."""

from collections import Counter
from collections.abc import Sequence

from builder.battles.narration.display_names import DisplayNames
from builder.battles.narration.sentences import occasion
from builder.english.effects import predicates
from builder.english.subjects import Referents, Subject
from builder.english.words import join
from builder.model.battle import EventRecord
from builder.model.vocabulary import effects as e
from builder.model.vocabulary.abilities import Ability

# The verb and the rest, for a change to another disk's tokens and for one to the user's own.
_TOKEN_DEEDS = {
    "empower": (("empowers", "{who}"), ("is", "empowered")),
    "heal": (("heals", "{who}"), ("is", "healed")),
    "poison": (("poisons", "{who}"), ("is", "poisoned")),
    "activate": (("puts", "an activation token on {who}"), ("gets", "an activation token")),
    "ready": (("takes", "the activation token off {who}"), ("loses", "{its} activation token")),
    "clear-damage": (("clears", "the damage from {who}"), ("loses", "all {its} damage")),
}
TOLD_TOKENS = tuple(_TOKEN_DEEDS)


def d6_words(events: Sequence[EventRecord]) -> str:
    rolled = [str(event.amount) for event in events if event.kind == "d6"]
    return f" (the {'d6s show' if rolled[1:] else 'd6 shows'} {join(rolled)})" if rolled else ""


def damage_words(events: Sequence[EventRecord], names: DisplayNames) -> str:
    """Such as “3 damage each to Teclis and Tyrion”."""
    taken: Counter[int] = Counter()
    for event in events:
        if event.kind == "damage":
            taken[event.disk] += event.amount
    victims: dict[int, list[int]] = {}
    for disk, amount in taken.items():
        victims.setdefault(amount, []).append(disk)
    return join(
        f"{amount} damage {'each ' if disks[1:] else ''}to {names.disk_list(disks)}"
        for amount, disks in victims.items()
    )


def _aim(ability: Ability) -> tuple[str, str]:
    """The verb and the rest for what an ability sets out to do, where nothing else tells of it."""
    is_own = ability.select.pick == "self"
    match ability.effects[0]:
        case e.Flip():
            return ("gets", "a free flip") if is_own else ("makes", "another disk flip")
        case e.Summon():
            return "calls", "up a fallen disk" if ability.select.among == "casualties" else "on the reserve"
        case e.Fight():
            return "starts", "a fight at once"
        case e.Damage() | e.Token(change="wound"):
            return ("comes", "to harm") if is_own else ("lashes", "out")
        case e.Token(change=change) if change in _TOKEN_DEEDS:
            verb, rest = _TOKEN_DEEDS[change][0]
            who = "{itself}" if is_own else "another disk"
            return "tries", f"to {verb.removesuffix('s')} {rest.format(who=who)}"
    return "tries", "{its} special rule"


class AbilityLine:
    """An `ability` event, and the events that it brought about."""

    def __init__(self, lead: EventRecord, rest: Sequence[EventRecord], names: DisplayNames) -> None:
        self.lead, self.rest, self.names = lead, rest, names
        self.user, self.abilities = names.disk(lead.disk), names.abilities_named(lead.text, lead.disk)

    @property
    def only_moves_tokens(self) -> bool:
        """Whether whatever it does is among the events that join its line."""
        effects = [each for ability in self.abilities for each in ability.effects]
        return bool(effects) and all(
            isinstance(each, e.Token) and each.change in TOLD_TOKENS for each in effects
        )

    def words(self) -> str:
        lead, user = self.lead, self.user
        affected = [event.disk for event in self.rest if event.kind == "boon"]
        others = [disk for disk in affected if disk != lead.disk]
        deeds = [*self._damage_deeds(), *self._token_deeds()]
        if affected == [lead.disk]:
            lasting = self._lasting(Subject(user.name, user.plural))
            deeds += [each if each.startswith("gain") else f"now {each}" for each in lasting]
        gained = self._lasting(
            Subject("", others[1:] != [] or any(self.names.disk(d).plural for d in affected))
        )
        if not self.names.is_own_rule(lead):
            on = f" on {self.names.disk_list(affected)}" if others and not gained else ""
            words = " and ".join(filter(None, (f"{user.does('uses')} {lead.text}{on}", join(deeds))))
        else:
            if keyword := self.names.keyword_behind(lead):
                deeds.insert(0, f"{user.verb('uses')} {keyword}")
            elif not deeds:
                aims = {_aim(ability) for ability in self.abilities}
                deeds = [self._deed(*(aims.pop() if len(aims) == 1 else ("tries", "{its} special rule")))]
            when = occasion(lead, self.names)
            words = f"{when}{', ' if when else ''}{user} {join(deeds)}"
        words += d6_words(self.rest)
        return f"{words}: {self.names.disk_list(affected)} now {join(gained)}" if others and gained else words

    def _deed(self, verb: str, rest: str, who: str = "") -> str:
        return f"{self.user.verb(verb)} {rest.format(who=who, its=self.user.its, itself=self.user.itself)}"

    def _damage_deeds(self) -> list[str]:
        user = self.lead.disk
        dealt = damage_words([event for event in self.rest if event.disk != user], self.names)
        taken = sum(event.amount for event in self.rest if (event.kind, event.disk) == ("damage", user))
        deeds = [f"{self.user.verb('deals')} {dealt}"] if dealt else []
        return [*deeds, self._deed("takes", f"{taken} damage")] if taken else deeds

    def _token_deeds(self) -> list[str]:
        changed: dict[tuple[str, bool], list[int]] = {}
        for event in self.rest:
            if event.kind == "token":
                changed.setdefault((event.text, event.disk == self.lead.disk), []).append(event.disk)
        return [
            self._deed(*_TOKEN_DEEDS[change][is_own], self.names.disk_list(disks))
            for (change, is_own), disks in changed.items()
        ]

    def _lasting(self, who: Subject) -> list[str]:
        """What its lasting effects say of a disk, unless the name could mean more than one set of them."""
        sets = {tuple(each for each in a.effects if isinstance(each, e.Lasting)) for a in self.abilities} - {
            ()
        }
        return predicates(sets.pop(), who, Referents(self.names.catalogue)) if len(sets) == 1 else []
