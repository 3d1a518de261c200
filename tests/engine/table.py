"""Stage a position and play it through the public `Game` API.

    table = Table("waaagh")                        # seat 0's command card; the others hold a slow one
    boars = table.add("boar-boyz")                 # seat 0's, at (400, 400)
    swords = table.enemy("marienburg-swordsmen", 470)
    table.dice(6, "hit")                           # the next d6 and the next battle die
    table.flip(boars)                              # starts play, activates the disk and flips it east
    assert dead(swords)

Disks are the game's own, so they show what happens to them. Staging is done by sandbox edits, and works at
any decision. `table.game` is there for bots.
"""

from builder.engine.actions import Action
from builder.engine.core.geometry import heading
from builder.engine.core.pieces import CASUALTY, NOBODY
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.model import components
from builder.model.army import Army
from builder.model.catalogue import Catalogue, shipped_catalogue
from builder.model.pack import Pack
from builder.model.scenario import SEATING, Scenario, Seat, Zone

_CORNERS = ((30, 884), (884, 30), (30, 30), (884, 884))
_FIXED = {"zone_mode": "fixed", "terrain_mode": "fixed", "ability_mode": "fixed", "objective_mode": "fixed"}


def home_made(name, **fields):
    """A small disk with movement 4, attack 2, counter 2 and toughness 9, but for the fields given."""
    plain = {"race": "empire", "size": "small", "points": 5, "movement": 4, "attack": 2, "counter": 2}
    return components.Disk(id=name, name=name, **{"toughness": 9, **plain, **fields})


# A dummy hurts nobody and outlasts any test, so its damage shows what was dealt.
_PROPS = Pack(id="props", name="Props", disks=(home_made("dummy", attack=0, counter=0, toughness=50),))


def catalogue_with(rules=None, **entries):
    """The shipped catalogue and the dummy, with some settings changed and some `Pack` fields added."""
    shipped = shipped_catalogue()
    packs = [*shipped.packs.values(), _PROPS, Pack(id="own", name="Own", **entries)]
    return Catalogue(packs, shipped.rules.but(**rules or {}))


def dead(disk):
    return disk.place == CASUALTY


def act(kind, disk=None, target=None, **fields):
    """An action that names disks themselves, not their ids."""
    return Action(kind, disk.id if disk else NOBODY, target.id if target else NOBODY, **fields)


