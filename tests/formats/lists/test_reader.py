import random

import pytest

from builder.formats.errors import Unreadable
from builder.formats.lists.reader import read_list
from builder.formats.lists.reading import LEAVE_OUT
from builder.formats.lists.writer import write_list
from builder.model.catalogue import Catalogue

HUSS = ("luthor-huss", ("steam-tank", "huntsmen", "huntsmen"))
GROM = ("grom-the-paunch", ("boar-boyz", "night-goblins", "night-goblins"))


def settled(reading):
    assert reading.obstacle() == ""
    return reading.armies[0]


def regiments(army):
    return [(regiment.hero, regiment.units) for regiment in army.regiments]


@pytest.mark.parametrize(
    "text",
    [
        "Luthor Huss\nSteam Tank\n2x Huntsmen",
        "LUTHOR HUSS\r\n\r\nSTEAM TANK\r\n\r\nHUNTSMEN X2\r\n",
        "Luthor Huss (33)\n1 Steam Tank (13)\n2 Huntsmen (14 pts)",
        "Luthor Huss - 33 points\n• Steam Tank - 13pts\n• Huntsmen (x2) - 14pts\nTotal: 27/33",
        "Luthor Huss [33]\n1. Steam Tank\n2. Huntsmen\n3) Huntsmen",
        "Luthor Huss: Steam Tank, Huntsmen, Huntsmen.",
        "Luthor Huss with a Steam Tank and two Huntsmen",
        "Luthor Huss + Steam Tank + 2×Huntsmen",
        "Luthor Huss (Steam Tank, 2 Huntsmen)",
        "Hero: Luthor Huss\nUnits: Steam Tank; Huntsmen 2x",
        "Regiment #1 Luthor Huss\nLarge:\nSteam Tank\nSmall units:\nx2 Huntsmen",
        "=== First regiment (Empire) ===\nSteam Tank\nLuthor Huss\nHuntsmen * 2",
        "Regiment 1 (Luthor Huss)\nSteam Tank (large, elite)\n2 * Huntsmen (7 each)\n6 points unspent",
        "## Luthor Huss\n* **Steam Tank**\n* _2x Huntsmen_",
        "[b]Luthor Huss[/b]\n[list]\n[*]Steam Tank\n[*][color=red]2x Huntsmen[/color]\n[/list]",
        "> Luthor Huss\n> Steam Tank\n> 2xHuntsmen",
        "```\nLuthor Huss\n  Steam Tank ..... 13\n  Huntsmen x2 ..... 14\n```",
        "Count\tName\tPoints\n1\tLuthor Huss\t33\n1\tSteam Tank\t13\n2\tHuntsmen\t14",
        "| Name | Count | Points |\n|---|---|---|\n| Luthor Huss | 1 | 33 |\n| Steam Tank | 1 | 13 |\n"
        "| Huntsmen | 2 | 14 |",
        "Luthor Huss\nSteam Tank // my favourite\nHuntsmen (2)",
        "Luthor Huss\nSteam Tank (newly painted)\nHuntsmen: 2\n\nWhat do you all think?",
        "huss\nsteamtank\nhuntsman\nhunstmen",
        "Luther Huss\nSteam\u00a0Tank\u200b\n２ｘ Huntsmen",
        "Regimiento 1: Luthor Huss\nTanque a vapor\n2 cazadores",
        "Hi all, here is what I run\nIt did well at the club\n\nLuthor Huss\nSteam Tank\n2x Huntsmen",
        "Notes: go left\nLuthor Huss\nSteam Tank\n2x Huntsmen",
        "Luthor Huss\n13 Steam Tank\n2x Huntsmen\nTerrain: Lake / Hill",
        "Luthor Huss\nSteam Tank 13\nHuntsmen x2 14",
        "Huss w/ steam tank and a pair of huntsmen",
        "[02/01/2027, 18:42:11] Ann Lee: Huss, steam tank\n[02/01/2027, 18:43:02] Ann Lee: 2 huntsmen",
        "02/01/2027, 6:42 pm - Ann: Huss\nsteam tank\n2 units of huntsmen",
        "[18:42] Luthor Huss: steam tank, huntsmen*2",
        "Ann — Today at 18:42\nHuss\nsteam tank\nAnn — Today at 18:44\nhuntsmen (2 copies)",
        ":crown: Huss (4 disks)\nsteam tank :smile:\nhuntsmen (two)",
        "Huss - steam tank 13, huntsmen 8 x2 = 29",
        "Huss\nsteam tank 1x13\nhuntsmen 2x8\nReserve: none",
        "Name,Cost,Qty\nLuthor Huss,34,1\nSteam Tank,13,1\nHuntsmen,8,2",
        "Name;Points;Count\nLuthor Huss;34;1\nSteam Tank;13;1\nHuntsmen;16;2",
    ],
)
def test_layouts(text, catalogue):
    assert regiments(settled(read_list(text, catalogue))) == [HUSS]


