"""A campaign's printouts: the booklet that it is played from, and the story so far."""

from collections.abc import Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any

from markupsafe import Markup

from builder.art.campaign_map import campaign_map_svg, shield_svg
from builder.campaigns import routes, words
from builder.campaigns.checks import campaign_faults
from builder.campaigns.map_layout import lay_out
from builder.campaigns.staging import StagedChapter, as_written, chosen_armies, stage
from builder.campaigns.standing import Standing, standing_of
from builder.engine.specs.components import Unplayable
from builder.english.words import counted, join
from builder.model.army import Army
from builder.model.campaign import Campaign, Chapter, Ending, VeteranReward
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.scenario import Scenario
from builder.packs.pairing import catalogue_for
from builder.printing import cut_outs
from builder.printing.options import PAPER_SIZES, PrintOptions
from builder.printing.scenario_cut_outs import scenario_pieces
from builder.printing.scenario_sheet import sheet_body
from builder.printing.templating import render

_MOST_MAP_HEIGHT = 125
# Up to this many chapters are typeset as one, so that the pages are numbered right through.
_MOST_IN_ONE_PART = 12
# With this many letters of story, a chapter's sheet and passages make good use of a second page.
_STORY_FOR_TWO_PAGES = 700


def _front(
    campaign: Campaign, standing: Standing | None, catalogue: Catalogue, options: PrintOptions
) -> dict[str, Any]:
    layout = lay_out(campaign)
    return {
        "campaign": campaign,
        "title": campaign.name.strip() or "Unnamed campaign",
        "map": campaign_map_svg(campaign, layout, catalogue, standing, low_ink=options.saves_ink),
        "map_width": min(
            PAPER_SIZES[options.paper][0] - 20.5, _MOST_MAP_HEIGHT * layout.width / layout.height
        ),
        "sides": [(shield_svg(campaign, s.id), words.side_name(campaign, s.id)) for s in campaign.sides],
    }


def _branches(campaign: Campaign, chapter: Chapter, names: Catalogue) -> list[dict[str, Any]]:
    return [
        {
            "shield": shield_svg(campaign, branch.winner),
            "heading": words.branch_heading(campaign, chapter, branch),
            "story": branch.story,
            "carries": [words.carry_text(campaign, chapter, branch, each, names) for each in branch.carries],
            "onward": words.leads_to(campaign, branch),
        }
        for branch in routes.live_branches(chapter)
    ]


def _numbered(campaign: Campaign, chapter: Chapter, catalogue: Catalogue) -> Scenario:
    """Its scenario as written, under its number and title."""
    scenario = chapter.scenario
    with suppress(Unplayable):
        scenario = as_written(campaign, chapter, catalogue)
    title = f"{words.chapter_number(campaign, chapter)}. {words.stop_title(chapter)}"
    return scenario.but(name=title[:200], credit=scenario.credit or campaign.credit)


def _list_lines(army: Army, names: Catalogue) -> tuple[str, ...]:
    def named(disks: Sequence[str]) -> str:
        copies = {words.disk_name(disk, names): disks.count(disk) for disk in disks}
        return ", ".join(name if count == 1 else f"{count} × {name}" for name, count in copies.items())

    lines = (f"{named(each.disks[:1])}: {named(each.disks[1:])}." for each in army.regiments if each.disks)
    cards = (names.command_cards[card].name for card in army.command_cards if card in names.command_cards)
    return *lines, f"Command cards: {', '.join(cards) or 'none'}."


def _lists(scenarios: Iterable[tuple[int, Scenario]], names: Catalogue) -> list[dict[str, Any]]:
    """Each army once, in a few lines, with the chapters that it is fielded in."""
    fielded: dict[tuple[str, tuple[str, ...]], list[str]] = {}
    for number, scenario in scenarios:
        for seat in scenario.seats:
            if seat.army:
                fielded.setdefault((seat.name, _list_lines(seat.army, names)), []).append(str(number))
    return [
        {"side": side, "lines": lines, "chapters": f"in chapter{'s' * (len(numbers) > 1)} {join(numbers)}"}
        for (side, lines), numbers in fielded.items()
    ]


def _has_spreads(campaign: Campaign) -> bool:
    """Whether each chapter has pages of its own. If not, the armies go in front and the passages behind."""
    told = (
        text
        for chapter in campaign.chapters
        for text in (chapter.story, chapter.scenario.briefing, *(each.story for each in chapter.branches))
    )
    return sum(map(len, told)) >= _STORY_FOR_TWO_PAGES * len(campaign.chapters)


