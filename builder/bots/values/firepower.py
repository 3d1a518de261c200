"""How much harm a disk does from afar."""

from builder.engine.specs.profile import Profile


def firepower_of(profile: Profile) -> float:
    """What a disk can do from where it stands, which a pin or an activation token denies it."""
    value = 0.1 * profile.magic + 0.3 * profile.reanimate
    if profile.weapons:
        weapon = profile.weapons[0]
        value += 0.1 + 0.045 * weapon.dice * weapon.damage.mean
    return value
