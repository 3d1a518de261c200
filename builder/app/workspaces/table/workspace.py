"""The battle table: a tab in which a battle is played, changed by hand, or watched."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from secrets import randbelow

from PySide6.QtCore import QTimer
from PySide6.QtWidgets import QWidget

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.opening import read_with_help, show_loaded
from builder.app.shell.workspace import Shell
from builder.app.ui import dialogs
from builder.app.ui.menus import Command, Menus, StandardMenu
from builder.app.ui.widgets import column, row
from builder.app.workspaces.table.board.view import Board
from builder.app.workspaces.table.controller import Match
from builder.app.workspaces.table.disk_stats_dialog import DeedsDialog
from builder.app.workspaces.table.hints import Counsel
from builder.app.workspaces.table.hover import Pointing
from builder.app.workspaces.table.panels.action_panel import WIDTH, Panel
from builder.app.workspaces.table.panels.header import Header
from builder.app.workspaces.table.panels.inspector import Inspector
from builder.app.workspaces.table.panels.log import Log
from builder.app.workspaces.table.panels.objectives_panel import Aims
from builder.app.workspaces.table.panels.standings import Standings
from builder.app.workspaces.table.panels.timeline_bar import Timeline
from builder.app.workspaces.table.tools.activation import Acting
from builder.app.workspaces.table.tools.base import Heading, Intent, Offer, Part, Tool
from builder.app.workspaces.table.tools.choosing import Choosing, Confirming, HandingOver, Picking
from builder.app.workspaces.table.tools.placing import Placing
from builder.app.workspaces.table.tools.sandbox import Palette, Sandbox
from builder.app.workspaces.table.tools.turn import Turn
from builder.app.workspaces.table.tools.watching import Finished, Reviewing, Watching
from builder.battles.sandbox_melee import start_of_melee
from builder.battles.session import Diverged, Session
from builder.battles.timeline import Reel
from builder.engine.core.pieces import NOBODY
from builder.formats.documents import read_document, title_of
from builder.model.battle import Battle
from builder.model.catalogue import Catalogue
from builder.model.components import CommandCard, Disk
from builder.packs.references import entries_of
from builder.scenarios.layout import laid_layout

TOOLS: dict[str, type[Tool]] = {
    "initiative": Choosing, "scenario-card": Choosing, "draft": Choosing, "command": Choosing,
    "zone": Placing, "terrain": Placing, "deploy": Placing, "place": Placing,
    "scout": Turn, "turn": Turn, "activation": Acting, "flip": Acting, "pick": Picking, "confirm": Confirming,
}  # fmt: skip
DRAW_AHEAD_MS = 4


class TableWorkspace(DocumentWorkspace[Battle]):
    """The record is made only when it is wanted, and decisions are taken back by the match, not `history`."""

    kind = "battle"
    manual_page = "battles"
    icon = "battle"

    def __init__(self, window: Shell, source: Battle | Session) -> None:
        reel = Reel(source, window.session.catalogue)
        self._reel = reel
        super().__init__(window, reel.record)
        self.match = Match(self, reel)
        self.stepwise = False
        self._refusal = ""
        self.palette_state = Palette()
        self.set_up_by_bot: frozenset[str] = frozenset()
        self.counsel = Counsel(self)
        self._build()
        self.match.played.connect(self.mark_modified)
        self.match.failed.connect(self._bot_failed)
        if reel.notices:
            self.notify("data", " ".join(reel.notices))
        if reel.fault:
            self.notify("fault", reel.fault)
        self.match.paused = isinstance(source, Battle) and not reel.people
        self.match.carry_on()
        # Whoever opens the tab refreshes it first.
        self.match.moved_on.connect(self.refresh)
        self._undrawn = entries_of(reel.armies, self.catalogue)
        self._draw_ahead()

    def _draw_ahead(self) -> None:
        """One face between frames, so that no frame has to make a whole hand or reserve."""
        if self._undrawn:
            if isinstance(entry := self._undrawn.pop(), Disk | CommandCard):
                self.pictures.drawing(entry)
            QTimer.singleShot(DRAW_AHEAD_MS, self, self._draw_ahead)

    def _build(self) -> None:
        match, pictures = self.match, self.pictures
        self.board = Board(self.session, match, pictures, Tool(self))
        self.header, self.panel, self.timeline = Header(self), Panel(pictures, self.board), Timeline(match)
        self.standings, self.aims, self.log = Standings(match, pictures), Aims(match), Log()
        side = QWidget()
        side.setFixedWidth(WIDTH)
        side.setLayout(column(self.standings, self.aims, (self.log, 1), spacing=4))
        self.inspector = Inspector(side, match, pictures)
        middle = column((self.board, 1), self.timeline, spacing=2)
        self.body.addWidget(self.header)
        self.body.addLayout(row(self.panel, (middle, 1), side, margin=(6, 4), spacing=6), 1)
        self.first_focus = self.board
        self.pointing = Pointing(self)
        self.log.visited.connect(match.go_to)
        match.playback.beat_began.connect(self._beat_began)

    @property
    def document(self) -> Battle:
        return self._reel.record

    @property
    def catalogue(self) -> Catalogue:
        return self._reel.catalogue

    @property
    def title(self) -> str:
        reel = self._reel
        if self.path:
            return title_of(self.path)
        if not any(army.name for army in reel.armies):
            return reel.scenario.name or "Battle"
        return " v ".join(army.name or "Untitled army" for army in reel.armies)

    def reload(self) -> None:
        if self.path is None:
            return
        if loaded := read_with_help(self, self.path.name, partial(read_document, self.path, self.catalogue)):
            show_loaded(self.shell, loaded)

    def snapshot(self) -> Callable[[], Battle]:
        """The record is made on the autosave thread too, from a copy that play leaves alone."""
        if self._reel.session is None:
            return super().snapshot()
        return self.match.session.take_over(self._reel.last).record

    def closed(self) -> None:
        self.match.stop()
        self.counsel.stop()
        super().closed()

    def _bot_failed(self, why: str) -> None:
        self.notify(
            "bot", f"The bot has stopped: {why}", ("Try again", partial(self.match.set, paused=False))
        )

    # Showing

    def refresh(self) -> None:
        match, reel = self.match, self._reel
        frame = match.frame
        layout = laid_layout(reel.scenario, reel.catalogue, frame.zones, frame.terrain)
        named = zip(layout.seats, reel.cast.players, strict=True)
        seats = tuple(
            seat._replace(name=f"{seat.name}: {who}" if who.name != seat.name else seat.name)
            for seat, who in named
        )
        self.board.show_layout(replace(layout, seats=seats))
        self.counsel.hint = None
        self.counsel.foresee(())
        self.board.tool = self._tool()(self)
        self.show_tool()
        if not match.reviewing and (not match.is_open or start_of_melee(reel.steps)):
            self.pointing.rest()
        for part in (self.header, self.standings, self.aims, self.timeline):
            part.refresh()
        self._tell()
        self.inspector.unit = self.session.settings.unit
        self.state_changed.emit()

    def _tell(self) -> None:
        match = self.match
        reader = NOBODY if match.is_shared else match.viewer
        self.log.tell(
            match.steps_seen, self._reel.cast, None if match.frame.clock.phase == "over" else reader
        )

    def _tool(self) -> type[Tool]:
        match = self.match
        if match.reviewing:
            return Reviewing
        if match.is_open:
            return Sandbox
        if match.asks_person and match.game.decision:
            return HandingOver if match.is_veiled else TOOLS[match.game.decision.kind]
        return Finished if match.frame.clock.phase == "over" else Watching

    def show_tool(self) -> None:
        tool, hint = self.board.tool, self.counsel.hint
        parts: list[Part] = tool.parts()
        if hint:
            offers = [
                Offer("Do that", self.counsel.follow_hint, primary=True),
                Offer("No thanks", self._drop_hint),
            ]
            parts = [Heading(f"Hint: {hint.words}", "good"), offers, *parts]
        self.panel.show_parts(parts, tool.closing())
        self.board.pointed_out = ()
        self.board.show_marks(tool.marks())
        self.pointing.again(changed=True)

    def _beat_began(self) -> None:
        self.header.show_line()
        self.standings.refresh()
        self._tell()
        if isinstance(tool := self.board.tool, Watching):
            self.panel.show_parts(tool.parts(), tool.closing())

    def _drop_hint(self) -> None:
        self.counsel.hint = None
        self.show_tool()

    def carry_out(self, intent: Intent) -> bool:
        """Whether there was anything to do or to refuse."""
        why = intent.why or (self.match.play(intent.actions) if intent.actions else "")
        if why or (intent.actions and self.shell.statusBar().currentMessage() == self._refusal):
            self._refusal = why
            self.say(why)
        return bool(why or intent.actions)

    # Commands

    def menus(self) -> Menus:
        match, menus = self.match, super().menus()
        redo = Command("&Redo", match.redo, ("Ctrl+Y", "Ctrl+Shift+Z"), "redo", lambda: match.can_redo)
        menus[StandardMenu.EDIT] = [self.header.commands[0], redo, None]
        menus[StandardMenu.VIEW] = [
            *self.board.zoom_commands(),
            Command("Zoom in on the &selection", self.close_up, "Z", "search"),
        ]
        menus["&Battle"] = [
            *self.header.menu(),
            None,
            Command("The scenario's rules and &objectives", self.aims.show_all),
            Command("&What each disk did", self.show_deeds),
            Command("Re&match", self.rematch, enabled=lambda: self._reel.session is not None),
        ]
        return menus

    def close_up(self) -> None:
        self.board.close_up(*self.board.centre_of_interest()[:2])

    def take_over(self) -> None:
        """If only bots played, the seat whose decision it is becomes a person's."""
        reel, step = self._reel, self.match.shown
        try:
            branch = reel.session.take_over(step) if reel.session else Session.resume(reel.record, step)
        except Diverged as error:
            dialogs.tell(self, "This point cannot be taken over.", str(error))
            return
        table = play(self.shell, branch)
        if not reel.people and branch.game.decision:
            table.match.seat(branch.game.decision.player, "")

    def rematch(self) -> None:
        old = self.match.session
        again = Session(old.matchup, new_seed(), old.contestants, sandbox=old.sandbox, notices=old.notices)
        play(self.shell, again, self.set_up_by_bot)

    def show_deeds(self) -> None:
        with dialogs.disposing(DeedsDialog(self, self._reel, self.pictures)) as dialog:
            dialog.exec()

    def print_preview(self) -> None:
        from builder.app.shell.print_preview.dialog import Option, Values, show_preview
        from builder.printing.battle_report import battle_html
        from builder.printing.options import PrintOptions

        battle, catalogue = self.document, self.catalogue

        def html(values: Values) -> str:
            return battle_html([battle], catalogue, PrintOptions(**values))

        layouts = (("Maps and the whole log", "full"), ("Maps only, low ink", "compact"))
        show_preview(self, "Battle report", html, (Option("layout", "Layout", "full", layouts),))


def new_seed() -> int:
    return randbelow(1_000_000)


def play(window: Shell, session: Session, left_to_bot: Iterable[str] = ()) -> TableWorkspace:
    """`left_to_bot` are the steps of set-up that people do not take by hand."""
    table = TableWorkspace(window, session)
    table.match.left_to_bot = set(left_to_bot)
    table.set_up_by_bot = frozenset(table.match.left_to_bot)
    table.refresh()
    return window.add(table)
