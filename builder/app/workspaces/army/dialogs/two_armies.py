"""Two armies from my box: dealing an even pair, and printing or opening it."""

from collections import Counter
from random import randrange

from PySide6.QtCore import QRectF, Signal
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QDialog, QFrame, QWidget

from builder.app.shell.jobs import Job, JobBar
from builder.app.shell.workspace import Shell
from builder.app.ui.dialogs import disposing
from builder.app.ui.painting import LEFT, RIGHT, draw_rounded_rect, draw_text
from builder.app.ui.piece_search import rules_text
from builder.app.ui.session import AppSession
from builder.app.ui.shelf.painter import ShelfItem
from builder.app.ui.shelf.view import Shelf
from builder.app.ui.theme import colours, font, styled
from builder.app.ui.widgets import button, column, combo, default_button, label, row
from builder.app.workspaces.army.dialogs.collection import CollectionDialog
from builder.app.workspaces.army.printouts import preview_rosters
from builder.army.collection import boxes_in_words
from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy
from builder.army.summary import summarise
from builder.art.palette import SEAT_COLOURS
from builder.engine.specs.components import Unplayable
from builder.english.nouns import race_name
from builder.english.words import counted, join, short_points
from builder.lab.even_pair import EvenPair, PairSearch, box_to_deal_from
from builder.lab.workers import Workers
from builder.model.army import Army

SIZES = (1, 2, 3, 4)


class DealtArmyPanel(QFrame):
    """One army of the pair: its disks, and the names of its cards."""

    def __init__(self, session: AppSession) -> None:
        super().__init__()
        styled(self, "panel")
        self._session = session
        self._copies = Counter[str]()
        self.title, self.figures = label(role="heading"), label(role="muted")
        self.shelf = Shelf(
            session, "Disks", self._look, picture=84, caption_lines=2, text_height=49, enlarged=True
        )
        self.cards = label(wrap=True)
        self.setLayout(
            column(self.title, self.figures, (self.shelf, 1), self.cards, margin=(10, 8), spacing=3)
        )

    def show_army(self, army: Army) -> None:
        catalogue = self._session.catalogue
        summary = summarise(army, catalogue)
        races = join(race_name(race, catalogue) for race in summary.races)
        self.title.setText(army.name)
        spent, budget = summary.points
        self.figures.setText(f"{races} · {spent} of {budget} points · {counted(summary.disks, 'disk')}")
        self._copies = Counter(disk for regiment in army.regiments for disk in regiment.disks)
        # The copies are pooled, so a hero among the units would mark off regiments that are not so.
        keys = sorted(self._copies, key=lambda key: not catalogue.disks[key].is_hero)
        self.shelf.show_keys({key: catalogue.disks[key].name for key in keys})
        hands = {
            "Command cards": [catalogue.command_cards[card].name for card in army.command_cards],
            "Deployment cards": [c.name for c in map(catalogue.deployment_card, army.deployment_cards) if c],
        }
        self.cards.setText("\n".join(f"{title}: {join(names)}" for title, names in hands.items() if names))

    def _look(self, key: str) -> ShelfItem:
        catalogue, copies = self._session.catalogue, self._copies[key]
        disk = catalogue.disks[key]
        cost = "Hero" if disk.is_hero else short_points(disk.points, copies)
        return ShelfItem(
            disk, disk.name, cost, copies if copies > 1 else 0, hints=rules_text(disk, catalogue)
        )


class BalanceBar(QWidget):
    """The two armies' shares of the wins, each on its own side, with a mark at the middle."""

    def __init__(self) -> None:
        super().__init__()
        self._share: float | None = None
        self.setFixedHeight(26)

    def show_share(self, share: float) -> None:
        self._share = share
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        if self._share is None:
            return
        whole, percent = QRectF(self.rect()), round(100 * self._share)
        bar = whole.adjusted(58, 7, -58, -7)
        split = bar.width() * self._share
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            draw_rounded_rect(
                painter, bar.adjusted(0, 0, split - bar.width() - 1, 0), SEAT_COLOURS[0], radius=5
            )
            draw_rounded_rect(painter, bar.adjusted(split + 1, 0, 0, 0), SEAT_COLOURS[1], radius=5)
            painter.fillRect(QRectF(whole.center().x() - 1, 0, 2, whole.height()), QColor(colours().text))
            for figure, side in ((percent, LEFT), (100 - percent, RIGHT)):
                draw_text(painter, whole, f"{figure}%", font(20, bold=True, serif=True), colours().text, side)


