"""Choices that are legal but useless, worked out from what abilities do."""

from collections.abc import Iterable, Iterator
from functools import cached_property

from builder.army.resolved_army import ResolvedArmy
from builder.english.nouns import disk_noun
from builder.english.words import join
from builder.model.components import CommandCard, DeploymentCard, Disk
from builder.model.report import Fault, Place
from builder.model.vocabulary.abilities import Ability
from builder.model.vocabulary.effects import Effect, GainTrait, Keyword, Special, StatChange, Summon, Token
from builder.model.vocabulary.selectors import Filter
from builder.model.vocabulary.terms import Trait

_OWN_DISK_TRIGGERS = ("activated", "reinforced", "deployed")
_REANIMATED = Filter(sizes=("small",), traits=("undead",))


def warnings(resolved: ResolvedArmy) -> Iterator[Fault]:
    usefulness, catalogue, army = UsefulnessCheck(resolved), resolved.catalogue, resolved.army
    if army.reserve and army.reserve.disks and army.format != "tournament":
        message = "Only a tournament list can use its reserve: remove it, or change to the tournament format"
        yield Fault("reserve", message, Place("regiment", len(army.regiments)))
    for regiment in resolved.regiments:
        company = usefulness if regiment in resolved.fielded else UsefulnessCheck(resolved, regiment.disks)
        for unit in regiment.copies:
            if warning := company.unit_warning(catalogue.disks[unit], regiment.index):
                yield warning
    commands = map(catalogue.command_cards.get, dict.fromkeys(army.command_cards))
    zones = map(catalogue.deployment_cards.get, dict.fromkeys(army.deployment_cards))
    for card in (*commands, *zones):
        if card and (warning := usefulness.card_warning(card)):
            yield warning


def fits(disk: Disk, where: Filter | None, gained: frozenset[Trait] = frozenset()) -> bool:
    """Whether the disk is of that kind. Its side and state are for the battle to decide."""
    return where is None or (
        (not where.races or disk.race in where.races)
        and disk.race not in where.not_races
        and (not where.traits or any(trait in disk.traits or trait in gained for trait in where.traits))
        and not any(trait in disk.traits for trait in where.not_traits)
        and (not where.sizes or disk.size in where.sizes)
        and (not where.tags or any(tag in disk.tags for tag in where.tags))
        and (not where.disks or disk.id in where.disks)
    )


def launches(ability: Ability, disk: Disk) -> bool:
    where = ability.select.where
    return _summons(ability) and where is not None and bool(where.tags) and fits(disk, where)


def needs_company(unit: Disk) -> bool:
    """Whether the unit can be wasted for want of another kind of disk."""
    return unit.is_launched or any(_serves_own_side(ability) for ability in unit.played_abilities)


