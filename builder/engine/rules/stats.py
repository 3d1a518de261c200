"""A disk's current profile: what is printed, and what tokens, lasting effects and auras make of it."""

from typing import Final

from mypy_extensions import i64

from builder.engine.core.pieces import FIELD, NOBODY, Aura, GameDisk
from builder.engine.rules.areas import is_in_scope
from builder.engine.rules.pinning import engaged_with
from builder.engine.rules.selection import condition_holds, count_of, is_on_side, is_placed_for, matches_now
from builder.engine.rules.terrain import controller
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.specs.flag_types import DiskFlags
from builder.engine.specs.profile import DASH, Profile
from builder.engine.state import GameState

_UNTIL_TOUCHED: Final = 1 << 40


def profile_of(state: GameState, disk: GameDisk) -> Profile:
    """A disk's stats and keywords as they are now."""
    if disk.fresh_until < state.version:
        _refresh(state, disk)
    return disk.profile


def _refresh(state: GameState, disk: GameDisk) -> None:
    # Most changes leave a disk with the abilities that it had, and so with its profile.
    is_alike = _has_its_last_abilities(state, disk)
    if not is_alike:
        disk.abilities = abilities_on(state, disk)
    abilities = disk.abilities
    counts = len(abilities) > 0 and any(ability.counts for ability in abilities)
    if counts or not is_alike or disk.empowered != disk.profile.is_empowered:
        disk.profile = (
            _worked_out(state, disk, abilities) if abilities or disk.empowered else disk.spec.printed
        )
    disk.fresh_until = state.version if disk.volatile or counts else i64(_UNTIL_TOUCHED)


def _worked_out(state: GameState, disk: GameDisk, abilities: list[AbilitySpec]) -> Profile:
    blank = any(ability.blanks for ability in abilities)
    fresh = (disk.spec.blank if blank else disk.spec.printed).copy()
    if disk.empowered:
        fresh.empower(state.rules.empower_bonus)
    # Losses come last, so that their minimum applies to the total.
    if _gain_modifiers(state, disk, fresh, abilities, False):
        _gain_modifiers(state, disk, fresh, abilities, True)
    return fresh


def _gain_modifiers(
    state: GameState, disk: GameDisk, profile: Profile, abilities: list[AbilitySpec], losses: bool
) -> bool:
    """Gives a profile either the gains or the losses, and says whether it passed any over."""
    has_others = False
    for ability in abilities:
        for modifier in ability.modifiers:
            amount = modifier.amount.plus if modifier.per is None else count_of(state, modifier.per, disk)
            if (amount < 0) == losses:
                profile.gain(modifier, amount)
            else:
                has_others = True
    return has_others


def abilities_on(state: GameState, disk: GameDisk) -> list[AbilitySpec]:
    """The abilities whose lasting effects the disk has now."""
    abilities = list(disk.lasting_effects) if disk.lasting_effects else []
    if state.activation is not None and state.activation.disk == disk.id:
        abilities.extend(state.activation.lasting_effects)
    for aura in disk.auras:
        if _is_in_force(state, aura, disk):
            abilities.append(aura.ability)
    return abilities


def _has_its_last_abilities(state: GameState, disk: GameDisk) -> bool:
    """True only if `abilities_on` would give what it last gave. This makes no list, and so is quick."""
    activation = state.activation
    if activation is not None and activation.disk == disk.id and len(activation.lasting_effects) > 0:
        return False
    last = disk.abilities
    found = 0
    for lasting in disk.lasting_effects:
        if found == len(last) or last[found] is not lasting:
            return False
        found += 1
    for aura in disk.auras:
        if _is_in_force(state, aura, disk):
            if found == len(last) or last[found] is not aura.ability:
                return False
            found += 1
    return found == len(last)


def _is_in_force(state: GameState, aura: Aura, disk: GameDisk) -> bool:
    return _reaches(state, aura, disk) and not (aura.disk != NOBODY and _is_silenced(state, aura))


