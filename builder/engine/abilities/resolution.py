"""Running an ability: its condition, its choices and then its effects."""

from typing import Final

from builder.engine.abilities.effect_steps import task_for
from builder.engine.abilities.targets import is_about_one_disk, selected_disks, selection_refusal, with_spread
from builder.engine.actions import CONFIRM, DONE, Action
from builder.engine.core.pieces import FIELD, NOBODY, RESERVE, GameDisk
from builder.engine.progress import AbilityUse
from builder.engine.rules.damage import add_damage, change_token, wound, wound_together
from builder.engine.rules.disk_choice import ChooseDisk
from builder.engine.rules.selection import condition_holds
from builder.engine.specs.abilities import AbilitySpec, InstantSpec
from builder.engine.state import GameState, Task

# Home-made abilities can trigger each other without end. No shipped chain comes near this length.
LONGEST_CHAIN: Final = 100


def use_ability(state: GameState, ability: AbilitySpec, user: GameDisk, count: int = NOBODY) -> None:
    """Starts an ability that a player chose to use, on `count` disks if not as many as it says."""
    state.stack.append(ResolveAbility(AbilityUse(ability, user.owner, user.id, NOBODY), count))


def _ids(disks: list[GameDisk]) -> tuple[int, ...]:
    return tuple([disk.id for disk in disks])


class ResolveAbility(Task):
    """Starts an ability, if its condition holds and it has a disk to act on."""

    def __init__(self, use: AbilityUse, count: int) -> None:
        self.use = use
        self.count: int = use.ability.selector.count if count == NOBODY else count

    def run(self, state: GameState) -> None:
        use = self.use
        ability = use.ability
        if not self._is_triggered(state):
            return
        disks = selected_disks(state, use, ability.selector)
        if not disks or (ability.needs_roll and state.d6(ability.name) < ability.needs_roll):
            return
        state.chain_length = state.chain_length + 1 if state.resolving else 0
        state.resolving = (*state.resolving, use)
        state.stack.append(FINISH_ABILITY)
        if not ability.selector.is_chosen:
            _announce(state, use)
            state.stack.append(
                ApplyEffects(use, _ids(with_spread(state, ability.selector, disks)), 0, NOBODY)
            )
        elif is_about_one_disk(ability):
            state.stack.append(ConfirmAbility(use))
        else:
            _announce(state, use)
            state.stack.append(ChooseTargets(use, self.count, ()))

    def _is_triggered(self, state: GameState) -> bool:
        use = self.use
        ability = use.ability
        disk = state.disks[use.disk]
        if disk.place != FIELD and ability.when != "enemy-wounded":
            return False
        if state.resolving and state.chain_length >= LONGEST_CHAIN:
            return False
        if any(outer.ability is ability and outer.disk == use.disk for outer in state.resolving):
            return False
        if ability.needs_faces:
            shown = [face for face in state.volley if face in ability.needs_faces]
            if len(shown) < ability.needs_at_least:
                return False
        return condition_holds(state, ability, disk)


def _announce(state: GameState, use: AbilityUse) -> None:
    state.record_disk_event("ability", state.disks[use.disk], use.other_disk, 0, use.ability.name)


class FinishAbility(Task):
    """Ends an ability. It lies under the ability's work on the stack, so marks what that work triggers."""

    def run(self, state: GameState) -> None:
        state.resolving = state.resolving[:-1]


FINISH_ABILITY: Final = FinishAbility()


class ConfirmAbility(Task):
    """Asks whether a card's ability, for only some disks that it activates or brings on, is for this one."""

    def __init__(self, use: AbilityUse) -> None:
        self.use = use

    def run(self, state: GameState) -> None:
        ability = self.use.ability
        if state.used_abilities.count(ability) < ability.selector.count:
            state.ask(self, "confirm", self.use.player, self.use.disk, "", ability)

    def options(self, state: GameState) -> list[Action]:
        return [CONFIRM, DONE]

    def answer(self, state: GameState, action: Action) -> None:
        if action.kind == "confirm":
            use = self.use
            state.used_abilities = (*state.used_abilities, use.ability)
            _announce(state, use)
            state.stack.append(
                ApplyEffects(
                    use, _ids(with_spread(state, use.ability.selector, [state.disks[use.disk]])), 0, NOBODY
                )
            )


