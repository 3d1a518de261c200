"""What the player has chosen in the lab, and the armies and scenarios on offer. It knows no widget."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from pathlib import Path
from secrets import randbelow

from PySide6.QtCore import QObject, Signal

from builder.app.shell.document_chooser import DocumentChoice, DocumentChooser
from builder.app.ui.session import AppSession
from builder.app.workspaces.lab.experiment_kinds import (
    CAMPAIGN,
    FAIRNESS,
    IMPROVE,
    ODDS,
    RANK,
    WIN_RATES,
    ExperimentKind,
)
from builder.app.workspaces.lab.versions import file_of, versions_of
from builder.formats.documents import title_of
from builder.lab import experiments
from builder.lab.balancing.fairness import sparring_partners
from builder.lab.optimiser.limits import RecruitingLimits
from builder.lab.optimiser.variations import places
from builder.lab.ranking import told_apart
from builder.lab.stand_ins import recruiting_catalogue
from builder.model.army import Army
from builder.model.campaign import Campaign
from builder.model.report import Place
from builder.model.scenario import Scenario, pitched_battle
from builder.scenarios.descriptions import handicap_lines
from builder.scenarios.editing.seats import open_seats
from builder.scenarios.layout import seat_name
from builder.scenarios.seating import gauntlet_seat, without_options

PITCHED_BATTLE = DocumentChoice("pitched", "Pitched battle", pitched_battle(2))
MIN_OPPONENTS = 4


@dataclass(frozen=True)
class FormValues:
    """The values in the lab's form. Armies and scenarios go by the keys of their choices."""

    army: str = ""
    ranked: frozenset[str] = frozenset()
    enemy: str = ""
    opponents: frozenset[str] = frozenset()
    seated: frozenset[str] = frozenset()
    locked: frozenset[Place] = frozenset()
    any_boxes: bool = False
    # The scenario that armies are tried in, and the one that is itself on trial.
    scenario: str = PITCHED_BATTLE.key
    tested_scenario: str = PITCHED_BATTLE.key
    campaign: str = ""
    terrain: bool = True
    scenario_cards: bool = True
    swap_initiative: bool = False
    bot: str = "quick"
    their_bot: str = "quick"
    games: Mapping[ExperimentKind, int] = field(default_factory=dict)
    seed: int = field(default_factory=lambda: randbelow(10_000))


def _intended_seat(army: DocumentChoice[Army]) -> tuple[Scenario, int] | None:
    return army.tab.document_model.intended_seat if army.tab else None


def _form_of(army: DocumentChoice[Army]) -> Army:
    return army.document.but(name="", needs=())


