"""The table's commands, which the menus and the header share."""

from functools import partial

from builder.app.ui.menus import Command, Item, Submenu
from builder.app.ui.widgets import literal
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.setup.seat_row import PLAYERS


class TableCommands:
    """What can be done to a battle at any time, whatever the tool."""

    def __init__(self, controller: BattleController) -> None:
        self._controller = controller
        self.undo = Command("&Take back", controller.undo, "Ctrl+Z", "undo", lambda: controller.can_undo)
        self.redo = Command(
            "&Redo", controller.redo, ("Ctrl+Y", "Ctrl+Shift+Z"), "redo", lambda: controller.can_redo
        )
        # On macOS, Ctrl+H is the system's key for hiding the app.
        self.hint = Command(
            "&Hint", controller.request_hint, ("Ctrl+I", "Ctrl+H"), "info", lambda: controller.can_hint
        )
        self.bot_finishes = Command(
            "Bot &finishes",
            partial(self._toggle, TableMode.BOT_FINISHING),
            icon="dice",
            enabled=lambda: self._is_under_way() and not controller.is_unstarted_sandbox,
            checked=lambda: controller.mode is TableMode.BOT_FINISHING and self._is_under_way(),
        )
        self.sandbox = Command(
            "&Sandbox",
            self._toggle_sandbox,
            "Ctrl+K",
            "wand",
            self._is_under_way,
            lambda: controller.is_sandbox,
        )
        self.replay = Command(
            "&Replay", self._toggle_review, "Ctrl+R", "play", checked=lambda: controller.mode.is_review
        )
        self.zoom_to_selection = Command(
            "Zoom in on the &selection", controller.requests.zoom_to_selection.emit, "Z", "search"
        )

    def _display_switch(self, title: str, setting: str, keys: str, icon: str) -> Command:
        controller = self._controller
        switch = partial(controller.requests.change_display.emit, setting)
        return Command(title, switch, keys, icon, checked=lambda: getattr(controller.display, setting))

    def aids(self) -> list[Command]:
        """The switches for what helps to read the field."""
        ruler = self._controller.ruler
        return [
            self._display_switch("T&hreats to my disks", "shows_threats", "X", "warning"),
            self._display_switch("&Disks' names", "shows_disk_names", "L", "tag"),
            Command("&Ruler", ruler.toggle, "D", "ruler", checked=lambda: ruler.is_out),
            self._display_switch("Turn the field to &my seat", "turns_field_to_seat", "V", "turn"),
        ]

    def battle_menu(self) -> list[Item]:
        controller, requests = self._controller, self._controller.requests
        return [
            self.hint,
            self.bot_finishes,
            self.sandbox,
            self.replay,
            Command("Re&view", requests.show_review.emit, "Ctrl+Shift+R", "lab"),
            Command("S&kip the animation", controller.skip_animation),
            Submenu("&Players", [self._seat_menu(seat) for seat in range(len(controller.timeline.armies))]),
            None,
            Command("The scenario's rules and &objectives", requests.show_rules.emit),
            Command("&What each disk did", requests.show_disk_stats.emit),
            Command(
                "Re&match", requests.rematch.emit, enabled=lambda: controller.timeline.session is not None
            ),
        ]

    def _seat_menu(self, seat: int) -> Submenu:
        timeline = self._controller.timeline

        def choice(title: str, bot: str) -> Command:
            return Command(
                title,
                partial(self._controller.set_player, seat, bot),
                enabled=lambda: timeline.session is not None and not timeline.is_over,
                # A sandbox can lose a seat before the menu is made again.
                checked=lambda: (seat, bot) in enumerate(who.bot for who in timeline.contestants),
            )

        edge, name = (
            timeline.scenario.seats[seat].edge,
            timeline.armies[seat].name or timeline.names.player(seat),
        )
        return Submenu(literal(f"{edge.capitalize()}: {name}"), [choice(*each) for each in PLAYERS])

    def _is_under_way(self) -> bool:
        return not (self._controller.mode.is_review or self._controller.timeline.is_over)

    def _toggle(self, mode: TableMode) -> None:
        self._controller.set_mode(TableMode.PLAYING if self._controller.mode is mode else mode)

    def _toggle_sandbox(self) -> None:
        self._controller.set_mode(TableMode.PLAYING if self._controller.is_sandbox else TableMode.EDITING)

    def _toggle_review(self) -> None:
        if self._controller.mode.is_review:
            self._controller.end_review()
        else:
            self._controller.review(self._controller.playback.step)
