"""Whatever is pointed at, up close."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLabel

from builder.app.session import Session
from builder.app.ui.glossary import RulesText
from builder.app.ui.theme import colours, styled
from builder.app.ui.widgets import column, key_name, label, scrolling, show_if_any
from builder.app.workspaces.army.panels.filters import rules_text, summary
from builder.app.workspaces.army.state import Piece, Reasons
from builder.english.components import origin_label, zone_line
from builder.english.glossary import terms_used
from builder.english.words import counted
from builder.model.components import CommandCard, Disk

DISK_SIZE = 136
CARD_SIZE = 150
WELCOME = (
    "Click a hero to lead a regiment, then click or drag units to recruit them.",
    "Point at any disk or card to read it here.",
)


class Inspector(QFrame):
    def __init__(self, session: Session) -> None:
        super().__init__()
        styled(self, "panel")
        self.session = session
        self.catalogue = session.catalogue
        self._shown: object = None
        self.picture = QLabel()
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.name = label("Muster your army", "heading", wrap=True)
        self.kind = label(role="muted", wrap=True)
        self.text = RulesText()
        self.text.show_lines(
            (*WELCOME, f"From the keyboard: {key_name('Ctrl+F')}, a few letters, Enter."), ()
        )
        self.errors = label(role="error-text", wrap=True)
        self.warnings = label(role="warning-text", wrap=True)
        self.origin = label(role="muted", wrap=True)
        parts = (self.picture, self.name, self.errors, self.warnings, self.kind, self.text, self.origin)
        for part in (self.picture, self.kind, self.errors, self.warnings, self.origin):
            part.hide()
        self.setLayout(column(scrolling(column(*parts, None, margin=(10, 8), spacing=4)), margin=2))

    def show_piece(self, piece: Piece, reasons: Reasons, supposing: str = "") -> None:
        """`supposing` leads the errors if they are only what adding it would cause."""
        errors = " ".join(f"{message}." for message in reasons.errors)
        show_if_any(self.errors, f"{supposing} {errors}".strip() if errors else "")
        show_if_any(self.warnings, "\n".join(reasons.warnings))
        catalogue, unit = self.catalogue, self.session.settings.unit
        if self._shown == (shown := (id(piece), catalogue, unit, colours())):
            return
        self._shown = shown
        size = DISK_SIZE if isinstance(piece, Disk) else CARD_SIZE
        self.picture.setPixmap(
            self.session.pictures_for(catalogue).face(piece, size, size, self.devicePixelRatioF())
        )
        self.picture.show()
        self.picture.setFixedHeight(size)
        self.name.setText(piece.name)
        show_if_any(self.kind, f"{summary(piece, catalogue)}\n{_worth(piece)}")
        self.text.show_lines(rules_text(piece, catalogue), terms_used([piece], catalogue.rules, unit))
        show_if_any(self.origin, ". ".join(filter(None, (origin_label(piece), piece.note))))


def _worth(piece: Piece) -> str:
    if isinstance(piece, CommandCard):
        return counted(piece.activations, "activation")
    if not isinstance(piece, Disk):
        return zone_line(piece)
    if piece.is_hero:
        return f"Recruits {piece.points} points · {counted(piece.command, 'command card')}"
    return counted(piece.points, "point")
