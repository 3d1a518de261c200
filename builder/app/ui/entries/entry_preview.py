"""The entry being edited, as it will be seen and printed."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QLabel, QWidget

from builder.app.ui.glossary import ASSUMED, RulesText
from builder.app.ui.pictures import entry_svg, render
from builder.app.ui.widgets import column, label, show_if_any
from builder.english.components import disk_text
from builder.english.glossary import glossary, terms_used
from builder.english.lengths import Unit, format_length
from builder.english.notes import note_lines
from builder.model.catalogue import Catalogue
from builder.model.components import Disk, Entry, KeywordDefinition, Race
from builder.packs.edits import blanks
from builder.packs.notices import listed

WIDTH = 232


class EntryPreview(QWidget):
    """An entry's picture, over its rules."""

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
        self.picture.setVisible(not isinstance(entry, KeywordDefinition))
        if isinstance(entry, KeywordDefinition):
            self._show_keyword(entry, catalogue, unit)
            return
        rules, face, caption = catalogue.rules, entry, ""
        terms = terms_used([entry], catalogue, unit)
        # A card's face has its text already, so only its keywords follow, to be explained on hover.
        lines = [", ".join(term.name for term in terms)]
        if isinstance(entry, Race):
            face = blanks(entry.id)["unit"].but(name=f"{entry.adjective[:100]} Warriors")
            caption = "How its disks will look"
        elif isinstance(entry, Disk):
            caption = f"{format_length(rules.diameter(entry.size), unit)} across"
            lines = disk_text(entry, catalogue) + note_lines(entry)
        svg = entry_svg(face, catalogue)
        self.caption.setText(caption)
        self.caption.setVisible(bool(caption))
        self.text.show_lines(lines, terms)
        if svg != self._shown:
            self._shown = svg
            pixmap = render(svg, WIDTH, 300, self.devicePixelRatioF())
            self.picture.setPixmap(pixmap)
            self.picture.setFixedHeight(round(pixmap.deviceIndependentSize().height()))

    def _show_keyword(self, keyword: KeywordDefinition, catalogue: Catalogue, unit: Unit) -> None:
        term = glossary(catalogue, unit)[keyword.id]
        holders = [
            disk.name
            for disk in catalogue.disks.values()
            if any(given.keyword.id == keyword.id for given in disk.new_keywords)
        ]
        if keyword.is_built_in:
            where = f"† {ASSUMED}" if term.assumed else ""
        elif holders:
            where = f"It is on {listed(holders)}."
        else:
            where = "To give it to a disk, open the disk and choose Add a keyword."
        show_if_any(self.caption, "In glossaries and on rosters")
        lines = [f"{term.name}{'†' if term.assumed else ''}: {term.text}", term.played, where]
        self.text.show_lines(lines, terms_used([keyword], catalogue, unit))
