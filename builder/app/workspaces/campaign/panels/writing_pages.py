"""The pages for the author: the chosen chapter or ending, and the campaign's story, sides and places."""

from collections.abc import Callable, Sequence
from functools import partial

from PySide6.QtWidgets import QPushButton

from builder.app.ui.forms.effect_rows import EffectForm
from builder.app.ui.forms.form import Path, get
from builder.app.ui.forms.vocabulary import EFFECTS, effect_kind
from builder.app.ui.menus import Item, pop_under
from builder.app.ui.widgets import label
from builder.app.workspaces.campaign.commands import CampaignCommands
from builder.app.workspaces.campaign.model import CampaignModel, CampaignPageName
from builder.campaigns import edits, routes, words
from builder.english.nouns import race_name
from builder.model.campaign import (
    MOST_PLACES,
    MOST_SIDES,
    Branch,
    Campaign,
    Chapter,
    Ending,
    PlaceTaken,
    PointsBonus,
    VeteranReward,
)
from builder.model.catalogue import shipped_catalogue
from builder.model.vocabulary.effects import Lasting
from builder.scenarios.layout import seat_name

_FATES = [
    ("Recovers at once", "recover"),
    ("Starts the next battle wounded", "wounded"),
    ("Misses the next battle", "absent"),
    ("Is dead for good", "dead"),
]
_RECIPIENTS = [("The winner", "winner"), ("The loser", "loser")]
_REWARDS = [
    (text, new) for text, new in EFFECTS if isinstance(new, Lasting) and effect_kind(new)[1] != "launched"
]


class WritingPage(EffectForm[Campaign]):
    """A form whose value is the whole campaign. It follows the model only while it is the page in front."""

    page: CampaignPageName
    # What follows "Undo" in the menu.
    what: str

    def __init__(self, model: CampaignModel, commands: CampaignCommands) -> None:
        super().__init__(model.session.catalogue)
        self._model, self._commands = model, commands
        self._subject: object = None
        self.changed.connect(lambda new: model.edit(self.what, new, merge=self.last_typed))
        model.changed.connect(self.refresh)
        model.view_changed.connect(self.refresh)
        self.refresh()

    def refresh(self) -> None:
        model = self._model
        subject = model.selected and model.selected.id, model.session.catalogue
        if model.page != self.page:
            self._subject = None
        elif subject != self._subject or model.document != self.value:
            self._subject, self.catalogue, self.value = subject, model.session.catalogue, model.document
            self.rebuild()

    def apply(self, change: Callable[[Campaign], Campaign]) -> None:
        self.set((), change(self.value))

    def add_note(self, text: str) -> None:
        self.add_wide_row(label(text, "muted", wrap=True))

    def menu_button(
        self, text: str, glyph: str, hint: str, items: Callable[[], Sequence[Item]]
    ) -> QPushButton:
        made: QPushButton = self.quiet_button(f"{text} ▾", lambda: pop_under(made, items()), glyph, hint)
        made.setAccessibleName(hint)
        return made

    @property
    def sides(self) -> list[tuple[str, str]]:
        return [(words.side_name(self.value, side.id), side.id) for side in self.value.sides]


