from typing import get_args

import pytest

from builder.english import components
from builder.english.glossary import glossary, terms_used
from builder.english.goals import describe_goal
from builder.english.lengths import format_length
from builder.english.notes import note_lines
from builder.model.catalogue import Catalogue
from builder.model.scenario import Marker, Piece, pitched_battle
from builder.model.vocabulary.goals import Goal
from builder.model.vocabulary.terms import KeywordName, Strategy, TerrainKeyword, TerrainRule

DISKS = {
    "luthor-huss": "While this disk is empowered, it gains frenzy and resistant (physical and magic).",
    "tyrion": "When this disk engages an enemy, roll a d6: on a 6, that enemy takes a wound.",
    "maiden-guard": "Shoot (long): 2 dice, 3 magic damage per hit. Chaos faces also hit.",
    "steam-tank": "After this disk shoots, if it rolled at least 2 misses, it takes a wound.",
    "stone-fangz-shaman": "This disk's magic is the number of non-hero Orc disks within short range.",
    "chakax": "While this disk is engaged with a hero, it gains swift (attack and counter).",
    "thorgrim-grudgebearer": "This disk gains impact 1 for each small Dwarf disk in your casualty pile.",
    "ancestor-statue": "Focus: Empower up to 2 target Dwarf disks within medium range.",
    "zombie-dragon": "Focus: Deal d6−2 physical damage to a target disk within medium range, then poison it.",
}
CARDS = {
    "arcane-attack": "Unstable. Caster: Deal d6−1 magic damage to a target disk within medium range.",
    "myrmidias-blessing": "One Empire disk activated with this card gains +2 movement for that activation.",
    "stand-firm": "Each Dwarf ally gains stalwart until the round ends.",
    "flying-start": "Each disk deployed here gains +2 movement until round 1 ends.",
    "rendezvous": "Each disk reinforced here arrives with no activation token.",
    "blood-feud": "Each hero gains +1 attack.",
}


@pytest.mark.parametrize("disk", DISKS)
def test_disks(catalogue, disk):
    assert components.disk_lines(catalogue.disks[disk], catalogue)[-1] == DISKS[disk]


@pytest.mark.parametrize("card", CARDS)
def test_cards(catalogue, card):
    cards = catalogue.command_cards | catalogue.deployment_cards | catalogue.scenario_cards
    assert components.card_lines(cards[card], catalogue) == [CARDS[card]]


def test_every_line_fits_on_a_card(catalogue):
    cards = catalogue.command_cards | catalogue.deployment_cards | catalogue.scenario_cards
    lines = [line for card in cards.values() for line in components.card_lines(card, catalogue)]
    lines += [line for disk in catalogue.disks.values() for line in components.disk_lines(disk, catalogue)]
    assert max(map(len, lines)) <= 200


def test_names_and_labels(catalogue):
    assert components.keyword_names(catalogue.disks["bloodcrushers"], catalogue) == ["Impact d6"]
    assert components.keyword_names(catalogue.disks["teclis"], catalogue) == ["Immune (magic)", "Magic 4"]
    assert components.trait_names(catalogue.disks["steam-tank"]) == ["Elite", "War machine"]
    assert components.restriction(catalogue.command_cards["rally"], catalogue) == "Order only"
    assert components.origin_label(catalogue.disks["teclis"]) == ""
    assert components.origin_label(catalogue.deployment_cards["earthworks"]) == "House design"


def test_terrain(catalogue):
    assert set(components.TERRAIN_RULES) == set(get_args(TerrainRule))
    assert components.terrain_lines(catalogue.terrain["mine-entrance-dwarf-forge"].sides[1], catalogue) == [
        "Defensive. Cover.",
        "While you control this terrain, each allied hero gains the runesmith trait.",
    ]


@pytest.mark.parametrize(
    ("goal", "text"),
    [
        (
            {"kind": "destroy", "disks": {"traits": ["hero"]}, "points": 2, "limit": 4},
            "Score 2 points for each enemy hero that you destroy, up to 4 points.",
        ),
        (
            {"kind": "survive", "disks": {"traits": ["hero"]}, "points": 0, "sudden_death": 1},
            "You lose at once if you have no heroes left.",
        ),
        (
            {"kind": "reach", "edge": "north", "points": 0, "sudden_death": 3},
            "You win at once when you have 3 unpinned disks within short range of the north edge.",
        ),
        (
            {"kind": "hold", "place": "marker", "spot": "m1", "each_round": True},
            "At the end of each round, score 1 point if you hold the marker “Old Well”.",
        ),
        (
            {"kind": "hold", "place": "terrain", "spot": "p1"},
            "At the end of the game, score 1 point if you hold the Hill.",
        ),
    ],
)
def test_goals(catalogue, goal, text):
    scenario = pitched_battle(2).but(
        markers=(Marker(id="m1", name="Old Well", x=0, y=0),),
        pieces=(Piece(id="p1", card="lake-hill", side=1, x=0, y=0),),
    )
    assert describe_goal(Goal(**goal), catalogue, scenario) == text


def test_the_glossary_has_every_keyword_and_marks_assumptions(catalogue):
    terms = glossary(catalogue)
    assert {*get_args(KeywordName), *get_args(TerrainKeyword), *get_args(Strategy)} <= set(terms)
    assert (terms["fear"].assumed, terms["stamina"].assumed) == (True, False)
    assert terms["bold"].text.startswith("Goes before Steady cards and after Devious ones.")


def test_the_glossary_follows_the_rules_settings(catalogue):
    terms = glossary(
        Catalogue([], catalogue.rules.but(scout_flips=3, wound_must_exceed=True, short_range=127)), "in"
    )
    assert "3 times" in terms["scout"].text
    assert "exceeds" in terms["toughness"].text
    assert "5 in" in terms["short-range"].text


def test_only_the_terms_used_are_listed(catalogue):
    entries = [catalogue.disks["talabheim-greatswords"], catalogue.command_cards["storm-of-chaos"]]
    assert [term.name for term in terms_used(entries, catalogue)] == ["Empowered", "Swift (counter)"]


def test_lengths():
    assert [format_length(76, "cm"), format_length(76, "in"), format_length(-0.1, "cm")] == [
        "7.6 cm",
        "3 in",
        "0 cm",
    ]


def test_no_terrain_rule_is_called_published(catalogue):
    assert all(
        "our reading" in card.note and "published" not in card.note for card in catalogue.terrain.values()
    )


@pytest.mark.parametrize(
    "name",
    [
        "Bloodthirster",
        "Flame Cannon",
        "Ratling Gun",
        "Wardancers",
        "Karak Hirn Miners",
        "Queen Helga",
        "Isha’s Mercy",
    ],
)
def test_a_disputed_reading_is_printed_with_its_disk_or_card(catalogue, name):
    entries = [*catalogue.disks.values(), *catalogue.command_cards.values()]
    (note,) = note_lines(next(entry for entry in entries if entry.name.replace("'", "’") == name))
    assert "Our reading" in note or "the Spanish" in note


def test_what_a_pinned_stalwart_disk_may_do_is_marked_as_our_reading(catalogue):
    term = glossary(catalogue)["stalwart"]
    assert term.assumed and "magic and reanimate" in term.text


def test_a_disk_with_a_toughness_bonus_says_what_losing_it_does(catalogue):
    (term,) = terms_used([catalogue.disks["black-orcs"]], catalogue)
    assert term.assumed and "none until it is damaged again" in term.text
