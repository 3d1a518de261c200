"""The pages for the players: the next battle, and the story so far."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QApplication, QLabel, QPushButton, QWidget

from builder.app.ui.menus import Item, pop_under
from builder.app.ui.widgets import Part, button, clear, column, framed, label, row, scrolling, tip
from builder.app.workspaces.campaign.badges import shield_label
from builder.app.workspaces.campaign.commands import CampaignCommands
from builder.app.workspaces.campaign.model import CampaignModel, CampaignPageName
from builder.campaigns import words
from builder.campaigns.staging import Muster, StagedChapter, check_muster
from builder.engine.specs.components import Unplayable
from builder.english.words import as_sentence, counted
from builder.model.campaign import Ending
from builder.packs.pairing import as_seated, catalogue_for

_MOST_FAULTS = 4
_MOST_DISKS = 9
_DISK_SIZE = 36


def menu_button(
    text: str, items: Callable[[], Sequence[Item]], *, glyph: str = "", hint: str = ""
) -> QPushButton:
    made = button(f"{text} ▾", lambda: pop_under(made, items()), glyph=glyph, hint=hint)
    made.setAccessibleName(hint or text)
    return made


def _tales(*texts: str) -> list[QLabel]:
    """A label for each paragraph."""
    return [
        label(line, "sentence", wrap=True) for text in texts for line in text.splitlines() if line.strip()
    ]


class ReadingPage(QWidget):
    """Text that scrolls, over buttons that stay in sight. It is made afresh when in front and stale."""

    page: CampaignPageName

    def __init__(self, model: CampaignModel, commands: CampaignCommands) -> None:
        super().__init__()
        self._model, self._commands = model, commands
        self._text, self._buttons = column(), column()
        self._area = scrolling(column(self._text, None, margin=(2, 0)))
        self.setLayout(column((self._area, 1), self._buttons, margin=(0, 6)))
        self._shown: object = None
        model.changed.connect(self.refresh)
        model.view_changed.connect(self.refresh)
        self.refresh()

    def parts(self) -> tuple[list[Part], list[Part]]:
        """The text, and the buttons."""
        raise NotImplementedError

    def refresh(self) -> None:
        model = self._model
        shown = model.document, model.session.catalogue, model.session.collection
        if model.page != self.page or shown == self._shown:
            return
        self._shown, focused = shown, QApplication.focusWidget()
        name = focused.accessibleName() if focused and self.isAncestorOf(focused) else None
        for layout, parts in zip((self._text, self._buttons), self.parts(), strict=True):
            clear(layout)
            holder = QWidget()
            holder.setLayout(column(*parts, spacing=7))
            layout.addWidget(holder)
            holder.show()
        if name is not None:
            found: list[QWidget] = list(self.findChildren(QPushButton))
            buttons = [each for each in found if each.isVisibleTo(self)]
            same = [each for each in buttons if each.accessibleName() == name]
            (same or buttons[-1:] or [self])[0].setFocus()

    def take_back_button(self) -> list[Part]:
        if not self._model.document.results:
            return []
        hint = "For a result that was entered wrongly"
        return [
            button(
                "Take back the last result",
                self._commands.take_back_last,
                glyph="undo",
                role="quiet",
                hint=hint,
            )
        ]


class PlayPage(ReadingPage):
    """The next chapter, each side's army and what it carries, and the ways to play it."""

    page = "play"

    def parts(self) -> tuple[list[Part], list[Part]]:
        model, commands = self._model, self._commands
        campaign, standing = model.document, model.standing
        if isinstance(standing.at, Ending) and not standing.stray:
            return self._ending(standing.at)
        try:
            staged = model.staged()
        except Unplayable as error:
            return self._obstacle(str(error))
        caption = label(
            f"CHAPTER {words.chapter_number(campaign, staged.chapter)} · THE NEXT BATTLE", "caption"
        )
        read = button("How it all began", partial(model.show_page, "story"), glyph="book", role="quiet")
        begin = [read] if campaign.story.strip() and not standing.played else []
        text: list[Part] = [
            caption,
            label(words.stop_title(staged.chapter), "title", wrap=True),
            *_tales(words.opening_story(campaign, staged.chapter)),
            *(self._muster(staged, muster) for muster in staged.musters),
            label(words.fate_text(campaign, staged.chapter), "muted", wrap=True),
        ]
        play = button(
            "Play it on screen", commands.play, role="primary", keys="Ctrl+B", hint="On the battle table"
        )
        enter = button("Enter a result…", commands.enter_result, keys="Ctrl+R", hint="From your real table")
        sheet = button(
            "", commands.print_story, glyph="print", hint="Print the story so far, and this battle's sheet"
        )
        saved = menu_button(
            "From a battle", commands.battle_menu, hint="Enter the result of a battle played on screen"
        )
        return text, [
            row((play, 1), (enter, 1), sheet, spacing=6),
            row(*self.take_back_button(), *begin, None, saved),
        ]

    def _muster(self, staged: StagedChapter, muster: Muster) -> QWidget:
        model, campaign, army = self._model, self._model.document, muster.army
        name = words.side_name(campaign, muster.side)
        items = partial(self._commands.next_army_menu, staged, muster)
        choose = menu_button("Army", items, hint=f"Change the army of {name}")
        parts: list[Part] = [
            row(shield_label(campaign, muster.side), (label(name, "heading", wrap=True), 1), choose)
        ]
        report = check_muster(staged, muster, model.session.catalogue, model.session.collection)
        if army:
            known = catalogue_for(as_seated(army, staged.scenario), model.session.catalogue)
            pictures, ratio = model.session.pictures_for(known), self.devicePixelRatioF()
            for regiment in army.regiments[:4]:
                faces = row(spacing=2)
                for disk in filter(None, map(known.disks.get, regiment.disks[:_MOST_DISKS])):
                    face = QLabel()
                    face.setPixmap(pictures.face(disk, _DISK_SIZE, _DISK_SIZE, ratio))
                    face.setToolTip(tip(disk.name))
                    face.setAccessibleName(disk.name)
                    faces.addWidget(face)
                faces.addWidget(
                    label(
                        f" {words.disk_name(regiment.hero, known)}" if regiment.hero else "",
                        "muted",
                        wrap=True,
                    ),
                    1,
                )
                parts.append(faces)
            if len(army.regiments) > 4:
                parts.append(label(f"And {counted(len(army.regiments) - 4, 'more regiment')}.", "muted"))
        parts += [
            label(f"• {line}", wrap=True)
            for line in words.fortune_lines(campaign, muster.fortunes, model.names)
        ]
        if report.legal:
            refitted = ", and refitted to suit" if not muster.is_chosen and army != muster.usual else ""
            parts.append(label(f"✓ The army is legal{refitted}", "good", wrap=True))
        parts += [
            label(f"✗ {as_sentence(f.message)}", "error", wrap=True) for f in report.errors[:_MOST_FAULTS]
        ]
        parts += [
            label(as_sentence(f.message), "warning-text", wrap=True) for f in report.warnings[:_MOST_FAULTS]
        ]
        return framed(column(*parts, margin=(10, 7), spacing=3))

    def _ending(self, ending: Ending) -> tuple[list[Part], list[Part]]:
        campaign, commands = self._model.document, self._commands
        verdict = label(words.ending_verdict(campaign, ending), "heading", wrap=True)
        text: list[Part] = [
            label("THE END", "caption"),
            label(words.stop_title(ending), "title", wrap=True),
            row(shield_label(campaign, ending.winner), (verdict, 1)) if ending.winner else verdict,
            *_tales(self._model.standing.played[-1].branch.story, ending.story),
        ]
        story = button("Print the whole story…", commands.print_story, role="primary")
        again = button("Start again", partial(commands.take_back, 0), hint="Take back every result")
        return text, [row((story, 1), again), row(*self.take_back_button(), None)]

    def _obstacle(self, why: str) -> tuple[list[Part], list[Part]]:
        model, standing = self._model, self._model.standing
        if standing.stray:
            advice = "Put the chapters back as they were, or take back the results that do not fit."
            mend = button(
                "Take back what does not fit", partial(self._commands.take_back, len(standing.played))
            )
        elif model.document.chapters:
            stop = standing.at or standing.played[-1].chapter
            advice = "That is mended on the Chapter page."
            mend = button("Go to that chapter", partial(model.select, stop.id))
        else:
            advice = "A chapter is one battle: any scenario of yours, an example, or a new one."
            mend = menu_button("Add a chapter", self._commands.add_chapter_menu, glyph="plus")
        text: list[Part] = [
            label("Nothing to play yet", "title"),
            label(f"{why} {advice}", wrap=True),
            row(mend, None),
        ]
        return text, [] if standing.stray else self.take_back_button()


