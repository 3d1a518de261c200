"""Running an ability: its condition, its choices and then its effects."""

from typing import Final

from builder.engine.abilities.effect_steps import step_for
from builder.engine.abilities.targets import is_about_one_disk, selected, selection_refusal, with_spread
from builder.engine.actions import DONE, Action
from builder.engine.core.pieces import FIELD, NOBODY, RESERVE, Disk
from builder.engine.rules.damage import add_damage, change_token, wound, wound_together
from builder.engine.rules.disk_choice import Picking
from builder.engine.rules.selection import condition_holds
from builder.engine.specs.abilities import Op, Power
from builder.engine.state import Firing, State, Task

# Home-made abilities can trigger each other without end. No shipped chain comes near this length.
LONGEST_CHAIN: Final = 100


def use_power(state: State, power: Power, user: Disk, count: int = NOBODY) -> None:
    """Starts an ability that a player chose to use, on `count` disks if not as many as it says."""
    state.stack.append(Resolve(Firing(power, user.owner, user.id, NOBODY), count))


def _ids(disks: list[Disk]) -> tuple[int, ...]:
    return tuple([disk.id for disk in disks])


class Resolve(Task):
    def __init__(self, use: Firing, count: int) -> None:
        self.use = use
        self.count: int = use.power.pick.count if count == NOBODY else count

    def run(self, state: State) -> None:
        use = self.use
        power = use.power
        if not self._is_triggered(state):
            return
        disks = selected(state, use, power.pick)
        if not disks or (power.needs_roll and state.d6(power.name) < power.needs_roll):
            return
        state.chain_length = state.chain_length + 1 if state.resolving else 0
        state.resolving = (*state.resolving, use)
        state.stack.append(RESOLVED)
        if not power.pick.is_chosen:
            _announce(state, use)
            state.stack.append(Apply(use, _ids(with_spread(state, power.pick, disks)), 0, NOBODY))
        elif is_about_one_disk(power):
            state.stack.append(Offer(use))
        else:
            _announce(state, use)
            state.stack.append(Choose(use, self.count, ()))

    def _is_triggered(self, state: State) -> bool:
        use = self.use
        power = use.power
        disk = state.disks[use.disk]
        if disk.place != FIELD and power.when != "enemy-wounded":
            return False
        if state.resolving and state.chain_length >= LONGEST_CHAIN:
            return False
        if any(outer.power is power and outer.disk == use.disk for outer in state.resolving):
            return False
        if power.needs_faces:
            shown = [face for face in state.volley if face in power.needs_faces]
            if len(shown) < power.needs_at_least:
                return False
        return condition_holds(state, power, disk)


def _announce(state: State, use: Firing) -> None:
    state.show("ability", state.disks[use.disk], use.it, 0, use.power.name)


class Resolved(Task):
    """Lies under an ability's work on the stack, and so marks what that work triggers as its doing."""

    def run(self, state: State) -> None:
        state.resolving = state.resolving[:-1]


RESOLVED: Final = Resolved()


class Offer(Task):
    """A card's power for only some of the disks that it activates or brings on: is this one of them?"""

    def __init__(self, use: Firing) -> None:
        self.use = use

    def run(self, state: State) -> None:
        power = self.use.power
        if state.used_powers.count(power) < power.pick.count:
            state.ask(self, "confirm", self.use.player, self.use.disk, "", power)

    def options(self, state: State) -> list[Action]:
        return [Action("confirm"), DONE]

    def answer(self, state: State, action: Action) -> None:
        if action.kind == "confirm":
            use = self.use
            state.used_powers = (*state.used_powers, use.power)
            _announce(state, use)
            state.stack.append(
                Apply(use, _ids(with_spread(state, use.power.pick, [state.disks[use.disk]])), 0, NOBODY)
            )


class Choose(Picking):
    """Picks up to `count` disks. Stepwise effects follow each pick, and others follow them all."""

    def __init__(self, use: Firing, count: int, chosen: tuple[int, ...]) -> None:
        self.use = use
        self.count = count
        self.chosen = chosen

    def run(self, state: State) -> None:
        use = self.use
        if len(self.chosen) < self.count and self.candidates(state):
            state.ask(self, "pick", use.player, use.disk, "target", use.power)
        else:
            self.declined(state)

    def candidates(self, state: State) -> list[Disk]:
        return [disk for disk in selected(state, self.use, self.use.power.pick) if disk.id not in self.chosen]

    def why_not(self, state: State, disk: Disk) -> str:
        return selection_refusal(state, self.use, self.use.power.pick, disk) or "That disk is already picked."

    def is_optional(self) -> bool:
        return self.use.power.pick.optional

    def picked(self, state: State, disk: Disk) -> None:
        state.stack.append(Choose(self.use, self.count, (*self.chosen, disk.id)))
        if self.use.power.stepwise:
            self._apply(state, [disk])

    def declined(self, state: State) -> None:
        if self.chosen and not self.use.power.stepwise:
            self._apply(state, [state.disks[disk] for disk in self.chosen])

    def _apply(self, state: State, disks: list[Disk]) -> None:
        state.stack.append(Apply(self.use, _ids(with_spread(state, self.use.power.pick, disks)), 0, NOBODY))


class Apply(Task):
    """The instant effects from number `index` on, with the lasting ones in their place among them.

    An unstable ability is tested with the die of its first rolled damage, which `natural` then holds.
    """

    def __init__(self, use: Firing, disks: tuple[int, ...], index: int, natural: int) -> None:
        self.use = use
        self.disks = disks
        self.index = index
        self.natural = natural

    def run(self, state: State) -> None:
        use = self.use
        power = use.power
        natural = self.natural
        if power.unstable and self.index == 0:
            rolled = [op.amount.dice for op in power.ops if op.amount.dice]
            natural = state.lowest_d6(rolled[0] if rolled else 1, power.name)
            if natural <= state.rules.unstable_on:
                state.show("unstable", state.disks[use.disk], NOBODY, 0, power.name)
                wound(state, state.disks[use.disk], NOBODY)
                return
        for index in range(self.index, len(power.ops) + 1):
            if power.mods and index == power.mods_at:
                for disk in self.disks:
                    self._bestow(state, state.disks[disk])
            if index == len(power.ops):
                return
            op = power.ops[index]
            if op.stepwise:
                state.stack.append(Apply(use, self.disks, index + 1, natural))
                for place in range(len(self.disks) - 1, -1, -1):
                    state.stack.append(step_for(op, use, self.disks[place]))
                return
            if op.do != "damage":
                for disk in self.disks:
                    change_token(state, state.disks[disk], op.do, use.disk)
            elif op.amount.dice and natural != NOBODY:
                self._damage(state, op, natural + op.amount.plus)
                natural = NOBODY
            else:
                self._damage(state, op, state.roll(op.amount, power.name))

    def _damage(self, state: State, op: Op, amount: int) -> None:
        use = self.use
        hits: list[tuple[Disk, int]] = []
        for disk_id in self.disks:
            disk = state.disks[disk_id]
            if add_damage(state, disk, amount, op.damage_type, use.disk, use.power.name):
                hits.append((disk, use.disk))
        wound_together(state, hits)

    def _bestow(self, state: State, disk: Disk) -> None:
        power = self.use.power
        if disk.place != FIELD and (disk.place != RESERVE or power.pick.among != "reserve"):
            return
        activation = state.activation
        if power.when == "activated" and activation is not None and activation.disk == disk.id:
            activation.boons = (*activation.boons, power)
        else:
            disk.boons = (*disk.boons, power)
        state.touch(disk)
        state.show("boon", disk, self.use.disk, 0, power.name)
