"""Keeping an army's seat while its scenario is edited, and from one opening of its file to the next."""

from collections.abc import Mapping
from pathlib import Path

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.workspaces.army.model import ArmyModel
from builder.app.workspaces.army.seat import ScenarioSeat
from builder.library.documents.summary import saved_seat
from builder.model.scenario import Scenario
from builder.model.settings import MOST_SAVED_SEATS, SavedSeat


class SeatMemory:
    """Remembers which seat each saved army is built for.

    That goes in the settings and not in the army's file, so a list that is sent claims no extra points.
    """

    def __init__(self, model: ArmyModel, scenarios: DocumentChooser[Scenario]) -> None:
        self._model, self._scenarios = model, scenarios
        self._path: Path | None = None
        model.seat_chosen.connect(self._save)

    def follow_moves(self, moves: Mapping[Path, Path]) -> None:
        """The scenario's file may have been renamed or moved."""
        if (seat := self._model.seat) and seat.path and seat.path in moves:
            self._model.set_seat(ScenarioSeat(seat.scenario, seat.number, seat.source, moves[seat.path]))

    def follow_path(self) -> None:
        """Call this when the army has been opened from a file, or saved to one."""
        model, is_first = self._model, self._path is None
        if model.path == self._path:
            return
        self._path = model.path
        if is_first and model.seat is None and not model.history.count():
            self._restore()
        else:
            self._save()

    def follow_open_scenario(self) -> None:
        """Takes up any changes that have been made to the scenario in its own tab."""
        if (seat := self._model.seat) is None:
            return
        for choice in self._scenarios.tabs():
            path = choice.tab.path if choice.tab else None
            if choice.key == seat.source or (path is not None and path == seat.path):
                is_there = seat.number < len(choice.document.seats)
                self._model.set_seat(
                    ScenarioSeat(choice.document, seat.number, choice.key, path) if is_there else None
                )
                if not is_there:
                    self._model.announce(f"“{choice.document.name}” no longer has this army's seat.")
                self._save()
                return

    def _restore(self) -> None:
        session = self._model.session
        saved = session.settings.army_seats.get(str(self._path))
        if saved is None:
            return
        path = Path(saved.scenario)
        if seat := saved_seat(saved, session.catalogue):
            self._model.set_seat(ScenarioSeat(*seat, path=path))
            return
        self._model.announce(f"This army was built for a seat of {path}, which can no longer be found.")

    def _save(self) -> None:
        session, seat = self._model.session, self._model.seat
        if self._path is None:
            return
        seats = {
            army: saved for army, saved in session.settings.army_seats.items() if army != str(self._path)
        }
        if seat and seat.path:
            seats[str(self._path)] = SavedSeat(scenario=str(seat.path), seat=seat.number)
        if seats != session.settings.army_seats:
            session.update_settings(army_seats=dict(list(seats.items())[-MOST_SAVED_SEATS:]))