class Table:
    """Seats are south, north, west and east, in initiative order.

    `cards` are seat 0's, or `hands` has every seat's. `zones` gives seat 0 deployment cards, whose middles
    are at x = 400, 500 and so on. `seats` has more `Seat` fields for each seat, `rules` changes settings,
    `own` has `Pack` fields, and the rest are `Scenario` fields. Unless `bystanders` is off, each seat gets a
    dummy in a corner as play starts, so that no one is out by accident.
    """

    def __init__(
        self, *cards, hands=None, players=2, zones=(), seats=(), rules=None, own=None, bystanders=True,
        seed=0, **scenario,
    ):  # fmt: skip
        hands = hands or [cards or ["attack"], *[["approach"]] * (players - 1)]
        laid = [Zone(id=f"zone-{n}", card=card, along=400 + 100 * n) for n, card in enumerate(zones)]
        fields = [{"edge": edge, "zones": () if n else laid} for n, edge in enumerate(SEATING[: len(hands)])]
        for seat, more in zip(fields, seats, strict=False):
            seat.update(more)
        self.catalogue = catalogue_with(rules, **own or {})
        stage = Scenario(seats=[Seat(**seat) for seat in fields], **_FIXED | scenario)
        matchup = Matchup(self.catalogue, stage, [Army(command_cards=hand) for hand in hands])
        self.game = new_game(matchup, seed, recording=True, sandbox=True)
        self.state = self.game.state
        self._bystanders = bystanders

    # Staging

    def add(self, disk_id, x=400, y=400, seat=0, **tokens):
        """Puts a disk on top at a point. Tokens are damage, wounds, activated, empowered and poisoned."""
        self.do("edit-add", name=disk_id, option=seat, x=x, y=y)
        return self.mark(self.state.disks[-1], **tokens)

    def enemy(self, disk_id="dummy", x=500, y=400, **tokens):
        return self.add(disk_id, x, y, 1, **tokens)

    def onto(self, lower, disk_id="dummy", dx=30, dy=0, **tokens):
        """Lays an enemy of `lower` on it."""
        return self.add(disk_id, lower.x + dx, lower.y + dy, 0 if lower.owner else 1, **tokens)

    def reserve(self, disk_id, seat=0, place="reserve"):
        disk = self.add(disk_id, seat=seat)
        self.do("edit-remove", disk, name=place)
        return disk

    def casualty(self, disk_id, seat=0):
        return self.reserve(disk_id, seat, "casualties")

    def mark(self, disk, **tokens):
        for name, number in tokens.items():
            self.do("edit-token", disk, name=name, option=int(number))
        return disk

    def move(self, disk, x, y=400):
        self.do("edit-move", disk, x=x, y=y)

    def terrain(self, name, x=400, y=400, angle=0):
        """Lays the terrain side of that name, such as "Hill"."""
        cards = enumerate(self.state.matchup.components.terrain)
        card, side = next((n, s) for n, card in cards for s, up in enumerate(card.sides) if up.name == name)
        self.do("edit-terrain", option=card, side=side, x=x, y=y, angle=angle)

    def dice(self, *rolls):
        """Fixes dice to come: numbers for d6, and names of faces for battle dice."""
        for roll in rolls:
            self.do("edit-roll", **{"name" if isinstance(roll, str) else "option": roll})

    # Playing

    def do(self, kind, disk=None, target=None, **fields):
        self.game.apply(act(kind, disk, target, **fields))

    def start(self):
        """Starts round 1, if it has not started, and gives the game."""
        if self.asks == "sandbox":
            for seat in range(len(self.state.players) if self._bystanders else 0):
                self.add("dummy", *_CORNERS[seat], seat)
            self.do("done")
        return self.game

    def until(self, reached):
        """Everyone passes, and takes the first option where they cannot, until `reached()` or the end."""
        self.start()
        while self.game.decision and not reached():
            options = self.game.options()
            passive = [each for kind in ("done", "activate") for each in options if each.kind == kind]
            self.game.apply(next(filter(None, map(self.game.complete, passive + options))))

    def turn(self, seat=0):
        self.until(lambda: self.asks == "turn" and self.state.turn == seat)

    def next_round(self):
        current = self.start().state.round
        self.until(lambda: self.state.round > current)

    def finish(self):
        self.until(lambda: False)
        return self.game.outcome

    def activate(self, disk):
        """Passes on to the disk's owner's turn and activates it, unless it is the active disk already."""
        if not (self.state.activation and self.state.activation.disk == disk.id):
            self.turn(disk.owner)
            self.do("activate", disk)

    def flip(self, disk, degrees=0, flips=1):
        """One flip, clockwise from east, or a flight of several. It also answers a forced flip."""
        if self.asks != "flip":
            self.activate(disk)
        self.game.apply(self.aim(disk, degrees, flips))

    def shoot(self, disk, target, *rolls, weapon=0):
        self.dice(*rolls)
        self.activate(disk)
        self.do("shoot", disk, target, option=weapon)

    def magic(self, disk, target):
        self.activate(disk)
        self.do("magic", disk, target)

    def focus(self, disk, *picks):
        self.activate(disk)
        self.do("ability", disk)
        self.pick(*picks)

    def battle(self, disk, *picks):
        """Uses the battle ability of the disk's owner's card."""
        self.turn(disk.owner)
        self.do("ability", disk)
        self.pick(*picks)

    def reinforce(self, disk, x=400, y=850, way=0):
        self.turn(disk.owner)
        self.do("place", disk, option=way, x=x, y=y)

    def pick(self, *disks):
        for disk in disks:
            self.do("pick", target=disk)

    def fight(self, *picks):
        """Fights every engagement now, and leaves the damage to be seen."""
        self.do("edit-melee")
        self.pick(*picks)

    # Looking

    @property
    def asks(self):
        """The kind of the pending decision."""
        return self.game.decision.kind if self.game.decision else None

    def aim(self, disk, degrees=0, flips=1):
        dx, dy = heading(degrees)
        length = 2 * disk.radius * flips
        return act("flip", disk, x=disk.x + dx * length, y=disk.y + dy * length)

    def why_not(self, kind, disk=None, target=None, **fields):
        return self.game.refusal(act(kind, disk, target, **fields))

    def choices(self):
        """The disks that can be picked now."""
        return {self.state.disks[option.target] for option in self.game.options() if option.kind == "pick"}

    def run(self, disk, degrees=0):
        """Flips a disk in a line for as long as it may, and gives the number of flips."""
        self.activate(disk)
        flips = 0
        while self.asks == "activation" and not self.game.refusal(self.aim(disk, degrees)):
            self.flip(disk, degrees)
            flips += 1
        return flips

    def profile(self, disk):
        return profile_of(self.state, disk)

    def stats(self, disk):
        """Attack, counter and toughness as they are now."""
        profile = self.profile(disk)
        return profile.attack, profile.counter, profile.toughness

    def has(self, disk, keyword):
        return bool(self.profile(disk).flags & disk_flags.bits([keyword]))

    def events(self, kind):
        return [event for event in self.state.events if event.kind == kind]
