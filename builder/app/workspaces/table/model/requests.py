"""How one part of the table asks for something that another part does."""

from PySide6.QtCore import QObject, Signal


class TableRequests(QObject):
    """Signals that any tool or panel may emit, without knowing who answers."""

    # Answered by the board.
    show_point = Signal(float, float)
    zoom_to_selection = Signal()
    focus_board = Signal(bool)  # whether a key brought that about
    drop_tile = Signal(object, object)  # the `TileSpec`, and the QPointF on the screen

    # Answered by the objectives panel.
    show_rules = Signal()

    # Answered by the review panel.
    show_review = Signal()

    # Answered by the workspace.
    show_message = Signal(str)
    show_refusal = Signal(str)  # with "" once an action has been accepted
    change_display = Signal(str)  # the field of `TableDisplay` to switch on or off
    take_over = Signal()
    try_again = Signal(int)  # the step after which the deciding seat is to be played
    rematch = Signal()
    show_disk_stats = Signal()
    show_ruling = Signal(object)  # the `Ruling`
    print_report = Signal()
