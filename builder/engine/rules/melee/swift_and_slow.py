"""Swift and slow: the step of an engagement in which a disk strikes."""

from typing import Final

from builder.engine.specs import disk_flags
from builder.engine.specs.profile import Profile

STEPS: Final = ("swift", "normal", "slow")


def strike_step(profile: Profile, attacking: bool, slowed: bool = False) -> int:
    """The index in `STEPS` at which a disk strikes. Swift and slow together cancel out."""
    swift = profile.flags & (disk_flags.SWIFT_ATTACK if attacking else disk_flags.SWIFT_COUNTER)
    slow = profile.flags & (disk_flags.SLOW_ATTACK if attacking else disk_flags.SLOW_COUNTER)
    return 1 - (1 if swift else 0) + (1 if slow or slowed else 0)
