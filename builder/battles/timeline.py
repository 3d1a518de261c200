"""A battle to look through, whether it is being played or can only be watched."""

from builder.battles.battle_pack import catalogue_of
from builder.battles.frames import Frame, frames_of
from builder.battles.narration.display_names import DisplayNames
from builder.battles.rematch import with_readings_notice
from builder.battles.session import Diverged, Session
from builder.engine.game import Game
from builder.model.battle import Battle, Contestant, StepRecord
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard


class BattleTimeline:
    """The steps and frames of a battle, whether it is being played or can only be watched.

    A record that no longer plays as it did has no `session`, and `fault` says why. Call `refresh` after
    changing the session.
    """

    def __init__(self, source: Session | Battle, current: Catalogue | None = None) -> None:
        self.fault = ""
        self.session: Session | None = None
        self._record: Battle | None = None
        self._frames: list[Frame] = []
        self._earlier: tuple[StepRecord, Game] | None = None
        if isinstance(source, Session):
            self.session = source
        else:
            self._record = source
            try:
                self.session = Session.resume(source, None, current)
            except Diverged as error:
                self.fault, self._frames = str(error), frames_of(source.steps)
        self._read_seats()

    def follow(self, session: Session) -> None:
        self.session, self._record = session, None
        self._read_seats()

    def _read_seats(self) -> None:
        session = self.session
        self.catalogue = session.catalogue if session else catalogue_of(self.record)
        self.scenario = session.matchup.scenario if session else self.record.scenario
        self.armies = session.matchup.armies if session else self.record.armies
        self.is_sandbox = session.sandbox if session else self.record.sandbox
        self.names = session.names if session else DisplayNames.of_battle(self.record)
        self._named = (len(self.names.disks), self.contestants, self.is_over)

    def refresh(self) -> None:
        assert self.session is not None
        self._record = None
        named = (len(self.frames[-1].disks), self.contestants, self.is_over)
        if named != self._named or (self.session.steps[-1].action and self.session.steps[-1].action.name):
            self._named, self.names = named, self.session.names

    @property
    def record(self) -> Battle:
        if self._record is None:
            assert self.session is not None
            self._record = self.session.record()
        return self._record

    @property
    def steps(self) -> list[StepRecord] | tuple[StepRecord, ...]:
        return self.session.steps if self.session else self.record.steps

    @property
    def frames(self) -> list[Frame]:
        return self.session.frames if self.session else self._frames

    @property
    def last(self) -> int:
        return len(self.steps) - 1

    @property
    def contestants(self) -> tuple[Contestant, ...]:
        return self.session.contestants if self.session else self.record.contestants

    @property
    def notices(self) -> tuple[str, ...]:
        saved = self.session.notices if self.session else self.record.notices
        return with_readings_notice(self.catalogue, saved)

    @property
    def people(self) -> list[int]:
        return [seat for seat, who in enumerate(self.contestants) if not who.bot]

    @property
    def is_over(self) -> bool:
        return self.frames[-1].clock.phase == "over"

    def are_allies(self, seat: int, other: int) -> bool:
        """Whether two seats are the same, or of one team. Nobody has no allies."""
        if min(seat, other) < 0:
            return False
        team = self.scenario.seats[seat].team
        return seat == other or (team is not None and team == self.scenario.seats[other].team)

    def game_at(self, step: int) -> Game | None:
        """The game after a step, only to be read. None if the record no longer plays."""
        if self.session is None or step == self.last:
            return self.session.game if self.session else None
        if self._earlier is None or self._earlier[0] is not self.steps[step]:
            self._earlier = (self.steps[step], self.session.game_at(step))
        return self._earlier[1]

    def card_named(self, seat: int, name: str) -> CommandCard | None:
        """The seat's own before any other of that name, as the sandbox deals cards that no army has."""
        cards = self.catalogue.command_cards
        own = [cards[card] for card in self.armies[seat].command_cards if card in cards]
        return next((card for card in (*own, *cards.values()) if card.name == name), None)
