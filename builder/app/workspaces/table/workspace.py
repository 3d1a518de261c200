"""The battle table: a tab in which a battle is played, changed by hand, or watched."""

from collections.abc import Callable, Iterable
from functools import partial

from PySide6.QtWidgets import QWidget

from builder.app.shell.document_model import DocumentModel
from builder.app.shell.document_workspace import DocumentWorkspace
from builder.app.shell.opening import read_with_help, show_loaded
from builder.app.shell.workspace import Shell
from builder.app.ui import dialogs
from builder.app.ui.menus import Menus, StandardMenu
from builder.app.ui.widgets import column, row
from builder.app.workspaces.table.board.view import BoardView
from builder.app.workspaces.table.commands import TableCommands
from builder.app.workspaces.table.disk_stats_dialog import DiskStatsDialog
from builder.app.workspaces.table.model.aids.display import TableDisplay
from builder.app.workspaces.table.model.autoplay import Autoplay
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.game_review import outcome_of
from builder.app.workspaces.table.model.learning_progress import remember_first_game
from builder.app.workspaces.table.model.mode import TableMode
from builder.app.workspaces.table.panels.action_panel import PANEL_WIDTH, ActionPanel
from builder.app.workspaces.table.panels.aid_bar import AidBar
from builder.app.workspaces.table.panels.details_room import blank_foot, over_log
from builder.app.workspaces.table.panels.game_over import GameOverCard
from builder.app.workspaces.table.panels.header import TableHeader
from builder.app.workspaces.table.panels.inspector import TableInspector
from builder.app.workspaces.table.panels.log import LogPanel
from builder.app.workspaces.table.panels.objectives_panel import ObjectivesPanel
from builder.app.workspaces.table.panels.standings import StandingsPanel
from builder.app.workspaces.table.panels.timeline_bar import TimelineBar
from builder.app.workspaces.table.preloading import preload_pictures
from builder.app.workspaces.table.review.panel import ReviewPanel
from builder.app.workspaces.table.ruling_dialog import RulingDialog
from builder.app.workspaces.table.setup.seeds import new_seed
from builder.app.workspaces.table.tools.toolbox import make_tool
from builder.battles.rematch import rematch, with_person_in
from builder.battles.rulings.lines import Ruling
from builder.battles.session import Diverged, Session
from builder.battles.set_up_steps import SetUpStep
from builder.battles.timeline import BattleTimeline
from builder.compiled import in_use
from builder.formats.documents import read_document, title_of
from builder.model.battle import Battle
from builder.model.catalogue import Catalogue
from builder.packs.references import entries_of

# The topic of a notice that is only of use while the battle goes on.
ADVICE = "advice"


