"""One disk as a bot sees it, and what an exchange of blows between two would come to."""

from typing import Final, final

from mypy_extensions import i64, mypyc_attr

from builder.bots.detours import Detours
from builder.bots.values.enemy_threat import EnemyThreat
from builder.bots.values.firepower import firepower_of
from builder.bots.values.weights import Weights
from builder.engine.core.geometry import distance
from builder.engine.core.pieces import ABSENT, NOBODY, GameDisk
from builder.engine.rules.damage import is_immune, is_resistant
from builder.engine.rules.melee.swift_and_slow import strike_step
from builder.engine.rules.shooting import magic_reach, weapon_reach
from builder.engine.rules.stats import profile_of
from builder.engine.rules.terrain import flips_remaining, met_at_start
from builder.engine.specs import disk_flags, terrain_flags
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.specs.profile import Profile
from builder.engine.state import GameState
from builder.model.vocabulary.terms import DamageType

_REDUCES_DAMAGE: Final = (
    disk_flags.RESISTANT_PHYSICAL
    | disk_flags.RESISTANT_MAGIC
    | disk_flags.IMMUNE_PHYSICAL
    | disk_flags.IMMUNE_MAGIC
    | disk_flags.WARD
)
_SLOWING: Final = terrain_flags.ROUGH | terrain_flags.FREE_TO_LEAVE


def damage_stopped(state: GameState, profile: Profile, damage_type: DamageType) -> float:
    """How much less each instance of such damage is to a disk."""
    if not profile.flags & _REDUCES_DAMAGE:
        return 0.0
    if is_immune(profile, damage_type):
        return 1e9
    return profile.mean(disk_flags.WARD) + (
        state.rules.resistance if is_resistant(profile, damage_type) else 0
    )


