"""The strip that says which seat of a scenario the army is being built for."""

from PySide6.QtWidgets import QFrame

from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, label, row
from builder.app.workspaces.army.model import ArmyModel


class SeatBar(QFrame):
    """Shown only while the army is being built for a seat."""

    def __init__(self, model: ArmyModel) -> None:
        super().__init__()
        styled(self, "marked")
        self._model = model
        self.text = label(wrap=True)
        self.change = button("Change…", role="quiet", hint="Choose another scenario or seat")
        self.leave = button(
            "",
            lambda: model.build_for(None),
            glyph="close",
            role="quiet",
            hint="Build for an ordinary battle",
        )
        self.setLayout(row((self.text, 1), self.change, self.leave, margin=(12, 3), spacing=0))
        model.state_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if seat := self._model.seat:
            self.text.setText(f"For {seat.name} in “{seat.scenario.name}”\n{seat.terms.capitalize()}")
        # Until it has a parent, showing it would open a window.
        if seat is None or self.parentWidget() is not None:
            self.setVisible(seat is not None)
