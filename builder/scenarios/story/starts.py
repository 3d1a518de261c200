"""Ready-made events, rules, victory conditions and disks, fitted to what a scenario has."""

from builder.english.words import capitalised
from builder.model.components import Disk
from builder.model.emblem import Emblem
from builder.model.vocabulary import effects, story
from builder.model.vocabulary.abilities import Ability
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.selectors import Filter, Selector
from builder.model.vocabulary.story import NamedRule, ScenarioEvent
from builder.scenarios.editing.seats import allies_of
from builder.scenarios.items import FieldPlan
from builder.scenarios.mentions import own_names
from builder.scenarios.story.choices import CARRIERS, HEROES, UNITS, area_choices
from builder.scenarios.story.event_edits import StoryOffer, later_things, offer, some_extras, terrain_change

_NEEDS_TOKEN, _NEEDS_NAME = "needs a token on the field", "needs a disk with a name of its own"
_MOST_NAMED = 6


def _first_named(plan: FieldPlan) -> Filter | None:
    return Filter(names=tuple(names[:1])) if (names := own_names(plan.scenario)) else None


def event_starts(plan: FieldPlan) -> list[StoryOffer]:
    place, named = area_choices(plan)[0][1], _first_named(plan)
    waiting, change = later_things(plan.scenario), terrain_change(plan)
    revenge = story.Affect(
        select=Selector(pick="each", where=Filter(side="ally"), within="medium", other=True),
        effects=(effects.Token(change="empower"),),
    )
    storm = story.Affect(effects=(effects.StatChange(stat="movement", by=-1, minimum=1),))
    help_comes = story.Arrive(seat=0, disks=some_extras(plan))
    others = tuple(seat for seat in range(len(plan.scenario.seats)) if seat not in waiting.hidden)
    return [
        StoryOffer(
            "A line of story as a round starts",
            ScenarioEvent(when="round-starts", first_round=2, then=(story.Tell(text="Night is falling."),)),
        ),
        StoryOffer(
            "Points for reaching a place",
            ScenarioEvent(when="enters", area=place, then=(story.Award(points=2),)),
        ),
        offer(
            "Points for picking up a token",
            plan.scenario.tokens and ScenarioEvent(when="picks-up", then=(story.Award(),)),
            _NEEDS_TOKEN,
        ),
        offer(
            "A trap is sprung",
            waiting != story.Appear()
            and ScenarioEvent(
                name="The trap is sprung",
                when="enters",
                seats=others if waiting.hidden else (),
                area=place,
                then=(waiting,),
            ),
            "needs a seat that hides, or a disk or token that appears later",
        ),
        StoryOffer(
            "Help arrives, on a roll",
            ScenarioEvent(
                name="Help arrives", when="round-starts", first_round=2, roll=4, then=(help_comes,)
            ),
        ),
        offer(
            "The ground changes",
            change and ScenarioEvent(when="round-ends", first_round=3, then=(change,)),
            "needs terrain on the field",
        ),
        StoryOffer(
            "A storm slows everyone",
            ScenarioEvent(name="The storm", when="round-starts", first_round=3, then=(storm,)),
        ),
        StoryOffer(
            "A hero is avenged",
            ScenarioEvent(name="Revenge", when="falls", disks=HEROES, repeats=True, then=(revenge,)),
        ),
        offer(
            "Losing a named disk loses the game",
            named and ScenarioEvent(when="falls", disks=named, then=(story.Victory(to="opponents"),)),
            _NEEDS_NAME,
        ),
        StoryOffer(
            "The first to a score wins", ScenarioEvent(when="score", points=10, then=(story.Victory(),))
        ),
        StoryOffer("An event of your own", ScenarioEvent(when="round-starts")),
    ]


def _always(effect: effects.Lasting, where: Filter | None = None) -> Ability:
    return Ability.model_validate(
        {"when": "always", "select": Selector(pick="each", where=where), "effects": (effect,)}
    )


