"""What stands beside or behind a figure: upright weapons, and banners. `strokes` has the notation."""

from builder.model.emblem import Banner, Weapon

_SHAFT = "wood sym M0 -34L4 -34L4 48L0 48\n"
_HILT = "wood sym M0 24L4 24L4 42L0 42\ngold O0 44 6\n"
_POLE = "wood M-33 -38L-27 -39L-19 38L-25 38Z\ngold O-30 -40 4.5\n"

WEAPONS: dict[Weapon, str] = {
    "sword": _HILT + """
        light sym M0 -54L9 -38L7 20L0 20
        gold sym M0 18L18 16L18 25L0 27
        line M0 -34L0 12
    """,
    "greatsword": "wood sym M0 18L4 18L4 42L0 42\ngold O0 44 6" + """
        light M-7 12L-7 2L-16 -6L-11 -8L-12 -46L0 -58L12 -46L11 -8L16 -6L7 2L7 12Z
        gold sym M0 10L14 10L20 4L21 19L0 20
        line M0 -42L0 2
    """,
    "twin-blades": """
        light M-10 20Q-22 -16 -12 -50Q0 -20 -1 20Z
        light M3 24Q0 -10 22 -40Q26 -4 12 26Z
        wood M-9 24L-2 24L0 42L-7 42Z M3 28L10 29L8 46L1 45Z
        gold M-17 18L20 23L19 30L-17 25Z
    """,
    "cleaver": _SHAFT + """
        steel M-6 -50L22 -42L20 -26L14 -22L20 -18L17 12L-6 12Z
        dark O4 -36 3.5
    """,
    "axe": _SHAFT + """
        light M-12 -34L6 -34Q14 -38 16 -48Q34 -24 16 2Q14 -14 6 -18L-12 -20Z
    """,
    "great-axe": _SHAFT + """
        light pair M2 -32Q10 -34 12 -48Q34 -24 12 0Q10 -14 2 -16Z
        gold sym M0 -50L5 -36L5 -12L0 -12
    """,
    "hammer": _SHAFT + """
        light sym M0 -42L12 -42L21 -46L21 -14L12 -18L0 -18
        gold sym M0 -46L6 -46L6 -14L0 -14
    """,
    "club": """
        light pair M8 -42L22 -42L10 -30Z M9 -26L24 -20L8 -14Z
        wood sym M0 -50Q15 -49 13 -28L4 16L5 48L0 48
        steel sym M0 -12L11 -12L9 -3L0 -3
    """,
    "pick": _SHAFT + """
        light sym M0 -46Q20 -44 28 -20Q14 -32 0 -31
        gold sym M0 -48L6 -48L6 -28L0 -28
    """,
    "spear": _SHAFT + """
        light sym M0 -58Q6 -44 13 -30L4 -16L0 -16
        red sym M0 -17L6 -17L9 -5L0 -8
    """,
    "lance": """
        red M2 -40L21 -32L14 -27L24 -16L3 -18Z
        light sym M0 -60L8 18L0 18
        wood sym M0 20L4 20L4 48L0 48
        gold sym M0 10L7 10L15 26L0 26
    """,
    "halberd": _SHAFT + """
        light M0 -60L6 -42L5 -34L12 -35L22 -44Q28 -24 20 -6L12 -18L4 -18L-4 -18L-20 -22L-5 -32L-6 -42Z
    """,
    "trident": _SHAFT + """
        gold sym M0 -58L7 -42L3 -42L3 -24Q12 -24 12 -36L9 -36L17 -52Q26 -16 4 -14L0 -12
    """,
    "scythe": "wood M8 -46L15 -46L4 48L-4 48Z" + """
        light M18 -48Q-24 -62 -42 -28Q-16 -42 16 -32Z
    """,
    "claw": """
        light M-12 -2Q-26 -24 -14 -44Q-12 -24 -2 -10Z
        light M-4 -8Q-8 -34 8 -54Q4 -30 8 -8Z
        light M6 -8Q14 -26 28 -32Q18 -16 14 0Z
        race M-14 -6L0 -12L16 -4L7 16L5 44L-6 44L-7 16Z
    """,
    "bow": """
        light M-7 -46L-4 -46L-4 46L-7 46Z
        gold M-8 -52Q0 -44 8 -38Q26 -22 19 0Q26 22 8 38Q0 44 -8 52L-8 43Q18 22 10 0Q18 -22 -8 -43Z
        light M-16 -3L18 -3L16 -9L32 0L16 9L18 3L-16 3Z
    """,
    "crossbow": """
        light sym M0 2L23 -19L25 -16L0 7
        wood sym M0 -36L5 -36L5 20L8 46L0 46
        steel sym M0 -38Q18 -36 28 -16L23 -13Q14 -27 0 -28
        light sym M0 -56L8 -40L2 -41L2 -4L0 -4
    """,
    "pistol": """
        wood M-4 -30L8 -30L8 8Q10 18 22 22L20 38Q-8 34 -6 6Z
        light M-11 -50L5 -50L3 -42L3 2L-9 2L-9 -42Z
        gold O21 31 8 M-8 -2L-20 -6L-18 2L-12 12L-5 12Z M-10 -26L10 -26L10 -19L-10 -19Z
        line M8 -6Q22 -4 14 16
    """,
    "handgun": """
        wood M-5 -22L8 -22L8 16L16 46L-4 50L-5 16Z
        light M-13 -54L11 -54L4 -38L4 10L-6 10L-6 -38Z
        gold M-8 -20L9 -20L9 -13L-8 -13Z M-6 10L-16 6L-14 18L-5 20Z
    """,
    "orb-staff": _SHAFT + """
        gold sym M0 -22Q14 -24 14 -48Q28 -22 5 -12L0 -10
        light O0 -36 11
    """,
    "star-staff": _SHAFT + """
        gold sym M0 -56L5 -42L16 -47L12 -36L24 -31L12 -26L16 -15L5 -20L0 -8
        red O0 -31 6
    """,
    "skull-staff": _SHAFT + """
        light sym M0 -50Q17 -49 16 -32L15 -24L8 -21L8 -12L0 -12
        dark pair O7 -32 4.5
        line pair M3 -20L3 -13
    """,
    "torch": _SHAFT + """
        gold M-10 -18Q-22 -32 -10 -46L-6 -38Q-4 -50 4 -58Q6 -46 14 -40Q22 -28 10 -18Z
        red M-5 -18Q-8 -28 2 -38Q10 -26 5 -18Z
        steel sym M0 -19L14 -19L5 -6L0 -6
    """,
    "spanner": """
        light sym M0 -28L7 -32L7 -50Q22 -44 19 -28Q16 -18 6 -14L6 34Q12 46 0 48
        dark O0 39 2.5
    """,
    "book": """
        light M-14 -28L22 -28L22 24L-14 24Z
        red M-18 -34L18 -34L18 18L-18 18Z
        gold sym M0 -24L11 -8L0 8
    """,
    "chalice": """
        gold sym M0 -24L19 -24Q19 2 4 6L4 24L15 34L0 34
        red sym M0 -52Q16 -30 0 -28
        red O0 -10 5
    """,
}  # fmt: skip

