"""A disk's current profile: what is printed, and what tokens, boons and auras make of it."""

from typing import Final

from builder.engine.core.pieces import FIELD, NOBODY, Aura, Disk
from builder.engine.rules.pinning import controller, engaged_with
from builder.engine.rules.selection import condition_holds, count_of, is_on_side, is_placed_for, matches
from builder.engine.specs import flags
from builder.engine.specs.abilities import Power
from builder.engine.specs.profile import DASH, Profile
from builder.engine.state import State

_UNTIL_TOUCHED: Final = 1 << 40


def profile(state: State, disk: Disk) -> Profile:
    if disk.fresh_until < state.version:
        _refresh(state, disk)
    return disk.profile


def _refresh(state: State, disk: Disk) -> None:
    powers = powers_on(state, disk)
    counts = len(powers) > 0 and any(power.counts for power in powers)
    # Most changes elsewhere on the field leave an untouched disk with the powers that it had.
    if counts or disk.fresh_until < 0 or powers != disk.powers:
        disk.powers = powers
        disk.profile = _worked_out(state, disk, powers) if powers or disk.empowered else disk.spec.printed
    disk.fresh_until = state.version if disk.volatile or counts else _UNTIL_TOUCHED


def _worked_out(state: State, disk: Disk, powers: list[Power]) -> Profile:
    blank = any(power.blanks for power in powers)
    fresh = (disk.spec.bare if blank else disk.spec.printed).copy()
    if disk.empowered:
        fresh.empower(state.rules.empower_bonus)
    # Losses come last, so that their minimum applies to the total.
    for losses in (False, True):
        for power in powers:
            for mod in power.mods:
                amount = mod.amount.plus if mod.per is None else count_of(state, mod.per, disk)
                if (amount < 0) == losses:
                    fresh.gain(mod, amount)
    return fresh


def powers_on(state: State, disk: Disk) -> list[Power]:
    """The powers whose lasting effects the disk has now."""
    powers = list(disk.boons) if disk.boons else []
    if state.activation is not None and state.activation.disk == disk.id:
        powers.extend(state.activation.boons)
    for aura in disk.auras:
        if _reaches(state, aura, disk) and not (aura.disk != NOBODY and _is_silenced(state, aura)):
            powers.append(aura.power)
    return powers


def _is_silenced(state: State, aura: Aura) -> bool:
    """Whether its disk is blank. Auras that blank are lost only to a boon, which settles who goes first."""
    source = state.disks[aura.disk]
    if any(boon.blanks for boon in source.boons):
        return True
    return not aura.power.blanks and any(
        other.power.blanks and _reaches(state, other, source) for other in source.auras
    )


def _reaches(state: State, aura: Aura, disk: Disk) -> bool:
    power = aura.power
    pick = power.pick
    if aura.disk != NOBODY:
        source = state.disks[aura.disk]
        if pick.how == "self":
            return condition_holds(state, power, disk) and (
                not pick.match.states or matches(state, pick.match, disk, disk.team, disk.spec.bare.traits)
            )
        return (
            source.place == FIELD
            and is_placed_for(pick, disk, source, source.owner)
            and matches(state, pick.match, disk, source.team, disk.spec.bare.traits)
            and condition_holds(state, power, source)
        )
    team = NOBODY
    if aura.player != NOBODY:
        player = state.players[aura.player]
        if state.round == 0 or aura.card in player.hand:
            return False
        team = player.team
    elif aura.piece != NOBODY:
        if pick.on_terrain and not disk.pieces >> aura.piece & 1:
            return False
        if pick.match.side != "any":
            team = controller(state, aura.piece)
    return (
        is_placed_for(pick, disk, None, aura.player)
        and matches(state, pick.match, disk, team, disk.spec.bare.traits)
        and condition_holds(state, power, disk)
    )


def add_aura(state: State, aura: Aura) -> None:
    state.auras = (*state.auras, aura)
    if aura.disk != NOBODY and aura.power.pick.how == "self":
        link(state, aura, state.disks[aura.disk])
    else:
        for disk in state.disks:
            link(state, aura, disk)


def link(state: State, aura: Aura, disk: Disk) -> None:
    """Gives a disk an aura if it could ever reach it, so that play never looks at the others."""
    power = aura.power
    pick = power.pick
    own = aura.disk != NOBODY and pick.how == "self"
    if (own and aura.disk != disk.id) or not disk.spec.fits(pick.match, disk.spec.bare.traits):
        return
    owner = state.disks[aura.disk].owner if aura.disk != NOBODY else aura.player
    if not own and owner != NOBODY and not is_on_side(pick.match, disk, state.players[owner].team):
        return
    disk.auras = (*disk.auras, aura)
    if (
        power.needs_this is not None
        or power.needs_disk is not None
        or len(pick.match.states) > 0
        or aura.piece != NOBODY
        or (aura.disk != NOBODY and not own)
    ):
        disk.volatile = True
    state.touch(disk)


def is_afraid(state: State, disk: Disk) -> bool:
    if profile(state, disk).flags & (flags.FEAR | flags.IMMUNE_FEAR):
        return False
    return any(profile(state, enemy).flags & flags.FEAR != 0 for enemy in engaged_with(state, disk))


def strength(state: State, disk: Disk, attacking: bool) -> int:
    """The attack or counter that a disk strikes with where it lies, or DASH if it cannot strike."""
    now = profile(state, disk)
    value = now.attack if attacking else now.counter
    if value == DASH or (not attacking and now.flags & flags.HARMLESS_DEFENDER):
        return DASH
    if not attacking and disk.ground & flags.DEFENSIVE:
        value += state.rules.defensive_bonus
    return max(0, value - state.rules.fear_penalty) if is_afraid(state, disk) else value


def roll_keyword(state: State, now: Profile, keyword: int, name: str) -> int:
    """The value of a numbered keyword, rolling any dice in it."""
    total = now.fixed(keyword)
    for mod in now.details:
        if mod.flag == keyword:
            total += state.roll(mod.amount, name)
    return total
