"""All about the selected item."""

from PySide6.QtCore import Qt, Signal
from PySide6.QtWidgets import QFrame, QLabel, QWidget

from builder.app.shell.worths import BEING_MEASURED
from builder.app.ui.entries.worth_gauge import WorthGauge
from builder.app.ui.glossary import RulesText
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, column, label, row, scrolling, show_if_any, tip
from builder.app.workspaces.codex.model import CodexModel
from builder.app.workspaces.codex.panels.faces import face_of
from builder.app.workspaces.codex.panels.rivals import RivalsPanel
from builder.codex.items import CodexItem
from builder.english.glossary import Term, terms_used
from builder.english.words import counted
from builder.lab.worth.figures import AS_BOTS_PLAY
from builder.lab.worth.proving_ground import is_published
from builder.model.components import Disk, TerrainCard

WIDTH = 340
_DISK, _CARD = 116, 250


def _terms_of(item: CodexItem, model: CodexModel) -> list[Term]:
    part = item.entry.sides[item.side] if isinstance(item.entry, TerrainCard) else item.entry
    return terms_used([part], model.catalogue, model.session.settings.unit) if part else []


def show_rules(text: RulesText, item: CodexItem, model: CodexModel) -> None:
    text.show_lines(item.lines, _terms_of(item, model))
    text.setVisible(bool(item.lines))


class DetailsPanel(QFrame):
    """Its picture and rules and, for a disk, its worth and its rivals."""

    edit_wanted = Signal(object)

    def __init__(self, model: CodexModel) -> None:
        super().__init__()
        styled(self, "panel")
        self._model = model
        self._disk, self._card = QLabel(), QLabel()
        self._card.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self._name, self._subtitle = label(role="heading", wrap=True), label(role="muted", wrap=True)
        self._points = label(wrap=True)
        self._rules, self._terms = RulesText(), label(role="muted", wrap=True)
        self.gauge, self._verdict = WorthGauge(), label(wrap=True)
        self._measure = button("Measure it", self._measure_now, role="chip", hint="Before any other")
        self._worth = QWidget()
        self._worth.setToolTip(tip(AS_BOTS_PLAY))
        self._worth.setLayout(
            column(
                label("WORTH, AS OUR BOTS PLAY", "caption"),
                self.gauge,
                self._verdict,
                row(self._measure, None),
                spacing=2,
            )
        )
        self.rivals, self._filler = RivalsPanel(model), QWidget()
        heading = row(
            self._disk,
            (column(None, self._name, self._subtitle, self._points, None, spacing=3), 1),
            spacing=10,
        )
        parts = column(
            heading,
            self._card,
            self._rules,
            self._terms,
            self._worth,
            (self.rivals, 1),
            (self._filler, 1),
            margin=(4, 0),
        )
        self._area = scrolling(parts)
        self._compare = button("", model.toggle_compared, keys="Ctrl+D")
        self._edit = button(
            "Edit", self._ask_to_edit, glyph="workshop", hint="Correct it or copy it in the workshop"
        )
        self._nothing = label("Whatever you choose on the left is shown here.", "muted", wrap=True)
        self._nothing.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.setLayout(
            column((self._area, 1), (self._nothing, 1), row((self._compare, 1), self._edit), margin=8)
        )
        self.setFixedWidth(WIDTH)
        model.selection_changed.connect(self.refresh)
        model.worths.changed.connect(self._show_worth)
        model.comparison_changed.connect(self._show_compared)
        self.refresh()

    def _ask_to_edit(self) -> None:
        if item := self._model.selected:
            self.edit_wanted.emit(item.entry)

    def _measure_now(self) -> None:
        model = self._model
        if model.selected and isinstance(model.selected.entry, Disk):
            model.worths.price_first(model.selected.entry, model.catalogue)

    def _show_compared(self) -> None:
        model = self._model
        self._compare.setText(
            "Take out of the comparison" if model.selected in model.compared else "Compare this"
        )
        self._compare.setAccessibleName(self._compare.text())

    def _show_worth(self) -> None:
        model, item = self._model, self._model.selected
        if item and isinstance(item.entry, Disk):
            self.gauge.show_worth(item.worth)
            missing = (
                "" if item.worth else model.worths.problem(item.entry, model.catalogue) or BEING_MEASURED
            )
            self._verdict.setText(item.worth.sentence if item.worth else missing)
            self._measure.setVisible(missing == BEING_MEASURED and not is_published(item.entry))

    def refresh(self) -> None:
        model, item = self._model, self._model.selected
        self._nothing.setVisible(item is None)
        self._area.setVisible(item is not None)
        self._compare.setVisible(item is not None)
        entry = item.entry if item else None
        self._edit.setVisible(entry is not None and entry is not model.catalogue.plain_zone)
        if item is None:
            return
        disk = entry if isinstance(entry, Disk) else None
        for part in (self._disk, self._points, self._worth, self.rivals):
            part.setVisible(disk is not None)
        self._card.setVisible(entry is not None and disk is None)
        self._filler.setVisible(disk is None)
        self._name.setText(item.name)
        self._subtitle.setText(item.subtitle)
        picture, size = (self._disk, _DISK) if disk else (self._card, _CARD)
        picture.setPixmap(
            face_of(item, model.session.pictures_for(model.catalogue), size, self.devicePixelRatioF())
        )
        show_rules(self._rules, item, model)
        # A disk's keywords are explained on hover, which leaves room for its rivals.
        terms = [] if disk else _terms_of(item, model)
        show_if_any(
            self._terms, "\n\n".join(f"{t.name}{' (our reading)' * t.assumed}: {t.text}" for t in terms)
        )
        if disk:
            points = counted(disk.points, "point")
            price = (
                f"Recruits {points} and brings {counted(disk.command, 'card')}"
                if disk.is_hero
                else f"Costs {points}"
            )
            self._points.setText(f"{price}.\n{disk.copies} in {item.text('box')}.")
            self.rivals.show_disk(disk, model.catalogue)
        self._show_worth()
        self._show_compared()
