"""The scenario's briefing and credit."""

from PySide6.QtWidgets import QLineEdit, QPlainTextEdit, QWidget

from builder.app.shell.text_binding import bind_text
from builder.app.ui.widgets import column, label
from builder.app.workspaces.designer.model import DesignerModel


class StoryPage(QWidget):
    """The page of the scenario's own words."""

    def __init__(self, model: DesignerModel) -> None:
        super().__init__()
        self.briefing, self.credit = QPlainTextEdit(), QLineEdit()
        self.briefing.setAccessibleName("Briefing")
        self.briefing.setPlaceholderText("Who is fighting, and what for? This heads the printed sheet.")
        self.briefing.setTabChangesFocus(True)
        self.briefing.setMinimumHeight(280)
        self.credit.setAccessibleName("Credit")
        self.credit.setPlaceholderText("Such as: designed by you, for your club")
        bind_text(model, self.briefing, "briefing", "typing")
        bind_text(model, self.credit, "credit", "typing")
        parts = label("Briefing", "heading"), self.briefing, label("Credit", "muted"), self.credit
        self.setLayout(column(*parts, margin=(0, 8)))
