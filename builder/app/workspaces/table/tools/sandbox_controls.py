"""The sandbox's panel: how a melee came out, what can be done to the selection, and the things to add."""

from functools import partial

from builder.app.ui.piece_search import search
from builder.app.ui.widgets import key_name
from builder.app.workspaces.table.model.panel_items import (
    ButtonSpec,
    ComboSpec,
    PanelItem,
    SearchSpec,
    TextSpec,
    TileSpec,
)
from builder.app.workspaces.table.tools.sandbox_editor import SandboxEditor
from builder.battles.rulings.lines import verdict
from builder.battles.rulings.ruling import ruling_of
from builder.battles.sandbox_setup import SIDES, Sides, sides_of, with_sides
from builder.engine.actions import Action, Refused, TokenName
from builder.engine.core.pieces import CASUALTY, NOBODY, RESERVE
from builder.engine.sandbox import pile_of
from builder.english.components import terrain_lines
from builder.english.words import join
from builder.model.components import Disk
from builder.scenarios.layout import MapPiece

# Beside the races, which have ids, the shelves of things to add.
TERRAIN, OFF_FIELD = "@terrain", "@off-field"
_ROOM_FOR_NAMES = 24
_MOST_FOUND = 24
# Of one length, so that the shelf stays put as a thing is taken from it.
_WITH_EMPTY_HAND = "Drag disks onto the field and into piles. Click anything there to change it."
_WHILE_HOLDING = "Click where it is to go, or use the arrow keys and Enter. Esc lets go of it."