@pytest.mark.parametrize(
    "cards",
    [
        "Cards: Stall, Waaagh!, Ambush",
        "COMMAND CARDS (2)\n- stall (3, slow)\n- waaaaagh\n\nDeployment\nambush",
        "Command cards - Stall / Waagh\nDeployment cards: Ambush",
        "Cartas de mando: Ganar tiempo y ¡Waaagh!\nDespliegue: Ambush",
        "Stall\nWaaagh!\nAmbush",
    ],
)
def test_cards(cards, catalogue):
    army = settled(read_list(f"grom\nboar boys\n2 night goblins\n{cards}", catalogue))
    assert regiments(army) == [GROM]
    assert (army.command_cards, army.deployment_cards) == (("stall", "waaagh"), ("ambush",))


@pytest.mark.parametrize(
    "title",
    [
        "Waaagh!",
        "Grom's big day out",
        "Orcs",
        "Orc list (66 points)",
        "Orcs - 2 regiments",
        "Grom, king of the hill",
    ],
)
def test_a_title_is_the_name(title, catalogue):
    army = settled(read_list(f"{title}\n\nGrom\nBoar Boyz\n2 Night Goblins", catalogue))
    assert (army.name, regiments(army), army.command_cards) == (title, [GROM], ())


def test_every_name_and_alias_reads_as_itself_without_a_note(catalogue):
    for disk in catalogue.disks.values():
        for name in (disk.name, *disk.aliases):
            reading = read_list(f"2x {name} (9)", catalogue)
            assert [d for r in settled(reading).regiments for d in r.disks] == [disk.id] * 2
            assert not reading.notes
    for card in catalogue.command_cards.values():
        for name in (card.name, *card.aliases):
            assert settled(read_list(f"Cards: {name}, Push", catalogue)).command_cards == (card.id, "push")


def test_a_slip_is_nearly_always_forgiven_and_never_misread(catalogue):
    rng = random.Random(3)
    forgiven = []
    for disk in list(catalogue.disks.values()) * 5:
        name, at = disk.name, rng.randrange(1, len(disk.name) - 1)
        slip = rng.choice([name[at + 1], name[at + 1] + name[at], "e" + name[at + 1]])
        reading = read_list(f"Regiment 1\n{name[:at]}{slip}{name[at + 2 :]}", catalogue)
        assert reading.questions or reading.armies[0].regiments[0].disks == (disk.id,)
        forgiven.append(not reading.questions)
    assert sum(forgiven) > 0.95 * len(forgiven)


@pytest.mark.parametrize("struck", ["~~{}~~", "~{}~", "[s]{}[/s]", "<del>{}</del>"])
def test_what_is_struck_through_is_left_out_aloud(struck, catalogue):
    text = f"~Patrol~\n\nLuthor Huss\n- {struck.format('Bright Wizard')} Steam Tank\n2x Huntsmen"
    reading = read_list(text, catalogue)
    assert (settled(reading).name, regiments(reading.armies[0])) == ("Patrol", [HUSS])
    assert 'Line 4: left out "Bright Wizard", which is struck through.' in reading.notes


def test_heroes_may_follow_their_units(catalogue):
    reading = read_list("Steam Tank, 2 Huntsmen, Luthor Huss\nBright Wizard\nled by Karl Franz", catalogue)
    assert regiments(settled(reading)) == [HUSS, ("karl-franz", ("bright-wizard",))]


def test_a_number_before_a_card_may_be_its_activations(catalogue):
    reading = read_list("Teclis\nReserve: none\nCards\n3 Push\n2 Lure", catalogue)
    assert (reading.armies[0].command_cards, reading.armies[0].format) == (("push", "lure"), "open")
    assert [question.line for question in reading.questions] == [5]


def test_the_card_attack_is_not_the_header_of_a_column(catalogue):
    text = "Type,Name,Qty\nHero,Teclis,1\nCard,Attack,\nCard,Lure,\n"
    assert settled(read_list(text, catalogue)).command_cards == ("attack", "lure")


def test_typed_rows_under_two_heroes_are_not_taken_for_columns(catalogue):
    assert read_list("Teclis, Tyrion\nHigh Mage, Bolt Thrower\nSun Dragon, Maiden Guard", catalogue).questions


def test_a_row_with_a_count_but_no_name_is_asked_about(catalogue):
    assert read_list("Name,Qty\nTeclis,1\n,2\nHigh Mage,1", catalogue).obstacle().startswith("Line 3")
    with_heroes = "Hero,Unit,Qty\nTeclis,,1\nTeclis,,2\nTeclis,High Mage,1"
    assert [question.line for question in read_list(with_heroes, catalogue).questions] == [3]


