import io
import json
import random
import zipfile

import pytest

from builder.formats.documents import read_data
from builder.formats.errors import Unreadable
from builder.formats.lists.reading import LEAVE_OUT, UnclearList
from builder.model.army import Army, Regiment


def pick(name, *children, number=1):
    inner = f"<selections>{''.join(children)}</selections>"
    return f'\n<selection name="{name}" number="{number}" entryId="a::b">{inner}</selection>'


def roster(*selections, version="2.03", game="Warhammer Diskwars"):
    body = f"<selections>{''.join(selections)}</selections>"
    if version <= "2.00":
        body = f'<categories><category name="Orcs">{body}</category></categories>'
    return (
        '<?xml version="1.0" encoding="UTF-8"?>\n'
        f'<roster name="Día de río" battleScribeVersion="{version}" gameSystemName="{game}" '
        f'xmlns="http://www.battlescribe.net/schema/rosterSchema"><forces><force>{body}</force></forces></roster>'
    ).encode()


def zipped(files, method=zipfile.ZIP_DEFLATED):
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", method) as archive:
        for name, content in files.items():
            archive.writestr(zipfile.ZipInfo(name), content, method)
    return data.getvalue()


ENGLISH = (
    pick("Grom the Paunch", pick("River Troll"), pick("Orc Boyz", number=2)),
    pick(" Destruction Command Cards", pick("Nurgle’s Rot"), pick("Push")),
    pick(" Terrains", pick("Mine Entrance / Dwarf Forge ")),
)
SPANISH = (
    pick(" Cartas de Mando de Destrucción", pick("Podredumbre de Nurgle"), pick("Brío")),
    pick("Grom el Panzudo", pick("Troll de Rio"), *[pick("Peña de Guerreroz Orcoz")] * 2),
)
ARMY = Army(
    name="Día de río",
    regiments=[Regiment(hero="grom-the-paunch", units=["river-troll", "orc-boyz", "orc-boyz"])],
    command_cards=["nurgles-rot", "push"],
)


@pytest.mark.parametrize("version", ["1.15", "2.00", "2.03"])
@pytest.mark.parametrize("selections", [ENGLISH, SPANISH], ids=["english", "spanish"])
def test_versions_and_languages(version, selections, catalogue):
    data = roster(*selections, version=version)
    for saved in (data, zipped({"other name.ROS": data}), data.decode().encode("utf-16")):
        assert read_data(saved, catalogue, suffix=".rosz").document == ARMY


def json_roster(unit, name="Night watch"):
    hero = {"name": "Grom the Paunch", "selections": [unit, {"name": "River Troll"}]}
    fields = {"name": name, "gameSystemName": "Warhammer Diskwars", "forces": [{"selections": [hero]}]}
    return json.dumps({"roster": fields}).encode()


@pytest.mark.parametrize("number", [1, 2])
@pytest.mark.parametrize("name", [{"name": None}, {"name": ""}, {"name": " "}, {}], ids=str)
def test_an_entry_with_no_name_is_said_to_have_none(name, number, catalogue):
    data = json_roster(name | {"number": number})
    with pytest.raises(UnclearList) as raised:
        read_data(data, catalogue)
    (question,) = raised.value.read({}).questions
    assert question.message == "Entry 3: This entry has no name, so it could be any disk or card."
    read = read_data(data, catalogue, {question.key: LEAVE_OUT})
    assert read.document.regiments[0].units == ("river-troll",)
    assert "Entry 3: left out an entry with no name, as you chose." in read.notes


def test_a_roster_whose_name_is_null_has_no_name(catalogue):
    assert read_data(json_roster({"name": "Orc Boyz"}, name=None), catalogue).document.name == ""


def test_an_unknown_selection_is_put_to_the_user(catalogue):
    data = roster(pick("Grom the Paunch", pick("Squig Hoppers")))
    with pytest.raises(UnclearList, match='Line 4: "Squig Hoppers"') as raised:
        read_data(data, catalogue)
    army = read_data(data, catalogue, {raised.value.read({}).questions[0].key: "unit:wolf-riders"}).document
    assert army.regiments[0].units == ("wolf-riders",)


