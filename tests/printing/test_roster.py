import builtins
import random
import sys

import pytest

from builder.army.checks import check_army
from builder.army.random_army import random_army
from builder.art.disk import disk_svg
from builder.english.components import card_lines, disk_lines, keyword_names
from builder.formats.documents import read_document
from builder.library.examples import example_files
from builder.model.army import Army, Regiment
from builder.model.catalogue import Catalogue
from builder.model.pack import Pack
from builder.printing import pdf as pdf_module
from builder.printing.options import PrintOptions
from builder.printing.roster import roster_html
from builder.printing.templating import picture

LAYOUTS = ["full", "compact", "tournament"]
SMALL = Army(
    name="Small",
    regiments=(Regiment(hero="karl-franz", units=("marienburg-swordsmen",) * 2),),
    command_cards=("attack", "assault"),
    deployment_cards=("earthworks",),
)


def entries(army, catalogue):
    disks = {catalogue.disks[disk] for regiment in army.regiments for disk in regiment.disks}
    cards = [catalogue.command_cards[card] for card in army.command_cards]
    return disks, cards + [catalogue.deployment_card(card) for card in army.deployment_cards]


@pytest.fixture(scope="module")
def examples(catalogue):
    armies = [read_document(f, catalogue).document for f in example_files() if f.name.endswith(".army.json")]
    return [army for army in armies if len(army.regiments) == 2]


@pytest.fixture(scope="module")
def wordiest(catalogue):
    def bulk(army):
        disks, cards = entries(army, catalogue)
        lines = [line for disk in disks for line in disk_lines(disk, catalogue)]
        lines += [line for card in cards for line in card_lines(card, catalogue)]
        keywords = {keyword for disk in disks for keyword in keyword_names(disk, catalogue)}
        return len("".join(lines)) + 150 * len(disks) + 100 * len(keywords)

    rng = random.Random(1)
    army = max((random_army(catalogue, rng) for _ in range(150)), key=bulk)
    return army.but(deployment_cards=("rendezvous", "firing-step"))


def test_every_example_takes_two_pages_and_names_all_it_has(catalogue, printout, examples):
    pdf = printout(roster_html(examples, catalogue, PrintOptions(paper="letter")))
    assert len(pdf.pages) == 2 * len(examples) > 0
    for index, army in enumerate(examples):
        text = " ".join(pdf.texts[2 * index : 2 * index + 2])
        disks, cards = entries(army, catalogue)
        assert all(entry.name in text for entry in [army, *disks, *cards])


@pytest.mark.parametrize(("layout", "pages"), [("full", 2), ("compact", 1), ("tournament", 1)])
@pytest.mark.parametrize(("paper", "points"), [("a4", (595.3, 841.9)), ("letter", (612, 792))])
def test_a_wordy_army_keeps_to_its_pages(catalogue, printout, wordiest, layout, pages, paper, points):
    pdf = printout(roster_html([wordiest], catalogue, PrintOptions(layout=layout, paper=paper)))
    assert len(pdf.pages) == pages
    assert pdf.pages[0].get_size() == pytest.approx(points, abs=0.1)
    assert "Legal" in pdf.text
    assert all("unofficial fan tool" in text for text in pdf.texts)


@pytest.mark.parametrize("layout", LAYOUTS)
def test_illegal_empty_and_unknown_armies_print_with_their_faults(catalogue, printout, layout):
    unknown = Army(
        regiments=(Regiment(hero="lost-hero", units=("lost-unit", "teclis")), Regiment()),
        reserve=Regiment(hero="tyrion"),
        command_cards=("lost-card",),
        deployment_cards=("lost-zone", "plain"),
    )
    pdf = printout(roster_html([Army(), unknown], catalogue, PrintOptions(layout=layout)))
    assert pdf.text.count("Not legal") == 2
    assert all(name in pdf.text for name in ("lost-hero", "lost-unit", "lost-card", "lost-zone", "Tyrion"))
    html = roster_html([unknown], catalogue, PrintOptions(layout=layout))
    assert html.count("<li>") == len(check_army(unknown, catalogue).errors)