def test_loose_names_are_reported(catalogue):
    assert read_list("Tyrion\nDragon", catalogue).notes == ('Line 2: read "Dragon" as Sun Dragon.',)


@pytest.mark.parametrize(
    ("hero", "name"),
    [
        ("Archaon", "Chaos Warriors"),
        ("Archaon", "Bloodletters"),
        ("Archaon", "Chaos Knights"),
        ("Archaon", "Warriors"),
        ("Karl Franz", "Spearmen"),
        ("Karl Franz", "Great Cannon"),
        ("Karl Franz", "Scouts"),
        ("Grom", "Stone Troll"),
        ("Grom", "Boyz"),
        ("Grom", "Orc Fish"),
        ("Grom", "Savage Orc Boyz"),
        ("Grom", "Doom Diver"),
        ("Mannfred", "Blood Knights"),
        ("Mannfred", "Zombies"),
        ("Teclis", "Dragon Princes"),
        ("Teclis", "白狮"),
    ],
)
def test_unclear_names_are_never_guessed_or_skipped(hero, name, catalogue):
    reading = read_list(f"{hero}\n\n{name}\nCards: Push", catalogue)
    assert [question.line for question in reading.questions] == [3]
    assert reading.obstacle().startswith(f'Line 3: "{name}"')


@pytest.mark.parametrize(
    "text", ["Sigmar\nSteam Tank", "von Carstein\nDire Wolves", "2x Ogres\nTeclis", "Ogres x3\nTeclis"]
)
def test_an_unclear_first_line_is_not_taken_for_a_title(text, catalogue):
    assert [question.line for question in read_list(text, catalogue).questions] == [1]


@pytest.mark.parametrize("line", ["2 Orcs", "Orcs x2", "- Orcs"])
def test_a_race_listed_as_a_unit_is_in_doubt(line, catalogue):
    assert read_list(f"Grom\n{line}", catalogue).obstacle().startswith('Line 2: "Orcs"')


@pytest.mark.parametrize("line", ["Huntsmen -", "- Huntsmen —", "Huntsmen [ ]", "Huntsmen x"])
def test_an_empty_place_for_a_count_may_mean_none(line, catalogue):
    (question,) = read_list(f"Luthor Huss\nSteam Tank\n{line}", catalogue).questions
    assert (question.line, question.options[0].text) == (3, "None")


def test_a_symbol_may_be_why_a_regiment_is_over_its_points(catalogue):
    text = "Luthor Huss\nSteam Tank\n2 Huntsmen\n{} 👎"
    assert [q.line for q in read_list(text.format("Knights Panther"), catalogue).questions] == [4]
    assert not read_list(text.format("Swordsmen"), catalogue).questions


def test_the_writers_talk_is_kept_in_the_notes_and_pastes_back(catalogue):
    talk = "The Steam Tank goes up the middle. It is great fun."
    text = f"Patrol\n\nHuss: Steam Tank, 2 Huntsmen\nNotes: go left\n\n{talk}\n\nCheers,\nPat is on 0123 456"
    army = settled(read_list(text, catalogue))
    assert (army.name, army.notes) == ("Patrol", f"go left\n{talk}")
    for style in ("plain", "markdown", "bbcode"):
        assert settled(read_list(write_list(army, catalogue, style), catalogue)) == army


def test_choices_settle_each_doubt(catalogue):
    text = "Tyrion\n2 militia\nmilitia\nogres"
    first, second, unknown = read_list(text, catalogue).questions
    assert first.message == 'Line 2: "militia" could be Militia Archers or Militia Spearmen.'
    choices = {
        first.key: first.options[0].value,
        second.key: second.options[1].value,
        unknown.key: LEAVE_OUT,
    }
    army = settled(read_list(text, catalogue, choices))
    assert regiments(army) == [("tyrion", ("militia-archers", "militia-archers", "militia-spearmen"))]


def test_a_disk_from_a_box_that_is_off_is_kept(catalogue):
    core = Catalogue([catalogue.packs["core"]], catalogue.rules)
    assert regiments(settled(read_list("Drycha\nWardancers", core))) == [("drycha", ("wardancers",))]