class SandboxControls:
    """Builds the sandbox's panel items."""

    def __init__(self, editor: SandboxEditor) -> None:
        self.editor, self.controller = editor, editor.controller
        self.state, self.timeline, self.options = (
            editor.state,
            editor.timeline,
            editor.controller.tool_options,
        )

    def panel_items(self) -> list[PanelItem]:
        selection = self.editor.selection
        if selection.disk != NOBODY:
            top = self._disk_items(selection.disk)
        elif selection.piece != NOBODY:
            top = self._piece_items(selection.piece)
        else:
            top = [_WHILE_HOLDING if self.editor.held else _WITH_EMPTY_HAND]
        fixed = join([*map(str, self.state.fixed_d6), *self.state.fixed_faces])
        to_come = TextSpec(f"Rolls to come: {fixed}." if fixed else "", "warning")
        return [*self._outcome_items(), to_come, *top, *self._adding_items(), self._roll_buttons()]

    def _outcome_items(self) -> list[PanelItem]:
        if (ruling := ruling_of(self.timeline)) is None:
            return []
        fates = [TextSpec(disk.fate, "error" if disk.is_hurt else "") for disk in ruling.disks]
        why = partial(self.controller.requests.show_ruling.emit, ruling)
        tooltip = f"To try it another way ({key_name('Ctrl+Z')})"
        buttons = [
            ButtonSpec("ruling", "Show why", why, "Each step and its rule, to read or copy", primary=True),
            ButtonSpec("undo-melee", "Put the pile back", self.controller.undo, tooltip),
        ]
        decided = TextSpec(verdict(ruling, ruling.label), "strong")
        return [TextSpec("AFTER THE MELEE"), *fates, decided, buttons]

    def _move_button(self) -> ButtonSpec:
        editor, tooltip = self.editor, "Pick it up, to put it down with a click or Enter (M)"
        return ButtonSpec(
            "move", "Move", editor.pick_up_selection, tooltip, editor.held == editor.move_action()
        )

    def _disk_items(self, number: int) -> list[PanelItem]:
        editor, disk, button = self.editor, self.state.disks[number], self.editor.edit_button

        def counter(name: TokenName, value: int) -> list[ButtonSpec]:
            return [
                button(
                    f"{name}{by:+}",
                    f"{name.capitalize()} {sign}",
                    Action.edit_token(number, name, value + by),
                )
                for sign, by in (("−", -1), ("+", 1))
            ]

        pile = [each.id for each in pile_of(self.state, disk)]
        tokens: dict[TokenName, bool] = {
            "activated": disk.activated,
            "empowered": disk.empowered,
            "poisoned": disk.poisoned,
        }
        fight = button("this-melee", "Resolve this melee", Action.edit_melee(number))
        title, close_up = (
            "Zoom to the pile" if pile[1:] else "Zoom in",
            self.controller.requests.zoom_to_selection,
        )
        zoom = ButtonSpec("zoom", title, close_up.emit, "Or out again (Z)")
        up, down = Action.edit_height(number, 1), Action.edit_height(number, -1)
        return [
            TextSpec("THE PILE, TOP FIRST" if pile[1:] else "SELECTED"),
            [editor.disk_tile(each, partial(editor.select, each), each == number) for each in pile],
            [zoom] if fight.refusal else [fight, zoom],
            [
                button("raise", "Raise", up, tooltip="Up one place in the pile"),
                button("lower", "Lower", down, tooltip="Down one place in the pile"),
                self._move_button(),
            ],
            counter("damage", disk.damage) + counter("wounds", disk.wounds),
            [
                button(name, name.capitalize(), Action.edit_token(number, name, int(not on)), checked=on)
                for name, on in tokens.items()
            ],
            [
                button("to-reserve", "To reserve", Action.edit_remove(number, "reserve")),
                button("to-casualties", "To casualties", Action.edit_remove(number, "casualties")),
                ButtonSpec("remove", "Remove", editor.remove_selection, "Del"),
            ],
        ]

    def _piece_items(self, number: int) -> list[PanelItem]:
        editor, piece = self.editor, self.state.terrain[number]
        sides = piece.card.model.sides
        edits = [
            ("rotate-left", "Turn left", editor.move_action(-1)),
            ("rotate-right", "Turn right", editor.move_action(1)),
        ]
        if len(sides) > 1:
            title = f"Turn over: {sides[1 - piece.side].name}"
            edits.append(("turn-over", title, editor.move_action(turned_over=True)))
        turns = [editor.edit_button(key, title, edit) for key, title, edit in edits if edit]
        refusal = editor.game.refusal(Action.edit_terrain_remove(number))
        remove = ButtonSpec("remove", "Remove", editor.remove_selection, "Del", refusal=refusal)
        return [
            TextSpec(sides[piece.side].name, "heading"),
            TextSpec(" ".join(terrain_lines(sides[piece.side], self.timeline.catalogue)), "muted"),
            [self._move_button(), *turns[:2], remove],
            turns[2:],
        ]

    def _roll_buttons(self) -> list[ButtonSpec]:
        button, faces = self.editor.edit_button, dict.fromkeys(self.state.rules.battle_die)
        pips = [button(f"d6-{pips}", str(pips), Action.edit_d6(pips)) for pips in range(1, 7)]
        dice = [button(f"die-{face}", face.capitalize(), Action.edit_battle_die(face)) for face in faces]
        return [
            ButtonSpec("fix-d6", "Fix next d6…", choices=pips),
            ButtonSpec("fix-die", "Fix next battle die…", choices=dice),
        ]

    # Adding

    def _adding_items(self) -> list[PanelItem]:
        players, edges = self.editor.names.players, [seat.edge for seat in self.timeline.scenario.seats]
        is_short = sum(len(noun.name) for noun in players) <= _ROOM_FOR_NAMES
        names = [noun.name for noun in players] if is_short else [edge.capitalize() for edge in edges]
        seats = [
            ButtonSpec(
                f"seat-{seat}",
                f"For {name}",
                partial(self._set_seat, seat),
                players[seat].name,
                checked=seat == self.options.sandbox_seat,
            )
            for seat, name in enumerate(names)
        ]
        races = [(race.name, race.id) for race in self.timeline.catalogue.races.values()]
        shelves = [*races, ("Terrain", TERRAIN), ("Reserves, casualties", OFF_FIELD)]
        combos = [ComboSpec("shelf", "What to add", shelves, self._shelf(), self._set_shelf)]
        if self.editor.decision.kind == "sandbox":
            sides = sides_of(self.timeline.scenario)
            combos.append(ComboSpec("sides", "Sides", list(SIDES.items()), sides, self._set_sides))
        none = "No disk has that name or keyword." if self.options.sandbox_search else "This side has none."
        return [
            TextSpec("ADD TO THE FIELD" if self.editor.move_action() else ""),
            seats,
            combos,
            SearchSpec("search", "Find any disk", self.options.sandbox_search, self._set_search),
            self._shelf_tiles() or TextSpec(none, "muted"),
        ]

    def _shelf(self) -> str:
        """The shelf on show. At first each seat has its own race or, with no army, the factions in turn."""
        shelves, races = self.options.sandbox_shelves, list(self.timeline.catalogue.races.values())
        factions = list(dict.fromkeys(race.faction for race in races))
        for seat in range(len(shelves), len(self.state.players)):
            own = [disk.spec.model.race for disk in self.state.disks if disk.owner == seat]
            faction = factions[seat % len(factions)]
            free = [race.id for race in races if race.faction == faction and race.id not in shelves.values()]
            shelves[seat] = next(iter(own + free), TERRAIN)
        return shelves[self.options.sandbox_seat]

    def _set_seat(self, seat: int) -> None:
        self.options.sandbox_seat = seat
        self.editor.hold(None)

    def _set_shelf(self, shelf: str) -> None:
        self.options.sandbox_shelves[self.options.sandbox_seat] = shelf
        self._set_search("")

    def _set_search(self, text: str) -> None:
        self.options.sandbox_search = text
        self.editor.hold(None)

    def _set_sides(self, sides: Sides) -> None:
        try:
            self.controller.replace_session(with_sides(self.controller.session, sides))
        except Refused as refusal:
            self.controller.requests.show_message.emit(str(refusal))
            self.controller.refresh_tool()

    def _shelf_tiles(self) -> list[TileSpec]:
        editor, seat, shelf = self.editor, self.options.sandbox_seat, self._shelf()

        def tile(title: str, picture: Disk | MapPiece, edit: Action) -> TileSpec:
            hold = partial(editor.hold, edit)
            return TileSpec(
                title, picture, hold, edit == editor.held, seat=seat, draggable=True, number=edit.disk
            )

        if self.options.sandbox_search.strip():
            catalogue = self.timeline.catalogue
            found = search(catalogue.disks.values(), self.options.sandbox_search, catalogue)[:_MOST_FOUND]
            return [tile(disk.name, disk, Action.edit_add(disk.id, seat)) for disk in found]
        if shelf == TERRAIN:
            return [
                tile(face.name, MapPiece(card.model, side, 0, 0, 0), Action.edit_terrain(n, side))
                for n, card in enumerate(self.state.matchup.components.terrain)
                for side, face in enumerate(card.sides)
            ]
        if shelf == OFF_FIELD:
            off = [
                disk for disk in self.state.disks if disk.owner == seat and disk.place in (RESERVE, CASUALTY)
            ]
            return [tile(editor.names.disk(d.id).name, d.spec.model, Action.edit_move(d.id)) for d in off]
        return [
            tile(disk.name, disk, Action.edit_add(disk.id, seat))
            for disk in self.timeline.catalogue.disks.values()
            if disk.race == shelf
        ]
