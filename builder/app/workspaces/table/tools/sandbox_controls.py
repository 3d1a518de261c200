"""The sandbox's panel: how a melee came out, what can be done to the selection, and the things to add."""

from functools import partial
from typing import TYPE_CHECKING

from builder.app.ui.widgets import key_name
from builder.app.workspaces.table.tools.base import Heading, Offer, Part, Picker, Tile
from builder.battles.sandbox_melee import outcome_of_melee
from builder.battles.sandbox_setup import SIDES, Sides, sides_of, with_sides
from builder.engine.actions import Action, Refused
from builder.engine.core.pieces import CASUALTY, NOBODY, RESERVE
from builder.engine.sandbox import pile_of
from builder.english.components import terrain_lines
from builder.english.words import join
from builder.model.components import Disk
from builder.scenarios.layout import MapPiece

if TYPE_CHECKING:
    from builder.app.workspaces.table.tools.sandbox import Sandbox

# Beside the races, which have ids, the shelves of the palette.
TERRAIN, OFF_FIELD = "@terrain", "@off-field"
_ROOM_FOR_NAMES = 24
# Of one length, so that the shelf stays put as a thing is taken from it.
_COACHING = "Drag disks onto the field and into piles. Click anything there to change it."
_HOLDING = "Click where it is to go, or use the arrow keys and Enter. Esc lets go of it."


