"""The print preview of one army's roster, or of several."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from builder.app.shell.print_preview.dialog import Option, Values, show_preview
from builder.app.shell.workspace import Workspace
from builder.app.workspaces.army.model import ArmyModel
from builder.app.workspaces.army.seat import ScenarioSeat
from builder.army.summary import pick_list
from builder.english.words import join
from builder.formats.lists.writer import BuiltFor, write_list
from builder.model.army import Army
from builder.model.catalogue import Catalogue
from builder.model.collection import Collection
from builder.packs.pairing import catalogue_for
from builder.printing.options import PrintOptions

LAYOUTS = (("Full roster", "full"), ("Compact, low ink", "compact"), ("Tournament sheet", "tournament"))
MOST_OTHERS = 6
LONGEST_NAME = 24

# An army, and the seat that it is built for.
SeatedArmy = tuple[Army, ScenarioSeat | None]


def seated_roster(
    seated: SeatedArmy, catalogue: Catalogue, options: PrintOptions, collection: Collection | None
) -> dict[str, Any]:
    """The army's `roster_context`, by its seat if it has one."""
    from builder.printing.roster import roster_context

    army, seat = seated
    if seat is None:
        return roster_context(army, catalogue, options, collection)
    from builder.printing.scenario_sheet import seat_roster_context

    made = seat_roster_context(seat.scenario, seat.number, army, catalogue, options, collection)
    built_for = BuiltFor(seat.sentence, seat.handicap, made["report"])
    as_text = partial(write_list, army, made["catalogue"], "plain", built_for)
    return made | {"format": f"{seat.scenario.name} · {made['format']}", "as_text": as_text}


def _html(
    armies: Sequence[SeatedArmy], catalogue: Catalogue, options: PrintOptions, collection: Collection | None
) -> str:
    from builder.printing.roster import render_rosters

    rosters = [seated_roster(each, catalogue, options, collection) for each in armies]
    return render_rosters(rosters, catalogue, options, collection)


def preview_rosters(
    tab: Workspace,
    armies: Sequence[SeatedArmy],
    collection: Collection | None,
    others: Sequence[SeatedArmy] = (),
    player: str | None = None,
    *,
    together: bool = False,
    is_own: bool = True,
) -> Values:
    """`others` can be ticked to print as well. Given a `player`, it asks for the first army's.

    Armies that are `together` start with one pick list. Only the player's own are given their name,
    and only an organiser's are given an event's.
    """
    catalogue = tab.session.catalogue
    usual_player = tab.session.settings.player if player is None and is_own else ""
    (first, first_seat), *rest = armies

    def chosen(values: Values) -> list[SeatedArmy]:
        ticked = (other for number, other in enumerate(others) if values[f"also {number}"])
        return [(first.but(player=values.get("player", first.player)), first_seat), *rest, *ticked]

    def html(values: Values) -> str:
        layout, paper, unit = values["layout"], values["paper"], values["unit"]
        options = PrintOptions(
            layout,
            paper,
            unit,
            values.get("cut_outs", False),
            player=usual_player,
            one_pick_list=values.get("one_pick_list", False),
            event=values.get("event", ""),
        )
        return _html(chosen(values), catalogue, options, collection)

    def stem(values: Values) -> str:
        printed = chosen(values)
        names = join(army.name for army, _ in printed) if len(printed) < 4 else f"{len(printed)} armies"
        return f"{names}, tournament sheet" if values["layout"] == "tournament" else names

    options = [Option("layout", "Layout", "tournament" if first.format == "tournament" else "full", LAYOUTS)]
    boxes = (box for army, _ in (*armies, *others) for box in pick_list(army, catalogue_for(army, catalogue)))
    if any(box.box is None for box in boxes):
        options.append(Option("cut_outs", "House cards to cut out", False))
    if rest:
        options.append(Option("one_pick_list", "One pick list for all", together))
    if not is_own:
        options.append(Option("event", "Event and date", ""))
    if player is not None:
        options.append(Option("player", "Player's name", player))
    for number, (army, _) in enumerate(others):
        name = army.name if len(army.name) <= LONGEST_NAME else f"{army.name[:LONGEST_NAME]}…"
        options.append(Option(f"also {number}", f"Also print {name}", False))
    return show_preview(tab, "Rosters" if rest else "Roster", html, options, stem)


def preview_roster(tab: Workspace, model: ArmyModel) -> None:
    """A name that is typed for the sheet stays with the army."""
    session = model.session
    player = model.document.player or session.settings.player
    others = [(other.named, other.seat) for other in model.other_models()[-MOST_OTHERS:]]
    typed = preview_rosters(tab, [(model.named, model.seat)], session.collection, others, player)["player"]
    if typed != player.strip():
        model.edit("player's name", model.document.but(player=typed))
