from builder.lab.worth.comparison import fair_sentence
from builder.lab.worth.figures import FairPoints, Worth
from builder.lab.worth.heroes import hero_caveat, spending_fault
from builder.model.pack import Pack
from builder.packs.edits import blanks

RACE, HERO, UNIT = (blanks("race")[what].but(name=what.title()) for what in ("race", "hero", "unit"))


def worth(disk, fair):
    return Worth(disk, FairPoints(points=fair, margin=0.5, games=1000), 33.5)


def test_a_heros_figure_says_what_it_takes_for_granted(catalogue):
    few = catalogue.with_packs(Pack(id="own", name="Own").holding([RACE, HERO, UNIT]))
    assert hero_caveat(HERO, few, lambda unit: worth(unit, 1)).startswith("Give Unit a fair cost first")
    assert "too few units" in hero_caveat(HERO, few, lambda unit: worth(unit, 5))
    enough = few.with_packs(Pack(id="more", name="More", disks=[UNIT.but(id="other", name="Other")]))
    assert hero_caveat(HERO, enough, lambda unit: worth(unit, 5)) == ""


def test_a_hero_of_a_published_race_has_units_enough(catalogue):
    assert spending_fault(HERO.but(race="orcs"), catalogue) is None


def test_a_hero_that_is_fair_is_said_to_be():
    assert fair_sentence(worth(HERO, 33.2)) == "It is fair at 33 points."
    assert fair_sentence(worth(HERO, 40)) == "It would be fair if it recruited 40 points."