class SandboxPanel:
    def __init__(self, tool: "Sandbox") -> None:
        self.tool, self.palette, self.state, self.reel = tool, tool.palette, tool.state, tool.reel

    def parts(self) -> list[Part]:
        if self.palette.disk != NOBODY:
            top = self._disk_parts(self.palette.disk)
        elif self.palette.piece != NOBODY:
            top = self._piece_parts(self.palette.piece)
        else:
            top = [_HOLDING if self.tool.held else _COACHING]
        fixed = join([*map(str, self.state.fixed_d6), *self.state.fixed_faces])
        to_come = Heading(f"Rolls to come: {fixed}." if fixed else "", "warning")
        return [*self._outcome_parts(), to_come, *top, *self._adding_parts(), *self._roll_parts()]

    def _outcome_parts(self) -> list[Part]:
        fates = outcome_of_melee(self.reel, self.state)
        lines = [Heading(fate, "error" if is_hurt else "") for is_hurt, fate in fates]
        again = Offer(
            "Put the pile back", self.tool.match.take_back, f"To try it another way ({key_name('Ctrl+Z')})"
        )
        return [Heading("AFTER THE MELEE"), *lines, [again]] if fates else []

    def _move(self) -> Offer:
        is_held = self.tool.held == self.tool.moving()
        return Offer(
            "Move", self.tool.pick_up, "Pick it up, to put it down with a click or Enter (M)", is_held
        )

    def _disk_parts(self, number: int) -> list[Part]:
        tool, disk = self.tool, self.state.disks[number]

        def token(title: str, name: str, value: int, checked: bool | None = None) -> Offer:
            return tool.offer(title, Action("edit-token", number, NOBODY, value, name=name), checked)

        def counter(name: str, value: int) -> list[Offer]:
            return [
                token(f"{name.capitalize()} {sign}", name, value + by) for sign, by in (("−", -1), ("+", 1))
            ]

        pile = [each.id for each in pile_of(self.state, disk)]
        marked = {name: getattr(disk, name) for name in ("activated", "empowered", "poisoned")}
        fight = tool.offer("Resolve this melee", Action("edit-melee", number))
        return [
            Heading("THE PILE, TOP FIRST" if pile[1:] else "SELECTED"),
            [tool.disk_tile(each, partial(tool.select, each), each == number) for each in pile],
            [] if fight.why else [fight],
            [
                tool.offer(
                    "Raise", Action("edit-height", number, NOBODY, 1), hint="Up one place in the pile"
                ),
                tool.offer(
                    "Lower", Action("edit-height", number, NOBODY, -1), hint="Down one place in the pile"
                ),
                self._move(),
                Offer("Zoom in", tool.table.close_up, "Or out again (Z)"),
            ],
            counter("damage", disk.damage) + counter("wounds", disk.wounds),
            [token(name.capitalize(), name, int(not on), on) for name, on in marked.items()],
            [
                *(
                    tool.offer(f"To {x}", Action("edit-remove", number, name=x))
                    for x in ("reserve", "casualties")
                ),
                Offer("Remove", tool.remove, "Del"),
            ],
        ]

    def _piece_parts(self, number: int) -> list[Part]:
        tool, piece = self.tool, self.state.terrain[number]
        sides = piece.card.model.sides
        edits = {"Turn left": tool.moving(-1), "Turn right": tool.moving(1)}
        if len(sides) > 1:
            edits[f"Turn over: {sides[1 - piece.side].name}"] = tool.moving(over=True)
        turns = [tool.offer(title, edit) for title, edit in edits.items() if edit]
        why = tool.game.refusal(Action("edit-terrain-remove", option=number))
        return [
            Heading(sides[piece.side].name, "heading"),
            Heading(" ".join(terrain_lines(sides[piece.side], self.reel.catalogue)), "muted"),
            [self._move(), *turns[:2], Offer("Remove", tool.remove, "Del", why=why)],
            turns[2:],
        ]

    def _roll_parts(self) -> list[Part]:
        offer = self.tool.offer
        pips = [offer(str(pips), Action("edit-roll", option=pips)) for pips in range(1, 7)]
        faces = dict.fromkeys(self.state.rules.battle_die)
        dice = [offer(face.capitalize(), Action("edit-roll", name=face)) for face in faces]
        return [[Offer("Fix next d6…", choices=pips), Offer("Fix next battle die…", choices=dice)]]

    # Adding

    def _adding_parts(self) -> list[Part]:
        players, edges = self.reel.cast.players, [seat.edge for seat in self.reel.scenario.seats]
        is_short = sum(len(noun.name) for noun in players) <= _ROOM_FOR_NAMES
        names = [noun.name for noun in players] if is_short else [edge.capitalize() for edge in edges]
        seats = [
            Offer(f"For {name}", partial(self._add_for, seat), players[seat].name, seat == self.palette.seat)
            for seat, name in enumerate(names)
        ]
        races = [(race.name, race.id) for race in self.reel.catalogue.races.values()]
        shelves = [*races, ("Terrain", TERRAIN), ("Reserves, casualties", OFF_FIELD)]
        pickers = [Picker("What to add", shelves, self._shelf(), self._turn_to)]
        if self.tool.decision.kind == "sandbox":
            pickers.append(Picker("Sides", list(SIDES.items()), sides_of(self.reel.scenario), self._reseat))
        tiles = self._tiles()
        return [
            Heading("ADD TO THE FIELD" if self.tool.moving() else ""),
            seats,
            pickers,
            tiles or Heading("This side has none.", "muted"),
        ]

    def _shelf(self) -> str:
        """At first each seat has its own race or, with no army, the factions in turn."""
        shelves, races = self.palette.shelves, list(self.reel.catalogue.races.values())
        factions = list(dict.fromkeys(race.faction for race in races))
        for seat in range(len(shelves), len(self.state.players)):
            own = [disk.spec.model.race for disk in self.state.disks if disk.owner == seat]
            faction = factions[seat % len(factions)]
            free = [race.id for race in races if race.faction == faction and race.id not in shelves.values()]
            shelves[seat] = next(iter(own + free), TERRAIN)
        return shelves[self.palette.seat]

    def _add_for(self, seat: int) -> None:
        self.palette.seat = seat
        self.tool.hold(None)

    def _turn_to(self, shelf: str) -> None:
        self.palette.shelves[self.palette.seat] = shelf
        self.tool.hold(None)

    def _reseat(self, sides: Sides) -> None:
        table = self.tool.table
        try:
            table.match.reseat(with_sides(table.match.session, sides))
        except Refused as why:
            table.say(str(why))
            table.show_tool()
        else:
            table.shell.rebuild_menus()

    def _tiles(self) -> list[Tile]:
        tool, seat, shelf = self.tool, self.palette.seat, self._shelf()

        def tile(title: str, picture: Disk | MapPiece, edit: Action) -> Tile:
            return Tile(title, picture, partial(tool.hold, edit), edit == tool.held, seat=seat, drags=True)

        if shelf == TERRAIN:
            return [
                tile(
                    face.name,
                    MapPiece(card.model, side, 0, 0, 0),
                    Action("edit-terrain", option=n, side=side),
                )
                for n, card in enumerate(self.state.matchup.components.terrain)
                for side, face in enumerate(card.sides)
            ]
        if shelf == OFF_FIELD:
            off = [
                disk for disk in self.state.disks if disk.owner == seat and disk.place in (RESERVE, CASUALTY)
            ]
            return [
                tile(self.reel.cast.disk(d.id).name, d.spec.model, Action("edit-move", d.id)) for d in off
            ]
        return [
            tile(disk.name, disk, Action("edit-add", option=seat, name=disk.id))
            for disk in self.reel.catalogue.disks.values()
            if disk.race == shelf
        ]
