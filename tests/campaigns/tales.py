"""Small campaigns to test with."""

from builder.model.army import Army, Regiment
from builder.model.campaign import (
    Branch,
    Campaign,
    CampaignSide,
    Chapter,
    ChapterResult,
    Ending,
    Promotion,
    SideDisk,
)
from builder.model.scenario import Scenario, Seat

MEN = Army(
    name="Men",
    format="core",
    regiments=(
        Regiment(
            hero="luthor-huss",
            units=(
                *["marienburg-swordsmen"] * 2,
                "talabheim-greatswords",
                "reikland-crossbowmen",
                "hochland-pistoliers",
            ),
        ),
    ),
    command_cards=("attack", "inspire"),
)
ORCS = Army(
    name="Boyz",
    format="core",
    regiments=(
        Regiment(
            hero="grimgor-ironhide",
            units=("orc-boyz", "orc-boyz", "arrer-boyz", "stone-fangz-shaman", "wolf-riders"),
        ),
    ),
    command_cards=("assault", "waaagh"),
)


def skirmish(*head_starts, rounds=1):
    """So short that a head start settles it."""
    seats = (
        Seat(edge=e, regiments=1, head_start=h)
        for e, h in zip(("south", "north"), head_starts or (0, 0), strict=True)
    )
    return Scenario(
        seats=tuple(seats), rounds=rounds, terrain_mode="off", ability_mode="off", objective_mode="off"
    )


def chapter(name, men_to, orcs_to, *carries, fate="recover", scenario=None):
    branches = (
        Branch(winner="men", to=men_to, carries=carries),
        Branch(winner="orcs", to=orcs_to, carries=carries),
    )
    return Chapter(
        id=name,
        title=name.title(),
        seats=("men", "orcs"),
        fallen_heroes=fate,
        branches=branches,
        scenario=scenario or skirmish(),
    )


def tale(*chapters, **more):
    return Campaign(
        name="Tale",
        sides=(CampaignSide(id="men", name="Men", army=MEN), CampaignSide(id="orcs", name="Orcs", army=ORCS)),
        chapters=chapters,
        endings=(
            Ending(id="peace", title="Peace", winner="men"),
            Ending(id="ruin", title="Ruin", winner="orcs"),
        ),
        **more,
    )


def trilogy(*carries, fate="recover", **more):
    """Only its first chapter hands anything on."""
    first = chapter("one", "two", "two", *carries, fate=fate)
    return tale(first, chapter("two", "three", "three"), chapter("three", "peace", "ruin"), **more)


def won(name, side, *fallen, veteran=None):
    return ChapterResult(
        chapter=name,
        winners=(side,),
        fallen=tuple(SideDisk(side=whose, disk=hero) for whose, hero in fallen),
        promotions=(Promotion(side=side, disk=veteran, title="Veteran"),) if veteran else (),
    )
