"""The disks that one use of an ability can or does select."""

from builder.engine.core.geometry import SLACK
from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY, RESERVE, GameDisk
from builder.engine.progress import AbilityUse
from builder.engine.rules.pinning import are_engaged, engaged_with
from builder.engine.rules.selection import condition_holds, is_placed_for, matches, place_of
from builder.engine.rules.sight import targeting_refusal
from builder.engine.rules.stats import profile_of
from builder.engine.specs import disk_flags
from builder.engine.specs.abilities import AbilitySpec, SelectorSpec
from builder.engine.state import GameState


def is_about_one_disk(ability: AbilitySpec) -> bool:
    """Whether a card's ability concerns just the disk that the card activated or brought on."""
    return ability.when in ("activated", "reinforced", "deployed")


def _anchor(state: GameState, use: AbilityUse, selector: SelectorSpec) -> GameDisk:
    """The disk that a selector measures from."""
    return state.disks[use.other_disk if selector.around_it and use.other_disk != NOBODY else use.disk]


def selection_refusal(state: GameState, use: AbilityUse, selector: SelectorSpec, disk: GameDisk) -> str:
    user = state.disks[use.disk]
    anchor = _anchor(state, use, selector)
    if disk.place != place_of(selector):
        return "This ability does not reach disks there."
    if not is_placed_for(selector, disk, anchor, use.player):
        return "That disk is out of this ability's reach."
    profile = profile_of(state, disk)
    if not matches(state, selector.where, disk, user.team, profile.traits):
        return "That disk is not of the kind that this ability needs."
    if disk.place == CASUALTY and disk.returned:
        return "A disk returns only once in a game."
    if (
        disk.place == RESERVE
        and profile.flags & disk_flags.LAUNCHED
        and not (selector.where.tags or selector.where.disks)
    ):
        return "That disk comes onto the field only when it is launched."
    if selector.pick != "target" or disk.place != FIELD:
        return ""
    if profile.flags & disk_flags.SPELLPROOF and use.ability.when == "battle" and disk.team != user.team:
        return "Opponents' battle abilities cannot target that disk."
    return targeting_refusal(state, user, disk)


def selected_disks(state: GameState, use: AbilityUse, selector: SelectorSpec) -> list[GameDisk]:
    """The disks that a selector gives or, if its owner chooses, the ones to choose from."""
    if (
        selector.pick == "self"
        or selector.pick == "it"
        or (selector is use.ability.selector and is_about_one_disk(use.ability))
    ):
        disk_id = use.other_disk if selector.pick == "it" else use.disk
        if disk_id == NOBODY:
            return []
        disk = state.disks[disk_id]
        team = state.players[use.player].team
        return [disk] if matches(state, selector.where, disk, team, profile_of(state, disk).traits) else []
    anchor = _anchor(state, use, selector)
    return [
        disk
        for disk in (state.field if selector.is_on_field else state.disks)
        if is_placed_for(selector, disk, anchor, use.player)
        and not selection_refusal(state, use, selector, disk)
    ]


def with_spread(state: GameState, selector: SelectorSpec, chosen: list[GameDisk]) -> list[GameDisk]:
    if not selector.spreads:
        return chosen
    return chosen + [
        disk
        for disk in state.field
        if disk not in chosen
        and any(
            are_engaged(centre, disk)
            if selector.spreads_to_engaged
            else centre.gap(disk) <= selector.spread + SLACK
            for centre in chosen
        )
    ]


def use_refusal(state: GameState, ability: AbilitySpec, user: GameDisk) -> str:
    """Why a disk that may use a focus or battle ability has nothing to use it on."""
    if not condition_holds(state, ability, user):
        return "The ability's condition is not met."
    use = AbilityUse(ability, user.owner, user.id, NOBODY)
    selector = ability.selector
    if not selector.is_chosen and selector.pick != "each":
        found = len(selected_disks(state, use, selector)) > 0
    else:
        pool = state.field if selector.is_on_field else state.disks
        found = any(
            is_placed_for(selector, disk, user, use.player)
            and not selection_refusal(state, use, selector, disk)
            for disk in pool
        )
    if not found:
        return "There is no disk for this ability to act on."
    if (
        selector.pick == "self"
        and ability.instants
        and ability.instants[0].stepwise == "fight"
        and not engaged_with(state, user)
    ):
        return "This disk is not in an engagement."
    return ""
