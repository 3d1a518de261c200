"""The rules that hold for every seat."""

from functools import partial
from itertools import permutations
from typing import Any

from builder.app.ui.forms.ability_editor import AbilityList
from builder.app.ui.forms.vocabulary import OWN_RULE_HINT
from builder.app.workspaces.designer.forms.rule_form import NamedRuleForm
from builder.app.workspaces.designer.panels.card_page import CardPage
from builder.english.components import card_lines
from builder.english.scenario_names import ScenarioNames
from builder.english.story.events import describe_rule
from builder.scenarios.layout import seat_name
from builder.scenarios.story.starts import rule_starts

_USUAL = ("Normal set-up", "setup")


class ScenarioRulesPage(CardPage):
    """The page of set-up steps and special rules."""

    topic, field, noun = "rules", "named_rules", "rule"
    what = "change of rules"

    def describe(self, part: Any, names: ScenarioNames) -> str:
        return describe_rule(part, names)

    def build(self) -> None:
        scenario, catalogue = self.value, self.catalogue
        self.add_heading("Set-up")
        usual = f"The usual {catalogue.rules.rounds}"
        self.add_row("Rounds", (self.number("Rounds", ("rounds",), 1, 20, nothing=usual), 1))
        orders = [
            (", ".join(seat_name(scenario, seat) for seat in order), order)
            for order in permutations(range(len(scenario.seats)))
        ]
        self.add_row(
            "Initiative", self.choice("Initiative", ("initiative",), [("Rolled as usual", ()), *orders])
        )
        on_map, off = ("Fixed, as on the map", "fixed"), ("Off", "off")
        self.add_row("Zones", self.choice("Zones", ("zone_mode",), [_USUAL, on_map]))
        self.add_row("Terrain", self.choice("Terrain", ("terrain_mode",), [_USUAL, on_map, off]))
        own = ("Fixed, under Victory", "fixed")
        self.add_row("Objectives", self.choice("Objectives", ("objective_mode",), [_USUAL, own, off]))
        cards = [(f"Fixed: {card.name}", ("fixed", card.id)) for card in catalogue.scenario_cards.values()]
        now = (scenario.ability_mode, scenario.ability_card if scenario.ability_mode == "fixed" else None)
        choices = [(_USUAL[0], ("setup", None)), *cards, ("Off", ("off", None))]
        if now not in (value for _, value in choices):
            choices.append((f"Fixed: {scenario.ability_card or 'no card'}", now))
        self.add_row(
            "Ability card", (self.choice_box("Scenario ability", choices, now, self._choose_ability), 1)
        )
        if card := catalogue.scenario_cards.get(now[1] or ""):
            self.add_note(" ".join(card_lines(card, catalogue)))
        self.add_cards("Named rules", rule_starts, NamedRuleForm)
        if not scenario.named_rules:
            self.add_note("A named rule can keep to one seat, a place or some of the rounds.")
        self.add_heading("Special rules, for everyone")
        self.add_subform(("special_rules",), partial(AbilityList, catalogue, "scenario"))
        self.add_heading("A rule in your own words")
        self.add_wide_row(self.prose("Own rule", ("own_rule",), OWN_RULE_HINT, 4))

    def _choose_ability(self, choice: tuple[str, str | None]) -> None:
        self.apply(self.value.but(ability_mode=choice[0], ability_card=choice[1]))
