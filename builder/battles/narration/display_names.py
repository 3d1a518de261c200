"""What the players and disks of a battle are called, so that no two are called the same."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from builder.battles.battle_pack import catalogue_of
from builder.battles.narration.deciders import Decider, decider_of_game, decider_of_record, deciding_event
from builder.engine.state import GameState
from builder.english.words import head_words, join, plural_verb, sounds_plural
from builder.model.army import Army
from builder.model.battle import Battle, Contestant, EventRecord, StepRecord
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, DeploymentCard, Disk
from builder.model.scenario import Scenario
from builder.model.vocabulary.abilities import Ability
from builder.model.vocabulary.terms import Strategy


class DisplayName(NamedTuple):
    """A name, and whether it takes a plural verb. A hero is “they”, since no disk says “he” or “she”."""

    name: str
    plural: bool = False
    is_hero: bool = False

    def __str__(self) -> str:
        return self.name

    def does(self, verb: str) -> str:
        """The name with a verb, which is given in the singular: “Orc Boyz flip”, “Teclis flips”."""
        return f"{self.name} {self.verb(verb)}"

    def verb(self, singular: str) -> str:
        return plural_verb(singular) if self.plural else singular

    @property
    def it(self) -> str:
        return "they" if self.plural or self.is_hero else "it"

    @property
    def its(self) -> str:
        return "their" if self.plural or self.is_hero else "its"

    @property
    def itself(self) -> str:
        return "themselves" if self.plural or self.is_hero else "itself"


class DisplayNames:
    """The names of a battle's players and disks, by number.

    Twins are numbered, and get their edge if two seats have them. `decider` is the objective that ended
    the battle, if one is known to have, and `deciding_event` the name of the event that did.
    """

    def __init__(
        self,
        scenario: Scenario,
        armies: Sequence[Army],
        contestants: Sequence[Contestant],
        disks: Sequence[Disk],
        owners: Sequence[int],
        catalogue: Catalogue,
        own_names: Sequence[str] = (),
        decider: Decider | None = None,
        deciding_event: str = "",
    ) -> None:
        self.scenario, self.decider, self.deciding_event = scenario, decider, deciding_event
        self.catalogue, self._models = catalogue, disks
        cards = catalogue.command_cards.values()
        self.strategies: dict[str, Strategy] = {card.name: card.strategy for card in cards}
        edges = [seat.edge for seat in scenario.seats]
        places = edges if len(set(edges)) == len(edges) else [f"seat {n + 1}" for n in range(len(edges))]
        players = [
            _player(number, who.name, army.name or seat.name)
            for number, (who, army, seat) in enumerate(zip(contestants, armies, scenario.seats, strict=True))
        ]
        self.players = [
            DisplayName(f"{noun} ({place})", noun.plural) if players.count(noun) > 1 else noun
            for noun, place in zip(players, places, strict=True)
        ]
        given = own_names or [""] * len(disks)
        keys = [(name or disk.name, owner) for disk, name, owner in zip(disks, given, owners, strict=True)]
        copies = Counter(keys)
        holders = Counter(name for name, _ in copies)
        seen: Counter[tuple[str, int]] = Counter()
        self.disks: list[DisplayName] = []
        for disk, key in zip(disks, keys, strict=True):
            name, owner = key
            seen[key] += 1
            number = f" {seen[key]}" if copies[key] > 1 else ""
            place = f" ({places[owner] if owner >= 0 else 'neutral'})" if holders[name] > 1 else ""
            words = head_words(name) if name == disk.name else head_words(name)[-1:]
            is_plural = not disk.is_hero and sounds_plural(words)
            self.disks.append(DisplayName(name + number + place, is_plural, disk.is_hero))

    @classmethod
    def of_battle(cls, battle: Battle) -> "DisplayNames":
        models = {disk.id: disk for disk in battle.pack.disks}
        rows = {row.number: row for step in battle.steps for row in step.disks}
        disks = [rows[number] for number in range(len(rows))]
        owners = [disk.owner for disk in disks]
        faces = [models[disk.id] for disk in disks]
        return cls(
            battle.scenario,
            battle.armies,
            battle.contestants,
            faces,
            owners,
            catalogue_of(battle),
            [disk.name for disk in disks],
            decider_of_record(battle),
            deciding_event(battle.steps),
        )

    @classmethod
    def of_state(
        cls, state: GameState, contestants: Sequence[Contestant] = (), steps: Sequence[StepRecord] = ()
    ) -> "DisplayNames":
        return cls(
            state.matchup.scenario,
            state.matchup.armies,
            contestants or [Contestant()] * len(state.players),
            [disk.spec.model for disk in state.disks],
            [disk.owner for disk in state.disks],
            state.matchup.components.catalogue,
            [disk.spec.own_name for disk in state.disks],
            decider_of_game(state),
            deciding_event(steps),
        )

    def is_own_rule(self, event: EventRecord) -> bool:
        """Whether the ability that an event names is printed on the event's own disk."""
        return event.disk >= 0 and self._models[event.disk].name == event.text

    def keyword_behind(self, event: EventRecord) -> str:
        """The new keyword whose ability an event names, if it can be no other of its disk's."""
        if not self.is_own_rule(event):
            return ""
        model = self._models[event.disk]
        sources = [
            ("", model.abilities),
            *((each.keyword.name, each.abilities) for each in model.new_keywords),
        ]
        acting = {name for name, abilities in sources if any(each.when != "always" for each in abilities)}
        return acting.pop() if len(acting) == 1 else ""

    def abilities_named(self, name: str, user: int) -> list[Ability]:
        """Those that an event may mean by this name, which is their disk's or card's."""
        catalogue = self.catalogue
        if user >= 0 and self._models[user].name == name:
            found = list(self._models[user].played_abilities)
        else:
            cards: tuple[CommandCard | DeploymentCard, ...] = (
                *catalogue.command_cards.values(),
                *catalogue.deployment_cards.values(),
            )
            found = [ability for card in cards if card.name == name for ability in card.abilities]
        return [ability for ability in found if ability.when != "always"]

    def player(self, number: int) -> DisplayName:
        return self.players[number] if number >= 0 else DisplayName("Nobody")

    def disk_list(self, disks: Iterable[int]) -> str:
        return join(self.disk(number).name for number in disks)

    def disk(self, number: int) -> DisplayName:
        return self.disks[number] if number >= 0 else DisplayName("a disk")


def _player(number: int, person: str, army: str) -> DisplayName:
    if person:
        return DisplayName(person, person.lower() == "you")
    return (
        DisplayName(army, sounds_plural(head_words(army)[-1:]))
        if army
        else DisplayName(f"Player {number + 1}")
    )
