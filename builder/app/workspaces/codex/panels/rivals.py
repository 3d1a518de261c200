"""What the selected disk beats, and what beats it."""

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon
from PySide6.QtWidgets import QHeaderView, QSizePolicy, QTabBar, QTreeWidget, QTreeWidgetItem, QWidget

from builder.app.shell.jobs import Job
from builder.app.ui.theme import colours, font, styled
from builder.app.ui.widgets import column, delayed, label, show_if_any, tip
from builder.app.workspaces.codex.model import CodexModel
from builder.english.words import counted
from builder.lab.odds.rivals import RIVALS_BASIS, Rivals, Victory, rivals_of
from builder.model.catalogue import Catalogue
from builder.model.components import Disk

# Arrowing through the table asks for no odds on the way.
_DWELL_MS = 80
_FACE = 26
_MOST_PICTURED = 150
_TITLES = ("Beats", "Beaten by")


class RivalsPanel(QWidget):
    """Two lists of disks, each with how the winner wins. Choosing one goes to it."""

    def __init__(self, model: CodexModel) -> None:
        super().__init__()
        self._model = model
        self._subject: tuple[Disk, Catalogue] | None = None
        self._job: Job | None = None
        self.rivals: Rivals | None = None
        self._dwell = delayed(self, _DWELL_MS, self._work_out)
        self.tabs = QTabBar()
        self.tabs.setAccessibleName("Duels")
        self.tabs.setToolTip(tip(RIVALS_BASIS))
        for title in _TITLES:
            self.tabs.addTab(title)
        self.tabs.currentChanged.connect(self._fill)
        self.list = styled(QTreeWidget(), "bare")
        self.list.setAccessibleName("Rivals")
        self.list.setColumnCount(2)
        self.list.setHeaderHidden(True)
        self.list.setRootIsDecorated(False)
        self.list.setUniformRowHeights(True)
        self.list.setIconSize(QSize(_FACE, _FACE))
        self.list.setMinimumHeight(3 * _FACE + 8)
        self.list.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Ignored)
        self.list.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.list.header().setSectionResizeMode(0, QHeaderView.ResizeMode.Fixed)
        self.list.setColumnWidth(0, 178)
        self.list.itemActivated.connect(self._go_to)
        self._note = label(role="muted", wrap=True)
        self.setLayout(column(self.tabs, self._note, (self.list, 1), spacing=4))

    def show_disk(self, disk: Disk, catalogue: Catalogue) -> None:
        if (disk, catalogue) != self._subject:
            self._subject, self.rivals = (disk, catalogue), None
            if self._job:
                self._job.cancel()
            self._dwell.start()
            self._fill()

    def _work_out(self) -> None:
        assert self._subject is not None
        disk, catalogue = self._subject

        def work(job: Job) -> Rivals:
            return rivals_of(disk, catalogue.disks.values(), catalogue, lambda: job.report(0, 0))

        self._job = Job(self, work, self._show)

    def _show(self, rivals: Rivals) -> None:
        self.rivals = rivals
        self._fill()

    @property
    def _victories(self) -> list[Victory]:
        return (
            (self.rivals.beaten_by if self.tabs.currentIndex() else self.rivals.beats) if self.rivals else []
        )

    def _fill(self) -> None:
        rivals, pictures = self.rivals, self._model.session.pictures_for(self._model.catalogue)
        counts = [f" ({len(rivals.beats)})", f" ({len(rivals.beaten_by)})"] if rivals else [" …"] * 2
        for place, (title, count) in enumerate(zip(_TITLES, counts, strict=True)):
            self.tabs.setTabText(place, title + count)
        notes = (
            [] if self._victories else ["No disk, in a duel alone." if rivals else "Working out the odds…"]
        )
        if rivals and rivals.uncounted:
            notes.append(
                f"Against {counted(rivals.uncounted, 'disk')}, some attack has too many outcomes to count."
            )
        show_if_any(self._note, " ".join(notes))
        self.list.clear()
        for place, victory in enumerate(self._victories):
            rival, line = victory.rival, QTreeWidgetItem(self.list, [victory.rival.name, victory.how])
            if place < _MOST_PICTURED:
                line.setIcon(0, QIcon(pictures.face(rival, _FACE, _FACE, self.devicePixelRatioF())))
            line.setForeground(1, QColor(colours().muted))
            line.setFont(1, font(11))
            price = "a hero" if rival.is_hero else counted(rival.points, "point")
            for part in range(2):
                line.setToolTip(part, tip(f"{rival.name}, {price}", f"The winner wins {victory.how}."))

    def _go_to(self, line: QTreeWidgetItem) -> None:
        self._model.reveal(self._victories[self.list.indexOfTopLevelItem(line)].rival)