class ChooseTargets(ChooseDisk):
    """Picks up to `count` disks. Stepwise effects follow each pick, and others follow them all."""

    def __init__(self, use: AbilityUse, count: int, chosen: tuple[int, ...]) -> None:
        self.use = use
        self.count = count
        self.chosen = chosen

    def run(self, state: GameState) -> None:
        use = self.use
        if len(self.chosen) < self.count and any(self.is_candidate(state, disk) for disk in state.disks):
            state.ask(self, "pick", use.player, use.disk, "target", use.ability)
        else:
            self.declined(state)

    def candidates(self, state: GameState) -> list[GameDisk]:
        return [
            disk
            for disk in selected_disks(state, self.use, self.use.ability.selector)
            if disk.id not in self.chosen
        ]

    def is_candidate(self, state: GameState, disk: GameDisk) -> bool:
        use = self.use
        return disk.id not in self.chosen and not selection_refusal(state, use, use.ability.selector, disk)

    def why_not(self, state: GameState, disk: GameDisk) -> str:
        return (
            selection_refusal(state, self.use, self.use.ability.selector, disk)
            or "That disk is already picked."
        )

    def is_optional(self) -> bool:
        return self.use.ability.selector.optional

    def picked(self, state: GameState, disk: GameDisk) -> None:
        state.stack.append(ChooseTargets(self.use, self.count, (*self.chosen, disk.id)))
        if self.use.ability.stepwise:
            self._apply(state, [disk])

    def declined(self, state: GameState) -> None:
        if self.chosen and not self.use.ability.stepwise:
            self._apply(state, [state.disks[disk] for disk in self.chosen])

    def _apply(self, state: GameState, disks: list[GameDisk]) -> None:
        state.stack.append(
            ApplyEffects(self.use, _ids(with_spread(state, self.use.ability.selector, disks)), 0, NOBODY)
        )


class ApplyEffects(Task):
    """Applies an ability's instant effects from number `index` on, and its lasting ones in their place.

    An unstable ability is tested with the die of its first rolled damage, which `natural` then holds.
    """

    def __init__(self, use: AbilityUse, disks: tuple[int, ...], index: int, natural: int) -> None:
        self.use = use
        self.disks = disks
        self.index = index
        self.natural = natural

    def run(self, state: GameState) -> None:
        use = self.use
        ability = use.ability
        natural = self.natural
        if ability.unstable and self.index == 0:
            rolled = [instant.amount.dice for instant in ability.instants if instant.amount.dice]
            natural = state.lowest_d6(rolled[0] if rolled else 1, ability.name)
            if natural <= state.rules.unstable_on:
                state.record_disk_event("unstable", state.disks[use.disk], NOBODY, 0, ability.name)
                wound(state, state.disks[use.disk], NOBODY)
                return
        for index in range(self.index, len(ability.instants) + 1):
            if ability.modifiers and index == ability.modifiers_at:
                for disk in self.disks:
                    self._give_lasting_effects(state, state.disks[disk])
            if index == len(ability.instants):
                return
            instant = ability.instants[index]
            do = instant.immediate
            if do is None:
                state.stack.append(ApplyEffects(use, self.disks, index + 1, natural))
                for place in range(len(self.disks) - 1, -1, -1):
                    state.stack.append(task_for(instant, use, self.disks[place]))
                return
            if do != "damage":
                for disk in self.disks:
                    change_token(state, state.disks[disk], do, use.disk)
            elif instant.amount.dice and natural != NOBODY:
                self._damage(state, instant, natural + instant.amount.plus)
                natural = NOBODY
            else:
                self._damage(state, instant, state.roll(instant.amount, ability.name))

    def _damage(self, state: GameState, instant: InstantSpec, amount: int) -> None:
        use = self.use
        hits: list[tuple[GameDisk, int]] = []
        for disk_id in self.disks:
            disk = state.disks[disk_id]
            if add_damage(state, disk, amount, instant.damage_type, use.disk, use.ability.name):
                hits.append((disk, use.disk))
        wound_together(state, hits)

    def _give_lasting_effects(self, state: GameState, disk: GameDisk) -> None:
        ability = self.use.ability
        if disk.place != FIELD and (disk.place != RESERVE or ability.selector.among != "reserve"):
            return
        activation = state.activation
        if ability.when == "activated" and activation is not None and activation.disk == disk.id:
            activation.lasting_effects = (*activation.lasting_effects, ability)
        else:
            disk.lasting_effects = (*disk.lasting_effects, ability)
        state.mark_changed(disk)
        state.record_disk_event("boon", disk, self.use.disk, 0, ability.name)
