"""The bar above the table: whose decision it is and what is wanted, and the commands that always apply."""

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QPushButton, QSizePolicy

from builder.app.ui.menus import Command
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, combo, label, row, tip
from builder.app.workspaces.table.commands import TableCommands
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.mode import TableMode
from builder.art.palette import SEAT_COLOURS
from builder.battles.narration.prompts import prompt
from builder.engine.core.pieces import NOBODY

_SPEEDS = (("Slow", 0.6), ("Normal", 1.0), ("Fast", 2.5), ("Instant", 0.0))


class TableHeader(QFrame):
    """The headline, with its seat's colour beside it, and the toolbar."""

    def __init__(self, controller: BattleController) -> None:
        super().__init__()
        self.controller = controller
        styled(self, "bar")
        self.setFixedHeight(46)
        self.headline, self._flag = label(wrap=True), QLabel()
        self.headline.setStyleSheet("font-size: 14px; font-weight: bold")
        self.headline.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._flag.setFixedSize(8, 32)
        self._flag_seat: int | None = None
        commands = TableCommands(controller)
        tooltips = {
            commands.undo: "Take back the last decision",
            commands.hint: "Ask the strong bot what it would do",
            commands.bot_finishes: "Let the bot play the rest of the battle. Click again to take over",
            commands.sandbox: "Pause, and change anything on the table",
            commands.replay: "Look back through the battle",
        }
        self._buttons = {command: _command_button(command, tooltip) for command, tooltip in tooltips.items()}
        self.speed = combo("Animation speed", _SPEEDS, controller.playback.speed)
        self.speed.setToolTip(tip("Animation speed. Space skips to your next decision."))
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.currentIndexChanged.connect(self._on_speed_chosen)
        toolbar = row(*self._buttons.values(), self.speed, spacing=2)
        self.setLayout(row(self._flag, (self.headline, 1), toolbar, margin=(8, 2)))
        controller.changed.connect(self.refresh)
        controller.playback.keyframe_started.connect(self._refresh_headline)

    def refresh(self) -> None:
        for command, made in self._buttons.items():
            made.setEnabled(command.enabled is None or command.enabled())
            made.setChecked(command.checked is not None and command.checked())
        self._refresh_headline()

    def _on_speed_chosen(self) -> None:
        self.controller.playback.set_speed(self.speed.currentData())

    def _refresh_headline(self) -> None:
        text, seat = _headline(self.controller)
        self.headline.setText(text)
        if seat != self._flag_seat:
            self._flag_seat, flag = seat, QPixmap(self._flag.size())
            flag.fill(QColor(SEAT_COLOURS[seat]) if seat >= 0 else Qt.GlobalColor.transparent)
            self._flag.setPixmap(flag)


def _command_button(command: Command, tooltip: str) -> QPushButton:
    keys = command.keys if isinstance(command.keys, tuple) else (command.keys,)
    title, shortcut = str(command.title).replace("&", ""), str(keys[0]) if keys else ""
    made = button(title, command.run, glyph=command.icon, role="quiet", hint=tooltip, keys=shortcut)
    made.setCheckable(command.checked is not None)
    made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
    return made


def _headline(controller: BattleController) -> tuple[str, int]:
    """What is happening or wanted, and the seat that it is about."""
    timeline, playback = controller.timeline, controller.playback
    keyframe, names = playback.keyframe, timeline.names
    if keyframe and keyframe.fighters:
        return "Melee: one engagement at a time, from the top of each pile.", NOBODY
    if keyframe and keyframe.event.kind == "turn-order":
        return "The command cards are shown together.", NOBODY
    if keyframe and keyframe.event.kind == "round":
        return "A new round: damage and tokens go, wounds stay, and cards return to hand.", NOBODY
    if not playback.is_at_end and (keyframe or not controller.mode.is_review):
        is_new_turn = keyframe is not None and keyframe.event.kind == "turn"
        seat = keyframe.event.player if keyframe and is_new_turn else timeline.steps[playback.step + 1].player
        return f"{names.player(seat).does('is')} playing.", seat
    game, position = timeline.game_at(playback.step), f"Replay, step {playback.step} of {timeline.last}."
    if game is None:
        return position, NOBODY
    asked = prompt(game, names)
    if controller.mode.is_review:
        return f"{position} {asked.text}", asked.player
    if controller.is_editable:
        paused = "Sandbox: the battle is paused. Change anything, then play on."
        return asked.text if game.decision and game.decision.kind == "sandbox" else paused, NOBODY
    if game.decision and controller.deciding_bot:
        doing = "paused" if controller.mode is TableMode.PAUSED else "thinking…"
        return f"{names.player(asked.player).does('is')} {doing}", asked.player
    return asked.text, asked.player
