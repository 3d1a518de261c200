"""The designer's model: the scenario, the selection, the tool in use and the modes. It knows no widget."""

from collections.abc import Callable, Iterable
from typing import Literal, NamedTuple
from uuid import uuid4

from pydantic import ValidationError
from PySide6.QtCore import Signal

from builder.app.shell.document_model import DocumentModel
from builder.app.ui.pictures import Pictures
from builder.app.ui.session import AppSession
from builder.app.ui.widgets import delayed
from builder.english.lengths import MILLIMETRES, Unit
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.model.scenario import Scenario, StartingDisk, Zone
from builder.packs.pairing import catalogue_for
from builder.scenarios.checks import find_faults
from builder.scenarios.editing.lines import LineKind
from builder.scenarios.faults import Finding, Topic
from builder.scenarios.items import NO_SEAT, XY, FieldPlan, Item, ItemRef, with_new

# "place" carries an item from the palette.
ToolId = Literal["select", "draw", "line", "marker", "token", "label", "ruler", "sight", "reach", "place"]
ANGLE_STEP = 15
# Checks wait for a pause, so that they never hold up a drag or typing.
CHECK_DELAY_MS = 90


class Pointer(NamedTuple):
    """Where the mouse or the crosshair is, in millimetres, and what is pressed."""

    x: float
    y: float
    # Shift.
    adds: bool = False
    # Ctrl, which suspends snapping.
    free: bool = False
    held: bool = False
    double: bool = False


class Snapping(NamedTuple):
    """What moves and turns snap to."""

    to_grid: bool = False
    # In the user's unit.
    grid_step: float = 1.0
    to_angles: bool = True


