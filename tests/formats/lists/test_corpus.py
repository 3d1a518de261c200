import re
from pathlib import Path

import pytest

from builder.formats.documents import list_reader, read_document
from builder.formats.lists.reading import ALL_ARMIES, WHICH_ARMY, UnclearList
from tests.formats.lists.corpus import ARMIES, CORPUS, contents, outcome

CASES = Path(__file__).with_name("cases")
MEANINGS = {
    "empire": "csv-regiment-column csv-row-numbers csv-hero-column csv-zero-qty count-disks-word "
    "count-qty-word count-x2-slash-points count-oneline-parens unit-keyword-brackets forum-commentary "
    "signature-sent count-slash numbered-no-dot cards-by-round title-two-heroes quoted-reply",
    "orcs": "csv-stats",
    "reserve": "reserve-suffix reserve-regiment3 sideboard",
    "watch": "custom-name new-recruit-text new-recruit-export battlescribe-export",
}


def case(name):
    return next(CASES.glob(f"{name}.*"))


@pytest.mark.parametrize(
    ("meaning", "name"), [(m, n) for m, names in MEANINGS.items() for n in names.split()]
)
def test_files_that_were_once_misread(meaning, name, catalogue):
    army = read_document(case(name), catalogue).document
    assert contents(army) == ARMIES[meaning]
    if name.startswith(("new-recruit", "battlescribe")):
        assert army.name == "Night watch"


@pytest.mark.parametrize(("name", "words"), [("forum-commentary", "go up the"), ("signature-sent", "iPhone")])
def test_prose_is_shown_as_set_aside(name, words, catalogue):
    assert any(words in note and "aside" in note for note in read_document(case(name), catalogue).notes)


def test_units_under_two_heroes_are_asked_about_by_line(catalogue):
    with pytest.raises(
        UnclearList, match='Line 6: "Marienburg Swordsmen" could be in more than one regiment'
    ):
        read_document(case("heroes-first"), catalogue)


def test_two_armies_are_told_of_where_one_is_wanted(catalogue):
    with pytest.raises(UnclearList, match="two armies, and the second starts at line 15"):
        read_document(case("two-lists-vs"), catalogue)
    both = read_document(case("two-lists-vs"), catalogue, {WHICH_ARMY: ALL_ARMIES})
    assert list(map(contents, (both.document, *both.others))) == [ARMIES["empire"], ARMIES["orcs"]]


@pytest.mark.parametrize(("meaning", "text"), [each[1:] for each in CORPUS], ids=[each[0] for each in CORPUS])
def test_a_list_is_read_rightly_or_asked_about(meaning, text, catalogue):
    allowed = {"asked"} if meaning == "ask" else {"right", "asked"} if meaning.endswith("?") else {"right"}
    assert outcome(text, meaning, catalogue) in allowed


def test_every_line_is_accounted_for(catalogue):
    for name, _, text in (each for each in CORPUS if not each[2].startswith("<")):
        lines = list_reader(text, catalogue)({}).lines
        assert [line.text for line in lines] == [row.strip() for row in text.splitlines() if row.strip()], (
            name
        )
        for line in lines:
            is_decoration = all(part.text == "Set aside as decoration" for part in line.parts)
            assert not (
                is_decoration and re.search(r"[^\W\d_]{3}", re.sub(r"\[.*?\]|<.*?>", "", line.text))
            ), name


def test_answering_ends_the_questions_whichever_answer_is_given(catalogue):
    for name, _, text in CORPUS:
        read = list_reader(text, catalogue)
        for pick in (0, -1):
            choices = {}
            while questions := read(choices).questions:
                assert questions[0].key not in choices, name
                choices[questions[0].key] = questions[0].options[pick].value
