"""The bar above the table: whose decision it is and what is wanted, and the commands that always apply."""

from functools import partial
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QSizePolicy

from builder.app.ui.menus import Command, Item, Submenu
from builder.app.ui.theme import styled
from builder.app.ui.widgets import button, combo, label, literal, row, tip
from builder.app.workspaces.table.playback import SPEEDS, Playback
from builder.app.workspaces.table.setup.dialog import PLAYERS
from builder.art.palette import SEAT_COLOURS
from builder.battles.narration.prompts import prompt
from builder.engine.core.pieces import NOBODY

if TYPE_CHECKING:
    from builder.app.workspaces.table.workspace import TableWorkspace


class Header(QFrame):
    def __init__(self, table: "TableWorkspace") -> None:
        super().__init__()
        self.match = match = table.match
        styled(self, "bar")
        self.setFixedHeight(46)
        self.line, self._flag = label(wrap=True), QLabel()
        self.line.setStyleSheet("font-size: 14px; font-weight: bold")
        self.line.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._flag.setFixedSize(8, 32)
        self._seat: int | None = None
        counsel = table.counsel
        self.commands = [
            Command("&Take back", match.take_back, "Ctrl+Z", "undo", lambda: match.can_take_back),
            # On macOS, Ctrl+H is the system's key for hiding the app.
            Command("&Hint", counsel.ask_for_hint, ("Ctrl+I", "Ctrl+H"), "info", lambda: counsel.can_hint),
            Command(
                "Bot &finishes",
                self._finish,
                "",
                "dice",
                lambda: self._is_on() and not match.is_open_table,
                lambda: match.finishing and self._is_on(),
            ),
            Command(
                "&Sandbox",
                self._edit,
                "Ctrl+K",
                "wand",
                self._is_on,
                lambda: match.editing or match.is_open or match.is_open_table,
            ),
            Command("&Replay", self._review, "Ctrl+R", "play", lambda: True, lambda: match.reviewing),
        ]
        hints = (
            "Take back the last decision",
            "Ask the strong bot what it would do",
            "Let the bot play the rest of the battle. Click again to take over",
            "Pause, and change anything on the table",
            "Look back through the battle",
        )
        self.buttons = []
        for command, hint in zip(self.commands, hints, strict=True):
            keys = str(command.keys[0] if isinstance(command.keys, tuple) else command.keys)
            title = str(command.title).replace("&", "")
            made = button(title, command.run, glyph=command.icon, role="quiet", hint=hint, keys=keys)
            made.setCheckable(command.checked is not None)
            made.setFocusPolicy(Qt.FocusPolicy.TabFocus)
            self.buttons.append(made)
        self.speed = combo("Animation speed", SPEEDS.items(), match.playback.speed)
        self.speed.setToolTip(tip("Animation speed. Space skips to your next decision."))
        self.speed.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.speed.currentIndexChanged.connect(self._change_speed)
        buttons = row(*self.buttons, self.speed, spacing=2)
        self.setLayout(row(self._flag, (self.line, 1), buttons, margin=(8, 2)))

    def menu(self) -> list[Item]:
        match = self.match

        def choice(seat: int, title: str, bot: str) -> Command:
            return Command(
                title,
                partial(match.seat, seat, bot),
                enabled=lambda: match.reel.session is not None and not match.reel.is_over,
                # A sandbox can lose a seat before the menu is made again.
                checked=lambda: (seat, bot) in enumerate(who.bot for who in match.reel.contestants),
            )

        seats: list[Item] = [
            Submenu(
                literal(f"{seat.edge.capitalize()}: {army.name or match.reel.cast.player(n)}"),
                [choice(n, *each) for each in PLAYERS],
            )
            for n, (seat, army) in enumerate(zip(match.reel.scenario.seats, match.reel.armies, strict=True))
        ]
        return [*self.commands[1:], Command("S&kip the animation", match.skip), Submenu("&Players", seats)]

    def _is_on(self) -> bool:
        return not (self.match.reviewing or self.match.reel.is_over)

    def _finish(self) -> None:
        self.match.set(finishing=not self.match.finishing, editing=False, paused=False)

    def _edit(self) -> None:
        self.match.set(editing=not (self.match.editing or self.match.is_open_table), finishing=False)

    def _review(self) -> None:
        if self.match.reviewing:
            self.match.return_to_play()
        else:
            self.match.go_to(self.match.shown)

    def _change_speed(self) -> None:
        self.match.playback.speed = Playback.usual_speed = self.speed.currentData()

    def refresh(self) -> None:
        for command, made in zip(self.commands, self.buttons, strict=True):
            made.setEnabled(command.enabled is None or command.enabled())
            made.setChecked(command.checked is not None and command.checked())
        self.show_line()

    def show_line(self) -> None:
        text, seat = self._line()
        self.line.setText(text)
        if seat != self._seat:
            self._seat, flag = seat, QPixmap(self._flag.size())
            flag.fill(QColor(SEAT_COLOURS[seat]) if seat >= 0 else Qt.GlobalColor.transparent)
            self._flag.setPixmap(flag)

    def _line(self) -> tuple[str, int]:
        match, beat = self.match, self.match.playback.beat
        cast = match.reel.cast
        if beat and beat.fighters:
            return "Melee: one engagement at a time, from the top of each pile.", NOBODY
        if beat and beat.event.kind == "turn-order":
            return "The command cards are shown together.", NOBODY
        if beat and beat.event.kind == "round":
            return "A new round: damage and tokens go, wounds stay, and cards return to hand.", NOBODY
        if match.shown < match.reel.last and (beat or not match.reviewing):
            seat = match.reel.steps[match.shown + 1].player
            seat = beat.event.player if beat and beat.event.kind == "turn" else seat
            return f"{cast.player(seat).does('is')} playing.", seat
        game = match.reel.game_at(match.shown)
        if game is None:
            return f"Replay, step {match.shown} of {match.reel.last}.", NOBODY
        asked = prompt(game, cast)
        if match.reviewing:
            return f"Replay, step {match.shown} of {match.reel.last}. {asked.text}", asked.player
        if match.is_open:
            paused = "Sandbox: the battle is paused. Change anything, then play on."
            return asked.text if game.decision and game.decision.kind == "sandbox" else paused, NOBODY
        if game.decision and match.bot:
            doing = "paused" if match.paused else "thinking…"
            return f"{cast.player(asked.player).does('is')} {doing}", asked.player
        return asked.text, asked.player
