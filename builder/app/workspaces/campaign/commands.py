"""What the campaign's buttons and menus do, wherever that needs a question or another tab."""

from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from builder.app.shell.document_chooser import DocumentChooser
from builder.app.shell.document_model import with_name
from builder.app.shell.document_workspace import DocumentWorkspace, open_documents
from builder.app.shell.opening import read_as
from builder.app.shell.requests import BuildForSeat, DesignForArmies, EvenOut, PlayScenario
from builder.app.ui import dialogs
from builder.app.ui.menus import Command, Item
from builder.app.ui.widgets import literal
from builder.app.workspaces.campaign.loans import Loans
from builder.app.workspaces.campaign.model import CampaignModel
from builder.app.workspaces.campaign.result_dialog import ResultDialog
from builder.army.edits import STANDARD_REGIMENTS, new_army
from builder.army.random_army import NoLegalArmy
from builder.campaigns import words
from builder.campaigns.edits import with_scenario
from builder.campaigns.results import WrongBattle, battle_result
from builder.campaigns.staging import Muster, StagedChapter, as_written, fitted
from builder.engine.specs.components import Unplayable
from builder.english.words import counted
from builder.formats.documents import read_document
from builder.lab.stand_ins import recruiting_catalogue, stand_in_army
from builder.model.army import Army
from builder.model.battle import Battle
from builder.model.campaign import MOST_RESULTS, Campaign, Chapter
from builder.model.scenario import Scenario
from builder.scenarios.editing.seats import new_scenario
from builder.scenarios.items import with_seat
from builder.scenarios.stock import on_the_table

_CUT_OUTS = "Drawn terrain and tokens to cut out"