class StoryPage(ReadingPage):
    """All that has happened, with a way to take each result back."""

    page = "story"

    def parts(self) -> tuple[list[Part], list[Part]]:
        campaign, standing, names = self._model.document, self._model.standing, self._model.names
        text: list[Part] = [*_tales(campaign.story)]
        for number, played in enumerate(standing.played):
            told = words.episode(campaign, played, names)
            hint = f"Take back the result of battle {number + 1}, and any after it"
            back = button(
                "", partial(self._commands.take_back, number), glyph="undo", role="quiet", hint=hint
            )
            heading = row(
                shield_label(campaign, played.branch.winner),
                (label(told.title, "heading", wrap=True), 1),
                back,
            )
            lines = (label(f"• {fact}", "muted", wrap=True) for fact in told.facts)
            card = column(
                heading,
                label(told.verdict, "good", wrap=True),
                *_tales(told.story, told.note),
                *lines,
                margin=(10, 7),
                spacing=4,
            )
            text.append(framed(card))
        if isinstance(standing.at, Ending):
            text += [label(words.stop_title(standing.at), "heading", wrap=True), *_tales(standing.at.story)]
        elif not standing.played:
            text.append(
                label(
                    "No battle has been fought yet. Each result that you enter is told here.",
                    "muted",
                    wrap=True,
                )
            )
        return text, [button("Print the story so far…", self._commands.print_story, glyph="print")]