class LabChoices(QObject):
    """The kind of experiment in front and the form's values, which always name things that are on offer."""

    changed = Signal()
    # The armies or scenarios on offer have changed. `changed` follows.
    offers_changed = Signal()

    def __init__(
        self,
        session: AppSession,
        army_chooser: DocumentChooser[Army],
        scenario_chooser: DocumentChooser[Scenario],
        parent: QObject | None = None,
        campaign_chooser: DocumentChooser[Campaign] | None = None,
    ) -> None:
        super().__init__(parent)
        self.campaign_chooser = campaign_chooser or DocumentChooser(session, Campaign)
        self.campaigns: dict[str, DocumentChoice[Campaign]] = {}
        self.session, self.army_chooser, self.scenario_chooser = session, army_chooser, scenario_chooser
        self.kind = WIN_RATES
        self.values = FormValues()
        self.armies: dict[str, DocumentChoice[Army]] = {}
        # The files whose versions are on offer, as those of open tabs always are.
        self._versioned: set[Path] = set()
        self._scenarios: dict[str, DocumentChoice[Scenario]] = {}
        self._random_opponents: dict[str, DocumentChoice[Army]] = {}
        # What the opponents on offer were made for.
        self._regiments, self._rules = -1, session.catalogue.rules
        self.reload()

    # What is on offer

    @property
    def opponents(self) -> dict[str, DocumentChoice[Army]]:
        return self._random_opponents | {key: each for key, each in self.armies.items() if not each.version}

    def scenarios_for(self, kind: ExperimentKind) -> dict[str, DocumentChoice[Scenario]]:
        """Only a test of fairness can do without two open seats."""
        offers = self._scenarios.items()
        return {key: each for key, each in offers if kind is FAIRNESS or len(open_seats(each.document)) > 1}

    def reload(self) -> None:
        """Follows the tabs and files, keeping each choice that is still to be had."""
        self.armies = {}
        for each in self.army_chooser.choices():
            is_in_hand = each.tab or file_of(each) in self._versioned
            versions = versions_of(each, self.session.lists_folder) if is_in_hand else []
            self.armies |= {choice.key: choice for choice in (each, *versions)}
        self._scenarios = {each.key: each for each in (PITCHED_BATTLE, *self.scenario_chooser.choices())}
        for army in self.armies.values():
            if (built_for := _intended_seat(army)) and not self._key_of(built_for[0]):
                key, scenario = f"for {army.key}", built_for[0]
                self._scenarios[key] = DocumentChoice(key, scenario.name, scenario)
        self.campaigns = {each.key: each for each in self.campaign_chooser.choices()}
        old, keys = self.values, list(self.armies)

        def kept(key: str, offers: Mapping[str, object], otherwise: str) -> str:
            return key if key in offers else otherwise

        self.values = replace(
            old,
            army=kept(old.army, self.armies, keys[0]),
            ranked=old.ranked.intersection(keys),
            enemy=kept(old.enemy, self.armies, keys[-1]),
            scenario=kept(old.scenario, self.scenarios_for(WIN_RATES), PITCHED_BATTLE.key),
            campaign=kept(old.campaign, self.campaigns, next(iter(self.campaigns))),
            tested_scenario=kept(old.tested_scenario, self._scenarios, PITCHED_BATTLE.key),
        )
        if self.values.army != old.army:
            self.values = self._with_army(self.values, self.values.army)
        self._suit_army()
        self.offers_changed.emit()
        self.changed.emit()

    def _key_of(self, scenario: Scenario) -> str:
        """Its key among those that armies can be tried in, or nothing."""
        return next(
            (key for key, each in self.scenarios_for(WIN_RATES).items() if each.document == scenario), ""
        )

    def _with_army(self, values: FormValues, key: str) -> FormValues:
        """With that army, and the scenario that it is being built for, if there is one."""
        built_for = _intended_seat(self.armies[key])
        scenario = self._key_of(built_for[0]) if built_for else ""
        return replace(values, army=key, scenario=scenario or values.scenario)

    def _suit_army(self) -> None:
        """Its opponents follow their seat's size, or else its own. Random armies make up for few examples."""
        army = self.army.document
        self.values = replace(self.values, locked=self.values.locked.intersection(places(army)))
        scenario, own_seat = self._scenarios[self.values.scenario].document, self.seat
        their_seat = max(seat for seat in open_seats(scenario) if seat != own_seat)
        regiments = scenario.seats[their_seat].regiments or len(army.regiments)
        catalogue = recruiting_catalogue(self.session.catalogue, scenario)
        is_resized = regiments != self._regiments
        if is_resized or catalogue.rules != self._rules:
            self._regiments, self._rules, self._random_opponents = regiments, catalogue.rules, {}
            if len(self.example_opponents()) < MIN_OPPONENTS:
                for number, made in enumerate(sparring_partners(catalogue, regiments)):
                    key = f"random {number}"
                    self._random_opponents[key] = DocumentChoice(key, made.name, made, is_example=True)
        if is_resized:
            self.values = replace(self.values, opponents=self.example_opponents())

    def example_opponents(self) -> frozenset[str]:
        """The examples that have as many regiments as the chosen army's opponents should."""
        examples = (each for each in self.opponents.values() if each.is_example)
        return frozenset(each.key for each in examples if len(each.document.regiments) == self._regiments)

    # Choosing

    def set_values(self, values: FormValues) -> None:
        if values == self.values:
            return
        if values.ranked != self.values.ranked and values.ranked and values.army not in values.ranked:
            # The opponents are to suit the lists that are ranked.
            values = replace(values, army=next(key for key in self.armies if key in values.ranked))
        old, self.values = self.values, values
        if values.army != old.army:
            self.values = self._with_army(values, values.army)
        if (values.army, values.scenario) != (old.army, old.scenario):
            self._suit_army()
            self.offers_changed.emit()
        self.changed.emit()

    def set_kind(self, kind: ExperimentKind) -> None:
        if kind is not self.kind:
            self.kind = kind
            self.offers_changed.emit()
            self.changed.emit()

    def choose_army(self, key: str) -> None:
        """It is ticked for ranking too, with its kept versions, or else its file if that differs."""
        ranked = self.values.ranked if key in self.values.ranked else frozenset()
        ranked |= self._forms_of(self.armies[key])
        self.set_values(self._with_army(replace(self.values, ranked=ranked), key))

    def choose_versions(self, path: Path) -> None:
        """Just the list in that file, which is on offer, and its kept versions."""
        self._versioned.add(path)
        self.values = replace(self.values, ranked=frozenset())
        self.reload()
        self.choose_army(next(key for key, each in self.armies.items() if file_of(each) == path))

    def _forms_of(self, army: DocumentChoice[Army]) -> set[str]:
        """A version that is the same as the list, or as a later version, would only play the same games."""
        path = file_of(army)
        others = [each for each in self.armies.values() if path and each.path == path]
        forms: dict[Army, str] = {}
        for each in (army, *([each for each in others if each.version] or others)):
            forms.setdefault(_form_of(each), each.key)
        return set(forms.values())

    def choose_ranked(self, keys: Iterable[str]) -> None:
        self.set_values(replace(self.values, ranked=frozenset(keys)))

    def choose_again(self, army: str, opponents: frozenset[str]) -> None:
        """Goes back to an earlier run's army and opponents, if the army is still on offer."""
        if army in self.armies:
            # In two steps, since an army of another size brings its own opponents.
            self.set_values(replace(self.values, army=army))
            self.set_values(replace(self.values, opponents=opponents))

    def choose_scenario(self, key: str) -> None:
        if self.kind is FAIRNESS:
            self.set_values(replace(self.values, tested_scenario=key))
        else:
            self.set_values(replace(self.values, scenario=key))

    def choose_games(self, games: int) -> None:
        self.set_values(replace(self.values, games={**self.values.games, self.kind: games}))

    # What is chosen, for the kind of experiment in front

    @property
    def army(self) -> DocumentChoice[Army]:
        return self.armies[self.values.army]

    @property
    def scenario(self) -> DocumentChoice[Scenario]:
        return self._scenarios[self.values.tested_scenario if self.kind is FAIRNESS else self.values.scenario]

    @property
    def seat(self) -> int:
        """The army's seat: the one that it is built for, or else the first in which it is legal."""
        scenario, built_for = self._scenarios[self.values.scenario].document, _intended_seat(self.army)
        if built_for and built_for[0] == scenario and built_for[1] in open_seats(scenario):
            return built_for[1]
        return gauntlet_seat(scenario, [self.army.document], self.session.catalogue)

    @property
    def seat_in_words(self) -> str:
        """Nothing, if the open seats are all alike, since armies then go round them."""
        scenario = self.scenario.document
        terms = {
            (scenario.seats[seat].regiments, scenario.seats[seat].handicap) for seat in open_seats(scenario)
        }
        if self.kind is FAIRNESS or len(terms) < 2:
            return ""
        seat = self.seat
        return " ".join(
            [f"Your army plays as {seat_name(scenario, seat)}.", *handicap_lines(scenario.seats[seat])]
        )

    @property
    def games(self) -> int:
        return self.values.games.get(self.kind, self.kind.default_games)

    @property
    def limits(self) -> RecruitingLimits:
        collection, house_designs = (
            self.session.library.entered_collection,
            self.session.settings.house_designs,
        )
        return RecruitingLimits(collection, self.values.any_boxes, house_designs)

    @property
    def ranked(self) -> list[DocumentChoice[Army]]:
        return [each for key, each in self.armies.items() if key in self.values.ranked]

    def _ranked_armies(self) -> tuple[Army, ...]:
        ticked = self.ranked
        sources = [title_of(each.path) if each.path else "open tab" for each in ticked]
        return tuple(told_apart([self._named_by_version(each) for each in ticked], sources))

    def _named_by_version(self, army: DocumentChoice[Army]) -> Army:
        """A list that is the same as a kept version is ranked in its place, so it bears that name."""
        path = None if army.version else file_of(army)
        for each in self.armies.values():
            is_left_out = each.version and each.path == path and each.key not in self.values.ranked
            if is_left_out and _form_of(each) == _form_of(army):
                return army.document.but(name=f"{each.version} (the list as it is now)")
        return army.document

    def experiment(self) -> experiments.Experiment:
        values, army = self.values, self.army.document
        if self.kind is ODDS:
            return experiments.OddsExperiment(army, self.armies[values.enemy].document)
        if self.kind is CAMPAIGN:
            campaign = self.campaigns[values.campaign].document
            return experiments.CampaignExperiment(campaign, values.bot, self.games, values.seed)
        scenario = without_options(
            self.scenario.document, terrain=values.terrain, scenario_cards=values.scenario_cards
        )
        their_bot = values.bot if self.kind is FAIRNESS else values.their_bot
        settings = experiments.GameSettings(scenario, (values.bot, their_bot), self.games, values.seed)
        if self.kind is FAIRNESS:
            seated = tuple(each.document for key, each in self.armies.items() if key in values.seated)
            return experiments.FairnessExperiment(seated, settings, values.swap_initiative)
        settings = settings._replace(seat=self.seat)
        opponents = tuple(each.document for key, each in self.opponents.items() if key in values.opponents)
        if self.kind is RANK:
            return experiments.RankingExperiment(self._ranked_armies(), opponents, settings)
        if self.kind is IMPROVE:
            return experiments.ImprovementExperiment(army, opponents, settings, self.limits, values.locked)
        return experiments.WinRateExperiment(army, opponents, settings)