def test_battlescribe_text(catalogue):
    text = """+++ Cup list (Warhammer Diskwars) [6pts] +++

++ Standard ( Order (2015.2)) [6pts] ++

+ The Empire [6pts] +

Luthor Huss [6pts]: Steam Tank [-13pts]
. Categories: The Empire
. Profile: Luthor Huss | Move: 4
. 2x Huntsmen [-14pts]
. . Rules: Scout

+ Command Cards +

Order Command Cards: Isha’s Mercy, Rally

+ Terrain +

Terrains: Lake / Hill, Rocks / Gully

++ Total: [6pts] ++

Created with BattleScribe (https://battlescribe.net)"""
    army = settled(read_list(text, catalogue))
    assert (army.name, regiments(army)) == ("Cup list", [HUSS])
    assert (army.command_cards, army.deployment_cards) == (("ishas-mercy", "rally"), ())


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (" \n", "empty"),
        ("-----", "not an army list"),
        ("Teclis\n1000000000x Bolt Thrower", "more than 100"),
        ("Teclis\nHigh Mage\n" * 32, "31 regiments"),
        ("Teclis " * 500, "characters in a line"),
        ("Teclis\n" + "1,2,3\n" * 12_000, "35,000 words"),
        ("Teclis\n" + "2x High Mage\n" * 5000, "5,000 names"),
        ("x" * 600_000, "500,000 characters"),
        ("Teclis\n" + "\n".join(f"- ogre {'q' * n}" for n in range(400)), "not in the catalogue"),
        ("Reserve: Teclis\nReserve: Tyrion", "second reserve"),
        ("++ Patrol (Star Rangers) ++\n+ HQ +\nCommodore [90pts]: Laser pistol", "another game"),
        (
            "++ Host (Mortals) ++\n+ Core +\nBlack Knights: Lances, Barding\nWight King\nZombies\nGhouls",
            "another game",
        ),
    ],
    ids=lambda value: value[:20],
)
def test_refusals(text, cause, catalogue):
    with pytest.raises(Unreadable, match=cause):
        read_list(text, catalogue)


def test_fuzzed_lists_are_read_or_refused(catalogue):
    rng = random.Random(1)
    parts = [
        *'\n\n\n    ,:;/|()[]{}*#>+-."\\\t²½٣\0\ud800',
        "2",
        "x",
        "x3",
        "0",
        "9" * 30,
        "pts",
        "[b]",
        "++",
    ]
    parts += ["Teclis", "militia", "Sun Dragon", "push", "Regiment 1", "Reserve", "Cards", "Notes:", "Army:"]
    parts += [
        "Format: core",
        "Regiments:",
        "{a}",
        "{-}",
        "and",
        "&#x110000;",
        "Total",
        "Lake",
        "&#" + "9" * 50,
    ]
    read = 0
    for _ in range(2500):
        try:
            read += bool(
                read_list("".join(rng.choices(parts, k=rng.randrange(1, 25))), catalogue).armies[0].regiments
            )
        except Unreadable as error:
            assert str(error).isprintable()
    assert read > 100


@pytest.mark.parametrize(
    ("top", "foot", "name", "player"),
    [
        ("Twin Stars\nby Mei Lin", "", "Twin Stars", "Mei Lin"),
        ("by Mei Lin\nTwin Stars", "", "Twin Stars", "Mei Lin"),
        ("By Fire and Sword", "", "By Fire and Sword", ""),
        ("Twin Stars\nName: Mei Lin", "", "Twin Stars", "Mei Lin"),
        ("Name: Mei Lin\nArmy: Twin Stars", "", "Twin Stars", "Mei Lin"),
        ("Name: Twin Stars", "", "Twin Stars", ""),
        ("Name: Twin Stars\nPlayer: Mei", "Cheers,\nDave", "Twin Stars", "Mei"),
        (
            "Hi Sam,\n\nhere's my list for saturday, hope its ok!",
            "Cheers,\nDave\n\nSent from my phone",
            "",
            "Dave",
        ),
        ("", "Thanks Sam", "", ""),
        ("", "Thanks\nGood Luck", "", ""),
    ],
)
def test_the_army_and_its_player_are_told_apart(top, foot, name, player, catalogue):
    army = settled(read_list(f"{top}\n\nLuthor Huss\nSteam Tank\n2 Huntsmen\n\n{foot}", catalogue))
    assert (army.name, army.player, regiments(army)) == (name, player, [HUSS])


def test_a_title_that_is_also_a_card_can_stay_the_title(catalogue):
    text = "Blood for the Blood God\nArchaon\n3 Kurgan Marauders\nCards: Attack"
    (question,) = read_list(text, catalogue).questions
    assert "may be a title, or the card" in question.message
    army = settled(read_list(text, catalogue, {question.key: question.options[0].value}))
    assert (army.name, army.command_cards) == ("Blood for the Blood God", ("attack",))


def test_counted_words_that_name_nothing_are_no_list(catalogue):
    with pytest.raises(Unreadable, match="not an army list"):
        read_list("milk\neggs\n2 x bread", catalogue)
