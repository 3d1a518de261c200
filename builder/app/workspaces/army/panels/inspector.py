"""Whatever is pointed at, up close."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel

from builder.app.shell.worths import BEING_MEASURED
from builder.app.ui.glossary import RulesText
from builder.app.ui.piece_search import kind_line, rules_text
from builder.app.ui.theme import colours, styled
from builder.app.ui.widgets import column, key_name, label, scrolling, show_if_any, tip
from builder.app.workspaces.army.model import ArmyModel
from builder.army.collection import Component
from builder.army.house_designs import is_house_design
from builder.english.components import origin_label, zone_line
from builder.english.glossary import terms_used
from builder.english.notes import own_rule_lines
from builder.english.words import counted
from builder.lab.worth.figures import AS_BOTS_PLAY
from builder.model.components import CommandCard, Disk

DISK_SIZE = 136
CARD_SIZE = 150
WELCOME = (
    "Click a hero to lead a regiment, then click or drag units to recruit them.",
    "Point at any disk or card to read it here.",
)
HOUSE_DESIGN = "A house design: we invented it, so it is in no box."


class ComponentInspector(QFrame):
    """The disk or card that is pointed at, with its rules and what the checks say of it."""

    def __init__(self, model: ArmyModel) -> None:
        super().__init__()
        styled(self, "panel")
        self._model = model
        self._shown: object = None
        self.picture = QLabel()
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.name = label("Build your army", "heading", wrap=True)
        self.kind = label(role="muted", wrap=True)
        self.text = RulesText()
        self.text.show_lines(
            (*WELCOME, f"From the keyboard: {key_name('Ctrl+F')}, a few letters, Enter."), ()
        )
        self.errors = label(role="error-text", wrap=True)
        self.warnings = label(role="warning-text", wrap=True)
        self.outlook = label(role="caption", wrap=True)
        self.worth = label(role="muted", wrap=True)
        self.worth.setToolTip(tip(AS_BOTS_PLAY))
        self.origin = label(role="muted", wrap=True)
        self.house = label(role="warning-text", wrap=True)
        parts = (
            self.picture,
            self.name,
            self.house,
            self.errors,
            self.warnings,
            self.kind,
            self.outlook,
            self.text,
            self.worth,
            self.origin,
        )
        for part in (
            self.picture,
            self.kind,
            self.house,
            self.errors,
            self.warnings,
            self.outlook,
            self.worth,
            self.origin,
        ):
            part.hide()
        self.setLayout(column(scrolling(column(*parts, None, margin=(10, 8), spacing=4)), margin=2))
        model.inspection_changed.connect(self._refresh)
        model.state_changed.connect(self._refresh)
        model.worths_changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        if (inspection := self._model.inspection) is None:
            return
        component, remarks, outlook = inspection
        show_if_any(self.errors, " ".join(f"{message}." for message in remarks.errors))
        show_if_any(self.warnings, "\n".join(remarks.cautions))
        show_if_any(self.outlook, outlook)
        worth = self._model.ask_worth_of(component) if isinstance(component, Disk) else None
        unmeasured = BEING_MEASURED if isinstance(component, Disk) else ""
        show_if_any(self.worth, worth.sentence if worth else unmeasured)
        figures = " · ".join(filter(None, (_cost_line(component), worth.label if worth else "")))
        show_if_any(self.kind, f"{kind_line(component, self._model.state.catalogue)}\n{figures}")
        self._describe(component)

    def _describe(self, piece: Component) -> None:
        session = self._model.session
        catalogue, unit = self._model.state.catalogue, session.settings.unit
        if self._shown == (shown := (id(piece), catalogue, unit, colours())):
            return
        self._shown = shown
        size = DISK_SIZE if isinstance(piece, Disk) else CARD_SIZE
        self.picture.setPixmap(
            session.pictures_for(catalogue).face(piece, size, size, self.devicePixelRatioF())
        )
        self.picture.show()
        self.picture.setFixedHeight(size)
        self.name.setText(piece.name)
        lines = [*rules_text(piece, catalogue), *own_rule_lines(piece)]
        self.text.show_lines(lines, terms_used([piece], catalogue, unit))
        show_if_any(self.house, HOUSE_DESIGN if is_house_design(piece) else "")
        show_if_any(self.origin, ". ".join(filter(None, (origin_label(piece), piece.note))))


def _cost_line(piece: Component) -> str:
    if isinstance(piece, CommandCard):
        return counted(piece.activations, "activation")
    if not isinstance(piece, Disk):
        return zone_line(piece)
    if piece.is_hero:
        return f"Recruits {counted(piece.points, 'point')} · {counted(piece.command, 'command card')}"
    return counted(piece.points, "point")
