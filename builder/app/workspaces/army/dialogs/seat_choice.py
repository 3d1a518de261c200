"""Choosing the scenario and seat that an army is built for."""

from PySide6.QtWidgets import QDialog, QListWidget, QListWidgetItem, QWidget

from builder.app.shell.document_chooser import DocumentChoice, DocumentChooser
from builder.app.ui.widgets import button, column, default_button, label, row
from builder.app.workspaces.army.model import ArmyModel
from builder.app.workspaces.army.seat import ScenarioSeat
from builder.english.words import counted
from builder.model.scenario import Scenario
from builder.scenarios.editing.seats import seats_for_guests


class SeatDialog(QDialog):
    """Lists the scenarios on offer, and what each seat of the chosen one asks of an army."""

    def __init__(
        self, model: ArmyModel, chooser: DocumentChooser[Scenario], parent: QWidget | None = None
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Build for a scenario")
        self._model, self._chooser = model, chooser
        self._choices: list[DocumentChoice[Scenario]] = []
        self._seats: list[ScenarioSeat] = []
        self.scenarios, self.seats = QListWidget(), QListWidget()
        for listed, name in ((self.scenarios, "Scenario"), (self.seats, "Seat")):
            listed.setAccessibleName(name)
            listed.setWordWrap(True)
            listed.setSpacing(3)
        self.scenarios.currentRowChanged.connect(self._show_seats)
        self.seats.itemDoubleClicked.connect(self._build)
        self.build = default_button("Build for this seat", self._build)
        effect = "Your army is then built, checked and printed by that seat’s limits."
        add = button("Add a file…", self._add_files, glyph="open")
        self.setLayout(
            column(
                label("Build for a scenario", "title"),
                label(effect, "muted", wrap=True),
                (
                    row(
                        (column(label("Scenario", "heading"), self.scenarios), 1),
                        (column(label("Your seat", "heading"), self.seats), 1),
                        spacing=16,
                    ),
                    1,
                ),
                row(add, None, button("Cancel", self.reject), self.build),
                margin=20,
            )
        )
        self.resize(760, 460)
        self._show_scenarios(model.seat)
        self.scenarios.setFocus()

    def _show_scenarios(self, seat: ScenarioSeat | None) -> None:
        """Starts on that seat, if it is among them."""
        self._choices = self._chooser.choices()
        self.scenarios.clear()
        self.scenarios.addItems([choice.title for choice in self._choices])
        same = (n for n, choice in enumerate(self._choices) if seat and choice.document == seat.scenario)
        self.scenarios.setCurrentRow(next(same, 0))
        if seat and seat.number in (numbers := [each.number for each in self._seats]):
            self.seats.setCurrentRow(numbers.index(seat.number))

    def _add_files(self) -> None:
        if added := self._chooser.add_files(self):
            self._show_scenarios(ScenarioSeat(added[0].document, 0))

    def _show_seats(self, place: int) -> None:
        self.seats.clear()
        self._seats = []
        if place >= 0:
            choice = self._choices[place]
            path = choice.tab.path if choice.tab else choice.path
            numbers = seats_for_guests(choice.document)
            self._seats = [ScenarioSeat(choice.document, number, choice.key, path) for number in numbers]
        for seat in self._seats:
            lines = (f"{seat.name}: {seat.terms}.", self._verdict(seat))
            QListWidgetItem("\n".join(filter(None, lines)), self.seats)
        self.seats.setCurrentRow(0)
        self.build.setEnabled(bool(self._seats))

    def _verdict(self, seat: ScenarioSeat) -> str:
        """Nothing for an army that is not yet begun."""
        model = self._model
        if not model.state.summary.disks:
            return ""
        faults = len(seat.check(model.document, model.session.catalogue, None).errors)
        return f"Your army has {counted(faults, 'fault')} here." if faults else "Your army is legal here."

    def _build(self) -> None:
        self._model.build_for(self._seats[self.seats.currentRow()])
        self.accept()