@pytest.mark.parametrize(
    ("cause", "data"),
    [
        ('roster for "Star Fleets"', roster(game="Star Fleets")),
        ("data files", b'<?xml version="1.0"?><catalogue/>'),
        ("cut short", roster(*ENGLISH)[:-40]),
        ("cut short", zipped({"a.ros": roster(*ENGLISH)})[:-40]),
        ("0 rosters", zipped({"a.txt": "x"})),
        ("2 rosters", zipped({"a.ros": "x", "b.ros": "y"})),
        ("4 MB", zipped({"a.ros": b" " * 9_000_000})),
        ("unusual", zipped({"a.ros": roster()}, zipfile.ZIP_BZIP2)),
        ("entities", b'<!DOCTYPE r [<!ENTITY a "aa"><!ENTITY b "&a;&a;">]><roster>&b;</roster>'),
        ("nesting", roster("<a>" * 5000)),
        ("elements", roster("<a/>" * 60_000)),
        ("more than 100", roster(pick("Teclis", number=10**9))),
        ("another game|Star", b'{"roster": {"gameSystemName": "Star Fleets"}}'),
        ("list of objects", b'{"roster": {"gameSystemName": "Diskwars", "forces": [3]}}'),
        (
            "nesting",
            b'{"roster": {"gameSystemName": "Diskwars"' + b', "forces": [{"a": 1' * 70 + b"}]" * 70 + b"}}",
        ),
        ("another game", b'<html><body class="battlescribe"><h2>Patrol</h2><h4>Commodore</h4></body></html>'),
        ("HTML tags", b"<html>" + b"<b>" * 200_000),
        ("not a number", roster(pick("Teclis", number="NaN"))),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_refusals(cause, data, catalogue):
    with pytest.raises(Unreadable, match=cause):
        read_data(data, catalogue)


def test_html_leaves_out_profiles_rules_and_styles(catalogue):
    page = """<!DOCTYPE html><html><head><title>Teclis</title><style>h4 {color: red}</style></head>
    <body class="battlescribe"><h1>Día de río (Warhammer Diskwars) [3pts]</h1><h2>Standard (Destruction)</h2>
    <h3>Orcs</h3><h4>Da Big Lad - Grom the Paunch [11pts]</h4>
    <p><span class="bold">Selections:</span> River Troll [-12pts],
       2x Orc Boyz [-12pts]</p>
    <p class="category-names"><span>Categories:</span> Orcs</p>
    <p class="profile-names"><span>Unit:</span> River Troll, Orc Boyz</p>
    <table><tr><th>Unit</th><th>Attack</th></tr><tr><td>River Troll</td><td>5</td></tr></table>
    <h3>Command Cards</h3><h4>Destruction Command Cards</h4><p>Selections: Nurgle&#8217;s Rot, Push</p>
    <div class="summary"><h2>Selection Rules</h2><div><p>Scout: moves first.</p></div><p>Rally</p></div>
    </body></html>"""
    assert read_data(page.encode(), catalogue).document == ARMY


def test_a_unit_under_no_hero_is_asked_about(catalogue):
    with pytest.raises(UnclearList, match='"River Troll" could be in more than one regiment'):
        read_data(roster(pick("Grom the Paunch"), pick("Grimgor Ironhide"), pick("River Troll")), catalogue)


def test_fuzzed_rosters_are_read_or_refused(catalogue):
    rng = random.Random(2)
    samples = [roster(*ENGLISH), zipped({"a.ros": roster(*SPANISH)})]
    outcomes = set()
    for _ in range(1500):
        data = bytearray(rng.choice(samples))
        for _ in range(rng.randint(1, 3)):
            at = rng.randrange(len(data))
            data[at : at + rng.choice([1, 1, 1, 9])] = rng.choice([rng.randbytes(1), b"9", b"<", b"\xff"])
        try:
            outcomes.add(type(read_data(bytes(data), catalogue).document))
        except Unreadable:
            outcomes.add(Unreadable)
    assert outcomes == {Army, Unreadable}
