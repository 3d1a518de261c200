"""Fighting an engagement: who strikes whom in each step, and the wounds that follow."""

from typing import final

from builder.engine.core.pieces import NOBODY, GameDisk
from builder.engine.rules.damage import add_attack_damage, wound_together
from builder.engine.rules.disk_choice import ChooseDisk
from builder.engine.rules.melee.engagements import Engagement
from builder.engine.rules.melee.swift_and_slow import STEPS, strike_step
from builder.engine.rules.stats import is_afraid, melee_strength, profile_of
from builder.engine.rules.triggers import trigger
from builder.engine.specs import disk_flags
from builder.engine.state import GameState, Task


def _opponents(state: GameState, engagement: Engagement, disk: GameDisk, attacking: bool) -> list[GameDisk]:
    """The enemies that a disk is still engaged with in this engagement."""
    opponents: list[GameDisk] = []
    for upper, lower in engagement.pins:
        if (upper if attacking else lower) == disk.id and lower in state.disks[upper].pins:
            opponents.append(state.disks[lower if attacking else upper])
    return opponents


def push_fights(state: GameState, fights: list[Engagement]) -> None:
    for index in range(len(fights) - 1, -1, -1):
        state.stack.append(FightEngagement(fights[index]))


class FightEngagement(Task):
    """Starts the fight of an engagement, if any of its pins still holds."""

    def __init__(self, engagement: Engagement) -> None:
        self.engagement = engagement

    def run(self, state: GameState) -> None:
        for upper, lower in self.engagement.pins:
            if lower in state.disks[upper].pins:
                state.record_disk_event("fight", state.disks[upper], lower)
                state.stack.append(MeleeStep(self.engagement, 0, (), ()))
                return


@final
class Strike:
    """One disk's blow at another, as attacker or defender."""

    def __init__(self, disk: int, target: int, attacking: bool) -> None:
        self.disk = disk
        self.target = target
        self.attacking = attacking


class MeleeStep(Task):
    """Gathers one step's strikes, attackers first, and lands them together."""

    def __init__(
        self, engagement: Engagement, step: int, struck: tuple[int, ...], strikes: tuple[Strike, ...]
    ) -> None:
        self.engagement = engagement
        self.step = step
        self.struck = struck
        self.strikes = strikes

    def run(self, state: GameState) -> None:
        rules = state.rules
        engagement = self.engagement
        struck = self.struck
        strikes = self.strikes
        waiting = False
        for attacking in (True, False):
            for disk_id in engagement.attackers if attacking else engagement.defenders:
                if disk_id in struck:
                    continue
                disk = state.disks[disk_id]
                profile = profile_of(state, disk)
                slowed = rules.fear_slows and is_afraid(state, disk)
                if strike_step(profile, attacking, slowed) > self.step:
                    waiting = True
                    continue
                targets = _opponents(state, engagement, disk, attacking)
                if not targets:
                    continue
                struck = (*struck, disk_id)
                if melee_strength(state, disk, attacking) <= 0:
                    continue
                spreads = rules.frenzy_attacks_all if attacking else rules.frenzy_counters_all
                if len(targets) > 1 and not (spreads and profile.flags & disk_flags.FRENZY):
                    state.stack.append(
                        ChooseStrikeTarget(
                            MeleeStep(engagement, self.step, struck, strikes), disk_id, attacking
                        )
                    )
                    return
                for target in targets:
                    strikes = (*strikes, Strike(disk_id, target.id, attacking))
        if waiting:
            state.stack.append(MeleeStep(engagement, self.step + 1, struck, ()))
        if strikes:
            self._land(state, strikes)

    def _land(self, state: GameState, strikes: tuple[Strike, ...]) -> None:
        hits: list[tuple[GameDisk, int]] = []
        for strike in strikes:
            disk = state.disks[strike.disk]
            target = state.disks[strike.target]
            amount = melee_strength(state, disk, strike.attacking)
            state.record_disk_event("strike", disk, target.id, amount, STEPS[self.step])
            if add_attack_damage(state, target, amount, state.rules.melee_damage, disk, "melee"):
                hits.append((target, disk.id))
        # Whoever stands when the blows land sees their wounds, even if it falls to them too.
        witnesses = [
            disk
            for disk in state.field
            if disk.spec.triggered
            and (disk.id in self.engagement.attackers or disk.id in self.engagement.defenders)
            and not profile_of(state, disk).flags & disk_flags.BLANK
        ]
        for wounded in wound_together(state, hits):
            for witness in witnesses:
                if witness.team != wounded.team:
                    trigger(state, witness, "enemy-wounded", wounded.id)


class ChooseStrikeTarget(ChooseDisk):
    """A disk's choice of the enemy to strike. `step` has the strikes chosen so far."""

    def __init__(self, step: MeleeStep, disk: int, attacking: bool) -> None:
        self.step = step
        self.disk = disk
        self.attacking = attacking

    def run(self, state: GameState) -> None:
        owner = state.disks[self.disk].owner
        if owner == NOBODY and self.candidates(state):
            self.picked(
                state, state.disks[min([(each.height, each.id) for each in self.candidates(state)])[1]]
            )
        else:
            self.ask_if_open(state, owner, self.disk, "strike")

    def candidates(self, state: GameState) -> list[GameDisk]:
        return _opponents(state, self.step.engagement, state.disks[self.disk], self.attacking)

    def why_not(self, state: GameState, disk: GameDisk) -> str:
        return "A disk strikes an enemy that it is engaged with in this engagement."

    def picked(self, state: GameState, disk: GameDisk) -> None:
        step = self.step
        strikes = (*step.strikes, Strike(self.disk, disk.id, self.attacking))
        state.stack.append(MeleeStep(step.engagement, step.step, step.struck, strikes))

    def declined(self, state: GameState) -> None:
        state.stack.append(self.step)
