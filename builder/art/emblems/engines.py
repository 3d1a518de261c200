"""War engines, which face left. `strokes` has the notation."""

from builder.model.emblem import WarEngine


def _wheel(x: int, y: int, radius: int) -> str:
    slant = round(radius * 0.7)
    return f"""
        gold O{x} {y} {radius}
        wood O{x} {y} {radius * 0.7:.1f}
        line M{x - slant} {y}L{x + slant} {y}M{x} {y - slant}L{x} {y + slant}
        steel O{x} {y} {radius / 4}
    """


_TRAIL = "wood M0 6L14 0L44 28L38 36L28 34Z\n"

ENGINES: dict[WarEngine, str] = {
    "cannon": _TRAIL + """
        steel O36 4 6
        steel M-38 -30L26 -14Q40 -2 24 12L-44 -12Z
        gold M-42 -36L-32 -33L-40 -6L-49 -10Z M-12 -25L-5 -23L-12 1L-19 -1Z
    """ + _wheel(0, 20, 23),
    "volley-gun": _TRAIL + """
        light M-34 -38L28 -24L26 -13L-37 -27Z
        light M-42 -27L26 -13L23 -2L-44 -16Z
        light M-42 -14L23 -2L21 9L-44 -3Z
        gold M-22 -38L-13 -36L-22 4L-30 2Z M18 -30L34 -24L27 12L10 10Z
    """ + _wheel(0, 26, 19),
    "flame-cannon": """
        red M-18 -10Q-38 4 -50 -14L-42 -16Q-52 -28 -44 -40L-37 -31Q-36 -44 -24 -48Q-26 -32 -12 -24Z
        gold M-20 -13Q-36 -10 -36 -26Q-26 -28 -16 -22Z
        steel M-14 -30L14 -12L4 8L-26 -6Z
        wood M6 -22Q24 -30 40 -20Q48 0 40 18L6 18Q0 -2 6 -22Z
        line M14 -24L14 16M32 -24L32 16
    """ + _wheel(8, 26, 19),
    "daemon-cannon": _TRAIL + """
        light M-14 -26Q-14 -44 2 -52L0 -22Z M8 -20Q14 -36 30 -40L22 -14Z
        red M-50 -14L-38 -18L-42 -24L-16 -12L-44 0L-39 -8Z
        light M-42 -32L-40 -19L-33 -29Z M-44 8L-40 -3L-34 7Z M-32 -28L-30 -16L-24 -23Z
        steel M-44 -36L-20 -32L28 -18Q42 -2 26 14L-22 10L-47 13L-45 6L-20 -4L-18 -18L-43 -29Z
        red M-14 -20L2 -22Q-2 -9 -14 -20Z
        gold M14 -23L22 -21L16 14L8 13Z
        race M6 -2L11 6L22 5L21 15L30 22L21 29L22 39L11 38L6 47L1 38L-10 39L-9 29L-18 22L-9 15L-10 5L1 6Z
    """ + _wheel(6, 22, 13),
    "rotary-gun": _TRAIL + """
        light M-46 -26L10 -26L10 -17L-46 -17Z
        light M-49 -17L10 -17L10 -8L-49 -8Z
        light M-46 -8L10 -8L10 1L-46 1Z
        gold M-36 -30L-28 -30L-28 5L-36 5Z M-4 -30L24 -30Q38 -12 24 8L-4 8Z
        red O12 -13 8
    """ + _wheel(-4, 24, 19),
    "steam-tank": """
        light O30 -40 8 O16 -46 5
        gold M20 -32L34 -32L31 -4L22 -4Z
        gold M-44 -6L-20 -4L-20 8L-44 10Z M-50 -9L-43 -9L-43 13L-50 13Z
        steel M-16 -10Q-16 -32 0 -32Q14 -32 14 -10Z
        steel M-22 -12L38 -12L44 24L-36 24Z
        dark M-10 -23L6 -23L6 -18L-10 -18Z O-14 -3 2 O-2 -3 2 O10 -3 2
    """ + _wheel(-18, 28, 13) + _wheel(20, 22, 19),
    "bolt-thrower": """
        wood sym M0 10L6 10L28 40L18 44L0 22
        light sym M0 14L42 -8L44 -4L0 20
        wood sym M0 -26L7 -26L7 30L0 30
        gold sym M0 -28Q24 -32 36 -18L50 -20L44 0Q26 -20 0 -16
        light sym M0 -56L13 -32L3 -35L3 6L9 16L0 12
    """,
    "catapult": """
        wood M-24 20L24 -24L30 -18L-16 26Z
        light O27 -33 13
        steel M10 -28L44 -22Q38 -8 24 -11Q12 -14 10 -28Z
        wood M-28 -22L-18 -22L10 20L-2 20L-19 -6L-19 20L-28 20Z
        race M-44 14L42 14L42 26L-44 26Z
    """ + _wheel(-24, 30, 12) + _wheel(22, 30, 12),
    "slingshot": """
        wood M-4 10L-30 40L-20 44L0 24L20 44L30 40L4 10Z
        wood sym M0 6Q24 2 25 -38L36 -36Q38 12 7 20L7 40L0 40
        red sym M0 -12L30 -34L31 -25L0 -1
        light pair M4 -16L20 -12L15 -6L18 0L4 -4Z
        race sym M0 -24Q8 -23 9 -16L18 -20L9 -7Q6 2 0 3
        steel sym M0 -40L9 -16L0 -17
        dark pair O4 -10 2
        gold pair O30 -36 6
    """,
    "gyrocopter": """
        wood M-4 -30L4 -30L4 -6L-4 -6Z M14 4L40 -2L42 5L14 16Z M-14 24L-8 24L-10 38L-16 38Z M6 24L12 24
        + L14 38L8 38Z
        light M0 -30L-40 -42Q-48 -32 -44 -22Z M0 -30L40 -42Q48 -32 44 -22Z
        red M34 2L40 -14L51 -12L48 16L39 14Z
        gold O0 -30 6 M-49 8L-26 10L-26 20L-49 22Z M-34 31L-26 36L26 36L24 43L-28 43Z
        steel O-4 8 21
        dark M-19 4Q-17 -8 -4 -8L-4 4Z
        gold M-25 10L17 10L15 18L-23 18Z
    """,
    "coach": """
        steel pair M22 -26L28 -46L33 -26Z
        race sym M0 -28L32 -28L36 4Q30 24 0 24
        steel sym M0 -42L8 -34L37 -30L37 -23L0 -23
        light sym M0 -18Q11 -16 10 -6L10 8L0 8
        dark pair O4 -7 2.8 M18 -16L28 -16L29 0L18 0Z
    """ + _wheel(-25, 27, 15) + _wheel(23, 25, 18),
    "wagon": """
        wood M-52 12L-34 6L-34 13L-50 18Z
        light M-32 2Q-44 -16 -36 -34Q-18 -28 2 -33Q22 -28 40 -34Q48 -16 36 2Z
        line M-14 -30Q-19 -14 -13 2M18 -30Q23 -14 17 2M2 -33L2 2
        wood M-38 0L42 0L38 22L-34 22Z
        race M-37 6L41 6L40 12L-36 12Z
    """ + _wheel(-19, 28, 15) + _wheel(23, 26, 17),
    "chest": """
        wood sym M0 -6L40 -6L37 32L0 32
        wood sym M0 -34L24 -34Q41 -32 41 -6L0 -6
        steel pair M20 -35L29 -34L30 33L21 33Z
        gold sym M0 -10L43 -10L43 -2L0 -2
        gold sym M0 -14L10 -14L10 8L0 16
        dark O0 -2 3.5 M-1.5 -2L1.5 -2L2.5 8L-2.5 8Z
    """,
    "gate": """
        steel sym M0 -36L7 -36L7 -28L16 -28L16 -38L26 -38L26 -30L31 -30L31 -38L40 -38L40 34L0 34
        wood sym M0 -20Q24 -18 24 8L24 34L0 34
        line M0 -20L0 34M-12 -16L-12 34M12 -16L12 34
        dark M-24 4L24 4L24 9L-24 9Z M-24 22L24 22L24 27L-24 27Z
        gold pair O6 15 3.5
    """,
    "statue": """
        steel sym M0 26L32 26L36 42L0 42
        steel sym M0 -44L16 -40L22 -26L34 -42L37 -20L25 -10L28 28L0 28
        gold sym M0 -24L23 -24L25 -14L0 -14
        light sym M0 2L22 0L20 20L10 20L10 32L0 42
        dark pair M4 -10L18 -10L18 -4L4 -4Z
        line pair M0 12L0 32M0 2L14 12
    """,
}  # fmt: skip
