"""Going through an army's statements in order, and putting each name in its regiment or among the cards."""

from collections.abc import Sequence

from builder.formats.errors import Unreadable
from builder.formats.limits import refuse_over
from builder.formats.lists.interpretation.counts import count_of
from builder.formats.lists.interpretation.draft import Draft, DraftEntry, DraftRegiment
from builder.formats.lists.interpretation.identify import Identifier
from builder.formats.lists.interpretation.recorder import Recorder
from builder.formats.lists.names import Candidate, Role, fold
from builder.formats.lists.reading import AnswerOption
from builder.formats.lists.syntax.labels import CARD_ROLES, DISK_ROLES, REGIMENT_LABELS
from builder.formats.lists.syntax.statements import Mention, Statement
from builder.model.army import MOST_REGIMENTS, MOST_UNITS

_Step = tuple[Statement, Mention | None]


def place_names(statements: Sequence[Statement], identifier: Identifier, recorder: Recorder) -> Draft:
    """Each hero starts a regiment, and the units after it join that. Raises `Unreadable`."""
    placer = _Placer(Draft(statements), identifier, recorder)
    for statement, mention in _in_reading_order(statements):
        if mention:
            placer.read_name(statement, mention)
        else:
            placer.read_label(statement)
    return placer.draft


def _in_reading_order(statements: Sequence[Statement]) -> list[_Step]:
    """Each label and name, with a hero moved in front of the units that it is written after."""
    steps: list[_Step] = []
    for statement in statements:
        mentions = statement.mentions if statement.kind == "list" else []
        steps.append((statement, None))
        steps += [(statement, mention) for mention in sorted(mentions, key=lambda m: not m.is_owner)]
    disks = {place: m.role for place, (_, m) in enumerate(steps) if m and m.role in DISK_ROLES}
    pattern = "".join("h" if role == "hero" else "u" for role in disks.values())
    is_headed = any(statement.label in REGIMENT_LABELS or statement.regiment for statement in statements)
    if pattern.startswith("u") and pattern.endswith("h") and "hh" not in pattern and not is_headed:
        start = min(disks)
        for place in (place for place, role in disks.items() if role == "hero"):
            steps.insert(start, steps.pop(place))
            start = place + 1
    return steps