@final
@mypyc_attr(free_list_len=1)
class DiskOutlook:
    """A disk's numbers in the form that is quickest to read, and what it stands to win and lose.

    `room` is the damage that would wound it, and `wound` what that would cost its side. `stake` is the part
    of its `worth` that comes from objectives, and `holding` what its side has from its being where it is.
    It is `ready` if it can still be activated in this round. `stride` is how far it can move from the ground
    that it is on, and `open_stride` from open ground.

    If melee were fought now, it would take `incoming` as a defender and `countered` as an attacker, and
    would deal `dealt` to its `victim`. `harm` is what its enemies would save by destroying it first.
    """

    def __init__(self, disk: GameDisk, detours: Detours | None) -> None:
        self.disk = disk
        self.detours = detours
        self.team: i64 = disk.team
        self.radius = disk.radius
        self.place: i64 = ABSENT
        self.x = 0.0
        self.y = 0.0

        self._profile: Profile | None = None
        self.attack = 0.0
        self.counter = 0.0
        self.toughness = 0.0
        self.impact = 0.0
        self.guard = 0.0
        self.melee_armour = 0.0
        self.impact_armour = 0.0
        self.fear_on_attack = 0.0
        self.fear_on_counter = 0.0
        self.is_fearless = False
        self.is_frenzied = False
        self.attack_step: i64 = 0
        self.counter_step: i64 = 0
        self.stride = 0.0
        self.open_stride = 0.0
        self._rough_stride = 0.0
        self.range = 0.0
        self.firepower = 0.0

        self.defences = 0.0
        self.is_fortified = False
        self.damage = 0
        self.room = 0.0
        self.is_last_life = False
        self.ready = False
        self.might = 0.0
        self.worth = 0.0
        self.wound = 0.0
        self.stake = 0.0
        self.holding = 0.0

        self.incoming = 0.0
        self.countered = 0.0
        self.dealt = 0.0
        self.victim: i64 = -1
        self.harm = 0.0

        # What an ability is worth on it, in a revision of the outlook.
        self.valued_ability: AbilitySpec | None = None
        self.valued_at = -1
        self.ability_value = 0.0

        # `Outlook.count_foes` and `count_friends` fill these in: who could charge it or its place.
        self.knows_foes = False
        self.knows_friends = False
        self.ready_friends: i64 = 0
        self.ready_foes: i64 = 0
        self.friends: i64 = 0
        self.foes: i64 = 0
        self.hardest_friend = 0.0
        self.avenger: i64 = -1
        self.hardest_foe = 0.0
        self.foes_attack = 0.0
        self.targets: i64 = 0
        # The most that an enemy could gain by charging it in this round, and that it could gain by a charge.
        self.danger = 0.0
        self.menace = 0.0
        self._threat = EnemyThreat()

    def read(self, state: GameState) -> None:
        profile = profile_of(state, self.disk)
        if profile is not self._profile:
            self._read_profile(state, profile)
        self._read_disk(state)

    def _read_profile(self, state: GameState, profile: Profile) -> None:
        flags = profile.flags
        rules = state.rules
        self._profile = profile
        self.attack = float(profile.attack + (rules.frenzy_bonus if flags & disk_flags.FRENZY else 0))
        self.counter = 0.0 if flags & disk_flags.HARMLESS_DEFENDER else float(profile.counter)
        self.toughness = float(max(1, profile.toughness + rules.wound_margin))
        self.impact = profile.mean(disk_flags.IMPACT) if flags & disk_flags.IMPACT else 0.0
        self.guard = profile.mean(disk_flags.GUARD) if flags & disk_flags.GUARD else 0.0
        self.melee_armour = damage_stopped(state, profile, rules.melee_damage)
        self.impact_armour = damage_stopped(state, profile, "physical")
        self.fear_on_attack = float(rules.fear_on_attack) if flags & disk_flags.FEAR else 0.0
        self.fear_on_counter = float(rules.fear_on_counter) if flags & disk_flags.FEAR else 0.0
        self.is_fearless = flags & (disk_flags.FEAR | disk_flags.IMMUNE_FEAR) != 0
        self.is_frenzied = flags & disk_flags.FRENZY != 0 and rules.frenzy_attacks_all
        self.attack_step = strike_step(profile, True)
        self.counter_step = strike_step(profile, False)
        if self.disk.owner == NOBODY:
            return
        self.open_stride = 2.0 * self.radius * max(0, profile.movement)
        rough = met_at_start(terrain_flags.ROUGH, flags)
        self._rough_stride = 2.0 * self.radius * flips_remaining(rules, profile.movement, 0, rough)
        self.firepower = firepower_of(profile)
        if profile.weapons:
            self.range = weapon_reach(state, self.disk, profile.weapons[0])
        else:
            self.range = magic_reach(state, self.disk) if flags & disk_flags.MAGIC else 0.0

    def _read_disk(self, state: GameState) -> None:
        disk = self.disk
        self.x = disk.x
        self.y = disk.y
        self.damage = disk.damage
        self.room = max(1.0, self.toughness - disk.damage) if disk.damage else self.toughness
        self.is_last_life = disk.wounds >= disk.spec.stamina
        is_slowed = disk.ground & _SLOWING == terrain_flags.ROUGH
        self.stride = self._rough_stride if is_slowed else self.open_stride
        self.is_fortified = disk.ground & terrain_flags.FORTIFIED != 0
        self.defences = float(state.rules.defensive_bonus) if disk.ground & terrain_flags.DEFENSIVE else 0.0

    def forget_stakes(self) -> None:
        """Clears what the rest of the position gave it."""
        self.stake = self.holding = 0.0
        self.incoming = self.countered = self.dealt = self.harm = 0.0
        self.victim = -1
        self.ready = self.knows_foes = self.knows_friends = False

    def fresh_threat(self, to: "DiskOutlook") -> EnemyThreat:
        """Its threat to a disk, with no costs yet."""
        threat = self._threat
        threat.x = self.x
        threat.y = self.y
        threat.apart = self.radius + to.radius
        threat.reach = self.stride
        threat.range = self.range
        threat.is_ready = self.ready
        threat.now = threat.later = threat.fire = threat.prize = 0.0
        return threat

    def as_if(self, state: GameState, profile: Profile) -> "DiskOutlook":
        """The same disk in a melee, with another profile."""
        twin = DiskOutlook(self.disk, self.detours)
        twin._read_profile(state, profile)
        twin._read_disk(state)
        twin.worth = self.worth
        twin.wound = self.wound
        twin.victim = self.victim
        twin.dealt = self.dealt
        twin.harm = self.harm
        return twin

    def gap(self, other: "DiskOutlook") -> float:
        """From edge to edge, and negative for disks that overlap."""
        return distance(self.x, self.y, other.x, other.y) - self.radius - other.radius

    def reaches(self, x: float, y: float, radius: float) -> bool:
        """Whether a whole move over open ground would bring it onto a disk there."""
        dx = x - self.x
        dy = y - self.y
        reach = self.stride + self.radius + radius
        return dx * dx + dy * dy < reach * reach and self.stride > 0.0

    def detour_to(self, x: float, y: float, to_x: float, to_y: float) -> float:
        detours = self.detours
        return 0.0 if detours is None else detours.extra_length(x, y, to_x, to_y)

    def toward(self, to_x: float, to_y: float, length: float) -> tuple[float, float]:
        """The point that far along its way to another."""
        detours = self.detours
        if detours is not None and not detours.is_clear(self.x, self.y, to_x, to_y):
            return detours.along(self.x, self.y, to_x, to_y, length)
        share = length / max(1.0, distance(self.x, self.y, to_x, to_y))
        return self.x + (to_x - self.x) * share, self.y + (to_y - self.y) * share

    def attack_on(self, target: "DiskOutlook") -> float:
        return max(
            0.0, self.attack - target.melee_armour - (0.0 if self.is_fearless else target.fear_on_attack)
        )

    def counter_on(self, target: "DiskOutlook") -> float:
        if self.counter <= 0.0:
            return 0.0
        amount = self.counter + self.defences - target.melee_armour
        return max(0.0, amount - (0.0 if self.is_fearless else target.fear_on_counter))