def _is_silenced(state: GameState, aura: Aura) -> bool:
    """Whether an aura's disk is blank. Only an effect, not another aura, silences one that blanks."""
    source = state.disks[aura.disk]
    if any(lasting.blanks for lasting in source.lasting_effects):
        return True
    return not aura.ability.blanks and any(
        other.ability.blanks and _reaches(state, other, source) for other in source.auras
    )


def _reaches(state: GameState, aura: Aura, disk: GameDisk) -> bool:
    """For one of the disk's own `auras`, whose filter is known to fit its kind."""
    ability = aura.ability
    selector = ability.selector
    if aura.disk != NOBODY:
        if selector.is_self:
            return condition_holds(state, ability, disk) and (
                not selector.where.states or matches_now(state, selector.where, disk, disk.team)
            )
        source = state.disks[aura.disk]
        return (
            source.place == FIELD
            and is_placed_for(selector, disk, source, source.owner)
            and matches_now(state, selector.where, disk, source.team)
            and condition_holds(state, ability, source)
        )
    team = NOBODY
    if aura.player != NOBODY:
        player = state.players[aura.player]
        if state.round == 0 or any(card == aura.card for card in player.hand):
            return False
        team = player.team
    elif aura.piece != NOBODY:
        if selector.on_terrain and not disk.pieces >> aura.piece & 1:
            return False
        if not (selector.where.takes_allies and selector.where.takes_enemies):
            team = controller(state, aura.piece)
    elif aura.scope is not None and not is_in_scope(state, aura.scope, disk):
        return False
    return (
        is_placed_for(selector, disk, None, aura.player)
        and matches_now(state, selector.where, disk, team)
        and condition_holds(state, ability, disk)
    )


def add_aura(state: GameState, aura: Aura) -> None:
    state.auras = (*state.auras, aura)
    for disk in state.disks:
        link_aura(state, aura, disk)


def link_aura(state: GameState, aura: Aura, disk: GameDisk) -> None:
    """Gives a disk an aura if it could ever reach it, so that play never looks at the others."""
    ability = aura.ability
    selector = ability.selector
    # It may silence the disk that another of this one's auras comes from.
    disk.volatile = disk.volatile or ability.blanks
    own = aura.disk != NOBODY and selector.is_self
    if (own and aura.disk != disk.id) or not disk.spec.fits(selector.where, disk.spec.blank.traits):
        return
    owner = state.disks[aura.disk].owner if aura.disk != NOBODY else aura.player
    if not own and owner != NOBODY and not is_on_side(selector.where, disk, state.players[owner].team):
        return
    disk.auras = (*disk.auras, aura)
    needs_control = aura.piece != NOBODY and not (
        selector.where.takes_allies and selector.where.takes_enemies
    )
    if needs_control or aura.scope is not None or not ability.is_local:
        disk.volatile = True
    disk.minds_place = disk.minds_place or not ability.holds_anywhere
    state.mark_changed(disk)


def is_afraid(state: GameState, disk: GameDisk) -> bool:
    if profile_of(state, disk).flags & (disk_flags.FEAR | disk_flags.IMMUNE_FEAR):
        return False
    return any(profile_of(state, enemy).flags & disk_flags.FEAR != 0 for enemy in engaged_with(state, disk))


def melee_strength(state: GameState, disk: GameDisk, attacking: bool) -> int:
    """The attack or counter that a disk strikes with where it lies, or DASH if it cannot strike."""
    profile = profile_of(state, disk)
    value = profile.attack if attacking else profile.counter
    if value == DASH or (not attacking and profile.flags & disk_flags.HARMLESS_DEFENDER):
        return DASH
    if not attacking and disk.ground & terrain_flags.DEFENSIVE:
        value += state.rules.defensive_bonus
    if attacking and profile.flags & disk_flags.FRENZY:
        value += state.rules.frenzy_bonus
    if is_afraid(state, disk):
        return max(0, value - (state.rules.fear_on_attack if attacking else state.rules.fear_on_counter))
    return value


def roll_keyword(state: GameState, profile: Profile, keyword: DiskFlags, name: str) -> int:
    """The value of a numbered keyword, rolling any dice in it."""
    total = profile.fixed(keyword)
    for modifier in profile.details:
        if modifier.flag == keyword:
            total += state.roll(modifier.amount, name)
    return total
