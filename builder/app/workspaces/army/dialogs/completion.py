"""Complete this regiment: every legal way to spend what is left, ranked and filterable."""

from PySide6.QtCore import QPointF, QRectF, QSize, QStringListModel
from PySide6.QtGui import QFontMetricsF, QPainter
from PySide6.QtWidgets import QDialog, QListView, QStyledItemDelegate, QStyleOptionViewItem, QWidget

from builder.app.shell.jobs import Job
from builder.app.shell.worths import worths_of
from builder.app.ui.painting import LEFT, RIGHT, draw_rounded_rect, draw_text
from builder.app.ui.pictures import draw_centred
from builder.app.ui.shelf.painter import Index, ShelfItem
from builder.app.ui.shelf.view import Shelf
from builder.app.ui.theme import colours, font
from builder.app.ui.widgets import button, column, combo, default_button, label, row
from builder.app.workspaces.army.model import ArmyModel
from builder.army import edits, regiments
from builder.army.regiments import RegimentListing, RegimentOption
from builder.english.words import counted, short_points

ROW_HEIGHT = 58
UNSPENT = (
    ("Any points left over", None),
    ("Spend every point", 0),
    ("At most 2 left", 2),
    ("At most 5 left", 5),
)
# Sorting is stable, so equals stay strongest first.
ORDERS = {
    "Strongest first": lambda option: 0,
    "Fewest points left": lambda option: option.unspent,
    "Most disks": lambda option: -len(option.added),
    "Fewest disks": lambda option: len(option.added),
}


class _OptionPainter(QStyledItemDelegate):
    """Draws one way to fill the regiment: its disks, their names and its points."""

    def __init__(self, dialog: "CompletionDialog") -> None:
        super().__init__(dialog)
        self.dialog = dialog

    def sizeHint(self, option: QStyleOptionViewItem, index: Index) -> QSize:
        return QSize(100, ROW_HEIGHT)

    def paint(self, painter: QPainter, style: QStyleOptionViewItem, index: Index) -> None:
        dialog, theme = self.dialog, colours()
        option, disks = dialog.options[index.row()], dialog.catalogue.disks
        area = QRectF(dialog.list.visualRect(index))
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if index == dialog.list.currentIndex():
            draw_rounded_rect(painter, area, theme.selected, theme.accent)
        elif index.row() % 2:
            draw_rounded_rect(painter, area, theme.hover)
        faces = [
            dialog.session.pictures_for(dialog.catalogue).disk(disks[u], 54, dialog.devicePixelRatioF())
            for u in option.added
        ]
        widths = [face.deviceIndependentSize().width() + 2 for face in faces]
        squeeze = min(1, 250 / max(1, sum(widths)))
        left = area.left() + 8
        for face, width in zip(faces, widths, strict=True):
            draw_centred(painter, QPointF(left + width / 2, area.center().y()), face)
            left += width * squeeze
        names = ", ".join(
            f"{n}× {disks[u].name}" if n > 1 else disks[u].name for u, n in option.counts.items()
        )
        words = area.adjusted(280, 0, -116, 0)
        if QFontMetricsF(font(13)).horizontalAdvance(names) < words.width():
            draw_text(painter, words, names, font(13), theme.text, LEFT)
        else:
            draw_text(painter, words.translated(0, 12), names, font(13), theme.text, LEFT, lines=2)
        figures = QRectF(area.right() - 112, area.top() + 10, 102, 20)
        spent = f"{option.unspent} left" if option.unspent else "All spent"
        draw_text(painter, figures, spent, font(13, bold=True), theme.text, RIGHT)
        draw_text(
            painter,
            figures.translated(0, 18),
            f"worth {option.worth:.0f}",
            font(11),
            theme.muted,
            RIGHT,
        )


