"""Entering how a chapter went, with what follows from it on show before anything is kept."""

from collections.abc import Mapping, Sequence
from datetime import date

from PySide6.QtWidgets import (
    QButtonGroup,
    QCheckBox,
    QComboBox,
    QDialog,
    QRadioButton,
    QSizePolicy,
    QVBoxLayout,
    QWidget,
)

from builder.app.ui.check_list import CheckList
from builder.app.ui.forms.controls import ProseBox
from builder.app.ui.number_fields import IntegerBox
from builder.app.ui.widgets import (
    button,
    clear,
    column,
    combo,
    default_button,
    framed,
    label,
    literal,
    row,
    scrolling,
    show_if_any,
)
from builder.app.workspaces.campaign.badges import shield_icon, shield_label
from builder.app.workspaces.campaign.model import CampaignModel
from builder.campaigns import routes, words
from builder.campaigns.results import candidates, fielded
from builder.campaigns.staging import StagedChapter
from builder.campaigns.standing import rewards_due
from builder.english.words import capitalised
from builder.model.base import LONGEST_PROSE
from builder.model.campaign import ChapterResult, Promotion, SideDisk, VeteranReward

_MOST_TICKS = 6
_LIST_HEIGHT = 84


class ResultDialog(QDialog):
    """Asks who won, which heroes fell and who is rewarded. A battle on screen fills it in as `played`.

    `destroyed` has, for each side, the kinds of disk that are known not to have survived.
    """

    def __init__(
        self,
        parent: QWidget,
        model: CampaignModel,
        staged: StagedChapter,
        played: ChapterResult | None = None,
        destroyed: Mapping[str, Sequence[str]] | None = None,
    ) -> None:
        super().__init__(parent)
        self.setWindowTitle("Enter a result")
        self._campaign, self._names, self._staged = model.document, model.names, staged
        self._destroyed = destroyed or {}
        self._teams = routes.teams(staged.chapter)
        self._disks = {m.side: fielded(staged, m.seat, model.session.catalogue) for m in staged.musters}
        self._winners = QButtonGroup(self)
        self._ticks: dict[SideDisk, QCheckBox] = {}
        self._tick_lists: dict[str, CheckList[str]] = {}
        self._picks: list[tuple[str, VeteranReward, QComboBox]] = []
        self.scores = [IntegerBox() for _ in staged.musters]
        self.note = ProseBox("Your own account", 3)
        self.note.setPlaceholderText("Your own account of the battle, for the story (optional)")
        self.enter = default_button("Enter the result", self.accept)
        self._follows: QVBoxLayout = column(spacing=6)
        self._doubt = label(role="warning-text", wrap=True)
        self._lay_out(is_played=played is not None)
        if played:
            self._show_played(played)
        self._winners.idToggled.connect(self._refresh)
        for score in self.scores:
            score.valueChanged.connect(self._check_scores)
        self._refresh()
        (self.enter if played else self._winners.button(0)).setFocus()

    def _lay_out(self, *, is_played: bool) -> None:
        campaign, chapter = self._campaign, self._staged.chapter
        choices = column(spacing=4)
        for number, team in enumerate(self._teams):
            choice = QRadioButton(literal(capitalised(words.side_names(campaign, team)))[:70])
            choice.setIcon(shield_icon(campaign, team[0], self.devicePixelRatioF()))
            self._winners.addButton(choice, number)
            choices.addWidget(choice)
        left = column(framed(column(label("WHO WON?", "caption"), choices, margin=12, spacing=5)))
        for muster, score in zip(self._staged.musters, self.scores, strict=True):
            name = words.side_name(campaign, muster.side)
            score.setRange(-999, 9999)
            score.setAccessibleName(f"Score of {name}")
            heading = row(
                shield_label(campaign, muster.side),
                (label(name, "heading", wrap=True), 1),
                label("Score", "muted"),
                score,
            )
            left.addWidget(framed(column(heading, *self._hero_ticks(muster.side), margin=(12, 9), spacing=4)))
        left.addWidget(self.note)
        left.addStretch(1)
        onward = scrolling(column(self._follows, None))
        follows = framed(column(label("WHAT FOLLOWS", "caption"), (onward, 1), self._doubt, margin=12))
        hint = (
            "This is how it went on screen. Change what you like."
            if is_played
            else "You can take it back later."
        )
        buttons = row((label(hint, "muted"), 1), button("Cancel", self.reject), self.enter)
        title = label(f"How did “{words.stop_title(chapter)}” go?", "title", wrap=True)
        self.setLayout(
            column(
                title,
                (row((scrolling(left), 1), (follows, 1), spacing=10), 1),
                buttons,
                margin=18,
                spacing=10,
            )
        )
        self.resize(860, 560)

    def _hero_ticks(self, side: str) -> list[QWidget]:
        heroes = [disk for disk in self._disks[side] if disk.is_hero]
        if len(heroes) > _MOST_TICKS:
            ticks = self._tick_lists[side] = CheckList[str]("Heroes who fell")
            ticks.set_items(sorted((f"{hero.name} fell", hero.id) for hero in heroes))
            ticks.changed.connect(self._refresh)
            # A check list takes only spare room, of which a scrolling column has none.
            ticks.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
            ticks.setFixedHeight(_LIST_HEIGHT)
            return [ticks]
        made: list[QWidget] = []
        for hero in heroes:
            tick = self._ticks[SideDisk(side=side, disk=hero.id)] = QCheckBox(literal(f"{hero.name} fell"))
            tick.toggled.connect(self._refresh)
            made.append(tick)
        return made

    def _show_played(self, played: ChapterResult) -> None:
        self._winners.button(
            next(n for n, team in enumerate(self._teams) if played.winners[0] in team)
        ).setChecked(True)
        for box, score in zip(self.scores, played.scores, strict=True):
            box.setValue(score)
        for hero, tick in self._ticks.items():
            tick.setChecked(hero in played.fallen)
        for side, ticks in self._tick_lists.items():
            ticks.tick([each.disk for each in played.fallen if each.side == side])

    def _fallen(self) -> list[SideDisk]:
        listed = (
            SideDisk(side=side, disk=hero)
            for side, ticks in self._tick_lists.items()
            for hero in ticks.ticked()
        )
        return [*(hero for hero, tick in self._ticks.items() if tick.isChecked()), *listed]

    def _check_scores(self) -> None:
        """It stops nothing, since a battle can be won outright."""
        chosen = self._winners.checkedId()
        scores = {m.side: box.value() for m, box in zip(self._staged.musters, self.scores, strict=True)}
        best = [max(scores[side] for side in team) for team in self._teams]
        doubt = ""
        if chosen >= 0 and best[chosen] < max(best):
            ahead = words.side_names(self._campaign, self._teams[best.index(max(best))])
            doubt = f"The higher score is for {ahead}. Check this, unless the battle was won outright."
        show_if_any(self._doubt, doubt)

    def _refresh(self) -> None:
        self._check_scores()
        campaign, chapter, chosen = self._campaign, self._staged.chapter, self._winners.checkedId()
        earlier = {(side, reward): box.currentData() for side, reward, box in self._picks}
        clear(self._follows)
        self._picks = []
        branch = routes.branch_for(chapter, self._teams[chosen]) if chosen >= 0 else None
        self.enter.setEnabled(branch is not None)
        if branch is None:
            lack = (
                "Say who won, to see what follows."
                if chosen < 0
                else "That victory has no branch yet: give it one on the Chapter page."
            )
            self._follows.addWidget(label(lack, "muted", wrap=True))
            return
        lines = [label(branch.story, "sentence", wrap=True)] if branch.story else []
        said = [words.carry_text(campaign, chapter, branch, each, self._names) for each in branch.carries]
        if self._fallen() and (fate := words.fate_text(campaign, chapter)):
            said.append(fate)
        for line in (*lines, *(label(f"• {each}", wrap=True) for each in said)):
            self._follows.addWidget(line)
        before: QWidget = self.note
        for side, reward in rewards_due(chapter, self._teams[chosen]):
            box = self._veteran_box(side, reward, earlier.get((side, reward)))
            QWidget.setTabOrder(before, before := box)
        self._follows.addWidget(label(words.leads_to(campaign, branch), "good", wrap=True))

    def _veteran_box(self, side: str, reward: VeteranReward, earlier: str | None) -> QComboBox:
        heroes = {disk.id for disk in self._disks[side] if disk.is_hero}
        lost = [disk for disk in self._destroyed.get(side, ()) if disk not in heroes]
        lost += [each.disk for each in self._fallen() if each.side == side]
        offered = [(disk.name, disk.id) for disk in candidates(self._disks[side], reward, lost)]
        title, whose = reward.title.strip() or "the reward", words.side_names(self._campaign, [side])
        question = f"Who earns “{title}” for {whose}?"
        box = combo(question, [*offered, ("No one" if offered else "No one survived", "")], earlier or None)
        self._picks.append((side, reward, box))
        self._follows.addWidget(label(question, "muted", wrap=True))
        self._follows.addWidget(box)
        return box

    @property
    def entered(self) -> ChapterResult:
        """Once it has been accepted."""
        scores = tuple(box.value() for box in self.scores)
        return ChapterResult(
            chapter=self._staged.chapter.id,
            winners=self._teams[self._winners.checkedId()],
            scores=scores if any(scores) else (),
            fallen=tuple(self._fallen()),
            promotions=tuple(
                Promotion(side=side, disk=box.currentData(), title=reward.title)
                for side, reward, box in self._picks
                if box.currentData()
            ),
            note=self.note.toPlainText().strip()[:LONGEST_PROSE],
            played_on=date.today(),
        )
