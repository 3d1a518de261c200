"""The silhouette of every icon, in a square of 100. Within one layer, overlapping outlines cut holes."""

from builder.art.svg import circle_path as dot
from builder.art.svg import polar, polygon, star


def _turned(points: list[tuple[float, float]], way: int) -> str:
    """An upright shape round the origin, leant 45 degrees to the right (1) or left (-1), and centred."""
    return polygon((50 + (x - y) * 0.7071 * way, 50 + (x + y) * 0.7071) for x, y in points)


def _symmetric(half: list[tuple[float, float]]) -> list[tuple[float, float]]:
    return half + [(-x, y) for x, y in reversed(half)]


_SWORD = _symmetric([(0, -69), (10, -52), (9, 22), (25, 22), (25, 33), (6, 33), (6, 51), (11, 57), (0, 67)])
_SLIM_SWORD = _symmetric(
    [(0, -68), (7, -54), (7, 25), (19, 25), (19, 35), (5, 35), (5, 52), (9, 57), (0, 65)]
)
_CHAOS_ARM = [(3.5, 0), (3.5, 32), (11, 30), (0, 50), (-11, 30), (-3.5, 32), (-3.5, 0)]
_DROP = "M50 2C58 24 82 42 82 65C82 85 67 97 50 97C33 97 18 85 18 65C18 42 42 24 50 2Z"
_SKULL = (
    "M50 5C74 5 89 21 89 42C89 54 84 60 82 70L70 75L69 93L59 93L59 82L55 82L55 93L45 93L45 82L41 82L41 93"
    "L31 93L30 75L18 70C16 60 11 54 11 42C11 21 26 5 50 5ZM50 58L57 72L43 72Z"
    + dot(33, 48, 11)
    + dot(67, 48, 11)
)

STATS: dict[str, tuple[str, ...]] = {
    "movement": ("M2 12L28 12L56 50L28 88L2 88L30 50ZM44 12L70 12L98 50L70 88L44 88L72 50Z",),
    "attack": (_turned([(x * 1.25, y) for x, y in _SWORD], 1),),
    "counter": (
        "M2 36L38 3L38 24L60 24C110 24 110 95 60 95L26 95L26 72L60 72C78 72 78 48 60 48L38 48L38 69Z",
    ),
    "toughness": ("M50 1Q68 13 91 13C93 56 80 84 50 99C20 84 7 56 9 13Q32 13 50 1Z",),
    "stamina": ("M50 94C20 70 3 54 3 32C3 6 38 -1 50 25C62 -1 97 6 97 32C97 54 80 70 50 94Z",),
    "ranged": (
        dot(50, 50, 39) + dot(50, 50, 28),
        "M45 0L55 0L55 32L45 32ZM45 68L55 68L55 100L45 100ZM0 45L32 45L32 55L0 55ZM68 45L100 45L100 55L68 55Z"
        + dot(50, 50, 8),
    ),
    "command": ("M12 2L22 2L22 99L12 99ZM27 8L94 8L75 34L94 60L27 60Z",),
    "points": (dot(50, 50, 47) + dot(50, 50, 38) + star(50, 50, 29, 12, 4),),
    "elite": (star(50, 54, 51, 22, 5),),
}  # fmt: skip

STRATEGIES: dict[str, tuple[str, ...]] = {
    "steady": (
        "M18 4L33 4L33 16L43 16L43 4L57 4L57 16L67 16L67 4L82 4L82 30L73 39L77 84L86 88L86 97L60 97L60 76"
        "C60 62 40 62 40 76L40 97L14 97L14 88L23 84L27 39L18 30ZM46 34L54 34L54 52L46 52Z",
    ),
    "devious": (
        "M0 24Q14 34 28 28Q42 24 50 34Q58 24 72 28Q86 34 100 24C100 62 86 77 70 77Q58 77 50 64Q42 77 30 77"
        "C14 77 0 62 0 24ZM15 45Q32 39 41 55Q23 63 15 45ZM85 45Q68 39 59 55Q77 63 85 45Z",
    ),
    "bold": (
        "M48 1C72 16 68 34 68 42Q78 36 79 25C98 52 92 97 50 98C12 97 4 62 22 36Q23 48 30 51C28 30 50 24 48 1Z"
        "M51 55C50 68 36 70 37 81Q40 91 51 91C68 90 69 70 51 55Z",
    ),
    "slow": (
        "M16 2L84 2L84 12L16 12ZM16 88L84 88L84 98L16 98Z",
        "M23 15L77 15Q77 38 57 50Q77 62 77 85L23 85Q23 62 43 50Q23 38 23 15Z"
        "M31 21L69 21L66 30L34 30ZM50 56Q66 64 68 78L50 67L32 78Q34 64 50 56Z",
    ),
}  # fmt: skip

TOKENS: dict[str, tuple[str, ...]] = {
    "activation": ("M3 56L18 40L38 60L83 10L98 25L38 91Z",),
    "wound": (_DROP + "M29 62Q28 83 48 87Q36 78 35 62Z",),
    "damage": (star(50, 50, 50, 27, 9),),
    "empowered": ("M42 1L78 1L59 37L84 37L30 100L43 55L18 55Z",),
    "poison": (_SKULL,),
    "reanimated": (
        "M22 84L22 34C22 -5 78 -5 78 34L78 84ZM50 22L68 46L56 46L56 72L44 72L44 46L32 46Z",
        "M10 88L90 88L94 98L6 98Z",
    ),
    "battle-ability": (_turned(_SLIM_SWORD, 1), _turned(_SLIM_SWORD, -1)),
}

DIE_FACES: dict[str, tuple[str, ...]] = {
    "hit": (dot(50, 50, 46) + dot(50, 50, 34) + dot(50, 50, 20),),
    "critical": (star(50, 50, 50, 29, 8) + "M44 24L56 24L54 57L46 57Z" + dot(50, 68, 6),),
    "scatter": (
        "M43 98L43 70L20 47L10 57L3 20L40 27L30 37L50 57L70 37L60 27L97 20L90 57L80 47L57 70L57 98Z",
        "M50 2L63 22L55 22L55 42L45 42L45 22L37 22Z",
    ),
    "chaos": (
        *(
            polygon(polar(x, at + 90, *polar(y, at, 50, 50)) for x, y in _CHAOS_ARM)
            for at in range(0, 360, 45)
        ),
        dot(50, 50, 14),
    ),
    "miss": ("M14 26L26 14L50 38L74 14L86 26L62 50L86 74L74 86L50 62L26 86L14 74L38 50Z",),
}

MARKS: dict[str, tuple[str, ...]] = {
    "house": ("M50 5L99 50L84 50L84 94L60 94L60 64L40 64L40 94L16 94L16 50L1 50Z",),
    "terrain": ("M0 88L36 16L55 54L68 34L100 88ZM36 31L26 51L35 46L44 48Z",),
    "deployment": (
        "M50 22Q64 44 86 52L14 52Q36 44 50 22Z",
        "M16 57L84 57L96 96L66 96Q54 82 50 63Q46 82 34 96L4 96Z",
        "M48 1L76 9L52 17L52 27L48 27Z",
    ),
    "scenario": (dot(50, 50, 38) + dot(50, 50, 32), star(50, 50, 50, 13, 4) + dot(50, 50, 5)),
}

SHAPES = STATS | STRATEGIES | TOKENS | DIE_FACES | MARKS
