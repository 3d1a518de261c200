"""Engagements: finding them, ordering them and fighting them."""

from typing import Final, final

from builder.engine.core.pieces import NOBODY, Disk
from builder.engine.rules.damage import add_blow, wound_together
from builder.engine.rules.disk_choice import Picking
from builder.engine.rules.stats import profile, strength
from builder.engine.rules.triggers import fire
from builder.engine.specs import flags
from builder.engine.specs.profile import Profile
from builder.engine.state import State, Task

STEPS: Final = ("swift", "normal", "slow")


@final
class Engagement:
    """Pins between enemies, upper disk first, that are joined by a shared attacker or defender."""

    def __init__(self) -> None:
        self.pins: list[tuple[int, int]] = []
        self.attackers: list[int] = []
        self.defenders: list[int] = []
        self.height = 0

    def waits_for(self, other: "Engagement") -> bool:
        return other is not self and any(disk in other.defenders for disk in self.attackers)


def engagements(state: State) -> list[Engagement]:
    """Every engagement on the field, in the order in which they are fought."""
    found: list[Engagement] = []
    for disk in state.field:
        if disk.pins and not any(disk.id in engagement.attackers for engagement in found):
            engagement = _grown_from(state, disk)
            if engagement.pins:
                found.append(engagement)
    ordered: list[Engagement] = []
    while found:
        free = [each for each in found if not any(each.waits_for(other) for other in found)] or found
        first = free[0]
        for each in free:
            if each.height > first.height:
                first = each
        ordered.append(first)
        found.remove(first)
    return ordered


def _grown_from(state: State, first: Disk) -> Engagement:
    engagement = Engagement()
    engagement.attackers.append(first.id)
    done = 0
    while done < len(engagement.attackers):
        attacker = state.disks[engagement.attackers[done]]
        done += 1
        engagement.height = max(engagement.height, attacker.height)
        for lower in attacker.pins:
            defender = state.disks[lower]
            if defender.team == attacker.team:
                continue
            engagement.pins.append((attacker.id, lower))
            if lower not in engagement.defenders:
                engagement.defenders.append(lower)
            for upper in defender.pinned_by:
                if state.disks[upper].team != defender.team and upper not in engagement.attackers:
                    engagement.attackers.append(upper)
    return engagement


def step_of(now: Profile, attacking: bool) -> int:
    """The index in STEPS at which a disk strikes."""
    swift = now.flags & (flags.SWIFT_ATTACK if attacking else flags.SWIFT_COUNTER)
    slow = now.flags & (flags.SLOW_ATTACK if attacking else flags.SLOW_COUNTER)
    return 1 - (1 if swift else 0) + (1 if slow else 0)


def _opponents(state: State, engagement: Engagement, disk: Disk, attacking: bool) -> list[Disk]:
    """The enemies that a disk is still engaged with in this engagement."""
    opponents: list[Disk] = []
    for upper, lower in engagement.pins:
        if (upper if attacking else lower) == disk.id and lower in state.disks[upper].pins:
            opponents.append(state.disks[lower if attacking else upper])
    return opponents


def push_fights(state: State, fights: list[Engagement]) -> None:
    for index in range(len(fights) - 1, -1, -1):
        state.stack.append(Fight(fights[index]))


class Fight(Task):
    def __init__(self, engagement: Engagement) -> None:
        self.engagement = engagement

    def run(self, state: State) -> None:
        for upper, lower in self.engagement.pins:
            if lower in state.disks[upper].pins:
                state.show("fight", state.disks[upper], lower)
                state.stack.append(Step(self.engagement, 0, (), ()))
                return


@final
class Strike:
    def __init__(self, disk: int, target: int, attacking: bool) -> None:
        self.disk = disk
        self.target = target
        self.attacking = attacking


class Step(Task):
    """Gathers one step's strikes, attackers first, and lands them together."""

    def __init__(
        self, engagement: Engagement, step: int, struck: tuple[int, ...], strikes: tuple[Strike, ...]
    ) -> None:
        self.engagement = engagement
        self.step = step
        self.struck = struck
        self.strikes = strikes

    def run(self, state: State) -> None:
        engagement = self.engagement
        struck = self.struck
        strikes = self.strikes
        waiting = False
        for attacking in (True, False):
            for disk_id in engagement.attackers if attacking else engagement.defenders:
                if disk_id in struck:
                    continue
                disk = state.disks[disk_id]
                now = profile(state, disk)
                if step_of(now, attacking) > self.step:
                    waiting = True
                    continue
                targets = _opponents(state, engagement, disk, attacking)
                if not targets:
                    continue
                struck = (*struck, disk_id)
                if strength(state, disk, attacking) <= 0:
                    continue
                if len(targets) > 1 and not now.flags & flags.FRENZY:
                    state.stack.append(Aim(Step(engagement, self.step, struck, strikes), disk_id, attacking))
                    return
                for target in targets:
                    strikes = (*strikes, Strike(disk_id, target.id, attacking))
        if waiting:
            state.stack.append(Step(engagement, self.step + 1, struck, ()))
        if strikes:
            self._land(state, strikes)

    def _land(self, state: State, strikes: tuple[Strike, ...]) -> None:
        hits: list[tuple[Disk, int]] = []
        for strike in strikes:
            disk = state.disks[strike.disk]
            target = state.disks[strike.target]
            amount = strength(state, disk, strike.attacking)
            state.show("strike", disk, target.id, amount, STEPS[self.step])
            if add_blow(state, target, amount, state.rules.melee_damage, disk, "melee"):
                hits.append((target, disk.id))
        # Whoever stands when the blows land sees their wounds, even if it falls to them too.
        witnesses = [
            disk
            for disk in state.field
            if disk.spec.triggered
            and (disk.id in self.engagement.attackers or disk.id in self.engagement.defenders)
            and not profile(state, disk).flags & flags.BLANK
        ]
        for wounded in wound_together(state, hits):
            for witness in witnesses:
                if witness.team != wounded.team:
                    fire(state, witness, "enemy-wounded", wounded.id)


class Aim(Picking):
    """A disk's choice of the enemy to strike. `step` has the strikes chosen so far."""

    def __init__(self, step: Step, disk: int, attacking: bool) -> None:
        self.step = step
        self.disk = disk
        self.attacking = attacking

    def run(self, state: State) -> None:
        self.ask_if_open(state, state.disks[self.disk].owner, self.disk, "strike")

    def candidates(self, state: State) -> list[Disk]:
        return _opponents(state, self.step.engagement, state.disks[self.disk], self.attacking)

    def why_not(self, state: State, disk: Disk) -> str:
        return "A disk strikes an enemy that it is engaged with in this engagement."

    def picked(self, state: State, disk: Disk) -> None:
        step = self.step
        strikes = (*step.strikes, Strike(self.disk, disk.id, self.attacking))
        state.stack.append(Step(step.engagement, step.step, step.struck, strikes))

    def declined(self, state: State) -> None:
        state.stack.append(self.step)


class MeleePhase(Task):
    def run(self, state: State) -> None:
        state.phase = "melee"
        state.tell("melee", NOBODY, state.round)
        push_fights(state, engagements(state))
