"""Mounts and beasts. One seen from the side faces left. `strokes` has the notation."""

from builder.model.emblem import Beast, Mount

_HORSE = """M-12 -48L-3 -34C20 -30 32 -4 30 22L33 42Q6 54 -20 44C-18 26 -4 20 -2 4Q-10 10 -20 9L-30 20L-36 19
    + L-34 14L-42 14Q-48 8 -44 1L-26 -24L-17 -32Z
"""
_MANE = """M-6 -36Q8 -48 20 -40L15 -35Q30 -36 37 -24L30 -23Q43 -16 45 -2L38 -5Q46 8 43 22L38 17L38 36L20 30Z
"""
_DRAGON_HEAD = """M-46 -16L-40 -24L-34 -19L-18 -24L-10 -33L8 -30Q28 -20 28 6Q28 24 36 38Q12 54 -14 46
    + Q-10 28 4 20Q8 12 2 8L-12 14L-34 22L-40 14L-14 0L-44 -5Z
"""
_DRAGON_TEETH = "light M-42 -6L-38 4L-33 -5Z M-30 -4L-26 5L-21 -3Z M-37 13L-35 5L-29 9Z\n"
_DRAGON_SPINES = "M18 -24L42 -22L32 -10L48 -2L35 4L48 18L35 20L43 34L24 36Z\n"
_DRAGON_HORN = "M-4 -30Q8 -48 34 -46Q16 -38 12 -24Z\n"

MOUNTS: dict[Mount, str] = {
    "horse": f"""
        wood {_MANE}
        light {_HORSE}
        dark M-24 -14Q-20 -22 -12 -20Q-15 -12 -24 -14Z O-39 5 2.2
        line M-2 4Q6 -2 4 -12M-34 -11L-24 11
    """,
    "warhorse": f"""
        red M-6 -34Q-4 -58 22 -50Q34 -44 34 -32Q18 -42 8 -28Z
        steel {_HORSE}
        race M-6 16L29 4L36 42L26 42L22 50L10 45L2 52L-8 46L-22 47Q-20 28 -6 16Z
        gold M-44 -1L-28 -24L-40 -42L-20 -30L-8 -32L-4 -16L-20 -6L-36 6Z
        dark M-24 -15Q-20 -23 -12 -21Q-15 -13 -24 -15Z
        line M4 -8L21 -17M2 3L27 -6
        light M10 19L18 29L10 39L2 29Z
    """,
    "bone-horse": f"""
        race {_MANE}
        light M6 -20L22 -22L28 0L30 42L16 46L16 4Z
        light M0 6L30 0L31 8L-2 13Z M-8 21L32 15L32 23L-11 28Z M-16 36L33 30L33 38L-18 43Z
        light M-34 12L-8 0L4 -6L2 6L-32 22Z
        light M-12 -48L-3 -34Q16 -30 12 -12L0 -2L-14 0L-42 12L-47 2L-26 -24L-17 -32Z
        dark O-11 -18 7 M-40 0L-32 -8L-33 1Z
        line M-34 9L-33 17M-26 6L-25 13M-19 3L-18 9
    """,
    "wolf": """
        steel M8 -26L20 -48L25 -22L40 -12L33 -8L46 6L37 7L45 24L35 22L36 38L24 35L16 50L6 40L-8 48L-8 34
        + L-16 34L-8 20L-32 24L-38 17L-14 6L-42 3L-48 -9L-22 -18L-14 -27L-6 -48Z
        light M-40 2L-36 12L-31 3Z M-27 4L-24 11L-19 5Z M-8 20L8 10L6 24L16 22L10 36L-8 46L-8 34L-16 34Z
        dark M-48 -10L-39 -13L-41 -4L-46 -3Z M-6 -37L1 -26L-8 -25Z
        gold M-22 -11L-5 -20Q-6 -7 -22 -11Z
    """,
    "boar": """
        steel M-12 -22L-8 -44L2 -34L12 -48L18 -34L33 -40L32 -25L46 -22L39 -10L50 -2L40 6L46 20L30 24Z
        wood M-43 4L-24 -6Q-14 -28 6 -29Q34 -22 35 12L36 36L24 33L18 47L6 39L-4 46L-8 32L-28 34L-33 29
        + L-20 22L-39 23Z
        wood M2 -16L20 -38Q28 -18 14 -7Z
        skin M-48 3L-40 1L-35 23L-43 24Z
        light M-12 27Q-36 20 -29 -14Q-24 8 -8 16Z
        dark M-16 -3L1 -11Q0 2 -16 -3Z M9 -16L18 -28L17 -16Z
        line M10 6L18 14L10 18L15 27
    """,
    "griffon": """
        wood M-8 20L30 0L44 26L34 28L34 40L22 38L14 50L4 42L-10 48L-10 38L-20 40Z
        light M-22 -24Q-8 -38 12 -33L36 -44L28 -26L42 -22L32 -12L40 6L28 4L30 22L18 16L12 32L3 20L-10 32
        + L-10 6L-22 0Z
        gold M-14 -2L-36 4L-28 10L-10 8Z
        gold M-20 -26Q-50 -24 -45 8Q-40 -4 -30 -3L-8 0L-18 -10Z
        dark M-15 -20L4 -23Q-2 -8 -15 -20Z
    """,
    "eagle": """
        wood pair M6 -8Q18 -20 22 -42L42 -34L40 -26L52 -22L44 -13L52 -5L41 -1L45 9L32 9L32 19L8 14Z
        light sym M0 20L8 22L18 42L7 41L0 52
        wood sym M0 -16L10 -12Q16 12 0 30
        light M-10 -6L-9 -20L-12 -32Q2 -44 11 -28L12 -6L5 -10L0 -2L-4 -10Z
        gold M-10 -33Q-26 -32 -22 -17L-8 -21Z
        dark O-2 -28 2.8
        line pair M20 -6L40 -22M20 2L38 -2
    """,
    "serpent": """
        red M-30 -14Q-46 -2 -36 12L-44 24L-32 17L-28 26L-29 10Q-36 0 -24 -10Z
        race M0 -38L20 -50L18 -36L36 -36L28 -24L42 -14L26 -8Z
        light M-44 -22Q-20 -44 4 -40Q32 -32 26 -6Q22 8 8 18Q0 28 14 28Q28 26 34 14Q48 40 14 48Q-26 50 -18 20
        + Q-12 6 2 -4Q8 -14 -4 -16L-38 -12Z
        dark M-20 -26L-4 -33Q-5 -21 -20 -26Z
        line M-8 8L4 18M-17 24L-2 28M4 -2L16 8
    """,
    "juggernaut": """
        gold M4 -30L14 -48L22 -28L38 -36L36 -18L50 -14L42 0L44 26L24 44L0 36Z
        steel M-36 16L-4 14L10 34L-28 36Z
        race M-44 -2L-18 -14L-8 -30L20 -24L28 4L14 24L-8 16L-42 18Z
        light M-40 -2Q-50 -24 -36 -44Q-34 -20 -22 -11Z M-34 17L-30 27L-25 17Z M-20 17L-16 26L-11 17Z
        gold M-14 -4L4 -14Q4 2 -14 -4Z
        dark O16 8 3 O-36 8 2.5
    """,
}  # fmt: skip