class ChapterPage(WritingPage):
    """The chosen chapter, with a section for each side's victory; or the chosen ending."""

    page, what = "chapter", "change to the chapter"

    def build(self) -> None:
        stop = self.value.stop(self._model.selected.id if self._model.selected else None)
        if isinstance(stop, Chapter):
            self._chapter(stop, ("chapters", self.value.chapters.index(stop)))
        elif isinstance(stop, Ending):
            self._ending(("endings", self.value.endings.index(stop)))
        else:
            self.add_heading("No chapters yet")
            self.add_note(
                "Press “Add a chapter”, under the map. Its links and rewards are then written here."
            )

    def _remove_button(self, hint: str) -> QPushButton:
        return self.quiet_button("", self._model.remove_selected, "trash", hint)

    def _ending(self, path: Path) -> None:
        self.add_heading("An ending", self._remove_button("Remove this ending"))
        self.add_row("Title", self.text("Title", (*path, "title")))
        self.add_row(
            "Won by", self.choice("Won by", (*path, "winner"), [*self.sides, ("No one: a draw", None)])
        )
        self.add_wide_row(self.prose("Story", (*path, "story"), "How the story ends", 10))

    def _chapter(self, chapter: Chapter, path: Path) -> None:
        number = words.chapter_number(self.value, chapter)
        first = self.quiet_button(
            "Start here",
            partial(self.apply, lambda c: edits.with_first(c, self._now(path))),
            "pin",
            "Make this the first chapter",
        )
        first.setEnabled(number > 1)
        self.add_heading(f"Chapter {number}", first, self._remove_button("Remove this chapter"))
        self.add_row("Title", self.text("Title", (*path, "title")))
        hint = "What is read out before the battle. The scenario's own briefing follows it."
        self.add_wide_row(self.prose("Story", (*path, "story"), hint, 4))
        self.add_row(
            "Scenario",
            self.quiet_button(
                "Edit", self._commands.edit_scenario, "map", "Edit the scenario in the designer"
            ),
            self.quiet_button(
                "Even it out", self._commands.even_out, "wand", "Make it fair for the usual armies"
            ),
            self.menu_button(
                "Swap",
                "open",
                "Swap the scenario for another",
                lambda: self._commands.replace_scenario_menu(self._now(path)),
            ),
            None,
        )
        seated = routes.seated_sides(chapter)
        for seat in range(len(chapter.scenario.seats)):
            name, sitting = seat_name(chapter.scenario, seat), seated[seat] if seat < len(seated) else None
            offered: list[tuple[str, str | None]] = [*self.sides]
            if self.value.side(sitting) is None:
                offered.insert(0, ("Choose a side", sitting))
            box = self.choice_box(
                f"Side in seat {seat + 1}", offered, sitting, partial(self._seat, path, seat)
            )
            is_own_name = sitting is not None and name == words.side_name(self.value, sitting)
            edge = chapter.scenario.seats[seat].edge.capitalize()
            self.add_row(f"{edge} seat" if is_own_name or name == edge else f"As {name}"[:18], (box, 1))
        self.add_row("A fallen hero", self.choice("A fallen hero", (*path, "fallen_heroes"), _FATES))
        if routes.is_idle(chapter):
            idle = "Winning here changes nothing yet. Let something carry over, or lead the victories apart."
            self.add_wide_row(label(idle, "warning-text", wrap=True))
        for team in routes.teams(chapter):
            self.add_heading(f"Victory for {words.side_names(self.value, team)}"[:40])
            if branch := routes.branch_for(chapter, team):
                self._branch(
                    words.side_name(self.value, team[0]), (*path, "branches", chapter.branches.index(branch))
                )
            else:
                add = partial(self._add_branch, path, team[0])
                self.add_row("", self.quiet_button("Say what follows", add, "plus"), None)

    def _now(self, path: Path) -> Chapter:
        """Typing changes the chapter with no new build."""
        chapter: Chapter = get(self.value, path)
        return chapter

    def _seat(self, path: Path, seat: int, side: str | None) -> None:
        if side:
            chapter = edits.with_side_seated(self._now(path), seat, side)
            self.set((), edits.with_scenario(self.value, chapter, chapter.scenario))

    def _add_branch(self, path: Path, side: str) -> None:
        self.set(path, edits.with_branch(self._now(path), Branch(winner=side)))

    def _branch(self, side: str, path: Path) -> None:
        campaign, branch = self.value, get(self.value, path)
        targets: list[tuple[str, str | None]] = [
            *(
                (f"{number}. {words.stop_title(each)}", each.id)
                for number, each in enumerate(campaign.chapters, 1)
            ),
            *((f"The end: {words.stop_title(each)}", each.id) for each in campaign.endings),
        ]
        if campaign.stop(branch.to) is None:
            targets.insert(0, ("Nowhere yet", branch.to))
        link = self.choice_box(f"{side}: leads to", targets, branch.to, partial(self.set, (*path, "to")))
        self.add_row("Leads to", (link, 1))
        self.add_wide_row(
            self.prose(f"{side}: story", (*path, "story"), "What is read out after this victory", 3)
        )
        for number in range(len(branch.carries)):
            self._carry(f"{side}: carry-over {number + 1}", (*path, "carries"), number)
        offers: list[tuple[str, PointsBonus | VeteranReward | PlaceTaken]] = [
            ("Points to spend", PointsBonus()),
            ("A veteran's reward", VeteranReward()),
            *(
                (f"Takes {words.place_name(campaign, each.id)}", PlaceTaken(place=each.id))
                for each in campaign.places
            ),
        ]
        add = self.add_button(
            "Something carries over", [(text, (*path, "carries"), new) for text, new in offers]
        )
        add.setAccessibleName(f"{side}: something carries over")
        self.add_row("", add, None)

    def _carry(self, name: str, listed: Path, number: int) -> None:
        path = (*listed, number)
        who = self.choice(f"{name}: for", (*path, "who"), _RECIPIENTS)
        remove = self.remove_button(f"Remove {name}", listed, number)
        match get(self.value, path):
            case PointsBonus():
                self.add_row(
                    "Points",
                    who,
                    self.number(f"{name}: points", (*path, "points"), -99, 99),
                    "a hero",
                    remove,
                )
                lasts = [("In the next battle", "next-battle"), ("For the rest of the campaign", "campaign")]
                self.add_row("", self.choice(f"{name}: lasts", (*path, "lasts"), lasts))
            case PlaceTaken(place=taken):
                places = {each.id: None for each in self.value.places} | {taken: None}
                offered = [(words.place_name(self.value, each), each) for each in places]
                self.add_row(
                    "Place", who, "takes", self.choice(f"{name}: place", (*path, "place"), offered), remove
                )
            case VeteranReward(effects=effects):
                kinds = [("a hero", "hero"), ("a unit", "unit")]
                self.add_row(
                    "Veteran", who, "picks", self.choice(f"{name}: disk", (*path, "to"), kinds), remove
                )
                self.add_row("", "titled", self.text(f"{name}: title", (*path, "title"), longest=60))
                for index, effect in enumerate(effects):
                    at, effect_name = (*path, "effects", index), f"{name}: effect {index + 1}"
                    choices = [
                        (text, effect if effect_kind(new) == effect_kind(effect) else new)
                        for text, new in _REWARDS
                    ]
                    drop = self.remove_button(f"Remove {effect_name}", (*path, "effects"), index)
                    box = self.choice_box(effect_name, choices, effect, partial(self.set, at))
                    self.add_row("", (box, 1), *([drop] if len(effects) > 1 else []))
                    self.effect_details(effect_name, at)
                self.add_row(
                    "",
                    self.add_button("Effect", [(text, (*path, "effects"), new) for text, new in _REWARDS]),
                    None,
                )


