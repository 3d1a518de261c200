"""What the melee phase would do if it came now, roughly. The engine alone knows exactly."""

from typing import final

from mypy_extensions import i64

from builder.bots.values.disk_outlook import DiskOutlook


@final
class Piles:
    """The disks that pin or are pinned, from the top down. Its list is never made again, which is quicker."""

    def __init__(self, disks: list[DiskOutlook]) -> None:
        self._stacked = disks.copy()
        self._count: i64 = 0

    def clear(self) -> None:
        self._count = 0

    def add(self, disk: DiskOutlook) -> None:
        stacked = self._stacked
        place = self._count
        self._count += 1
        while place > 0 and stacked[place - 1].disk.height < disk.disk.height:
            stacked[place] = stacked[place - 1]
            place -= 1
        stacked[place] = disk

    def forecast_melee(self, disks: list[DiskOutlook]) -> None:
        """Fills in their damage and harm."""
        for index in range(self._count):
            each = self._stacked[index]
            if each.incoming > 0.0 or each.disk.pinned_by:
                _counter(disks, each)
            if each.disk.pins:
                _attack(disks, each)
        # From the bottom up, since a disk that is saved goes on to strike.
        for index in range(self._count - 1, -1, -1):
            each = self._stacked[index]
            if each.victim >= 0:
                victim = disks[each.victim]
                others = victim.incoming if falls_first(each) else victim.incoming - each.dealt
                if others < victim.room <= others + each.dealt:
                    each.harm = victim.wound + (victim.harm if victim.is_last_life else 0.0)


def falls_first(disk: DiskOutlook) -> bool:
    """Whether it is destroyed as a defender, before it can attack."""
    return disk.is_last_life and disk.incoming >= disk.room


def is_doomed(disk: DiskOutlook) -> bool:
    """Whether the melee would wound it."""
    return disk.incoming + disk.countered >= disk.room


def falls(disk: DiskOutlook) -> bool:
    """Whether the melee would destroy it."""
    return disk.is_last_life and is_doomed(disk)


def _share(target: DiskOutlook, amount: float) -> float:
    pending = target.incoming + target.countered
    if pending >= target.room:
        return 0.0
    return target.wound * (1.0 if pending + amount >= target.room else 0.1)


def _counter(disks: list[DiskOutlook], defender: DiskOutlook) -> None:
    best: DiskOutlook | None = None
    most = -1.0
    for upper in defender.disk.pinned_by:
        attacker = disks[upper]
        if attacker.team != defender.team and not falls_first(attacker):
            amount = defender.counter_on(attacker)
            if defender.is_frenzied:
                attacker.countered += amount
            elif _share(attacker, amount) > most:
                best = attacker
                most = _share(attacker, amount)
    if best is not None:
        best.countered += defender.counter_on(best)


def _attack(disks: list[DiskOutlook], attacker: DiskOutlook) -> None:
    strikes = not falls_first(attacker)
    most = -1.0
    for lower in attacker.disk.pins:
        defender = disks[lower]
        if defender.team != attacker.team:
            amount = attacker.attack_on(defender)
            if _share(defender, amount) > most:
                most = _share(defender, amount)
                attacker.victim = lower
                attacker.dealt = amount
            if strikes and attacker.is_frenzied:
                defender.incoming += amount
    if strikes and attacker.victim >= 0 and not attacker.is_frenzied:
        disks[attacker.victim].incoming += attacker.dealt
