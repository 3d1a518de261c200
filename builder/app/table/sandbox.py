"""The tool for changing the table by hand."""

from dataclasses import dataclass, field
from functools import partial
from math import dist
from typing import TYPE_CHECKING, Any

from builder.app.table.choosing import Answering
from builder.app.table.placing import TURN_DEGREES, outline_of
from builder.app.table.tool import CHOSEN, Heading, Intent, Marks, Offer, Part, Picker, Pointer, Tile
from builder.battles.melees import outcome_of_melee
from builder.engine.actions import DONE, Action
from builder.engine.pieces import CASUALTY, FIELD, NOBODY, RESERVE
from builder.engine.sandbox import pile_of
from builder.english.words import join
from builder.scenarios.layout import MapDisk, MapPiece

if TYPE_CHECKING:
    from builder.app.table.workspace import TableWorkspace

# Beside the races, which have ids, the shelves of the palette.
TERRAIN, OFF_FIELD = "@terrain", "@off-field"
_LEAST_DRAG = 5.0
_ROOM_FOR_NAMES = 24
_PLACES = (("To reserve", "reserve"), ("To casualties", "casualties"), ("Remove", "absent"))


@dataclass
class Palette:
    """What outlasts each edit."""

    # By seat, so that each side keeps its own race while a pile is built from both.
    shelves: dict[int, str] = field(default_factory=dict)
    seat: int = 0
    selected: int = NOBODY


