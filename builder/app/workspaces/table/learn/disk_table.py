"""The numbers of the disks in a lesson or puzzle, which are too small to read on the field."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QLabel, QWidget

from builder.app.ui.pictures import Pictures
from builder.app.ui.widgets import column, label, tip
from builder.art.palette import SEAT_COLOURS
from builder.english.components import disk_text, keyword_names
from builder.english.words import counted
from builder.learning.position import LEARNER, Position, StagedDisk
from builder.model.catalogue import shipped_catalogue

_STATS = {"movement": "Move", "attack": "Attack", "counter": "Counter", "toughness": "Tough"}
_FACE_SIZE = 26


class DiskTable(QWidget):
    """A row for each kind of disk as it is printed, the learner's first. Its tooltip has its abilities."""

    def __init__(self, position: Position, pictures: Pictures) -> None:
        super().__init__()
        self._pictures, self._grid = pictures, QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(4)
        self._grid.setVerticalSpacing(2)
        self._grid.setColumnStretch(1, 1)
        for place, title in enumerate(_STATS.values(), 2):
            self._grid.addWidget(_small(title, "muted", 9), 0, place)
        kinds = {(staged.seat, staged.disk): staged for staged in position.disks}
        for seat in sorted({seat for seat, _ in kinds}):
            heading = label("YOURS" if seat == LEARNER else "THE ENEMY'S", "caption")
            self._grid.addWidget(heading, 0 if seat == LEARNER else self._grid.rowCount(), 0, 1, 2)
            for staged in (each for each in kinds.values() if each.seat == seat):
                self._add_row(staged)

    def _add_row(self, staged: StagedDisk) -> None:
        catalogue, line = shipped_catalogue(), self._grid.rowCount()
        disk = catalogue.disks[staged.disk]
        face, words = QLabel(), QWidget()
        face.setPixmap(self._pictures.face(disk, _FACE_SIZE, _FACE_SIZE, self.devicePixelRatioF()))
        face.setStyleSheet(
            f"QLabel {{ border-left: 3px solid {SEAT_COLOURS[staged.seat]}; padding-left: 1px }}"
        )
        spare = disk.stamina - staged.wounds
        notes = [
            *keyword_names(disk, catalogue),
            *([f"Survives {counted(spare, 'wound')}"] if spare else ()),
            *(["Has an ability"] if disk.abilities else ()),
        ]
        lines = [_small(disk.name, "", 11, wrap=True)]
        lines += [_small(", ".join(notes), "muted", 10, wrap=True)] if notes else []
        words.setLayout(column(*lines, spacing=0))
        for place, part in enumerate((face, words)):
            part.setToolTip(tip(*disk_text(disk, catalogue)))
            self._grid.addWidget(part, line, place, Qt.AlignmentFlag.AlignVCenter)
        for place, stat in enumerate(_STATS, 2):
            number = label(str(getattr(disk, stat)))
            number.setStyleSheet("font-weight: bold")
            number.setAccessibleName(f"{disk.name}: {stat} {number.text()}")
            self._grid.addWidget(number, line, place, Qt.AlignmentFlag.AlignCenter)


def _small(text: str, role: str, pixels: int, *, wrap: bool = False) -> QLabel:
    made = label(text, role, wrap=wrap)
    made.setStyleSheet(f"QLabel {{ font-size: {pixels}px }}")
    return made