def test_the_glossary_has_only_the_keywords_used(catalogue):
    glossary = roster_html([SMALL], catalogue, PrintOptions()).partition("<h2>Keywords")[2]
    assert "<b>Flying" in glossary
    assert "<b>Impact" in glossary
    assert "Poison" not in glossary


def test_house_cards_can_be_cut_out_at_true_size(catalogue, printout):
    pdf = printout(roster_html([SMALL], catalogue, PrintOptions(cut_outs=True)))
    left, top, right, bottom = pdf.ink(-1)
    assert (right - left, bottom - top) == pytest.approx((63, 88), abs=0.3)
    assert "Earthworks" in pdf.texts[-1]


def test_the_tournament_sheet_names_the_player_and_the_house_rules(catalogue, printout):
    options = PrintOptions(layout="tournament", player="Гвардия Ñ")
    house = Catalogue(catalogue.packs.values(), catalogue.rules.but(rounds=6))
    text = printout(roster_html([SMALL.but(name="")], house, options)).text
    assert "Гвардия Ñ" in text
    assert "Rounds in a game: 6." in text
    assert "’s army" in text


@pytest.mark.parametrize("layout", LAYOUTS)
def test_markup_stays_text(catalogue, layout):
    markup = '<img src="x">'
    pack = Pack(
        id="mine",
        name=markup,
        races=(catalogue.races["empire"].but(name=markup),),
        disks=(catalogue.disks["karl-franz"].but(name=markup),),
        deployment_cards=(catalogue.deployment_cards["earthworks"].but(name=markup),),
    )
    options = PrintOptions(layout=layout, cut_outs=True)
    army = SMALL.but(name=markup, player=markup, notes=markup)
    html = roster_html([army], Catalogue([*catalogue.packs.values(), pack], catalogue.rules), options)
    assert "<img" not in html
    assert "&lt;img" in html


def test_printing_fetches_nothing(tmp_path, printout):
    sheet = tmp_path / "extra.css"
    sheet.write_text('p::after { content: " fetched" }')
    assert printout(f'<link rel="stylesheet" href="{sheet.as_uri()}"><p>alone</p>').text == "alone"


def test_without_pango_there_is_advice(monkeypatch):
    real_import = builtins.__import__

    def without_pango(name, *args, **kwargs):
        if name.startswith("weasyprint"):
            raise OSError("cannot load library")
        return real_import(name, *args, **kwargs)

    monkeypatch.delitem(sys.modules, "builder.printing.typesetting", raising=False)
    monkeypatch.delattr("builder.printing.typesetting", raising=False)
    monkeypatch.setattr(builtins, "__import__", without_pango)
    with pytest.raises(pdf_module.PdfUnavailable, match=r"Pango.*HTML"):
        pdf_module.to_pdf("<p>x</p>")


def test_a_long_printout_is_made_in_batches_and_joined_in_order(catalogue, printout, monkeypatch):
    armies = [SMALL.but(name=f"Army number {number}") for number in range(3)]
    html = roster_html(armies, catalogue, PrintOptions())
    whole = printout(html)
    monkeypatch.setattr(pdf_module, "_BATCH_PARTS", 2)
    joined = printout(html)
    assert joined.texts == whole.texts
    assert joined.ink(-1) == whole.ink(-1)
    # Each roster goes to its own player, so it has its own page numbers.
    assert all(f"Army number {n}" in text and "Page 1 of 1" in text for n, text in enumerate(joined.texts))


def test_a_picture_is_stored_once_however_often_it_is_printed(catalogue, printout):
    face = picture(disk_svg(catalogue.disks["teclis"], catalogue), 10)
    assert len(pdf_module.to_pdf(face * 20)) < 1.5 * len(pdf_module.to_pdf(face))
    _, top, _, bottom = printout(face * 20).ink(0)
    assert bottom - top == pytest.approx(200, abs=25)
