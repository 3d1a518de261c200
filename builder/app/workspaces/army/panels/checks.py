"""The army's verdict, faults and shortages, each leading to where it is mended."""

from PySide6.QtCore import Signal

from builder.app.ui.faults_panel import FaultsPanel
from builder.app.workspaces.army.model import ArmyModel, Holder, Slot
from builder.model.report import Fault
from builder.packs.notices import document_notices

MOST_HEIGHT = 190


class ArmyChecks(FaultsPanel):
    """The live checks of an army."""

    # With a fault that is mended by changing the format or the number of regiments.
    terms_wanted = Signal(object)

    def __init__(self, model: ArmyModel, width: int) -> None:
        super().__init__("Legal", width, MOST_HEIGHT)
        self._model = model
        self.followed.connect(self._go_to)
        model.state_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        state = self._model.state
        army = state.seat.seated(state.army) if state.seat else state.army
        self.show_notices(document_notices(army, state.catalogue))
        self.show_faults(state.faults, state.report.advice, state.report.shortages, state.steps)

    def _go_to(self, fault: Fault) -> None:
        part, regiment, item = fault.place
        if part == "army":
            self.terms_wanted.emit(fault)
        else:
            self._model.go_to(Slot(Holder(part, regiment), item or ""))
        self._model.announce(fault.message)