BEASTS: dict[Beast, str] = {
    "dragon": f"""
        red {_DRAGON_SPINES}
        {_DRAGON_TEETH}
        race {_DRAGON_HEAD}
        light {_DRAGON_HORN}
        light M-14 46Q-10 28 4 20L12 26Q2 36 2 49Z
        gold M-18 -16L0 -25Q0 -11 -18 -16Z
        line M2 8Q12 2 10 -8
    """,
    "bone-dragon": f"""
        race {_DRAGON_SPINES}
        {_DRAGON_TEETH}
        light {_DRAGON_HEAD}
        steel {_DRAGON_HORN}
        dark M-18 -16L-4 -26L6 -18L-2 -8Z M-38 -15L-28 -15L-36 -10Z
        dark M8 6L27 0L27 7L9 12Z M4 22L28 16L29 23L-2 28Z M-8 37L31 30L34 36L-11 43Z
    """,
    "troll": """
        race sym M0 -10L30 -6Q48 10 42 32Q24 52 0 52
        steel pair M18 -22L46 -34L41 -22L48 -14L39 -9L42 0L22 0Z
        steel sym M0 -50L6 -38L15 -44L16 -28L0 -28
        race sym M0 -36Q22 -34 23 -12L30 14Q30 38 0 40
        dark sym M0 10L22 8Q22 31 0 31
        light pair M10 31L13 15L20 26Z M1 9L9 9L5 19Z
        gold pair O13 -15 5
        race sym M0 -18L5 -14Q16 6 0 6
        line pair M4 -19L20 -25
    """,
    "two-headed-bird": """
        steel pair M10 20Q30 4 50 6L44 16L48 22L38 27L38 36L20 42Z
        race sym M0 10Q8 0 6 -20L-1 -30L7 -32L4 -48L16 -38Q32 -40 35 -26L25 -12Q19 4 26 24L18 24L20 38
        + L10 36L0 52
        gold pair M31 -33Q52 -32 49 -6Q44 -16 36 -16L40 -9L25 -12Z
        light pair M14 -30L28 -28Q20 -14 14 -30Z
        dark pair O21 -25 2.4
        gold sym M0 16L8 25L0 36
    """,
    "living-flame": """
        gold pair M24 -8Q18 -22 30 -38Q32 -28 40 -26L44 -34Q54 -12 36 -4Z
        gold M-14 -16Q-22 -32 -10 -44L-6 -36Q-4 -48 4 -54Q6 -42 14 -38Q22 -26 14 -16Z
        race sym M0 -20L16 -20L14 8Q24 8 23 -10L39 -6Q38 20 16 24L32 40L16 40L12 50L0 44
        dark sym M0 4L11 2Q10 28 0 28
        light pair M2 3L9 2L6 14Z
        light O0 -9 7
        dark O0 -9 3
    """,
    "sky-ray": """
        light pair M5 -26Q16 -34 10 -50Q28 -34 16 -18Z
        steel sym M0 -30L16 -24Q36 -22 52 8Q32 0 26 16Q12 14 5 28L3 40L9 42L0 54
        race sym M0 -10L9 2L0 24
        red pair M3 -16L16 -21Q14 -8 3 -16Z
        line pair M20 -6L34 -6M16 4L24 4
    """,
    "saurus": """
        gold M-4 -24L4 -50L14 -34L30 -44L30 -26L46 -24L36 -10L48 2L24 10Z
        race M-46 -10Q-44 -20 -32 -20L-16 -24Q-6 -34 10 -26Q30 -16 28 12L36 38Q12 54 -16 46L-6 22L-36 20
        + L-40 12L-14 4L-44 2Z
        light M-40 2L-36 11L-31 2Z M-28 3L-24 10L-19 3Z
        gold M-10 30L30 20L36 38Q12 54 -16 46Z
        gold M-18 -13L0 -21Q0 -7 -18 -13Z
        line M-6 22Q12 16 10 0
    """,
    "skink": """
        red M-16 -14L-18 -42L-6 -36L4 -52L12 -38L28 -42L27 -26L42 -22L32 -10L40 2L16 6Z
        race M-46 4Q-30 -18 -4 -20Q22 -18 20 10Q20 28 30 40Q8 54 -14 46Q-2 30 -6 18Q-30 18 -46 4Z
        gold O-10 -5 8
        dark M-10 -12L-7 -5L-10 2L-13 -5Z
        line M-42 6Q-20 12 0 8M-8 -22L-7 -33M6 -20L11 -35M16 -12L26 -24
    """,
    "salamander": """
        race pair M8 -16L24 -12L26 -26L22 -33L30 -31L34 -38L36 -29L43 -27L35 -22L32 -3L8 -5Z
        race pair M8 6L30 4L33 22L41 26L34 29L33 37L28 30L20 32L24 24L22 14L8 16Z
        race M0 -52Q14 -44 13 -30L8 -23Q17 -2 9 20Q6 38 20 42L26 40Q24 54 8 50Q-8 44 -9 20Q-17 -2 -8 -23
        + L-13 -30
        + Q-14 -44 0 -52Z
        gold pair O9 -36 4
        red sym M0 -26L6 -16L2 -12L8 -3L2 1L6 10L0 26
    """,
    "ghost": """
        steel sym M0 -46Q24 -46 26 -22Q34 -14 48 -20Q44 -2 30 0Q36 12 48 12Q38 26 24 20L28 42L14 34L0 54
        light sym M0 -36Q17 -34 17 -14Q15 10 0 24
        dark pair M3 -16L14 -22Q16 -6 5 -9Z
        dark sym M0 -4Q10 0 0 18
    """,
    "bat": """
        race pair M8 0L22 -20L34 -36Q54 -18 52 16Q44 4 39 24Q30 12 22 32L8 26Z
        line pair M34 -32L39 20M34 -32L23 26
        steel sym M0 -16L7 -18L20 -48Q27 -24 18 -8L19 12L10 32L0 40
        red pair M2 2L16 -6Q14 8 2 2Z
        dark sym M0 13L12 11L7 28L0 30
        light pair M3 12L10 11L6 25Z
    """,
}  # fmt: skip
