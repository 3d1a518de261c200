"""Preferences. Each takes effect as it is changed."""

from functools import partial

from PySide6.QtWidgets import QCheckBox, QDialog, QFormLayout, QLineEdit

from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import disposing
from builder.app.ui.widgets import column, combo, default_button, label, literal, row, scrolling_past
from builder.model.catalogue import CORE_BOX

PAPERS = (("A4", "a4"), ("Letter", "letter"))
CHOICES = {
    "theme": ("Theme", (("Follow the system", "system"), ("Light", "light"), ("Dark", "dark"))),
    "unit": ("Lengths", (("Centimetres", "cm"), ("Inches", "in"))),
    "paper": ("Paper", PAPERS),
}


class PreferencesDialog(QDialog):
    """The dialog of preferences and of packs to switch on or off."""

    def __init__(self, window: Shell) -> None:
        super().__init__(window)
        self.setWindowTitle("Preferences")
        self.session = session = window.session
        settings = session.settings
        form = QFormLayout()
        form.setSpacing(10)
        self.boxes = {
            name: combo(t, values, getattr(settings, name)) for name, (t, values) in CHOICES.items()
        }
        for name, box in self.boxes.items():
            box.currentIndexChanged.connect(partial(self._choose, name))
            form.addRow(CHOICES[name][0], box)
        self.player = QLineEdit(settings.player)
        self.player.setAccessibleName("Your name")
        self.player.setMaxLength(100)
        self.player.setPlaceholderText("For new armies and tournament sheets")
        form.addRow("Your name", self.player)
        self.packs = {p.id: QCheckBox(literal(p.name)) for p in session.library.packs() if p.id != CORE_BOX}
        for pack, switch in self.packs.items():
            switch.setChecked(pack not in settings.disabled_packs)
            switch.toggled.connect(partial(session.switch_pack, pack))
        note = "Switch one off to hide it from the catalogue. Armies that use it keep their disks."
        self.setLayout(
            column(
                label("Preferences", "title"),
                form,
                label("Expansions and packs", "heading"),
                scrolling_past(220, column(*self.packs.values())),
                label(note, "muted", wrap=True),
                row(None, default_button("Done", self.accept)),
                margin=20,
                spacing=12,
            )
        )
        self.setMinimumWidth(440)

    def _choose(self, name: str, _index: int) -> None:
        self.session.update_settings(**{name: self.boxes[name].currentData()})

    def done(self, result: int) -> None:
        if self.player.text() != self.session.settings.player:
            self.session.update_settings(player=self.player.text())
        super().done(result)


def show_preferences(window: Shell) -> None:
    with disposing(PreferencesDialog(window)) as dialog:
        dialog.exec()