class CompletionDialog(QDialog):
    """Lists the legal ways to fill a regiment, and recruits the one that is chosen."""

    def __init__(self, model: ArmyModel, regiment: int, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Complete this regiment")
        self._model, self._state, self._regiment = model, model.state, regiment
        self.session, self.catalogue = model.session, model.state.catalogue
        # What the chosen units are added to.
        self.army = model.document
        self.options: list[RegimentOption] = []
        self.job: Job | None = None
        self._listing = RegimentListing()
        # True for a unit that must be added, False for one that must not.
        self._wishes: dict[str, bool] = {}
        self.units = Shelf(self.session, "Units", self._look, picture=80, caption_lines=2, text_height=44)
        self.units.catalogue = self.catalogue
        self.units.setFixedWidth(300)
        self.units.chosen.connect(self._cycle)
        self.unspent = combo("Points left over", UNSPENT)
        self.order = combo("Order", [(name, name) for name in ORDERS])
        self.unspent.currentIndexChanged.connect(self._search)
        self.order.currentIndexChanged.connect(self._sort)
        self.found = label("Looking…", "muted", wrap=True)
        self._rows = QStringListModel(self)
        self.list = QListView()
        self.list.setAccessibleName("Ways to complete the regiment")
        self.list.setModel(self._rows)
        self.list.setUniformItemSizes(True)
        self.list.setEditTriggers(QListView.EditTrigger.NoEditTriggers)
        self.list.setItemDelegate(_OptionPainter(self))
        self.list.doubleClicked.connect(self._recruit)
        self.recruit = default_button("Recruit these", self._recruit)
        hint = label("Click a unit to insist on it, and again to rule it out.", "muted", wrap=True)
        results = column(row((self.found, 1), self.unspent, self.order), self.list)
        ranking = label(
            "Worth is in points, as our bots play. A unit not yet measured counts as its cost.", "muted"
        )
        hero = self._state.hero_of(regiment)
        self._name = f"{hero.name}’s regiment" if hero else "this regiment"
        self._title = label(f"Complete {self._name}", "title", wrap=True)
        self._wishing = (hint, self.units)
        self.setLayout(
            column(
                self._title,
                (row(column(hint, self.units), (results, 1), spacing=14), 1),
                row(ranking, None, button("Cancel", self.reject), self.recruit),
                margin=20,
            )
        )
        self.resize(1100, 620)
        self.list.setFocus()
        self._search()

    @property
    def chosen(self) -> RegimentOption | None:
        index = self.list.currentIndex()
        return self.options[index.row()] if index.isValid() else None

    def _look(self, key: str) -> ShelfItem:
        disk, wish = self.catalogue.disks[key], self._wishes.get(key)
        detail = {None: short_points(disk.points), True: "✓ must have", False: "✕ ruled out"}[wish]
        return ShelfItem(disk, disk.name, detail, faded=wish is False)

    def _cycle(self, key: str) -> None:
        if (wish := self._wishes.pop(key, None)) is not False:
            self._wishes[key] = wish is None
        self.units.viewport().update()
        self._search()

    def _search(self) -> None:
        if self.job:
            self.job.cancel()
        self.recruit.setEnabled(False)
        state, regiment, most_unspent = self._state, self._regiment, self.unspent.currentData()
        army = self.army
        include = [unit for unit, wish in self._wishes.items() if wish]
        exclude = [unit for unit, wish in self._wishes.items() if not wish]
        hero = state.hero_of(regiment)
        worths = worths_of(self.session).values(state.catalogue, hero.race) if hero else {}

        def find(job: Job) -> RegimentListing:
            return regiments.complete_regiment(
                army,
                regiment,
                state.catalogue,
                state.collection,
                most_unspent=most_unspent,
                include=include,
                exclude=exclude,
                handicap=state.handicap,
                worths=worths,
            )

        self.job = Job(self, find, self._show)

    def _show(self, listing: RegimentListing) -> None:
        emptied = edits.set_units(self.army, self._regiment, ())
        if not (listing.options or self.units.keys) and emptied != self.army:
            self.army = emptied
            self._title.setText(f"Nothing can be added: other ways to fill {self._name}")
            self.recruit.setText("Replace its units with these")
            self._search()
            return
        self._listing = listing
        if not self.units.keys:
            used = {unit for option in listing.options for unit in option.added}
            self.units.show_keys({d.id: d.name for d in self.catalogue.disks.values() if d.id in used})
        for part in self._wishing:
            part.setVisible(bool(self.units.keys))
        ways = counted(len(listing.options), "legal way") if listing.options else "No legal way"
        self.found.setText(f"{ways}. {listing.note}")
        self._sort()

    def _sort(self) -> None:
        self.options = sorted(self._listing.options, key=ORDERS[self.order.currentData()])
        disks = self.catalogue.disks
        self._rows.setStringList([", ".join(disks[unit].name for unit in o.added) for o in self.options])
        self.list.setCurrentIndex(self._rows.index(0))
        self.recruit.setEnabled(bool(self.options))

    def _recruit(self) -> None:
        if self.chosen and self.recruit.isEnabled():
            self._model.edit("completion", regiments.apply_option(self.army, self._regiment, self.chosen))
            self.accept()