class TableWorkspace(DocumentWorkspace[Battle]):
    """The tab for a battle. It sets the board and panels round a `BattleController`.

    The document is made only when it is wanted, and undo is the controller's, not `history`'s.
    """

    kind = "battle"
    manual_page = "battles"
    icon = "battle"

    def __init__(
        self, window: Shell, source: Battle | Session, automatic_steps: Iterable[SetUpStep] = ()
    ) -> None:
        """`automatic_steps` are the steps of set-up that the bot takes for people."""
        self._timeline = timeline = BattleTimeline(source, window.session.catalogue)
        super().__init__(window, DocumentModel(timeline.record))
        self._automatic_steps = frozenset(automatic_steps)
        self._last_refusal = ""
        self.controller = BattleController(timeline, make_tool, self)
        self.controller.automatic_steps = self._automatic_steps
        if isinstance(source, Battle) and timeline.session and not timeline.people:
            self.controller.set_mode(TableMode.PAUSED)
        self.autoplay = Autoplay(self.controller)
        self._build()
        self._connect()
        if timeline.notices:
            self.notify("data", " ".join(timeline.notices))
        if timeline.fault:
            self.notify("fault", timeline.fault)
        preload_pictures(self, self.pictures, entries_of(timeline.armies, self.catalogue))

    def _build(self) -> None:
        controller, pictures = self.controller, self.pictures
        self.header = TableHeader(controller)
        self.board = BoardView(controller, pictures, self.session)
        self.panel = ActionPanel(controller, pictures)
        self.review_panel = ReviewPanel(controller, pictures, self.panel)
        self.timeline_bar = TimelineBar(controller)
        self.standings = StandingsPanel(controller, pictures)
        self.objectives = ObjectivesPanel(controller)
        self.log = LogPanel(controller)
        side = QWidget()
        side.setFixedWidth(PANEL_WIDTH)
        side.setLayout(column(self.standings, self.objectives, (self.log, 1), spacing=4))
        self.inspector = TableInspector(
            controller, pictures, self, lambda: [over_log(self.log, self), blank_foot(self.panel.page, self)]
        )
        self.log.textChanged.connect(self.inspector.make_way)
        self.aid_bar = AidBar(controller)
        self.game_over = GameOverCard(controller, pictures, self.board)
        middle = column((row((self.board, 1), self.aid_bar, spacing=0), 1), self.timeline_bar, spacing=2)
        self.body.addWidget(self.header)
        self.body.addLayout(
            row(self.panel, self.review_panel, (middle, 1), side, margin=(6, 4), spacing=6), 1
        )
        self.panel.follow_in_tab_order(self.board)
        self.first_focus = self.board

    def _connect(self) -> None:
        controller, requests = self.controller, self.controller.requests
        controller.changed.connect(self.state_changed)
        controller.record_changed.connect(self.mark_modified)
        controller.record_changed.connect(controller.game_review.forget)
        controller.record_changed.connect(self._on_record_changed)
        controller.seats_changed.connect(self.shell.rebuild_menus)
        self.autoplay.bot_failed.connect(self._on_bot_failed)
        requests.show_message.connect(self.say)
        requests.show_refusal.connect(self._show_refusal)
        requests.change_display.connect(self._change_display)
        requests.take_over.connect(self.take_over)
        requests.try_again.connect(self.try_again)
        requests.rematch.connect(self.rematch)
        requests.show_disk_stats.connect(self.show_disk_stats)
        requests.show_ruling.connect(self.show_ruling)
        requests.print_report.connect(self.print_preview)

    def refresh(self) -> None:
        self.inspector.unit = self.session.settings.unit
        self.controller.ruler.unit = self.session.settings.unit
        self.controller.display = TableDisplay.of(self.session.settings)
        self.controller.refresh()

    def _on_record_changed(self) -> None:
        if self._timeline.is_over:
            self.dismiss(ADVICE)
            remember_first_game(self.session, self._timeline)

    def _change_display(self, setting: str) -> None:
        self.session.update_settings(**{setting: not getattr(self.controller.display, setting)})

    def closed(self) -> None:
        self.autoplay.stop()
        self.controller.stop()
        super().closed()

    # The document

    @property
    def document(self) -> Battle:
        return self._timeline.record

    @property
    def catalogue(self) -> Catalogue:
        return self._timeline.catalogue

    @property
    def title(self) -> str:
        timeline = self._timeline
        if self.path:
            return title_of(self.path)
        if not any(army.name for army in timeline.armies):
            return timeline.scenario.name or "Battle"
        return " v ".join(army.name or "Untitled army" for army in timeline.armies)

    def reload(self) -> None:
        if self.path is None:
            return
        if loaded := read_with_help(self, self.path.name, partial(read_document, self.path, self.catalogue)):
            show_loaded(self.shell, loaded)

    def snapshot(self) -> Callable[[], Battle]:
        """The record is made on the autosave thread too, from a copy that play leaves alone."""
        session = self._timeline.session
        return session.take_over(session.last_step).record if session else super().snapshot()

    # Messages

    def _show_refusal(self, refusal: str) -> None:
        """Says why an action was refused, and takes that away again once one is accepted."""
        if refusal or self.shell.statusBar().currentMessage() == self._last_refusal:
            self._last_refusal = refusal
            self.say(refusal)

    def _on_bot_failed(self, reason: str) -> None:
        self.notify("bot", f"The bot has stopped: {reason}", ("Try again", self.controller.resume))

    # Commands

    def menus(self) -> Menus:
        menus, commands = super().menus(), TableCommands(self.controller)
        menus[StandardMenu.EDIT] = [commands.undo, commands.redo, None]
        menus[StandardMenu.VIEW] = [
            *self.board.zoom_commands(),
            commands.zoom_to_selection,
            None,
            *commands.aids(),
        ]
        menus["&Battle"] = commands.battle_menu()
        return menus

    def take_over(self) -> None:
        """Plays on from the step on show, in a new tab. With only bots, a person takes the deciding seat."""
        self._branch_at(self.controller.playback.step, takes_seat=not self._timeline.people)

    def try_again(self, step: int) -> None:
        """Plays on from a step in a new tab, with a person in the deciding seat."""
        self._branch_at(step, takes_seat=True)

    def _branch_at(self, step: int, *, takes_seat: bool) -> None:
        timeline = self._timeline
        try:
            branch = (
                timeline.session.take_over(step)
                if timeline.session
                else Session.resume(timeline.record, step)
            )
        except Diverged as error:
            dialogs.tell(self, "This point cannot be taken over.", str(error))
            return
        if takes_seat and branch.game.decision:
            branch.contestants = with_person_in(branch.contestants, branch.game.decision.player)
        open_battle(self.shell, branch)

    def rematch(self) -> None:
        """Starts the same battle with new dice, in a new tab."""
        open_battle(self.shell, rematch(self.controller.session, new_seed()), self._automatic_steps)

    def show_disk_stats(self) -> None:
        with dialogs.disposing(DiskStatsDialog(self, self._timeline, self.pictures)) as dialog:
            dialog.exec()

    def show_ruling(self, ruling: Ruling) -> None:
        with dialogs.disposing(RulingDialog(self, ruling, self.pictures)) as dialog:
            dialog.exec()

    def print_preview(self) -> None:
        from builder.app.shell.print_preview.dialog import Option, Values, show_preview
        from builder.printing.battle_report import battle_html
        from builder.printing.options import PrintOptions

        battle, catalogue = self.document, self.catalogue

        review = self.controller.game_review.start()

        def html(values: Values) -> str:
            options = PrintOptions(**{key: value for key, value in values.items() if key != "review"})
            reviews = [outcome_of(review)] if values["review"] else []
            return battle_html([battle], catalogue, options, reviews=reviews)

        layouts = (("Maps and the whole log", "full"), ("Maps only, low ink", "compact"))
        # An engine that is not compiled would keep the preview waiting for minutes.
        with_review = Option("review", "With the review", review.done() or bool(in_use()))
        options = (Option("layout", "Layout", "full", layouts), with_review)
        show_preview(self, "Battle report", html, options)


def open_battle(window: Shell, session: Session, automatic_steps: Iterable[SetUpStep] = ()) -> TableWorkspace:
    """Opens a battle in a new tab."""
    table = TableWorkspace(window, session, automatic_steps)
    table.refresh()
    return window.add(table)
