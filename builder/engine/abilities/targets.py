"""The disks that one use of an ability can or does select."""

from builder.engine.core.geometry import SLACK
from builder.engine.core.pieces import CASUALTY, FIELD, NOBODY, RESERVE, Disk
from builder.engine.rules.pinning import are_engaged, engaged_with
from builder.engine.rules.selection import condition_holds, is_on_side, is_placed_for, matches, place_of
from builder.engine.rules.sight import targeting_refusal
from builder.engine.rules.stats import profile
from builder.engine.specs import flags
from builder.engine.specs.abilities import Pick, Power
from builder.engine.state import Firing, State


def is_about_one_disk(power: Power) -> bool:
    """Whether a card's power concerns just the disk that the card activated or brought on."""
    return power.when in ("activated", "reinforced", "deployed")


def selection_refusal(state: State, use: Firing, pick: Pick, disk: Disk) -> str:
    user = state.disks[use.disk]
    anchor = state.disks[use.it] if pick.around_it and use.it != NOBODY else user
    if disk.place != place_of(pick):
        return "This ability does not reach disks there."
    if not is_placed_for(pick, disk, anchor, use.player):
        return "That disk is out of this ability's reach."
    now = profile(state, disk)
    if not matches(state, pick.match, disk, user.team, now.traits):
        return "That disk is not of the kind that this ability needs."
    if disk.place == CASUALTY and disk.returned:
        return "A disk returns only once in a game."
    if disk.place == RESERVE and now.flags & flags.LAUNCHED and not (pick.match.tags or pick.match.disks):
        return "That disk comes onto the field only when it is launched."
    if pick.how != "target" or disk.place != FIELD:
        return ""
    if now.flags & flags.SPELLPROOF and use.power.when == "battle" and disk.team != user.team:
        return "Opponents' battle abilities cannot target that disk."
    return targeting_refusal(state, user, disk)


def selected(state: State, use: Firing, pick: Pick) -> list[Disk]:
    """The disks that a selector gives or, if its owner chooses, the ones to choose from."""
    if pick.how == "self" or pick.how == "it" or (pick is use.power.pick and is_about_one_disk(use.power)):
        disk_id = use.it if pick.how == "it" else use.disk
        if disk_id == NOBODY:
            return []
        disk = state.disks[disk_id]
        team = state.players[use.player].team
        return [disk] if matches(state, pick.match, disk, team, profile(state, disk).traits) else []
    pool = state.field if pick.among == "field" else state.disks
    side = state.disks[use.disk].team
    return [
        disk
        for disk in pool
        if is_on_side(pick.match, disk, side) and not selection_refusal(state, use, pick, disk)
    ]


def with_spread(state: State, pick: Pick, chosen: list[Disk]) -> list[Disk]:
    if pick.spread < 0.0 and not pick.spreads_to_engaged:
        return chosen
    return chosen + [
        disk
        for disk in state.field
        if disk not in chosen
        and any(
            are_engaged(centre, disk) if pick.spreads_to_engaged else centre.gap(disk) <= pick.spread + SLACK
            for centre in chosen
        )
    ]


def use_refusal(state: State, power: Power, user: Disk) -> str:
    """Why a disk that may use a focus or battle ability has nothing to use it on."""
    if not condition_holds(state, power, user):
        return "The ability's condition is not met."
    use = Firing(power, user.owner, user.id, NOBODY)
    pick = power.pick
    if not pick.is_chosen and pick.how != "each":
        found = len(selected(state, use, pick)) > 0
    else:
        pool = state.field if pick.among == "field" else state.disks
        found = any(not selection_refusal(state, use, pick, disk) for disk in pool)
    if not found:
        return "There is no disk for this ability to act on."
    if pick.how == "self" and power.ops and power.ops[0].do == "fight" and not engaged_with(state, user):
        return "This disk is not in an engagement."
    return ""
