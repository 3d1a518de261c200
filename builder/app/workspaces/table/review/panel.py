"""The review's panel, which takes the action panel's place: mistakes, turning points and the dice."""

from collections.abc import Iterable

from PySide6.QtCore import Qt
from PySide6.QtGui import QColor, QKeyEvent, QPixmap
from PySide6.QtWidgets import QFrame, QLabel, QProgressBar, QWidget

from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import styled
from builder.app.ui.widgets import (
    button,
    clear,
    column,
    label,
    lay_out_now,
    reveal,
    row,
    scrolling,
    show_if_any,
)
from builder.app.workspaces.table.model.controller import BattleController
from builder.app.workspaces.table.model.game_review import Moment, step_to_show
from builder.app.workspaces.table.review.moment_card import MomentCard
from builder.art.palette import SEAT_COLOURS
from builder.battles.review.findings import METHOD, NO_MISTAKES, NO_TURNING_POINTS, Review

_HOW_TO_READ = (
    "Click a moment to see it on the table. The graph is a rough estimate. Each decision here was tested "
    "more closely, so its figures can differ."
)


class ReviewPanel(QFrame):
    """Opens at `requests.show_review` in place of `usual`, and closes when the replay does."""

    def __init__(self, controller: BattleController, pictures: Pictures, usual: QWidget) -> None:
        super().__init__()
        self.controller, self._model, self._pictures = controller, controller.game_review, pictures
        self.cards: list[MomentCard] = []
        self._usual = usual
        self._is_built = False
        self._listed: Review | None = None
        styled(self, "panel")
        self.setFixedWidth(usual.minimumWidth())
        self.hide()
        controller.requests.show_review.connect(self.open)

    def _build(self) -> None:
        """Most tables never show their review, so this waits until one does."""
        controller, model = self.controller, self._model
        self._status, self._hint = label(wrap=True), label(role="good", wrap=True)
        self._bar = QProgressBar()
        self._bar.setTextVisible(False)
        self._bar.setAccessibleName("Progress of the review")
        self._stop, self._restart = button("Stop", model.cancel), button("Start again", model.start)
        self._list = column(spacing=5)
        self._list.setContentsMargins(0, 0, 8, 0)
        self._close = button("Close the review", controller.end_review)
        report = button("Battle report…", controller.requests.print_report.emit, hint="A PDF with the review")
        # A widget, since a row with nothing on show would leave the hint no width to wrap in.
        self._progress = QWidget()
        self._progress.setLayout(row((self._bar, 1), self._stop, self._restart))
        top = column(label("Review", "heading"), self._status, self._progress, self._hint, spacing=4)
        foot = row(report, self._close, spacing=4)
        for part in (top, foot):
            part.setContentsMargins(0, 0, 11, 0)
        whole = column(top, (scrolling(column(self._list, None)), 1), foot, spacing=6)
        whole.setContentsMargins(13, 10, 2, 10)
        self.setLayout(whole)
        self._is_built = True
        model.changed.connect(self._refresh)
        model.progressed.connect(self._bar.setValue)
        model.chosen_changed.connect(self._show_chosen)
        controller.changed.connect(self._follow_table)
        controller.tool_changed.connect(self._show_hint)

    def open(self) -> None:
        if not self._is_built:
            self._build()
        self._model.is_open = True
        self._model.start()
        self._refresh()
        self.controller.review(self.controller.playback.step)
        (self.cards[0] if self.cards else self._close).setFocus()

    def _follow_table(self) -> None:
        controller, model = self.controller, self._model
        if model.chosen and step_to_show(model.chosen) != controller.playback.step:
            model.choose(None)
        if model.is_open == self.isHidden():
            # One goes before the other comes, or the field would be squeezed for a moment.
            (self._usual if model.is_open else self).hide()
            (self if model.is_open else self._usual).show()
            if not model.is_open:
                controller.requests.focus_board.emit(False)

    def _refresh(self) -> None:
        model = self._model
        doing = "Looking for better moves…" if model.review else "Playing the battle over in many ways…"
        show_if_any(self._status, doing if model.is_running else model.failure)
        self._bar.setVisible(model.is_running)
        self._stop.setVisible(model.is_running)
        self._restart.setVisible(bool(model.failure) and model.can_retry)
        self._progress.setVisible(model.is_running or not self._restart.isHidden())
        if model.review is not self._listed:
            self._listed, self.cards = model.review, []
            clear(self._list)
            if model.review:
                self._list_findings(model.review)
            self._order_tabs()
            self._show_chosen()

    def _list_findings(self, review: Review) -> None:
        timeline = self.controller.timeline
        self._list.addWidget(label(_HOW_TO_READ, "muted", wrap=True))
        # A person's own decisions come first.
        for seat in sorted(review.judged, key=lambda s: s not in timeline.people) if review.luck else ():
            self._add_heading(timeline.names.player(seat).name, SEAT_COLOURS[seat])
            self._add_cards(review, review.mistakes_of(seat), NO_MISTAKES)
        self._add_heading("Turning points")
        self._add_cards(review, review.turning_points, NO_TURNING_POINTS)
        if review.luck:
            self._add_heading("The dice")
            self._list.addWidget(label(review.luck.verdict, wrap=True))
            self._add_cards(review, review.luck.rolls, "")
        self._list.addWidget(label(" ".join([*review.notes, METHOD]), "muted", wrap=True))

    def _add_heading(self, text: str, colour: str = "") -> None:
        heading, words, parts = QWidget(), label(text, wrap=True), []
        words.setStyleSheet("font-size: 14px; font-weight: bold")
        if colour:
            flag = QPixmap(6, 18)
            flag.fill(QColor(colour))
            parts.append(QLabel())
            parts[0].setPixmap(flag)
        layout = row(*parts, (words, 1), spacing=6)
        layout.setContentsMargins(0, 8 if self._list.count() else 0, 0, 0)
        heading.setLayout(layout)
        self._list.addWidget(heading)

    def _add_cards(self, review: Review, moments: Iterable[Moment], if_none: str) -> None:
        cards = [MomentCard(self.controller, self._pictures, review, moment) for moment in moments]
        self.cards += cards
        for card in cards:
            self._list.addWidget(card)
        if if_none and not cards:
            self._list.addWidget(label(if_none, "muted", wrap=True))

    def _order_tabs(self) -> None:
        previous: QWidget = self._restart
        for card in self.cards:
            for stop in (card, *card.findChildren(type(self._close))):
                QWidget.setTabOrder(previous, stop)
                previous = stop

    def _show_chosen(self) -> None:
        for card in self.cards:
            card.refresh()
        self._show_hint()
        if chosen := next((card for card in self.cards if card.is_chosen), None):
            lay_out_now()
            reveal(chosen)

    def _show_hint(self) -> None:
        hints = self.controller.hints
        is_told = any(
            card.is_chosen and getattr(card.moment, "why", "") == hints.reason for card in self.cards
        )
        show_if_any(
            self._hint, f"Hint: {hints.current.text} {hints.reason}" if hints.current and not is_told else ""
        )

    def keyPressEvent(self, event: QKeyEvent) -> None:
        controller = self.controller
        if event.key() == Qt.Key.Key_Escape:
            controller.end_review()
        elif event.key() in (Qt.Key.Key_Left, Qt.Key.Key_Right):
            controller.review(controller.playback.step + (1 if event.key() == Qt.Key.Key_Right else -1))
        else:
            super().keyPressEvent(event)
