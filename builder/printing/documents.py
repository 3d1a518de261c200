"""The usual printout of each kind of document."""

from collections.abc import Sequence

from builder.model.army import Army
from builder.model.base import Frozen
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.model.pack import Pack
from builder.model.scenario import Scenario
from builder.printing.options import PrintOptions


def documents_html(
    documents: Sequence[Frozen],
    catalogue: Catalogue,
    options: PrintOptions,
    collection: Collection | None,
    *,
    reviewed: bool = False,
) -> str:
    """Documents of one kind, or scenarios with the armies that play the first. Battles may be `reviewed`."""
    armies = [each for each in documents if isinstance(each, Army)]
    if scenarios := [each for each in documents if isinstance(each, Scenario)]:
        from builder.printing.scenario_sheet import scenario_html

        return scenario_html(scenarios, catalogue, options, collection, armies=armies)
    if armies:
        from builder.printing.roster import roster_html

        return roster_html(armies, catalogue, options, collection)
    if packs := [each for each in documents if isinstance(each, Pack)]:
        from builder.printing.print_and_play import packs_html

        return packs_html(packs, catalogue, options, collection)
    from builder.model.campaign import Campaign

    if campaigns := [each for each in documents if isinstance(each, Campaign)]:
        from builder.printing.campaign_booklet import booklet_html, story_html

        return (story_html if options.story else booklet_html)(campaigns, catalogue, options, collection)
    from builder.model.battle import Battle
    from builder.printing.battle_report import battle_html

    if battles := [each for each in documents if isinstance(each, Battle)]:
        from builder.battles.review.reviewer import review_each

        reviews = review_each(battles) if reviewed else []
        return battle_html(battles, catalogue, options, collection, reviews=reviews)
    raise ValueError("there is no printout for this kind of document")
