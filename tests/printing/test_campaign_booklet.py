from builder.model.campaign import VeteranReward
from builder.printing.campaign_booklet import booklet_html
from builder.printing.options import PrintOptions
from tests.campaigns.tales import chapter, skirmish, tale, trilogy


def test_a_campaign_with_no_story_wastes_no_page(catalogue, printout):
    booklet = printout(booklet_html([trilogy()], catalogue, PrintOptions()))
    assert len(booklet.pages) <= 5
    assert all(booklet.ink(page, 1)[3] > 150 for page in range(len(booklet.pages) - 1))
    assert booklet.text.count("Luthor Huss:") == 1 and "in chapters 1, 2 and 3" in booklet.text
    assert "at the back of this booklet" in booklet.texts[0]
    assert booklet.text.index("After chapter 1") > booklet.text.rindex("3. Three")


def test_chapters_with_long_stories_have_pages_of_their_own(catalogue, printout):
    story = trilogy()
    story = story.but(chapters=tuple(each.but(story="They marched. " * 60) for each in story.chapters))
    booklet = printout(booklet_html([story], catalogue, PrintOptions()))
    for title in ("1. One", "2. Two", "3. Three"):
        assert any(f"{title} 2 players" in text[:60] for text in booklet.texts)
    assert booklet.text.index("After chapter 1") < booklet.text.rindex("2. Two")


def test_only_the_rules_that_the_campaign_uses_are_explained(catalogue):
    plain, full = (
        booklet_html([each], catalogue, PrintOptions())
        for each in (trilogy(), trilogy(VeteranReward(), fate="wounded"))
    )
    for rule in ("A wounded hero starts", "A veteran keeps"):
        assert rule in full and rule not in plain


def test_the_score_track_shows_a_head_start(catalogue):
    story = tale(chapter("one", "peace", "ruin", scenario=skirmish(5, 0)))
    track = booklet_html([story], catalogue, PrintOptions()).partition("<h2>Score by round")[2]
    assert track.count("starts at") == 1 and "starts at 5" in track
