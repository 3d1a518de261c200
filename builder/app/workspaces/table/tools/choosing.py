"""The tools for decisions that are made by choosing a card, a player or a disk."""

from functools import partial
from typing import TYPE_CHECKING

from builder.app.workspaces.table.tools.base import (
    CHOSEN,
    READY,
    TARGET,
    Heading,
    Intent,
    Marks,
    Offer,
    Part,
    Pointer,
    Ring,
    Tile,
    Tool,
)
from builder.battles.assist.action_options import option_name, pick_reach
from builder.battles.narration.prompts import SET_UP, STRATEGY_RULE, prompt, set_up_step
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import FIELD, NOBODY
from builder.model.components import Entry

if TYPE_CHECKING:
    from builder.app.workspaces.table.workspace import TableWorkspace

_COACHING = {
    "command": "Click a card. Its number is how many disks you then get to use. Everyone shows their card "
    f"together: {STRATEGY_RULE}",
    "scenario-card": "Click a card. Its ability holds for every player, all battle.",
    "draft": "Click a card. Each gives you a zone on your edge, where your disks come onto the field.",
    "initiative": "You won the roll. Earlier players deploy first and win ties; later ones lay their zones "
    "and terrain first.",
}


class Answering(Tool):
    """The base of every tool that answers the engine."""

    def __init__(self, table: "TableWorkspace") -> None:
        super().__init__(table)
        self.game = self.match.game
        self.state = self.game.state
        assert self.game.decision is not None
        self.decision = self.game.decision
        self.options = self.game.options()
        self.prompt = prompt(self.game, self.reel.cast)

    def answer(self, *actions: Action) -> None:
        self.table.carry_out(Intent(actions))

    def closing(self) -> list[Offer]:
        offers = []
        if set_up_step(self.game) and not self.match.is_resolving:
            rest = partial(self.match.set, left_to_bot=set(SET_UP.values()))
            offers = [
                Offer("Bot: this step", self.match.stand_in, "Leave this step of set-up to the bot"),
                Offer("Bot: all set-up", rest, "Leave the rest of set-up to the bot"),
            ]
        done = Offer(self.prompt.done, partial(self.answer, DONE), "E", primary=not self.has_more_to_do)
        return [done, *offers] if self.prompt.done else offers

    def key(self, key: str) -> bool:
        is_end = key == "E" and bool(self.prompt.done)
        if is_end:
            self.answer(DONE)
        return is_end

    @property
    def has_more_to_do(self) -> bool:
        """Whether stopping here would waste something, so is not the choice to put forward."""
        return any(option.kind in ("place", "pick") for option in self.options)


class HandingOver(Answering):
    def parts(self) -> list[Part]:
        name = self.reel.cast.player(self.decision.player)
        return [
            Heading(f"Hand over to {name}", "heading"),
            "This choice is secret, so everyone else should look away.",
            # Not to click: a double click on the last player's card would land on it.
            [Tile("Hidden cards", None)],
        ]

    def closing(self) -> list[Offer]:
        return [Offer("Show my cards", partial(self.match.set, unveiled=True), primary=True)]


class Choosing(Answering):
    def _card(self, option: int) -> Entry:
        components = self.state.matchup.components
        if self.decision.kind == "command":
            return self.state.asked().cards[option].model
        if self.decision.kind == "draft":
            return components.zones[option].model
        return components.scenario_cards[option].model

    def parts(self) -> list[Part]:
        kind = self.decision.kind
        named = [(option_name(self.game, each, self.reel.cast), each) for each in self.options]
        if kind == "initiative":
            return [_COACHING[kind], *([Offer(name, partial(self.answer, each))] for name, each in named)]
        return [_COACHING[kind], [Tile(n, self._card(a.option), partial(self.answer, a)) for n, a in named]]


class Confirming(Answering):
    def parts(self) -> list[Part]:
        use = partial(self.answer, Action("confirm"))
        return [
            self.prompt.detail,
            [self.disk_tile(self.decision.disk, use)],
            [Offer("Use it on this disk", use)],
        ]

    def marks(self) -> Marks:
        return Marks({self.decision.disk: CHOSEN})

    def intent(self, pointer: Pointer) -> Intent:
        return Intent([Action("confirm")], "Use it") if self.decision.disk in pointer.disks else Intent()


class Picking(Answering):
    def __init__(self, table: "TableWorkspace") -> None:
        super().__init__(table)
        self.picks = {option.target: option for option in self.options if option.kind == "pick"}

    def parts(self) -> list[Part]:
        tiles = [
            self.disk_tile(disk, partial(self.answer, pick))._replace(actions=[pick])
            for disk, pick in self.picks.items()
        ]
        on_field = any(self.state.disks[disk].place == FIELD for disk in self.picks)
        return [
            self.prompt.detail,
            "Click a lit disk, on the field or here." if on_field else "Click a disk.",
            tiles,
        ]

    def marks(self) -> Marks:
        user, team = self.state.disks[self.decision.disk], self.state.asked().team
        lit = {disk: READY if self.state.disks[disk].team == team else TARGET for disk in self.picks}
        reach = pick_reach(self.game)
        rings = [Ring(user.x, user.y, user.radius + reach, TARGET, "Range")] if reach else []
        return Marks({user.id: CHOSEN} | lit, rings)

    def intent(self, pointer: Pointer) -> Intent:
        if not pointer.disks:
            return Intent()
        disk = next((disk for disk in pointer.disks if disk in self.picks), pointer.disks[0])
        pick = Action("pick", NOBODY, disk)
        why = self.game.refusal(pick)
        words = f"{'Strike' if self.decision.purpose == 'strike' else 'Pick'} {self.reel.cast.disk(disk)}"
        return Intent([pick], words, why, risky=True, trail=self.shot(self.decision.disk, disk), lit=[disk])