class Sandbox(Answering):
    """`held` is an edit that waits for its point on the field."""

    def __init__(self, table: "TableWorkspace") -> None:
        super().__init__(table)
        self.palette = table.palette_state
        for seat, race in enumerate(self._first_shelves()):
            self.palette.shelves.setdefault(seat, race)
        if all(disk.id != self.palette.selected for disk in self.state.field):
            self.palette.selected = NOBODY
        self.held: Action | None = None
        self._grip: Pointer | None = None

    def _first_shelves(self) -> list[str]:
        """Each seat's own race or, with no army, the factions in turn."""
        races = list(self.reel.catalogue.races.values())
        factions = list(dict.fromkeys(race.faction for race in races))
        shelves: list[str] = []
        for seat in range(len(self.state.players)):
            own = [disk.spec.model.race for disk in self.state.disks if disk.owner == seat]
            free = [
                r.id for r in races if r.faction == factions[seat % len(factions)] and r.id not in shelves
            ]
            shelves.append(next(iter(own + free), TERRAIN))
        return shelves

    @property
    def shelf(self) -> str:
        return self.palette.shelves[self.palette.seat]

    def _turn_to(self, shelf: str) -> None:
        self._set("shelves", self.palette.shelves | {self.palette.seat: shelf})

    def _set(self, name: str, value: Any) -> None:
        setattr(self.palette, name, value)
        self.held = None
        self.table.show_tool()

    def _hold(self, edit: Action) -> None:
        self.held = None if edit == self.held else edit
        self.table.show_tool()

    def _edit(self, title: str, edit: Action, checked: bool | None = None, hint: str = "") -> Offer:
        return Offer(title, partial(self.answer, edit), hint, checked, self.game.refusal(edit))

    def parts(self) -> list[Part]:
        palette, races = self.palette, self.reel.catalogue.races.values()
        shelves = [
            *((r.name, r.id) for r in races),
            ("Terrain", TERRAIN),
            ("Reserves, casualties", OFF_FIELD),
        ]
        players, edges = self.reel.cast.players, [seat.edge for seat in self.reel.scenario.seats]
        is_short = sum(len(noun.name) for noun in players) <= _ROOM_FOR_NAMES
        seats = [
            Offer(
                f"For {noun if is_short else edges[seat].capitalize()}",
                partial(self._set, "seat", seat),
                noun.name,
                seat == palette.seat,
            )
            for seat, noun in enumerate(players)
        ]
        picker = Picker("What to add", shelves, self.shelf, self._turn_to)
        coaching = (
            "Drag disks onto the field and into piles. Click one there to change it, or to fight its melee."
        )
        top: list[Part] = [coaching] if palette.selected == NOBODY else self._disk_parts(palette.selected)
        adding: list[Part] = [Heading("ADD TO THE FIELD"), seats, [picker], self._shelf()]
        return [*self._outcome_parts(), *top, *self._roll_parts(), *adding]

    def _outcome_parts(self) -> list[Part]:
        fates = outcome_of_melee(self.reel, self.state)
        lines = [Heading(fate, "error-text" if is_hurt else "") for is_hurt, fate in fates]
        again = Offer("Put the pile back", self.match.take_back, "To try it another way (Ctrl+Z)")
        return [Heading("AFTER THE MELEE"), *lines, [again]] if fates else []

    def _disk_parts(self, number: int) -> list[Part]:
        disk = self.state.disks[number]

        def token(title: str, name: str, value: int, checked: bool | None = None) -> Offer:
            return self._edit(title, Action("edit-token", number, NOBODY, value, name=name), checked)

        def counter(name: str, value: int) -> list[Offer]:
            return [
                token(f"{name.capitalize()} {sign}", name, value + by) for sign, by in (("−", -1), ("+", 1))
            ]

        pile = [each.id for each in pile_of(self.state, disk)]
        tiles = [self.disk_tile(each, partial(self._set, "selected", each), each == number) for each in pile]
        marked = {name: getattr(disk, name) for name in ("activated", "empowered", "poisoned")}
        return [
            Heading("THE PILE, TOP FIRST" if pile[1:] else "SELECTED"),
            tiles,
            [
                self._edit("Raise", Action("edit-height", number, NOBODY, 1)),
                self._edit("Lower", Action("edit-height", number, NOBODY, -1)),
                Offer("Close up", self.table.close_up, "Zoom in on it, or out again (Z)"),
                self._edit("Resolve this melee", Action("edit-melee", number)),
            ],
            counter("damage", disk.damage) + counter("wounds", disk.wounds),
            [token(name.capitalize(), name, int(not on), on) for name, on in marked.items()],
            [self._edit(title, Action("edit-remove", number, name=place)) for title, place in _PLACES],
        ]

    def _roll_parts(self) -> list[Part]:
        pips = [self._edit(str(pips), Action("edit-roll", NOBODY, NOBODY, pips)) for pips in range(1, 7)]
        faces = dict.fromkeys(self.state.rules.battle_die)
        dice = [self._edit(face.capitalize(), Action("edit-roll", name=face)) for face in faces]
        fixed = join([*map(str, self.state.fixed_d6), *self.state.fixed_faces])
        offers = [Offer("Fix next d6", choices=pips), Offer("Fix next battle die", choices=dice)]
        return [offers, Heading(f"To come: {fixed}." if fixed else "", "muted")]

    def _shelf(self) -> list[Tile]:
        def tile(title: str, picture: Any, edit: Action) -> Tile:
            return Tile(
                title,
                picture,
                partial(self._hold, edit),
                edit == self.held,
                seat=self.palette.seat,
                drags=True,
            )

        if self.shelf == TERRAIN:
            return [
                tile(
                    face.name,
                    MapPiece(card.model, side, 0, 0, 0),
                    Action("edit-terrain", -1, -1, n, side=side),
                )
                for n, card in enumerate(self.state.matchup.components.terrain)
                for side, face in enumerate(card.sides)
            ]
        if self.shelf == OFF_FIELD:
            off = [
                d for d in self.state.disks if d.owner == self.palette.seat and d.place in (RESERVE, CASUALTY)
            ]
            return [
                tile(self.reel.cast.disk(d.id).name, d.spec.model, Action("edit-move", d.id)) for d in off
            ]
        return [
            tile(disk.name, disk, Action("edit-add", NOBODY, NOBODY, self.palette.seat, name=disk.id))
            for disk in self.reel.catalogue.disks.values()
            if disk.race == self.shelf
        ]

    def closing(self) -> list[Offer]:
        fight = self._edit("Resolve every melee", Action("edit-melee"))
        if self.decision.kind == "sandbox":
            return [fight, Offer("Start play", self._start, why=self.game.refusal(DONE), primary=True)]
        return [fight, Offer("Play on", partial(self.match.set, editing=False), primary=True)]

    def _start(self) -> None:
        self.match.editing = False
        self.answer(DONE)

    def marks(self) -> Marks:
        return Marks({self.palette.selected: CHOSEN})

    def key(self, key: str) -> bool:
        selected = self.palette.selected
        if key == "Esc" and (self._grip or self.held or selected != NOBODY):
            self._grip = None
            self._set("selected", selected if self.held else NOBODY)
        elif key in ("Del", "Backspace") and selected != NOBODY:
            self.answer(Action("edit-remove", selected, name="absent"))
        elif key in ("R", "Shift+R") and self.held and self.held.kind == "edit-terrain":
            self.held = self.held.at(
                0.0, 0.0, (self.held.angle + TURN_DEGREES * (1 if key == "R" else -1)) % 360
            )
            self.table.point_again()
        else:
            return False
        return True

    def intent(self, pointer: Pointer) -> Intent:
        if self.held:
            edit = self.held.at(pointer.x, pointer.y, self.held.angle)
        elif self._grip and dist(self._grip[:2], pointer[:2]) > _LEAST_DRAG:
            disk = self.state.disks[self.palette.selected]
            x, y = disk.x + pointer.x - self._grip.x, disk.y + pointer.y - self._grip.y
            edit = Action("edit-move", disk.id, NOBODY, 0, x, y)
        else:
            return Intent()
        if edit.kind == "edit-terrain":
            intent = outline_of(self.game, edit)
        elif edit.kind == "edit-add":
            intent = Intent(
                [edit], ghosts=[MapDisk(self.reel.catalogue.disks[edit.name], edit.option, edit.x, edit.y)]
            )
        else:
            intent = Intent([edit], ghosts=[self.ghost(edit.disk, edit.x, edit.y)])
        intent.why = self.game.refusal(edit)
        return intent

    def press(self, pointer: Pointer) -> bool:
        if self.held:
            intent = self.intent(pointer)
            if not intent.why and self.held.kind == "edit-add":
                self.match.session.take_note(self.reel.catalogue.disks[self.held.name])
            return self.table.carry_out(intent)
        if self.palette.selected not in pointer.disks:
            self._set("selected", pointer.disks[0] if pointer.disks else NOBODY)
        self._grip = pointer if pointer.disks else None
        return bool(pointer.disks)

    def release(self, pointer: Pointer) -> None:
        if self._grip and self.state.disks[self.palette.selected].place == FIELD:
            intent, self._grip = self.intent(pointer), None
            self.table.carry_out(intent)
            self.table.point_again()