class UsefulnessCheck:
    """Finds the cards and units that an army cannot make use of, supposing that it had any `extra` disks."""

    def __init__(self, resolved: ResolvedArmy, extra: Iterable[Disk] = ()) -> None:
        self._resolved = resolved
        self._disks = list({disk.id: disk for disk in (*resolved.disks, *extra)}.values())

    def card_warning(self, card: CommandCard | DeploymentCard) -> Fault | None:
        # An army with nothing in it yet, or with disks that we cannot read, gives nothing to judge by.
        if not self._disks or not self._all_known:
            return None
        lacks = [self._lacks(ability) for ability in card.abilities]
        if not lacks or not all(lacks):
            return None
        message = f"{card.name} has an ability that no disk can use: add {lacks[0]}, or swap the card"
        section = Place("command" if isinstance(card, CommandCard) else "deployment", None, card.id)
        return Fault("useless-card", message, section)

    def unit_warning(self, unit: Disk, regiment: int) -> Fault | None:
        if not self._all_known:
            return None
        place = Place("regiment", regiment, unit.id)
        if unit.is_launched and not self._launcher_for(unit):
            launchers = [
                disk.name
                for disk in self._resolved.catalogue.disks.values()
                if any(launches(ability, unit) for ability in disk.played_abilities)
            ]
            advice = f"add {join(launchers[:3], 'or')}, or drop it" if launchers else "drop it"
            return Fault("useless-disk", f"{unit.name} has nothing to launch it: {advice}", place)
        lacks = [self._lacks(ability) for ability in unit.played_abilities]
        if lacks and all(lacks):
            message = f"{unit.name} has nothing to use its ability on: add {lacks[0]}, or swap it"
            return Fault("useless-disk", message, place)
        return None

    def is_idle(self, unit: Disk) -> bool:
        """Whether the unit is wholly wasted: it cannot come on, or has neither arms nor a task."""
        if unit.is_launched:
            return not self._launcher_for(unit)
        unarmed = not unit.attack and not unit.ranged
        return unarmed and bool(unit.played_abilities) and all(map(self._lacks, unit.played_abilities))

    def _launcher_for(self, unit: Disk) -> bool:
        return any(launches(ability, unit) for ability in self._abilities)

    @cached_property
    def _all_known(self) -> bool:
        return all(disk in self._resolved.catalogue.disks for disk in self._resolved.listed)

    @cached_property
    def _abilities(self) -> list[Ability]:
        cards = filter(
            None, map(self._resolved.catalogue.command_cards.get, self._resolved.army.command_cards)
        )
        held = [*(disk.played_abilities for disk in self._disks), *(card.abilities for card in cards)]
        return [ability for abilities in held for ability in abilities]

    @cached_property
    def _gained(self) -> frozenset[Trait]:
        return frozenset(e.trait for a in self._abilities for e in a.effects if isinstance(e, GainTrait))

    def _lacks(self, ability: Ability) -> str | None:
        """The kind of disk that the ability needs and the army has not, such as "an Orc caster"."""
        users = self._fitting(ability.user)
        if not users:
            return self._a(ability.user)
        select = ability.select
        if ability.when == "battle" and select.pick == "self":
            where, receivers = ability.user, users
        elif _serves_own_side(ability):
            where, receivers = select.where, self._fitting(select.where)
        else:
            return None
        if _summons(ability):
            receivers = [disk for disk in receivers if not disk.is_launched or launches(ability, disk)]
        if not receivers:
            return self._a(where)
        lacks = [self._effect_lacks(effect, receivers, where) for effect in ability.effects]
        return lacks[0] if all(lacks) else None

    def _effect_lacks(self, effect: Effect, disks: list[Disk], where: Filter | None) -> str | None:
        match effect:
            case Special(rule="longer-shots"):
                able = any(attack.range != "siege" for disk in disks for attack in disk.ranged)
                quality = "with a ranged attack of less than siege range"
            case StatChange(stat="ranged-damage"):
                able, quality = any(disk.ranged for disk in disks), "with a ranged attack"
            case StatChange(stat="movement"):
                able, quality = any(disk.movement is not None for disk in disks), "that can move"
            case Special(rule="longer-magic"):
                able, quality = any(_has_keyword(disk, "magic") for disk in disks), "with magic"
            case Keyword(name="mobile" | "stalwart" as name):
                able = any(_acts(disk) and not _has_keyword(disk, name) for disk in disks)
                quality = f"that has a ranged attack or focus ability and is not already {name}"
            case Keyword(name="reanimate"):
                return None if self._fitting(_REANIMATED) else self._a(_REANIMATED)
            case _:
                return None
        return None if able else f"{self._a(where)} {quality}"

    def _fitting(self, where: Filter | None) -> list[Disk]:
        return [disk for disk in self._disks if fits(disk, where, self._gained)]

    def _a(self, where: Filter | None) -> str:
        return disk_noun(where, self._resolved.catalogue, printed_only=True).indefinite


def _has_keyword(disk: Disk, name: str) -> bool:
    """Whether it is printed on the disk, or is a standing part of one of its new keywords."""
    abilities = (ability for given in disk.new_keywords for ability in given.abilities)
    standing = (a for a in abilities if a.when == "always" and a.select.pick == "self" and not a.condition)
    effects = (*disk.keywords, *(effect for ability in standing for effect in ability.effects))
    return any(isinstance(effect, Keyword) and effect.name == name for effect in effects)


def _acts(disk: Disk) -> bool:
    return bool(disk.ranged) or any(ability.when == "focus" for ability in disk.played_abilities)


def _summons(ability: Ability) -> bool:
    return any(isinstance(effect, Summon) for effect in ability.effects)


def _serves_own_side(ability: Ability) -> bool:
    """Whether the ability is only of use on other disks of the army."""
    select = ability.select
    side = select.where.side if select.where else "any"
    if ability.when in _OWN_DISK_TRIGGERS:
        return select.within is None and not select.engaged and side != "enemy"
    if select.pick in ("self", "it") or select.engaged or side == "enemy":
        return False
    return side == "ally" or all(map(_helps, ability.effects))


def _helps(effect: Effect) -> bool:
    match effect:
        case Token(change=change):
            return change in ("heal", "empower", "ready", "clear-damage")
        case Keyword(name=name):
            return not name.startswith("slow")
        case StatChange(by=by):
            return by > 0
        case Special(rule=rule):
            return rule in ("spellproof", "longer-shots", "longer-magic", "tunnels")
        case _:
            return effect.do in ("summon", "trait", "ward", "save", "repel", "mass-reanimate")
