"""The strip that generates terrain. Each press lays it on the field, and all of them undo as one."""

from random import randrange
from typing import get_args

from PySide6.QtWidgets import QCheckBox, QFrame

from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.theme import styled
from builder.app.ui.undo import share_undo
from builder.app.ui.widgets import button, combo, row, tip
from builder.app.workspaces.designer.model import DesignerModel
from builder.english.words import counted
from builder.scenarios.generator import Style, generate

_MOST_SEED = 99_999


class GeneratorBar(QFrame):
    """The options of generated terrain. It is hidden until the first `roll`."""

    def __init__(self, model: DesignerModel) -> None:
        super().__init__()
        styled(self, "notice")
        self._model = model
        self.style_box = combo(
            "Kind of layout", [(style.capitalize(), style) for style in get_args(Style)], "symmetric"
        )
        self.seed = IntegerBox()
        self.seed.setAccessibleName("Seed")
        self.seed.setPrefix("Seed ")
        self.seed.setRange(0, _MOST_SEED)
        self.seed.setKeyboardTracking(False)
        share_undo(self.seed)
        self.owned = QCheckBox("Only my pieces")
        self.owned.setToolTip(tip("One of each piece for each box in Tools > My collection"))
        self.owned.setChecked(model.session.settings.use_collection)
        another = button("Another", self.roll, glyph="dice")
        close = button("", self.hide, glyph="close", role="quiet", hint="Close the generator")
        self.setLayout(row(self.style_box, self.seed, self.owned, another, None, close, margin=(8, 4)))
        for signal in (self.style_box.currentIndexChanged, self.seed.valueChanged, self.owned.toggled):
            signal.connect(self._generate)
        self.hide()

    def roll(self) -> None:
        self.show()
        self.seed.setValue((self.seed.value() + randrange(1, _MOST_SEED)) % (_MOST_SEED + 1))

    def _generate(self) -> None:
        model = self._model
        owned = model.session.settings.collection if self.owned.isChecked() else None
        laid = generate(
            model.document, model.catalogue, self.style_box.currentData(), self.seed.value(), owned
        )
        model.select(())
        model.edit("generated terrain", laid, merge="generate")
        model.announce(
            f"Laid {counted(len(laid.pieces), 'piece')} in place of the old terrain. Undo brings that back."
        )
