"""Beside the army: whatever is pointed at, up close, and the checks."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QListWidget, QListWidgetItem, QSizePolicy

from builder.app.army.filters import rules_text, summary
from builder.app.army.state import Piece, Reasons
from builder.app.icons import icon
from builder.app.keywords import RulesText
from builder.app.session import Session
from builder.app.theme import Colours, colours, styled
from builder.app.widgets import column, label, scrolling, tip
from builder.army.report import Fault, Report
from builder.english.components import origin_label, zone_line
from builder.english.glossary import terms_used
from builder.english.words import counted
from builder.model.components import CommandCard, Disk

DISK_SIZE = 136
CARD_SIZE = 150
ROOM_PER_FAULT = 56
WELCOME = (
    "Click a hero to lead a regiment, then click or drag units to recruit them.",
    "Point at any disk or card to read it here.",
    "From the keyboard: Ctrl+F, a few letters, Enter.",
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
        self.text.show_lines(WELCOME, ())
        self.errors = label(role="error-text", wrap=True)
        self.warnings = label(role="warning-text", wrap=True)
        self.origin = label(role="muted", wrap=True)
        parts = (self.picture, self.name, self.kind, self.text, self.errors, self.warnings, self.origin)
        for part in (self.picture, self.kind, self.errors, self.warnings, self.origin):
            part.hide()
        self.setLayout(column(scrolling(column(*parts, None, margin=(10, 8), spacing=4)), margin=2))

    def show_piece(self, piece: Piece, reasons: Reasons, *, prospect: bool) -> None:
        """`prospect` if the reasons are what adding it would cause."""
        errors = " ".join(f"{message}." for message in reasons.errors)
        _tell(self.errors, f"If added: {errors}" if errors and prospect else errors)
        _tell(self.warnings, "\n".join(reasons.warnings))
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
        _tell(self.kind, f"{summary(piece, catalogue)}\n{_worth(piece)}")
        self.text.show_lines(rules_text(piece, catalogue), terms_used([piece], catalogue.rules, unit))
        _tell(self.origin, ". ".join(filter(None, (origin_label(piece), piece.note))))


def _tell(where: QLabel, text: str) -> None:
    where.setText(text)
    where.setVisible(bool(text))


def _worth(piece: Piece) -> str:
    if isinstance(piece, CommandCard):
        return counted(piece.activations, "activation")
    if not isinstance(piece, Disk):
        return zone_line(piece)
    if piece.is_hero:
        return f"Recruits {piece.points} points · {counted(piece.command, 'command card')}"
    return counted(piece.points, "point")


class Checks(QFrame):
    """Errors, then warnings. Choosing one leads to its place."""

    followed = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        styled(self, "panel")
        self.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Ignored)
        self.faults: tuple[Fault, ...] = ()
        self._shown: tuple[Report, Colours] | None = None
        self.verdict = label()
        self.advice = label("Ready for the table.", "muted")
        self.list = styled(QListWidget(), "bare")
        self.list.setAccessibleName("Checks")
        self.list.setWordWrap(True)
        self.list.setSpacing(2)
        self.list.setIconSize(QSize(16, 16))
        self.list.setTextElideMode(Qt.TextElideMode.ElideNone)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.setVerticalScrollMode(QListWidget.ScrollMode.ScrollPerPixel)
        self.list.setResizeMode(QListWidget.ResizeMode.Adjust)
        self.list.viewport().setCursor(Qt.CursorShape.PointingHandCursor)
        self.list.itemClicked.connect(self._follow)
        self.list.itemActivated.connect(self._follow)
        self.notices = label(role="warning-text", wrap=True)
        self.notices.hide()
        self.clashes = label(role="warning-text", wrap=True)
        self.clashes.hide()
        self.setLayout(
            column(
                self.verdict,
                self.notices,
                self.clashes,
                self.advice,
                (self.list, 1),
                margin=(10, 8),
                spacing=4,
            )
        )

    def show_notices(self, notices: list[str]) -> None:
        _tell(self.notices, "Uses home-made data or house rules" if notices else "")
        self.notices.setToolTip(tip(*notices))
        self._fit()

    def show_clashes(self, lines: list[str]) -> None:
        """What other open armies need of the same box. They make no army illegal."""
        _tell(self.clashes, "".join(lines[:1]))
        self.clashes.setToolTip(tip(*lines, "The box cannot supply both armies in one game."))
        self._fit()

    def _fit(self) -> None:
        """With little to list, the room goes to the inspector."""
        listed = len(self.faults) + bool(self.clashes.text())
        self.advice.setVisible(not listed)
        self.setMaximumHeight(60 + 22 * bool(self.notices.text()) + ROOM_PER_FAULT * listed)

    def show_report(self, report: Report) -> None:
        theme = colours()
        if (report, theme) == self._shown:
            return
        self._shown = report, theme
        self.faults = (*report.errors, *report.warnings)
        verdict = "✓ Legal" if report.legal else f"{counted(len(report.errors), 'thing')} to mend"
        self.verdict.setText(
            verdict + f" · {counted(len(report.warnings), 'warning')}" * bool(report.warnings)
        )
        styled(self.verdict, "good" if report.legal else "error")
        self.list.setVisible(bool(self.faults))
        self._fit()
        self.list.clear()
        marks = icon("error", theme.error), icon("warning", theme.warning)
        for faults, mark in zip(report, marks, strict=True):
            for fault in faults:
                QListWidgetItem(mark, fault.message, self.list)
        self.list.doItemsLayout()

    def _follow(self, item: QListWidgetItem) -> None:
        self.followed.emit(self.faults[self.list.row(item)])
