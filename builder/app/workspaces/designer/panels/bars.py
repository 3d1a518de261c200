"""The strips round the canvas: tools beside it, hints below, and the choice of seat."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QSize, Qt
from PySide6.QtGui import QColor, QIcon, QPainter, QPixmap
from PySide6.QtWidgets import QComboBox, QPushButton, QSizePolicy, QWidget

from builder.app.ui.menus import pop_under
from builder.app.ui.widgets import CONTROL, button, column, combo, fill, label, row, tip
from builder.app.workspaces.designer import commands, glyphs
from builder.app.workspaces.designer.canvas import Canvas
from builder.app.workspaces.designer.tools.measuring import Reach, Sight
from builder.art.palette import SEAT_COLOURS
from builder.english.lengths import format_length
from builder.scenarios.layout import seat_name

if TYPE_CHECKING:
    from builder.app.workspaces.designer.workspace import ScenarioWorkspace

_GRID_STEPS = {"cm": (0.5, 1, 2, 5, 10), "in": (0.25, 0.5, 1, 2, 3)}


def icon_button(glyph: str, hint: str, *, checkable: bool = False) -> QPushButton:
    made = button("", glyph=glyph, role="" if checkable else "quiet", hint=hint)
    made.setCheckable(checkable)
    made.setIconSize(QSize(18, 18))
    made.setFixedSize(32, 30)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


class ToolBar(QWidget):
    """`hints` is the strip to go under the canvas, which also holds the options of the tool in use."""

    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__()
        self._workspace, canvas = workspace, workspace.canvas
        self._shown: object = None
        self.buttons = [icon_button(tool.glyph, tool.name, checkable=True) for tool in canvas.tools]
        for tool, each in zip(canvas.tools, self.buttons, strict=True):
            each.setToolTip(tip(f"{tool.name} ({tool.key})", tool.hint))
            each.clicked.connect(partial(workspace.take_up, tool))
        self.disk = combo("Disk to measure with")
        self.disk.setMaxVisibleItems(24)
        self.disk.setFixedWidth(196)
        self.disk.currentIndexChanged.connect(lambda: canvas.tool.chosen())
        self.symmetry = icon_button(glyphs.TURN_OVER, "Turn, align and mirror")
        self.symmetry.clicked.connect(lambda: pop_under(self.symmetry, commands.arrange(workspace)))
        self.grid = icon_button(
            glyphs.GRID, f"Snap to the grid (G). Hold {CONTROL} to move freely.", checkable=True
        )
        self.step = combo("Grid step")
        self.angles = icon_button(
            glyphs.ANGLE, f"Snap turns to 15° (Shift+G). Hold {CONTROL} to turn freely.", checkable=True
        )
        self.angles.setChecked(canvas.snaps_angles)
        for signal in (self.grid.toggled, self.step.currentIndexChanged, self.angles.toggled):
            signal.connect(self._snap)
        fit = icon_button(glyphs.FIT, "Fit the field (0). The wheel zooms; Space or the middle button pans.")
        fit.clicked.connect(canvas.fit)
        layout = column(*self.buttons, self.symmetry, None, self.grid, self.angles, fit, margin=4, spacing=3)
        for place in (7, 4):
            layout.insertSpacing(place, 10)
        self.setLayout(layout)
        self.hints = HintBar(canvas, self.disk, self.step)
        canvas.tool_changed.connect(self._show_tool)
        self._show_tool()

    def refresh(self) -> None:
        catalogue, unit = self._workspace.plan.catalogue, self._workspace.session.settings.unit
        if (catalogue, unit) != self._shown:
            self._shown = catalogue, unit
            disks = sorted((disk.name, disk.id) for disk in catalogue.disks.values())
            typical = next((disk.id for disk in catalogue.disks.values() if "infantry" in disk.traits), None)
            fill(self.disk, disks, self.disk.currentData() or typical)
            fill(self.step, [(f"{step:g} {unit}", float(step)) for step in _GRID_STEPS[unit]], 1.0)
            self._snap()

    def _show_tool(self) -> None:
        canvas = self._workspace.canvas
        for tool, each in zip(canvas.tools, self.buttons, strict=True):
            each.setChecked(tool is canvas.tool)
        self.disk.setVisible(isinstance(canvas.tool, Sight | Reach))

    def _snap(self) -> None:
        canvas = self._workspace.canvas
        canvas.grid = self.step.currentData() if self.grid.isChecked() else 0
        canvas.snaps_angles = self.angles.isChecked()
        self.step.setVisible(self.grid.isChecked())
        canvas.redraw()


class HintBar(QWidget):
    def __init__(self, canvas: Canvas, *options: QWidget) -> None:
        super().__init__()
        self._canvas = canvas
        self._hint, self._place = label(canvas.tool.hint, "caption", wrap=True), label(role="caption")
        self._hint.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        # Of a fixed size, so that a new reading lays nothing out again.
        self._place.setFixedSize(112, 30)
        self._place.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        self.setLayout(row((self._hint, 1), *options, self._place, margin=(4, 0)))
        canvas.tool_changed.connect(lambda: self._hint.setText(canvas.tool.hint))
        canvas.pointer_moved.connect(self._show_place)

    def _show_place(self) -> None:
        canvas = self._canvas
        lengths = (format_length(length, canvas.session.settings.unit) for length in canvas.pointer[:2])
        self._place.setText(", ".join(lengths) if canvas.has_pointer else "")


def seat_icon(seat: int) -> QIcon:
    pixmap = QPixmap(32, 32)
    pixmap.fill(Qt.GlobalColor.transparent)
    with QPainter(pixmap) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(SEAT_COLOURS[seat]))
        painter.drawEllipse(4, 4, 24, 24)
    return QIcon(pixmap)


class SeatChooser(QComboBox):
    """The seat that is being worked on. All choosers of a workspace agree."""

    def __init__(self, workspace: "ScenarioWorkspace") -> None:
        super().__init__()
        self._workspace = workspace
        self._shown: object = None
        self.setAccessibleName("Seat")
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.currentIndexChanged.connect(workspace.choose_seat)

    def refresh(self) -> None:
        scenario, seat = self._workspace.document, self._workspace.seat
        names = [seat_name(scenario, number) for number in range(len(scenario.seats))]
        if (names, seat) != self._shown:
            self._shown = names, seat
            fill(self, [(name, number) for number, name in enumerate(names)], seat)
            for number in range(len(names)):
                self.setItemIcon(number, seat_icon(number))