def charge_profit(weights: Weights, attacker: DiskOutlook, defender: DiskOutlook) -> float:
    """What a charge by itself gains, less what it loses."""
    gain, loss = exchange(weights, attacker, defender, True, 0.0, 0.0)
    return gain - loss


def exchange(
    weights: Weights, attacker: DiskOutlook, defender: DiskOutlook, charging: bool, others: float, harm: float
) -> tuple[float, float]:
    """What an attacker gains and what it loses, after a flip onto the defender if it is `charging`.

    `others` is the damage that other attackers deal, and `harm` what destroying the defender would prevent.
    """
    room = defender.room
    own_room = attacker.room
    value = defender.wound
    last = defender.is_last_life
    gain = 0.0
    if charging:
        own_room -= max(0.0, defender.guard - attacker.impact_armour)
        if attacker.impact > 0.0 and not defender.is_fortified:
            room -= max(0.0, attacker.impact - defender.impact_armour)
            if room <= 0.0:
                if last:
                    gain = value * (weights.overkill if others >= defender.room else 1.0) + harm
                    return gain + weights.impact_kill, attacker.wound if own_room <= 0.0 else 0.0
                gain = value
                last = defender.disk.wounds + 1 >= defender.disk.spec.stamina
                value = defender.worth - gain if last else gain
                room = defender.toughness
    attack = attacker.attack_on(defender)
    counter = defender.counter_on(attacker)
    risk = 1.0 if counter >= own_room else weights.partial_risk * counter / own_room
    lead = defender.counter_step - attacker.attack_step
    if lead > 0 and attack >= room and last and own_room > 0.0:
        risk = 0.0
    elif (own_room <= 0.0 or (lead < 0 and risk == 1.0)) and attacker.is_last_life:
        return gain, attacker.wound
    if others > 0.0 and not defender.is_frenzied:
        risk *= weights.shared_counter
    if others >= room:
        gain += weights.overkill * value
    elif attack + others >= room:
        gain += value + harm if last else value
    else:
        gain += weights.partial_damage * value * attack / (room - others)
    return gain, weights.counter_blow * risk * attacker.wound