class DesignerModel(DocumentModel[Scenario]):
    """One open scenario and the state of its editing. Panels, tools and dialogs share only this."""

    selection_changed = Signal()
    seat_changed = Signal()
    page_changed = Signal()
    card_opened = Signal()
    tool_changed = Signal()
    snapping_changed = Signal()
    measured_disk_changed = Signal()
    findings_changed = Signal()
    pointer_moved = Signal()
    # A tool has something new to draw.
    overlay_changed = Signal()

    # These ask for something that only a widget can do.
    reveal_requested = Signal(float, float)
    field_focus_requested = Signal()
    selection_edit_requested = Signal()
    patterns_requested = Signal()
    limit_reached = Signal()
    # With a document to open in a tab, and with a `shell.requests.Request`.
    open_requested = Signal(object)
    shell_requested = Signal(object)

    def __init__(self, session: AppSession, scenario: Scenario) -> None:
        super().__init__(scenario)
        self.session = session
        # Tells what was cut from this scenario from what was cut from another.
        self.identity = uuid4()
        self.selection: tuple[ItemRef, ...] = ()
        # The one that the forms and the palette are about.
        self.seat = 0
        # Whether the disks that the palette places are neutral, and not that seat's.
        self.places_neutral = False
        self.page: Topic = "field"
        # The victory condition, event or named rule that is open for editing on the page in front.
        self.opened_card: int | None = None
        self.tool: ToolId = "select"
        self.carried: Item | None = None
        self.line_kind: LineKind = "river"
        self.snapping = Snapping()
        self.pointer = Pointer(0, 0)
        self.has_pointer = False
        # True while `changed` is being emitted for a step of a drag.
        self.is_dragging = False
        self.findings: list[Finding] = []
        self.landmarks: frozenset[str] = frozenset()
        self._measured_disk = ""
        self._check_timer = delayed(self, CHECK_DELAY_MS, self.check)
        self._update_plan()
        self.check()
        # Panels wait for `reload`, which a tab puts off until it is in front.
        session.catalogue_changed.connect(self._update_plan)

    # The scenario

    @property
    def catalogue(self) -> Catalogue:
        return self.plan.catalogue

    @property
    def pictures(self) -> Pictures:
        return self.session.pictures_for(self.catalogue)

    @property
    def unit(self) -> Unit:
        return self.session.settings.unit

    def set_document(self, document: Scenario) -> None:
        self.document = document
        self.reload()

    def reload(self) -> None:
        """Follows a change of the document, the library or the settings."""
        self._update_plan()
        self._check_timer.start()
        self.changed.emit()

    def _update_plan(self) -> None:
        self.plan = FieldPlan(self.document, catalogue_for(self.document, self.session.catalogue))
        self.selection = tuple(ref for ref in self.selection if ref in self.plan.items)
        self.seat = min(self.seat, len(self.document.seats) - 1)

    def add_items(self, what: str, make: Callable[[], tuple[Scenario, list[ItemRef]]]) -> bool:
        """Makes an edit that adds to the field, selects what is new, and says whether anything is."""
        try:
            scenario, refs = make()
        except ValidationError:
            self.limit_reached.emit()
            return False
        if refs:
            self.edit(what, scenario)
            self.select(refs)
        return bool(refs)

    def landing(self, item: Item, at: Pointer) -> tuple[Item, int]:
        """An item as it would be placed there, and its seat."""
        x, y = self.snapped(at.x, at.y, at.free)
        seat = self.plan.seat_at(item, x, y) if isinstance(item, Zone) else None
        if seat is None:
            seat = NO_SEAT if self.places_neutral and isinstance(item, StartingDisk) else self.seat
        return self.plan.put_at(item, seat, x, y, pulled=True), seat

    def place(self, item: Item, at: Pointer) -> None:
        """Adds it. Shift keeps the tool in hand, for another."""
        landing = self.landing(item, at)
        if not at.adds:
            self.set_tool("select")
        self.add_items("placing", lambda: with_new(self.document, [landing]))

    def drag_to(self, what: str, scenario: Scenario) -> None:
        """Makes an edit that is part of the gesture under way, so does not interrupt it."""
        self.is_dragging = True
        try:
            self.edit(what, scenario, merge="drag")
        finally:
            self.is_dragging = False

    # Checks

    @property
    def is_checked(self) -> bool:
        """Whether `findings` are those of the scenario as it is now."""
        return not self._check_timer.isActive()

    def check(self) -> None:
        self._check_timer.stop()
        self.findings = find_faults(self.document, self.catalogue, self.session.collection, self.landmarks)
        self.findings_changed.emit()

    def close(self) -> None:
        self._check_timer.stop()

    def go_to(self, finding: Finding) -> None:
        """Shows where a fault is mended."""
        if finding.refs:
            self.select_and_reveal(finding.refs)
        if NO_SEAT < finding.seat < len(self.document.seats):
            self.set_seat(finding.seat)
        self.show_page(finding.topic)
        if (place := finding.place if finding.goal is None else finding.goal) is not None:
            self.open_card(place)

    # Selection and pages

    def select(self, refs: Iterable[ItemRef]) -> None:
        selection = tuple(ref for ref in dict.fromkeys(refs) if ref in self.plan.items)
        if selection != self.selection:
            self.selection = selection
            if selection:
                self.show_page("field")
            self.selection_changed.emit()

    def select_and_reveal(self, refs: Iterable[ItemRef]) -> None:
        self.choose_tool("select")
        self.select(refs)
        if self.selection:
            self.reveal_requested.emit(*self.plan.centre(self.selection[0]))

    def edit_selection(self) -> None:
        """Leads to the selection's name, or else to its place, to be typed over."""
        self.show_page("field")
        self.selection_edit_requested.emit()

    def set_seat(self, seat: int) -> None:
        self.seat, self.opened_card = seat, None
        self.seat_changed.emit()

    def show_page(self, page: Topic) -> None:
        if page != self.page:
            self.page, self.opened_card = page, None
            self.page_changed.emit()

    def open_card(self, place: int | None) -> None:
        self.opened_card = place
        self.card_opened.emit()

    # Tools

    def set_tool(self, tool: ToolId, carried: Item | None = None) -> None:
        """Starts the tool afresh, even if it is the one in use."""
        self.tool, self.carried = tool, carried
        self.tool_changed.emit()

    def choose_tool(self, tool: ToolId, carried: Item | None = None) -> None:
        """The same at the user's wish, so that the keys then go to the field."""
        self.set_tool(tool, carried)
        self.field_focus_requested.emit()

    def set_line_kind(self, kind: LineKind) -> None:
        self.line_kind = kind
        self.overlay_changed.emit()

    def set_pointer(self, at: Pointer, *, is_in_view: bool = True) -> None:
        self.pointer, self.has_pointer = at, is_in_view
        self.pointer_moved.emit()

    @property
    def measured_disk(self) -> Disk:
        """The disk that sight and reach are shown for. At first it is ordinary infantry."""
        disks = self.catalogue.disks
        if self._measured_disk in disks:
            return disks[self._measured_disk]
        return max(disks.values(), key=lambda disk: "infantry" in disk.traits)

    def set_measured_disk(self, disk_id: str) -> None:
        self._measured_disk = disk_id
        self.measured_disk_changed.emit()

    # Snapping

    def set_snapping(self, snapping: Snapping) -> None:
        if snapping != self.snapping:
            self.snapping = snapping
            self.snapping_changed.emit()

    def toggle_grid(self) -> None:
        self.set_snapping(self.snapping._replace(to_grid=not self.snapping.to_grid))

    def toggle_angles(self) -> None:
        self.set_snapping(self.snapping._replace(to_angles=not self.snapping.to_angles))

    @property
    def grid_mm(self) -> float:
        """The grid's step in millimetres, or 0 while it is off."""
        return self.snapping.grid_step * MILLIMETRES[self.unit] if self.snapping.to_grid else 0

    def snapped(self, x: float, y: float, free: bool, share: float = 1) -> XY:
        """The point, to a `share` of the grid's step, or else to the millimetre."""
        step = self.grid_mm * share if self.grid_mm and not free else 1.0
        return round(round(x / step) * step, 2), round(round(y / step) * step, 2)

    def snapped_angle(self, degrees: float, free: bool) -> float:
        step = ANGLE_STEP if self.snapping.to_angles and not free else 1
        return round(degrees / step) * step

    def on_field(self, at: Pointer) -> XY:
        """The nearest snapped point that is on the field."""
        x, y = self.snapped(at.x, at.y, at.free)
        return min(self.plan.field.right, max(0.0, x)), min(self.plan.field.bottom, max(0.0, y))