class TwoArmiesDialog(QDialog):
    """Deals as soon as it opens. The last pair stays on show until the next is found."""

    print_wanted = Signal()

    def __init__(self, session: AppSession, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setWindowTitle("Two armies from my box")
        self._session = session
        self._job: Job | None = None
        self.pair: EvenPair | None = None
        self.boxes = label(role="muted", wrap=True)
        self.size_choice = combo(
            "Size", [(f"{counted(n, 'regiment')} each", n) for n in SIZES], STANDARD_REGIMENTS
        )
        self.size_choice.currentIndexChanged.connect(self.deal)
        self.panels = DealtArmyPanel(session), DealtArmyPanel(session)
        self.balance = BalanceBar()
        self.verdict, self.evidence = label(wrap=True), label(role="muted", wrap=True)
        self.job_bar = JobBar()
        self.again = button("Deal again", self.deal, glyph="dice")
        self.open_both = button("Open both", self.accept, hint="To change, save or share them")
        self.print_both = default_button("Print both…", self.print_wanted.emit)
        heading = column(label("Two armies from my box", "title"), self.boxes, spacing=0)
        collection = button("My collection…", self._edit_collection, glyph="box")
        self.setLayout(
            column(
                row((heading, 1), self.size_choice, collection),
                (row(*((panel, 1) for panel in self.panels)), 1),
                self.balance,
                row(self.verdict, (self.evidence, 1)),
                row(
                    self.again,
                    (self.job_bar, 99),
                    None,
                    button("Close", self.reject),
                    self.open_both,
                    self.print_both,
                ),
                margin=16,
            )
        )
        self.resize(1220, 620)
        self.finished.connect(self._cancel)
        self.deal()

    def deal(self) -> None:
        self._cancel()
        catalogue, collection = self._session.catalogue, box_to_deal_from(self._session.settings.collection)
        singles = ", with your singles" if collection.has_singles else ""
        self.boxes.setText(f"Both come out of {boxes_in_words(collection.boxes, catalogue)}{singles}.")
        search = PairSearch(catalogue, collection, randrange(1_000_000), self.size_choice.currentData())

        def work(job: Job) -> PairSearch:
            with Workers() as workers:
                return search.run(workers, lambda: job.report(search.done, search.total))

        self._job = Job(self, work, self._show, self._refuse)
        self._job.ended.connect(self._show_state)
        self.job_bar.follow(self._job, "Dealing armies, and playing them against each other…")
        self._show_state()

    def _cancel(self) -> None:
        if self._job:
            self._job.cancel()

    def _edit_collection(self) -> None:
        before = self._session.settings.collection
        with disposing(CollectionDialog(self._session, self)) as dialog:
            dialog.exec()
        if self._session.settings.collection != before:
            self.deal()

    def _show(self, search: PairSearch) -> None:
        if search.best is None:
            self._say(search.stopped, "error")
            return
        self.pair = search.best
        for panel, army in zip(self.panels, self.pair.armies, strict=True):
            panel.show_army(army)
        self.balance.show_share(self.pair.rate.value)
        self._show_state()
        self.print_both.setFocus()

    def _refuse(self, error: Exception) -> None:
        if not isinstance(error, NoLegalArmy | Unplayable):
            raise error
        self._say(str(error), "error")

    def _say(self, verdict: str, role: str, evidence: str = "") -> None:
        self.verdict.setWordWrap(not evidence)
        styled(self.verdict, role).setText(verdict)
        self.evidence.setText(evidence)
        self.evidence.setVisible(bool(evidence))

    def _show_state(self) -> None:
        pair, is_dealing = self.pair, bool(self._job and self._job.running)
        for each in (self.open_both, self.print_both):
            each.setEnabled(pair is not None and not is_dealing)
        if pair:
            mark, role = ("✓ ", "good") if pair.is_even else ("", "warning")
            self._say(f"{mark}{pair.headline}.", role, pair.evidence)
            return
        self._say("", "muted")
        for panel in self.panels:
            panel.shelf.empty_text = "Dealing…" if is_dealing else "No army yet. Choose Deal again."
            panel.shelf.viewport().update()


def show_two_armies(window: Shell) -> None:
    def print_both() -> None:
        if dialog.pair:
            preview_rosters(
                window.current, [(army, None) for army in dialog.pair.armies], None, together=True
            )

    with disposing(TwoArmiesDialog(window.session, window)) as dialog:
        dialog.print_wanted.connect(print_both)
        pair = dialog.pair if dialog.exec() else None
    for army in pair.armies if pair else ():
        window.open_document(army, unsaved=True)