BANNERS: dict[Banner, str] = {
    "pennant": "light M-29 -38Q-10 -54 14 -46L2 -38L16 -30Q-8 -32 -27 -16Z\n" + _POLE,
    "standard": "light M-48 -28L-14 -34L-10 8L-26 2L-42 14Z\nred M-31 -22L-21 -12L-28 0L-38 -10Z\n"
    "gold M-50 -32L-32 -35L-33 -46L-27 -36L-12 -38L-11 -32L-49 -26Z\nwood M-29 4L-23 3L-19 38L-25 38Z",
    "ragged-banner": "red M-48 -28L-12 -34L-10 4L-22 -2L-28 14L-34 0L-46 12L-42 -8Z\n" + _POLE,
    "wings": """
        light pair M8 10Q10 -30 44 -40L42 -26L52 -26L45 -13L54 -9L44 0L50 8L38 11L41 21L28 20L24 28Z
        line pair M26 -8L41 -22M27 2L42 -1
    """,
    "bat-wings": """
        red pair M8 6L20 -26L32 -44Q54 -24 53 10Q45 0 40 18Q32 8 24 26Z
        line pair M32 -40L40 14M32 -40L24 20
    """,
    "sunburst": """
        gold sym M0 -53L7 -38L20 -49L21 -32L37 -37L32 -21L49 -20L38 -7L53 0L38 7L49 20L32 21L37 37L0 37
    """,
    "flames": """
        red M2 -54Q2 -42 14 -36Q20 -30 19 -22Q30 -28 28 -44Q46 -26 36 -6Q46 -8 48 -18Q58 16 26 40L-26 40
        + Q-56 20 -50 -12Q-46 -4 -38 -2Q-48 -22 -32 -40Q-32 -26 -20 -22Q-24 -42 2 -54Z
        gold M0 -26Q4 -12 16 -8Q24 -4 25 6L34 2Q38 26 16 38L-16 38Q-38 28 -34 6L-24 10Q-26 -12 0 -26Z
    """,
    "moon": "gold M6 -48C-62 -56 -70 40 -14 46C-48 20 -40 -34 6 -48Z",
}  # fmt: skip