class SidesPage(WritingPage):
    """What belongs to the whole campaign: its story, its sides and the places that can be held."""

    page, what = "campaign", "change to the campaign"

    def build(self) -> None:
        campaign = self.value
        self.add_heading("The story")
        self.add_wide_row(
            self.prose("The campaign's story", ("story",), "How it all began, and what is at stake", 5)
        )
        self.add_row("Written by", self.text("Written by", ("credit",)))
        add_side = self.quiet_button("Side", partial(self.apply, edits.with_new_side), "plus", "Add a side")
        add_side.setEnabled(len(campaign.sides) < MOST_SIDES)
        self.add_heading("Sides", add_side)
        for number in range(len(campaign.sides)):
            self._side(number)
        self.add_note("A side fields its usual army wherever a chapter's scenario has no army for it.")
        add_place = self.quiet_button(
            "Place", partial(self.apply, edits.with_new_place), "plus", "Add a place"
        )
        add_place.setEnabled(len(campaign.places) < MOST_PLACES)
        self.add_heading("Places to hold", add_place)
        for number in range(len(campaign.places)):
            self._place(number)
        self.add_note(
            "A victory can take a place, which then serves its holder in every battle. Where a chapter has a "
            "marker with the place's name, the holder may deploy one disk on it."
        )

    def _side(self, number: int) -> None:
        side, name = self.value.sides[number], f"Side {number + 1}"
        is_seated = any(side.id in routes.seated_sides(chapter) for chapter in self.value.chapters)
        remove = self.quiet_button(
            "",
            partial(self.apply, lambda c: edits.without_side(c, side.id)),
            "close",
            f"Remove side {number + 1}",
        )
        may_go = len(self.value.sides) > 2 and not is_seated
        self.add_row(name, self.text(name, ("sides", number, "name")), *([remove] if may_go else []))
        title = (side.army.name.strip() or "Untitled army")[:28] if side.army else "No usual army"
        items = partial(self._commands.usual_army_menu, side.id)
        self.add_row("", self.menu_button(title, "army", f"Usual army of side {number + 1}", items), None)

    def _place(self, number: int) -> None:
        place, path, name = self.value.places[number], ("places", number), f"Place {number + 1}"
        remove = self.quiet_button(
            "",
            partial(self.apply, lambda c: edits.without_place(c, place.id)),
            "close",
            f"Remove place {number + 1}",
        )
        self.add_row(name, self.text(name, (*path, "name")), remove)
        self.add_row(
            "",
            "First held by",
            self.choice(f"{name}: holder", (*path, "held_by"), [("No one", None), *self.sides]),
        )
        points = self.number(f"{name}: points", (*path, "points"), -99, 99)
        head_start = self.number(f"{name}: head start", (*path, "head_start"), -99, 99)
        self.add_row("", "Points a hero", points, "Head start", head_start)
        # Only what is in a box, since a place carries no pack.
        shipped = shipped_catalogue()
        units = sorted(
            (f"{race_name(d.race, shipped)}: {d.name}", d.id) for d in shipped.disks.values() if not d.is_hero
        )
        self.add_row(
            "", (self.multi_choice(f"{name}: extra disks", (*path, "disks"), units, "No extra disks"), 1)
        )
