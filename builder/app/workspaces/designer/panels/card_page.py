"""The pages that list a scenario's events or named rules, each as its sentence, with one open for editing."""

from collections.abc import Callable
from functools import partial
from typing import Any

from PySide6.QtWidgets import QLabel

from builder.app.ui.forms.controls import reveal_later
from builder.app.ui.forms.form import put
from builder.app.ui.menus import pop_under
from builder.app.ui.widgets import label
from builder.app.workspaces.designer.forms.cards import SentenceCard, offer_menu
from builder.app.workspaces.designer.forms.event_form import EventForm
from builder.app.workspaces.designer.forms.story_form import StoryForm
from builder.app.workspaces.designer.model import DesignerModel
from builder.app.workspaces.designer.panels.form_page import FormPage
from builder.english.scenario_names import ScenarioNames
from builder.english.story.events import describe_event
from builder.english.words import with_article
from builder.scenarios.items import FieldPlan
from builder.scenarios.story.event_edits import StoryOffer
from builder.scenarios.story.starts import event_starts


class CardPage(FormPage):
    """A page with a card for each part in one of the scenario's lists."""

    # The list's field, and what one of its parts is called.
    field = noun = ""

    def __init__(self, model: DesignerModel) -> None:
        super().__init__(model)
        model.card_opened.connect(self._refresh_if_in_front)

    def subject(self) -> object:
        return self.model.opened_card

    def describe(self, part: Any, names: ScenarioNames) -> str:
        raise NotImplementedError

    def add_cards(
        self, title: str, starts: Callable[[FieldPlan], list[StoryOffer]], form: type[StoryForm[Any]]
    ) -> None:
        add = self.quiet_button(
            "Add", lambda: pop_under(add, offer_menu(starts(self.plan), self._add)), "plus"
        )
        add.setAccessibleName(f"Add {with_article(self.noun)}")
        self.add_heading(title, add)
        for place, part in enumerate(getattr(self.value, self.field)):
            opened = form(self.plan) if place == self.model.opened_card else None
            heading = label(self._title(place, part), "heading", wrap=True)
            toggle = partial(self.model.open_card, None if opened else place)
            card = SentenceCard(
                f"{self.noun} {place + 1}",
                heading,
                self._sentence(part),
                opened,
                toggle,
                partial(self._remove, place),
            )
            self.add_wide_row(card)
            if opened:
                opened.show_value(part)
                opened.changed.connect(partial(self._on_part_changed, opened, heading, card.sentence, place))
                reveal_later(heading, top=True)

    def _title(self, place: int, part: Any) -> str:
        return f"{place + 1} · {part.name.strip() or self.noun.capitalize()}"

    def _sentence(self, part: Any) -> str:
        return self.describe(part, ScenarioNames(self.value, self.catalogue))

    def _add(self, part: Any) -> None:
        parts = getattr(self.value, self.field)
        self.model.opened_card = len(parts)
        self.set((self.field,), (*parts, part))

    def _remove(self, place: int) -> None:
        parts, self.model.opened_card = getattr(self.value, self.field), None
        self.set((self.field,), (*parts[:place], *parts[place + 1 :]))

    def _on_part_changed(
        self, form: StoryForm[Any], heading: QLabel, sentence: QLabel, place: int, part: Any
    ) -> None:
        self.take_from(form, place, put(self.value, (self.field, place), part))
        heading.setText(self._title(place, part))
        sentence.setText(self._sentence(part))


class EventsPage(CardPage):
    """The page of what happens during the battle."""

    topic, field, noun = "events", "events", "event"
    what = "change of events"

    def describe(self, part: Any, names: ScenarioNames) -> str:
        return describe_event(part, names)

    def build(self) -> None:
        self.add_cards("Events", event_starts, EventForm)
        if not self.value.events:
            self.add_note(
                "An event makes something happen during the battle: a trap is sprung, help arrives, a bridge "
                "gives way. Press Add, take the one that is nearest to your story, and change it."
            )
