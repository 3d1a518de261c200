"""Keywords that explain themselves on hover, and the glossary."""

import re
from collections.abc import Iterable
from html import escape

from PySide6.QtCore import Qt
from PySide6.QtGui import QCursor
from PySide6.QtWidgets import QDialog, QLabel, QTextBrowser, QToolTip, QWidget

from builder.app.ui.dialogs import disposing
from builder.app.ui.session import AppSession
from builder.app.ui.theme import colours
from builder.app.ui.widgets import column, default_button, label, row, search_box
from builder.english.glossary import Term, glossary

ASSUMED = "Our reading: the published wording was not available."


def explain(term: Term, mark: str = f" <i>{ASSUMED}</i>") -> str:
    """As HTML. `mark` follows a rule that is assumed."""
    assumed = mark if term.assumed else ""
    played = f" <i>{escape(term.played)}</i>" if term.played else ""
    return f"<b>{escape(term.name)}.</b> {escape(term.text)}{assumed}{played}"


class RulesText(QLabel):
    """Plain paragraphs in which each of the given terms is marked, and explained on hover."""

    def __init__(self) -> None:
        super().__init__()
        self._terms: dict[str, Term] = {}
        self.setTextFormat(Qt.TextFormat.RichText)
        self.setWordWrap(True)
        self.setAlignment(Qt.AlignmentFlag.AlignTop)
        self.linkHovered.connect(self._explain)
        self.linkActivated.connect(self._explain)

    def show_lines(self, lines: Iterable[str], terms: Iterable[Term]) -> None:
        """`terms` usually come from `english.glossary.terms_used`."""
        # "Impact X" is written "Impact 2", and "Resistant (type)" with its type.
        self._terms = {re.sub(r" (X|\(.*\))$", "", term.name).lower(): term for term in terms}
        names = "|".join(map(re.escape, sorted(self._terms, key=len, reverse=True))) or "(?!)"
        pattern = re.compile(rf"\b((?:{names})\w*)", re.IGNORECASE)

        def marked(line: str) -> str:
            parts = enumerate(pattern.split(line))
            return "".join(self._link(part) if place % 2 else escape(part) for place, part in parts)

        self.setText("".join(f'<p style="margin: 0 0 5px 0">{marked(line)}</p>' for line in lines if line))

    def _link(self, word: str) -> str:
        name = max((name for name in self._terms if word.lower().startswith(name)), key=len, default="")
        return f'<a href="{escape(name)}" style="color: {colours().accent}">{escape(word)}</a>'

    def _explain(self, name: str) -> None:
        term = self._terms.get(name)
        QToolTip.showText(QCursor.pos(), f"<qt>{explain(term)}</qt>" if term else "", self)


class GlossaryDialog(QDialog):
    """The searchable list of keywords."""

    def __init__(self, parent: QWidget, session: AppSession) -> None:
        super().__init__(parent)
        self.setWindowTitle("Glossary")
        self._terms = sorted(glossary(session.catalogue, session.settings.unit).values())
        self.search = search_box("Find a keyword")
        self.page = QTextBrowser()
        self.page.setAccessibleName("Keywords")
        self.search.textChanged.connect(self._show)
        close = row((label(f"† {ASSUMED}", "muted"), 1), default_button("Close", self.accept))
        self.setLayout(column(label("Glossary", "title"), self.search, self.page, close, margin=20))
        self.resize(620, 600)
        self._show("")

    def _show(self, words: str) -> None:
        found = [term for term in self._terms if words.casefold() in f"{term.name} {term.text}".casefold()]
        self.page.setHtml("".join(f"<p>{explain(term, '†')}</p>" for term in found) or "No keyword matches.")


def show_glossary(parent: QWidget, session: AppSession) -> None:
    with disposing(GlossaryDialog(parent, session)) as dialog:
        dialog.exec()