class CampaignCommands:
    """The commands of one campaign's tab."""

    def __init__(self, tab: DocumentWorkspace[Campaign], model: CampaignModel) -> None:
        self._tab, self._model, self._shell = tab, model, tab.shell
        self.loans = Loans(tab)
        self._scenarios = DocumentChooser.of(tab.shell, Scenario)
        self._armies = DocumentChooser.of(tab.shell, Army)

    # Writing

    def add_chapter_menu(self) -> list[Item]:
        fresh = Command("A &new scenario, in the designer", self._add_new_chapter, icon="plus")
        return [fresh, None, *self._scenario_menu(self._model.add_chapter)]

    def _add_new_chapter(self) -> None:
        if chapter := self._model.add_chapter(new_scenario()):
            self.edit_scenario(chapter)

    def replace_scenario_menu(self, chapter: Chapter) -> list[Item]:
        return self._scenario_menu(partial(self._model.set_scenario, chapter.id))

    def _scenario_menu(self, take: Callable[[Scenario], object]) -> list[Item]:
        """An open chapter is on offer with its sides' armies seated, which a copy of it must not fix."""
        written = {
            c.document: with_name(c.tab.document, c.tab.title) for c in self._scenarios.tabs() if c.tab
        }
        return self._scenarios.menu(self._tab, lambda scenario: take(written.get(scenario, scenario)))

    def edit_scenario(self, chapter: Chapter | None = None) -> None:
        """That chapter's, or the chosen one's."""
        if isinstance(stop := chapter or self._model.selected, Chapter):
            self._design(stop)

    def even_out(self) -> None:
        """The chosen chapter."""
        if isinstance(stop := self._model.selected, Chapter):
            self._shell.request(EvenOut(self._design(stop)))

    def _design(self, chapter: Chapter) -> DocumentWorkspace[Any]:
        model = self._model

        def as_played(scenario: Scenario) -> Scenario:
            if not isinstance(now := model.document.stop(chapter.id), Chapter):
                return scenario
            campaign = with_scenario(model.document, now, scenario)
            changed = next(each for each in campaign.chapters if each.id == chapter.id)
            return as_written(campaign, changed, model.session.catalogue)

        notice = f"This is a chapter of “{self._tab.title}”. Your changes go back into the campaign."
        tab = self.loans.lend(chapter.id, chapter.scenario, notice, partial(model.set_scenario, chapter.id))
        self._shell.request(DesignForArmies(tab, as_played, words.landmarks(model.document, chapter)))
        return tab

    def usual_army_menu(self, side_id: str) -> list[Item]:
        model, side = self._model, self._model.document.side(side_id)
        army, take = side.army if side else None, partial(model.set_usual_army, side_id)
        notice = (
            f"This is the usual army of {words.side_names(model.document, [side_id])} in “{self._tab.title}”."
        )
        return [
            Command(
                "&Edit it" if army else "&Build one",
                partial(self.loans.lend, ("usual", side_id), army or new_army(), notice, take),
                icon="army",
            ),
            Command("&Remove it", partial(take, None), icon="trash", enabled=lambda: army is not None),
            None,
            *self._armies.menu(self._tab, take),
        ]

    # The next armies

    def next_army_menu(self, staged: StagedChapter, muster: Muster) -> list[Item]:
        take, catalogue = partial(self._model.set_next_army, muster.side), self._tab.session.catalogue
        refit = fitted(staged.chapter, staged.scenario, muster.seat, muster.fortunes, catalogue)
        return [
            Command(
                "&Edit it" if muster.army else "&Build one",
                partial(self._edit_army, staged, muster),
                icon="army",
            ),
            Command(
                "&Fit it to what has carried over",
                partial(take, refit),
                icon="wand",
                enabled=lambda: muster.is_chosen and refit != muster.army,
            ),
            Command(
                "Go back to the &usual list",
                partial(take, None),
                icon="undo",
                enabled=lambda: muster.is_chosen,
            ),
            Command("A &random army", partial(self._roll_army, staged, muster), icon="dice"),
            None,
            *self._armies.menu(self._tab, take),
        ]

    def _edit_army(self, staged: StagedChapter, muster: Muster) -> None:
        model, entered = self._model, self._model.document.results

        def take(army: Army) -> bool:
            if is_still_next := model.document.results == entered:
                model.set_next_army(muster.side, army)
            return is_still_next

        seat = staged.scenario.seats[muster.seat]
        missing = [f"{words.disk_name(hero, model.names)} cannot fight." for hero in muster.fortunes.missing]
        notice = " ".join([f"This is the army of {seat.name} for “{staged.scenario.name}”.", *missing])
        army = muster.army or new_army(regiments=seat.regiments or STANDARD_REGIMENTS)
        tab = self.loans.lend((muster.side, len(entered)), army, notice, take)
        self._shell.request(
            BuildForSeat(tab, with_seat(staged.scenario, muster.seat, army=None), muster.seat)
        )

    def _roll_army(self, staged: StagedChapter, muster: Muster) -> None:
        session, scenario, seat = self._tab.session, staged.scenario, staged.scenario.seats[muster.seat]
        others = [army for number, army in enumerate(on_the_table(scenario)) if number != muster.seat]
        try:
            army = stand_in_army(
                recruiting_catalogue(session.catalogue, scenario),
                Random(),
                seat.regiments or STANDARD_REGIMENTS,
                seat.handicap,
                session.collection,
                sharing=others,
            )
        except NoLegalArmy as error:
            dialogs.tell(self._tab, "No army could be made.", str(error))
            return
        seated = with_seat(scenario, muster.seat, army=army)
        self._model.set_next_army(
            muster.side, fitted(staged.chapter, seated, muster.seat, muster.fortunes, session.catalogue)
        )

    # Playing

    def _next(self, headline: str) -> StagedChapter | None:
        """The chapter to play. If there is none, the player is told why."""
        try:
            if len(self._model.document.results) >= MOST_RESULTS:
                raise Unplayable(f"A campaign has room for {MOST_RESULTS} results.")
            return self._model.staged()
        except Unplayable as error:
            dialogs.tell(self._tab, headline, str(error))
            return None

    def play(self) -> None:
        if (staged := self._next("There is no chapter to play.")) is None:
            return
        if unarmed := [muster.side for muster in staged.musters if muster.army is None]:
            names = words.side_names(self._model.document, unarmed)
            self._model.show_page("play")
            dialogs.tell(self._tab, f"Choose an army for {names} first.", "Press “Army” beside its name.")
            return
        finished = partial(self._on_battle_over, self._model.document.results)
        self._shell.request(PlayScenario(staged.scenario, finished))

    def _on_battle_over(self, entered: object, table: DocumentWorkspace[Battle]) -> None:
        """Both tabs offer the result, so that it outlasts the closing of the battle's."""
        if self._tab not in self._shell.workspaces() or self._model.document.results != entered:
            return
        enter = ("Enter the result", partial(self._enter_from_table, table.document))
        table.notify("campaign", f"This battle is a chapter of “{self._tab.title}”.", enter)
        self._tab.notify("battle", f"“{table.document.scenario.name}” has been played on screen.", enter)

    def _enter_from_table(self, battle: Battle) -> None:
        if self._tab in self._shell.workspaces():
            self._shell.bring_forward(self._tab)
            self.enter_result(battle)
        else:
            detail = "Open it again, and choose this battle under “From a battle”."
            dialogs.tell(self._shell, "The campaign has been closed.", detail)

    def enter_result(self, battle: Battle | None = None) -> None:
        if (staged := self._next("No result can be entered.")) is None:
            return
        try:
            played: tuple[Any, ...] = (
                battle_result(staged, battle, self._tab.session.catalogue) if battle else ()
            )
        except WrongBattle as error:
            dialogs.tell(self._tab, "That battle cannot be entered.", str(error))
            return
        with dialogs.disposing(ResultDialog(self._tab, self._model, staged, *played)) as dialog:
            if dialog.exec():
                self._model.enter(dialog.entered)
                for tab in open_documents(self._shell, "battle"):
                    tab.dismiss("campaign")
                self._tab.dismiss("battle")

    def battle_menu(self) -> list[Item]:
        """For a battle that was put aside, and finished another day."""
        tabs = [
            Command(literal(tab.title), partial(self.enter_result, tab.document), icon="battle")
            for tab in open_documents(self._shell, "battle")
        ]
        return [*tabs, Command("From a saved battle…", self.enter_saved_battle, icon="open")]

    def enter_saved_battle(self) -> None:
        if path := dialogs.choose_file(self._tab, "Choose the battle", "Battles", (".battle.json",)):
            read = partial(read_document, path, self._tab.session.catalogue)
            if battle := read_as(Battle, self._tab, path.name, read):
                self.enter_result(battle)

    def take_back(self, kept: int) -> None:
        """Asks first, if more than one result would go."""
        gone = len(self._model.document.results) - kept
        headline, detail = (
            f"Take back {counted(gone, 'result')}?",
            "The campaign goes back to before the first of them.",
        )
        if (
            gone == 1
            or dialogs.ask(self._tab, headline, detail, "Take them back", dialogs.CANCEL) != dialogs.CANCEL
        ):
            self._model.take_back(kept)

    def take_back_last(self) -> None:
        self.take_back(len(self._model.document.results) - 1)

    # Paper

    def print_booklet(self) -> None:
        from builder.app.shell.print_preview.dialog import Option, Values, show_preview
        from builder.printing.campaign_booklet import booklet_html
        from builder.printing.options import PrintOptions

        campaign, catalogue, collection = (
            self._tab.named,
            self._tab.session.catalogue,
            self._tab.session.collection,
        )

        def html(values: Values) -> str:
            return booklet_html([campaign], catalogue, PrintOptions(**values), collection)

        options = [Option("low_ink", "Low ink", False), Option("cut_outs", _CUT_OUTS, False)]
        show_preview(self._tab, "Campaign booklet", html, options)

    def print_story(self) -> None:
        from builder.app.shell.print_preview.dialog import Option, Values, show_preview
        from builder.printing.campaign_booklet import story_html
        from builder.printing.options import PrintOptions

        campaign, catalogue, collection = (
            self._tab.named,
            self._tab.session.catalogue,
            self._tab.session.collection,
        )

        def html(values: Values) -> str:
            rest = dict(values)
            next_battle = rest.pop("next_battle", True)
            return story_html(
                [campaign], catalogue, PrintOptions(**rest), collection, next_battle=next_battle
            )

        options = [Option("low_ink", "Low ink", False)]
        if isinstance(self._model.standing.at, Chapter):
            options.append(Option("next_battle", "The next battle's sheet and rosters", True))
            options.append(Option("cut_outs", _CUT_OUTS, False))
        show_preview(
            self._tab, "The story so far", html, options, lambda _: f"{campaign.name}, the story so far"
        )
