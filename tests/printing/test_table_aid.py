import re

import pytest

from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.model.box_rules import BoxRules
from builder.model.catalogue import Catalogue
from builder.printing.options import PrintOptions
from builder.printing.roster import roster_html
from builder.printing.table_aid import table_aid


def example(name, catalogue):
    return read_document(
        next(p for p in example_files() if p.name == f"{name}.army.json"), catalogue
    ).document


def test_the_reminders_follow_the_rules_in_force(catalogue):
    rules = catalogue.rules.but(
        rounds=7, hit_faces=3, chaos_faces=0, wound_must_exceed=True, kills_score=False
    )
    usual, aid = table_aid(catalogue), table_aid(Catalogue(list(catalogue.packs.values()), rules))
    assert [(face.face, face.sides) for face in aid.die_faces] == [
        ("hit", 3), ("critical", 1), ("scatter", 1), ("miss", 2),
    ]  # fmt: skip
    assert "exceeds" in dict(aid.phases)["Melee"] and "reaches" in dict(usual.phases)["Melee"]
    assert "After round 7" in aid.scoring and "Only your objective" in aid.scoring
    assert usual.track_counts_kills and not aid.track_counts_kills
    assert dict(usual.strategies)["bold"] == "before Steady"
    assert "scenario" in table_aid(catalogue, has_own_goals=True).scoring


def test_a_rule_loses_its_dagger_once_it_is_checked(catalogue):
    faces = {name: value for name, value in catalogue.rules if name.endswith("_faces")}
    checked = Catalogue(list(catalogue.packs.values()), catalogue.rules, box=BoxRules(settings=faces))
    assert (table_aid(catalogue).die_sides, table_aid(checked).die_sides) == ("6 sides†", "6 sides")


@pytest.mark.parametrize(("lines", "printed"), [(1, [True, True]), (30, [True, False]), (45, [False, False])])
def test_the_reminders_take_only_spare_room(catalogue, printout, lines, printed):
    army = example("empire", catalogue).but(notes="\n".join(["A line"] * lines))
    html = roster_html([army], catalogue, PrintOptions())
    bare = re.sub(r'<div class="spare-room">.*?</section>', "</section>", html, flags=re.DOTALL)
    paper = printout(html)
    assert len(paper.pages) == len(printout(bare).pages) == 2
    assert ["Turn order" in paper.text, "Opponent" in paper.text] == printed
    assert paper.text.count("A line") == lines


def test_two_armies_can_share_one_pick_list(catalogue):
    empire, orcs = (example(name, catalogue).but(command_cards=("attack",)) for name in ("empire", "orcs"))
    html = roster_html([empire, orcs], catalogue, PrintOptions(one_pick_list=True))
    text = " ".join(re.sub(r"<style.*?</style>|<[^>]*>", "", html, flags=re.DOTALL).split())
    assert text.count("Take from the box") == 1
    assert "1 × Steam Tank large [1]" in text and "2 × Attack card 1 for [1] 1 for [2]" in text
    assert text.index("Take from the box") > text.rindex("Your score")
    assert "lays 2 pieces†" in text and "Lake / Hill" in text and "Farmstead" not in text
    assert "Plain Zone any deployment card, face down" in text
