"""The campaign workspace's model: the document, where it stands, and what is in front. It knows no widget."""

from typing import Literal

from PySide6.QtCore import Signal

from builder.app.shell.document_model import DocumentModel
from builder.app.ui.session import AppSession
from builder.campaigns import edits
from builder.campaigns.carrying import with_home_made
from builder.campaigns.staging import StagedChapter, chosen_armies, stage
from builder.campaigns.standing import standing_of
from builder.campaigns.words import naming_catalogue, stop_title
from builder.engine.specs.components import Unplayable
from builder.model.army import Army
from builder.model.campaign import (
    MOST_CHAPTERS,
    MOST_ENDINGS,
    Branch,
    Campaign,
    Chapter,
    ChapterResult,
    Ending,
)
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario

CampaignPageName = Literal["play", "story", "chapter", "campaign"]


class CampaignModel(DocumentModel[Campaign]):
    """An open campaign. `view_changed` tells of another page or selection."""

    view_changed = Signal()

    def __init__(self, document: Campaign, session: AppSession) -> None:
        super().__init__(document)
        self.session = session
        self.standing = standing_of(document)
        self.page: CampaignPageName = "play" if document.chapters else "campaign"
        self._selected = self.standing.at.id if self.standing.at else ""

    def set_document(self, document: Campaign) -> None:
        self.standing = standing_of(document)
        super().set_document(document)

    @property
    def names(self) -> Catalogue:
        """For naming and drawing the campaign's disks."""
        return naming_catalogue(self.document, self.session.catalogue)

    @property
    def selected(self) -> Chapter | Ending | None:
        return self.document.stop(self._selected) or next(iter(self.document.chapters), None)

    def select(self, stop_id: str, page: CampaignPageName | None = "chapter") -> None:
        self._selected = stop_id
        self.show_page(page or self.page)

    def show_page(self, page: CampaignPageName) -> None:
        self.page = page
        self.end_gesture()
        self.view_changed.emit()

    # Writing

    def add_chapter(self, scenario: Scenario) -> Chapter | None:
        """It follows the chosen chapter, or else the last."""
        campaign = self.document
        if len(campaign.chapters) >= MOST_CHAPTERS:
            self.announce(f"A campaign has room for {MOST_CHAPTERS} chapters.")
            return None
        after = (
            self.selected if isinstance(self.selected, Chapter) else next(reversed(campaign.chapters), None)
        )
        scenario = with_home_made(scenario, self.session.catalogue)
        self.edit("new chapter", edits.with_new_chapter(campaign, scenario, after))
        self.select((added := self.document.chapters[-1]).id)
        return added

    def add_ending(self) -> None:
        if len(self.document.endings) >= MOST_ENDINGS:
            self.announce(f"A campaign has room for {MOST_ENDINGS} endings.")
            return
        self.edit("new ending", edits.with_new_ending(self.document))
        self.select(self.document.endings[-1].id)

    def remove_selected(self) -> None:
        if stop := self.selected:
            self.edit(f"removing “{stop_title(stop)}”", edits.without_stop(self.document, stop))
            self.announce(f"“{stop_title(stop)}” is removed. Undo brings it back.")

    def link(self, chapter_id: str, branch: Branch, to: str) -> None:
        if isinstance(chapter := self.document.stop(chapter_id), Chapter):
            self.edit("link", edits.with_stop(self.document, edits.with_branch(chapter, branch.but(to=to))))

    def set_scenario(self, chapter_id: str, scenario: Scenario) -> bool:
        """False if the chapter has gone. A chapter that was named after its scenario follows a new name."""
        if not isinstance(chapter := self.document.stop(chapter_id), Chapter):
            return False
        if scenario.name.strip() and (
            chapter.title == chapter.scenario.name.strip() or not chapter.scenario.name
        ):
            chapter = chapter.but(title=scenario.name.strip())
        scenario = with_home_made(scenario, self.session.catalogue)
        self.edit("change of scenario", edits.with_scenario(self.document, chapter, scenario))
        return True

    def set_usual_army(self, side: str, army: Army | None) -> bool:
        army = army and with_home_made(army, self.session.catalogue)
        self.edit("change of army", edits.with_side(self.document, side, army=army))
        return self.document.side(side) is not None

    # Playing

    def staged(self) -> StagedChapter:
        """The next chapter, as it is to be played. Raises `Unplayable`, with the reason, if there is none."""
        standing, campaign = self.standing, self.document
        if standing.stray:
            raise Unplayable("Some results cannot follow from the chapters as they now are.")
        if isinstance(standing.at, Ending):
            raise Unplayable("The campaign is over.")
        if standing.at is None:
            lack = "The last victory leads nowhere yet." if standing.played else "It has no chapters yet."
            raise Unplayable(lack)
        return stage(
            campaign, standing.at, standing.fortunes, self.session.catalogue, chosen_armies(campaign)
        )

    def set_next_army(self, side: str, army: Army | None) -> None:
        army = army and with_home_made(army, self.session.catalogue)
        self.edit("change of army", edits.with_next_army(self.document, side, army))

    def enter(self, result: ChapterResult) -> None:
        self.edit("result", edits.with_result(self.document, result))
        self.select(self.standing.at.id if self.standing.at else "", "play")

    def take_back(self, kept: int) -> None:
        """Forgets every result but the first `kept`."""
        self.edit("taking back", edits.taken_back(self.document, kept))
        self.select(self.standing.at.id if self.standing.at else "", "play")
        self.announce("Taken back. Undo enters it again.")
