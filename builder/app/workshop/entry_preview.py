"""The entry being edited, as it will be seen and printed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from builder.app.keywords import RulesText
from builder.app.pictures import entry_svg, render
from builder.app.widgets import column, label
from builder.army.pack_edits import blanks
from builder.english.components import card_lines, disk_lines, keyword_names, objective_line, terrain_lines
from builder.english.glossary import terms_used
from builder.english.lengths import Unit, format_length
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, DeploymentCard, Disk, Entry, Race, ScenarioCard, TerrainCard

WIDTH = 232


def _lines(entry: Entry, catalogue: Catalogue) -> list[str]:
    match entry:
        case Disk():
            return [", ".join(keyword_names(entry, catalogue)), *disk_lines(entry, catalogue)]
        case ScenarioCard():
            return [*card_lines(entry, catalogue), objective_line(entry, catalogue)]
        case CommandCard() | DeploymentCard():
            return card_lines(entry, catalogue)
        case TerrainCard():
            return [f"{side.name}: {' '.join(terrain_lines(side, catalogue))}" for side in entry.sides]
    return []


class EntryPreview(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self._shown: object = None
        self.picture = QLabel()
        self.picture.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.caption = label(role="muted", wrap=True)
        self.caption.setAlignment(Qt.AlignmentFlag.AlignCenter)
        self.text = RulesText()
        self.setLayout(column(self.picture, self.caption, self.text, None))

    def show_entry(self, entry: Entry, catalogue: Catalogue, unit: Unit) -> None:
        rules, face, caption = catalogue.rules, entry, ""
        if isinstance(entry, Race):
            face = blanks(entry.id)["unit"].but(name=f"{entry.adjective[:100]} Warriors")
            caption = "How its disks will look"
        elif isinstance(entry, Disk):
            caption = f"{format_length(rules.diameter(entry.size), unit)} across"
        svg, lines = entry_svg(face, catalogue), _lines(entry, catalogue)
        self.caption.setText(caption)
        self.text.show_lines(lines, terms_used([entry], rules, unit))
        if svg != self._shown:
            self._shown = svg
            pixmap = render(svg, WIDTH, 320, self.devicePixelRatioF())
            self.picture.setPixmap(pixmap)
            self.picture.setFixedHeight(round(pixmap.deviceIndependentSize().height()))