def _sheet(
    scenario: Scenario,
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None,
    *,
    is_long: bool,
) -> str:
    """Its pieces to cut out go at the end of the booklet."""
    body = sheet_body(scenario, catalogue, replace(options, cut_outs=False), collection, rosters=False)
    return body if is_long else body.replace(Markup("<!--part-->"), "")


def booklet_html(
    campaigns: Sequence[Campaign],
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None = None,
) -> str:
    """The map, a record to fill in, the armies, each chapter's sheet, what follows each, and the endings."""
    books = []
    for campaign in campaigns:
        names = words.naming_catalogue(campaign, catalogue)
        scenarios = [_numbered(campaign, chapter, catalogue) for chapter in campaign.chapters]
        is_long = len(scenarios) > _MOST_IN_ONE_PART
        pieces = (
            piece
            for each in (scenarios if options.cut_outs else ())
            for piece in scenario_pieces(each, catalogue_for(each, catalogue), low_ink=options.saves_ink)
        )
        chapters = [
            {
                "number": number,
                "lists": _lists([(number, scenario)], names),
                "title": words.stop_title(chapter),
                "sheet": _sheet(scenario, catalogue, options, collection, is_long=is_long),
                "fate": words.fate_text(campaign, chapter),
                "branches": _branches(campaign, chapter, names),
            }
            for number, (chapter, scenario) in enumerate(zip(campaign.chapters, scenarios, strict=True), 1)
        ]
        places = [
            (
                words.place_name(campaign, place.id),
                words.place_text(campaign, place, names),
                words.side_names(campaign, [place.held_by]) if place.held_by else "no one",
            )
            for place in campaign.places
        ]
        faults = campaign_faults(campaign, catalogue)
        branches = (branch for chapter in campaign.chapters for branch in routes.live_branches(chapter))
        carries = [each for branch in branches for each in branch.carries]
        books.append(
            _front(campaign, None, catalogue, options)
            | {
                "facts": f"{counted(len(campaign.chapters), 'chapter')} for {len(campaign.sides)} players",
                "faults": [each.message for each in faults if each.is_error and not each.in_play],
                "has_wounds": any(each.fallen_heroes == "wounded" for each in campaign.chapters),
                "has_veterans": any(isinstance(each, VeteranReward) for each in carries),
                "places": places,
                "lists": _lists(enumerate(scenarios, 1), names),
                "has_spreads": _has_spreads(campaign),
                "cut_outs": cut_outs.lay_out(pieces, options.paper),
                "chapters": chapters,
                "endings": [_ending(campaign, ending) for ending in campaign.endings],
            }
        )
    return render("campaign.html", options, books=books)


def _ending(campaign: Campaign, ending: Ending) -> dict[str, str]:
    return {
        "title": words.stop_title(ending),
        "verdict": words.ending_verdict(campaign, ending),
        "story": ending.story,
    }


def _next_chapter(campaign: Campaign, standing: Standing, catalogue: Catalogue) -> StagedChapter | None:
    with suppress(Unplayable):
        if isinstance(standing.at, Chapter):
            return stage(campaign, standing.at, standing.fortunes, catalogue, chosen_armies(campaign))
    return None


def story_html(
    campaigns: Sequence[Campaign],
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None = None,
    *,
    next_battle: bool = True,
) -> str:
    """What has happened and where that leaves each side; then the next battle's sheet and rosters."""
    stories = []
    for campaign in campaigns:
        standing, names = standing_of(campaign), words.naming_catalogue(campaign, catalogue)
        staged = _next_chapter(campaign, standing, catalogue)
        faults = [
            each.message for each in campaign_faults(campaign, catalogue) if each.is_error and each.in_play
        ]
        sheet = (
            sheet_body(staged.scenario, catalogue, options, collection, rosters=True)
            if staged and next_battle
            else ""
        )
        stories.append(
            _front(campaign, standing, catalogue, options)
            | {
                "facts": f"The story so far · {words.progress(campaign, standing)}",
                "faults": faults,
                "episodes": [words.episode(campaign, each, names) for each in standing.played],
                "ending": _ending(campaign, standing.at) if isinstance(standing.at, Ending) else None,
                "next": words.stop_title(standing.at) if isinstance(standing.at, Chapter) else "",
                "fortunes": [
                    words.fortune_lines(campaign, each, names) for each in standing.fortunes.values()
                ],
                "sheet": sheet,
            }
        )
    return render("campaign_story.html", options, stories=stories)
