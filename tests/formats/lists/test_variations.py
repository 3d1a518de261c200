"""One list, with one part of it written in many ways. The ways and their meanings are a model's."""

import pytest

from tests.formats.lists.corpus import outcome

PARTS = {
    "top": "",
    "first": "Karl Franz",
    "unit": "2x Swordsmen",
    "rest": "Knights Panther\nSteam Tank\n",
    "hero": "Volkmar the Grim",
    "units": "2x Reikland Crossbowmen\nTalabheim Greatswords\nHellblaster Volley Gun",
    "middle": "",
    "cards": "Cards: Inspire, Rally, Stall, Push\n",
    "end": "",
}
# Bars part the ways of writing each part.
SAME = {
    "unit": "2 squads of Swordsmen|2x Swordsmen (Move 4)|2x Swordsmen (guard the tank)|Swordsmen 10/2"
    "|Swordsmen (x 2)|Swordsmen [2]|Swordsmen - 2 - 10|Swordsmen: 2 (5 pts each)|Swordsmen twice"
    "|Swordsmen 2x5|2: Swordsmen|Swordsmen #1\nSwordsmen #2|Swordsmen 1\nSwordsmen 2|(10) 2 Swordsmen"
    "|2 x 5pt Swordsmen|Swordsmen (5 each, 2 total)|Swordsmen ~~x3~~ x2|2x Swordsmen\n0x Huntsmen",
    "top": "Steam Tank spam\n|Karl's Hammer\n|Attack!\n|Karl Franz vs Grimgor\n|Morning Mist\n|Hi Luthor,\n"
    "|Name: Karl Weber\nArmy: Empire\nPoints: 69\n|The Black Knights club\n",
    "hero": "2. Volkmar the Grim|Volkmar - 36 pts, 2 cards|Volkmar's regiment|Second regiment, led by Volkmar"
    "|The Old Man (Volkmar)|Volkmar aka Grandad",
    "cards": "Inspire 3, Rally 2, Stall 2, Push 3|R1 Inspire, R2 Rally, R3 Stall, R4 Push"
    "|Inspire -> Rally -> Stall -> Push|Cards 4/4: Inspire, Rally, Stall, Push"
    "|Karl's cards: Inspire, Rally\nVolkmar's cards: Stall, Push"
    "|Cards: Inspire, Rally, Stall, Push, thoughts?",
    "end": "Push!|- Karl|For Sigmar!|Steam Tank FTW|Objective: Ambush|I always lose the Steam Tank on turn 2."
    "|General: Karl Franz|Play order: Push, Rally, Stall, Inspire|Should I swap the tank for Pistoliers?",
}
UNCLEAR = {
    "unit": 'Swordsmen (both)|Swordsmen 5+5|2. Swordsmen|Swordsmen\nditto|Swordsmen\n"'
    "|Swordsmen\nx2|Swordsmen ●●"
    "|Swordsmen (+1)|Swordsmen (doubled)|Swordsmen, one on each flank|3x Swordsmen (now 2)|some Swordsmen"
    "|2x Swordsmen\n(Huntsmen)|2x Swordsmen\n// Huntsmen|2x Swordsmen\nHuntsmen (sold)"
    "|2 Swordsmen, Marienburg|Swordsmen #2|Swordsmen and a second one"
    "|2x Swordsmen\nSpare: Huntsmen|2x Swordsmen\nor Huntsmen|2x Swordsmen\nKnights:|Swordsmen 3 5 2",
    "hero": "Volkmar (reserve)|Volkmar or Luthor|Volkmar / Luthor|Volkmar?|the other guy",
    "middle": "Total: 32\nHuntsmen|Scout|\nLuthor Huss (not used)\n2 Huntsmen|\nSB: Luthor Huss, 2 Huntsmen"
    "|\nRegiment 3 - only for big games\nLuthor Huss\n2 Huntsmen",
    "cards": "Inspire, Rally, Stall/Attack, Push|Inspire (3x), Rally, Stall, Push|Cards: the usual"
    "|Cards: Inspire, Rally, Stall, and the orc one|Abilities: Inspire, Rally, Stall, Push"
    "|Cards: Inspire, Rally, Stall, Push\nSideboard: Attack|Format: siege",
    "end": "Attack|Steam Tank|Stall -> Attack|Take the tank out.|Leave the tank at home.|Scrap that."
    "|The Greatswords go with Karl.|Volkmar is the reserve.|Oh and a wizard|plus a second tank",
}


def ways(table):
    return [(part, text) for part, texts in table.items() for text in texts.split("|")]


def written(part, text):
    return "\n".join((PARTS | {part: text}).values())


@pytest.mark.parametrize(("part", "text"), ways(SAME))
def test_what_changes_nothing_needs_no_question(part, text, catalogue):
    assert outcome(written(part, text), "empire", catalogue) == "right"


@pytest.mark.parametrize(("part", "text"), ways(UNCLEAR))
def test_what_may_change_the_army_is_a_question(part, text, catalogue):
    assert outcome(written(part, text), "ask", catalogue) == "asked"