class _Placer:
    """Knows the regiment that is being filled, and the roles that the last heading leads one to expect."""

    def __init__(self, draft: Draft, identifier: Identifier, recorder: Recorder) -> None:
        self.draft, self._identifier, self._recorder = draft, identifier, recorder
        self._by_heading: dict[str, DraftRegiment] = {}
        self._current: DraftRegiment | None = None
        self._expected: tuple[Role, ...] = DISK_ROLES

    def _enter(self, regiment: DraftRegiment) -> DraftRegiment:
        self._current, self._expected = regiment, DISK_ROLES
        return regiment

    def _open(self, key: str, *, is_headed: bool = False, is_reserve: bool = False) -> DraftRegiment:
        self.draft.regiments.append(DraftRegiment(key, is_headed, is_reserve))
        refuse_over(len(self.draft.regiments), MOST_REGIMENTS + 1, "regiments, with the reserve")
        return self._enter(self.draft.regiments[-1])

    def read_label(self, statement: Statement) -> None:
        is_listed = statement.kind == "list"
        label = statement.label if is_listed else None
        is_empty_reserve = label == "reserve" and statement.value not in ("", "no hero")
        if label in REGIMENT_LABELS and not is_empty_reserve:
            self._open_under_heading(statement)
        elif statement.is_reserve and not (is_listed and statement.mentions):
            self._open(statement.key, is_reserve=True)
        elif label in CARD_ROLES:
            self._expected = CARD_ROLES[label]
        elif label == "disks" and fold(statement.heading) != "selections":
            self._expected = DISK_ROLES
        if is_listed and (tag := statement.regiment) and statement.named(*DISK_ROLES):
            self._by_heading[tag] = self._enter(
                self._by_heading.get(tag) or self._open(statement.key, is_headed=True)
            )
        self.draft.regiment_at[statement] = self._current

    def _open_under_heading(self, statement: Statement) -> None:
        """A heading that is repeated on each of a regiment's lines opens it only once."""
        heading = fold(statement.heading)
        known = self._by_heading.get(heading)
        is_second_leader = bool(known and known.hero and statement.named("hero"))
        is_unfilled = bool(known and not known.size and heading[-1:].isdecimal())
        if known and (statement.mentions or is_unfilled) and not is_second_leader:
            self._enter(known)
            return
        is_reserve = statement.label == "reserve" or statement.is_reserve
        regiment = self._by_heading[heading] = self._open(
            statement.key, is_headed=True, is_reserve=is_reserve
        )
        regiment.is_leaderless = statement.value == "no hero"

    def read_name(self, statement: Statement, mention: Mention) -> None:
        candidate = self._identify(statement, mention)
        if candidate is None:
            if self._current and mention.role != "hero":
                self._current.size += 1
            return
        entry = DraftEntry(statement, mention, candidate, self._count(statement, mention, candidate))
        self.draft.entries.append(entry)
        if not entry.count:
            return
        if candidate.role == "hero":
            self._place_hero(entry)
        elif candidate.role == "unit":
            entry.regiment = self._current or self._open(mention.key)
            entry.regiment.size += 1
            if statement.regiment == "" or (statement.in_reserve and not entry.regiment.is_reserve):
                entry.doubt_leader()
        elif self._expected == DISK_ROLES:
            entry.regiment = self._current

    def _identify(self, statement: Statement, mention: Mention) -> Candidate | None:
        expected = self._expected
        if mention.id and not self._recorder.choice(mention, "name"):
            # An id in braces goes exactly where it stands, known or not.
            leads = statement.label in REGIMENT_LABELS and mention is statement.mentions[0]
            return self._identifier.with_id(
                "unit" if expected[0] == "hero" and not leads else expected[0], mention.id
            )
        regiments = [self._current, *self._current.companions] if self._current else []
        is_by_a_card = any(entry.candidate.role == "command" for entry in self.draft.entries[-1:])
        is_by_a_card |= any(other.is_firm for other in statement.named("command"))
        if expected == DISK_ROLES and is_by_a_card:
            expected = (*DISK_ROLES, "command")
        return self._identifier.identify(
            statement, mention, expected, {r.hero.race for r in regiments if r.hero}
        )

    def _count(self, statement: Statement, mention: Mention, candidate: Candidate) -> int:
        count, answer = count_of(mention, candidate), self._recorder.choice(mention, "count")
        if count.doubt:
            options = [AnswerOption(str(n), f"{n} × {candidate.name}" if n else "None") for n in count.values]
            self._recorder.ask(statement, count.doubt, options, mention=mention, aspect="count")
        elif count.note and answer is None:
            self._recorder.note(statement, count.note)
        value = int(answer) if answer and answer.isdecimal() else 1 if count.doubt else count.values[0]
        if value > MOST_UNITS:
            line = statement.line.number
            raise Unreadable(f"Line {line} asks for more than {MOST_UNITS} of {candidate.name}.")
        return value

    def _place_hero(self, entry: DraftEntry) -> None:
        hero, previous = entry.candidate, self._current
        heroes = entry.statement.named("hero")
        earlier = next((regiment for regiment in self.draft.regiments if regiment.hero == hero), None)
        # A reserve of loose units is not led by whichever hero comes next.
        is_free = previous is not None and not previous.hero and not (previous.is_reserve and previous.size)
        if previous and is_free and (previous.is_headed or not earlier):
            regiment = previous
            if earlier and not (earlier.size or earlier.is_headed):
                self.draft.merge(earlier, previous)
        elif earlier and (
            entry.mention.is_owner or not earlier.size or self._is_on_each_line(entry, earlier)
        ):
            regiment, entry.is_repeat, earlier.companions = earlier, True, []
        else:
            regiment = self._open(entry.mention.key)
            if previous and not previous.size and (not previous.is_headed or len(heroes) > 1):
                regiment.companions = [*previous.companions, previous]
        entry.regiment, regiment.hero = self._enter(regiment), hero
        if entry.statement.is_reserve and entry.mention not in heroes[:-1]:
            regiment.is_reserve = True
        for _ in range(entry.count - 1):
            self._open(entry.mention.key, is_headed=True).hero = hero

    def _is_on_each_line(self, hero: DraftEntry, regiment: DraftRegiment) -> bool:
        """For "Karl Franz, Steam Tank" and then "Karl Franz, Huntsmen"."""
        lines = {entry.statement for entry in self.draft.entries if entry.regiment is regiment}
        return all(
            len(line.named("hero")) == len(line.named("unit")) == 1 for line in (*lines, hero.statement)
        )