def rule_starts(plan: FieldPlan) -> list[StoryOffer]:
    named, slow = _first_named(plan), effects.StatChange(stat="movement", by=-1, minimum=1)
    dug_in = _always(effects.StatChange(stat="counter", by=1))
    return [
        StoryOffer(
            "Mist in the first round",
            NamedRule(name="Morning mist", last_round=1, ability=_always(effects.Keyword(name="stealth"))),
        ),
        StoryOffer(
            "A place is easy to defend",
            NamedRule(name="Dug in", area=area_choices(plan)[0][1], ability=dug_in),
        ),
        offer(
            "Carriers are slow",
            plan.scenario.tokens and NamedRule(name="Heavy load", ability=_always(slow, CARRIERS)),
            _NEEDS_TOKEN,
        ),
        offer(
            "A named disk is hard to hurt",
            named and NamedRule(name="Iron-bound", ability=_always(effects.Ward(amount=1), named)),
            _NEEDS_NAME,
        ),
        StoryOffer("A rule of your own", NamedRule(ability=_always(effects.Keyword(name="frenzy")))),
    ]


def shared_goal_starts(plan: FieldPlan) -> list[StoryOffer]:
    """Those that are for every seat."""
    tokens = plan.scenario.tokens
    return [
        StoryOffer("Destroy units", Goal(kind="destroy", disks=UNITS)),
        StoryOffer("Destroy heroes", Goal(kind="destroy", disks=HEROES, points=3)),
        StoryOffer("Keep heroes alive", Goal(kind="survive", disks=HEROES, points=2)),
        StoryOffer("Hold markers", Goal(kind="hold", place="marker", each_round=True)),
        StoryOffer("Hold terrain", Goal(kind="hold", place="terrain", points=2)),
        StoryOffer("Hold the centre", Goal(kind="hold", each_round=True, points=2)),
        StoryOffer("Hold enemy zones", Goal(kind="hold", place="enemy-zone", points=3)),
        StoryOffer("Reach the far edge", Goal(kind="reach", points=2)),
        offer("Carry tokens at the end", tokens and Goal(kind="carry", points=3), _NEEDS_TOKEN),
        offer("Bring tokens home", tokens and Goal(kind="deliver", place="own-zone", points=3), _NEEDS_TOKEN),
    ]


def own_goal_starts(plan: FieldPlan, seat: int) -> list[StoryOffer]:
    """Those for one seat. They are about the disks that have names, or else those that start on the table."""
    scenario, allies = plan.scenario, allies_of(plan.scenario, seat)
    ours = [each for number in allies for each in scenario.seats[number].disks]
    theirs = [each for each in scenario.placed_disks if each not in ours]
    starts = [StoryOffer("Leave by the far edge", Goal(kind="escape", place="edge", points=2))]
    for placed, kind, words in (
        (theirs, "destroy", "Destroy {}"),
        (ours, "survive", "Keep {} alive"),
        (ours, "escape", "Get {} away"),
    ):
        kinds = [(each.name, Filter(names=(each.name,))) for each in placed if each.name][:_MOST_NAMED]
        if not kinds and kind != "escape":
            disks = [each.disk for each in placed] or list(plan.catalogue.disks)
            kinds = [("a named disk", Filter(disks=tuple(disks[:1])))]
        goal = Goal.model_validate(
            {"kind": kind, "points": 3, "place": "edge" if kind == "escape" else "centre"}
        )
        starts += [
            StoryOffer(capitalised(words.format(name)), goal.but(disks=where)) for name, where in kinds
        ]
    return starts


def disk_starts(race: str) -> list[Disk]:
    """Things that stories are often about. One with no movement stays where it is put."""
    wagon = Disk(
        id="wagon", name="Wagon", race=race, size="medium", points=5, movement=3, attack=None, counter=2,
        toughness=5, stamina=1, emblem=Emblem(engine="wagon"),
    )  # fmt: skip
    chest = wagon.but(name="Chest", size="small", movement=None, counter=None, emblem=Emblem(engine="chest"))
    disks = [
        wagon,
        chest,
        chest.but(name="Gate", size="large", stamina=2, emblem=Emblem(engine="gate")),
        chest.but(name="Idol", size="medium", counter=3, emblem=Emblem(engine="statue")),
        wagon.but(
            name="Messenger",
            size="small",
            movement=4,
            attack=2,
            toughness=4,
            emblem=Emblem(head="hood", weapon="book"),
        ),
        wagon.but(
            name="Beast", size="large", attack=5, counter=5, traits=("monster",), emblem=Emblem(beast="troll")
        ),
    ]
    return [disk.but(id=f"new-{disk.name.lower()}") for disk in disks]
