"""The strips round the canvas: the tools beside it, and their hints and options below."""

from PySide6.QtCore import QSize, Qt, Signal
from PySide6.QtWidgets import QPushButton, QSizePolicy, QWidget

from builder.app.ui.menus import pop_under
from builder.app.ui.widgets import CONTROL, button, column, combo, fill, label, row, tip
from builder.app.workspaces.designer import glyphs, menus
from builder.app.workspaces.designer.model import ANGLE_STEP, DesignerModel, ToolId
from builder.app.workspaces.designer.tools.toolbox import BAR_TOOLS, TOOLS
from builder.english.lengths import format_length
from builder.scenarios.editing.lines import line_presets

_GRID_STEPS = {"cm": (0.5, 1, 2, 5, 10), "in": (0.25, 0.5, 1, 2, 3)}
# A gap comes after each of these.
_GROUP_ENDS: tuple[ToolId, ...] = ("label", "reach")


def icon_button(glyph: str, hint: str, *, checkable: bool = False) -> QPushButton:
    made = button("", glyph=glyph, role="" if checkable else "quiet", hint=hint)
    made.setCheckable(checkable)
    made.setIconSize(QSize(18, 18))
    made.setFixedSize(32, 30)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


class ToolBar(QWidget):
    """A column of buttons for the tools, arranging and snapping."""

    fit_requested = Signal()

    def __init__(self, model: DesignerModel) -> None:
        super().__init__()
        self._model = model
        layout = column(margin=4, spacing=3)
        self.buttons = {name: self._tool_button(name) for name in BAR_TOOLS}
        for name, each in self.buttons.items():
            layout.addWidget(each)
            if name in _GROUP_ENDS:
                layout.addSpacing(10)
        self.symmetry = icon_button(glyphs.TURN_OVER, "Turn, align and mirror")
        self.symmetry.clicked.connect(lambda: pop_under(self.symmetry, menus.arrange_menu(model)))
        hint = f"Snap to the grid (G). Hold {CONTROL} to move freely."
        self.grid = icon_button(glyphs.GRID, hint, checkable=True)
        self.grid.clicked.connect(model.toggle_grid)
        hint = f"Snap turns to {ANGLE_STEP}° (Shift+G). Hold {CONTROL} to turn freely."
        self.angles = icon_button(glyphs.ANGLE, hint, checkable=True)
        self.angles.clicked.connect(model.toggle_angles)
        fit = icon_button(glyphs.FIT, "Fit the field (0). The wheel zooms; Space or the middle button pans.")
        fit.clicked.connect(self.fit_requested)
        layout.addLayout(column(self.symmetry, None, self.grid, self.angles, fit, spacing=3), 1)
        self.setLayout(layout)
        model.tool_changed.connect(self._refresh)
        model.snapping_changed.connect(self._refresh)
        self._refresh()

    def _tool_button(self, name: ToolId) -> QPushButton:
        tool = TOOLS[name]
        made = icon_button(tool.glyph, tool.name, checkable=True)
        made.setToolTip(tip(f"{tool.name} ({tool.key})", tool.hint))
        made.clicked.connect(lambda: self._model.choose_tool(name))
        return made

    def _refresh(self) -> None:
        for name, each in self.buttons.items():
            each.setChecked(name == self._model.tool)
        self.grid.setChecked(self._model.snapping.to_grid)
        self.angles.setChecked(self._model.snapping.to_angles)


class HintBar(QWidget):
    """The strip under the canvas: how to use the tool, its options, and where the pointer is."""

    def __init__(self, model: DesignerModel) -> None:
        super().__init__()
        self._model = model
        self._listed_for: object = None
        self.hint, self.place = label(role="caption", wrap=True), label(role="caption")
        self.hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        # Of a fixed size, so that a new reading lays nothing out again.
        self.place.setFixedSize(112, 30)
        self.place.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.disk = combo("Disk to measure with")
        self.disk.setMaxVisibleItems(24)
        self.disk.setFixedWidth(196)
        self.disk.currentIndexChanged.connect(lambda: model.set_measured_disk(self.disk.currentData()))
        self.line_kind = combo("What to draw")
        fill(
            self.line_kind, [(each.side.name, kind) for kind, each in line_presets().items()], model.line_kind
        )
        self.line_kind.currentIndexChanged.connect(lambda: model.set_line_kind(self.line_kind.currentData()))
        self.step = combo("Grid step")
        self.step.currentIndexChanged.connect(self._set_grid_step)
        self.setLayout(row((self.hint, 1), self.disk, self.line_kind, self.step, self.place, margin=(4, 0)))
        model.changed.connect(self._list_choices)
        model.tool_changed.connect(self._show_options)
        model.snapping_changed.connect(self._show_options)
        model.pointer_moved.connect(self._show_place)
        self._list_choices()
        self._show_options()

    def _list_choices(self) -> None:
        model = self._model
        if (model.catalogue, model.unit) != self._listed_for:
            self._listed_for = model.catalogue, model.unit
            disks = sorted((disk.name, disk.id) for disk in model.catalogue.disks.values())
            fill(self.disk, disks, model.measured_disk.id)
            fill(
                self.step, [(f"{step:g} {model.unit}", float(step)) for step in _GRID_STEPS[model.unit]], 1.0
            )
            self._set_grid_step()

    def _set_grid_step(self) -> None:
        self._model.set_snapping(self._model.snapping._replace(grid_step=self.step.currentData()))

    def _show_options(self) -> None:
        tool = TOOLS[self._model.tool]
        self.hint.setText(tool.hint)
        self.disk.setVisible(tool.uses_measured_disk)
        self.line_kind.setVisible(tool.uses_line_kind)
        self.step.setVisible(self._model.snapping.to_grid)

    def _show_place(self) -> None:
        model = self._model
        lengths = (format_length(length, model.unit) for length in model.pointer[:2])
        self.place.setText(", ".join(lengths) if model.has_pointer else "")
