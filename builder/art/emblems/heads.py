"""Heads and shoulders, seen from the front. `strokes` has the notation."""

from builder.model.emblem import Head

_COAT = "race sym M0 20L11 22L15 29Q31 31 37 41Q21 52 0 52\n"
_ARMOUR = "steel sym M0 20L13 22L16 29Q33 28 38 41Q21 52 0 52\nline pair M16 30Q15 41 23 47\n"
_HIDE = "wood sym M0 20L22 20L38 26L35 32L41 38Q22 52 0 52\n"
_EYES = "dark pair M3 2L14 -1L12 5L5 6Z\n"
_MAN = "skin sym M0 -18L18 -18L18 12Q15 29 0 33\n" + _EYES
_SHAVEN = _MAN + "line M-6 21L6 21M-3 14L3 14\n"
_MOUSTACHE = _MAN + "wood sym M0 13Q9 11 13 17Q18 19 23 14Q22 26 11 24Q4 23 0 19\n"
_BEARD = "sym M0 13Q10 10 19 6L21 22Q15 40 0 50"
_ELF_EARS = "skin pair M14 0L33 -13Q28 6 15 13Z\n"
_ELF = "skin sym M0 -20L16 -18L16 8Q12 24 0 32\ndark pair M3 5L14 -1Q12 8 3 5Z\nline M-4 20L4 20\n"
_LADY = (
    "skin sym M0 -22Q16 -20 16 0Q15 22 0 30\ndark pair M3 4Q7 -2 15 -1Q11 7 3 4Z\n"
    "dark sym M0 17L2 16L6 18Q3 22 0 22\n"
)
_DWARF = "skin sym M0 -22L22 -22L22 14L0 14\ndark pair M4 -4L16 -7L14 -1L6 0Z\n"
_DWARF_BEARD = "sym M0 6L14 4L23 -4Q34 14 27 32L20 29L16 44L9 40L0 52\n"
_DWARF_NOSE = "sym M0 5Q14 2 20 14L23 25Q9 22 0 13\nskin O0 4 5.5\n"
_ORC = """
    race pair M18 -6L42 -16Q38 4 22 10Z
    race sym M0 -28Q20 -27 22 -6L27 14L0 20
    dark pair M2 0L19 -8L17 2L6 4Z M2 8L6 7L5 11Z
    dark sym M0 15L22 13L18 26L0 26
    race sym M0 23L16 22L28 11Q32 35 14 40L0 41
    light pair M11 25Q11 14 19 5Q23 16 19 25Z
"""
_GOBLIN = """
    race pair M14 -4L47 -15Q40 10 16 14Z
    race sym M0 -22Q20 -21 20 2Q22 22 8 32L0 36
    gold pair M3 2L17 -5Q16 8 3 2Z
    dark sym M0 19L16 12Q12 28 0 28
    light pair M5 17L12 14L9 24Z
    race sym M0 0L5 10L0 21
"""
_SKULL = """
    light sym M0 20L15 16L14 34Q8 40 0 40
    light sym M0 -32Q25 -31 25 -6Q25 4 22 8L23 15L13 19L12 27L0 27
    dark pair M4 0L19 -5Q22 9 11 10Q4 9 4 0Z
    dark sym M0 9L4 18L0 17
    line pair M0 23L0 33M6 22L6 33
"""
# A rat is known by its snout, so it is seen from the side.
_RAT = """
    wood M0 -20Q-6 -48 16 -48Q38 -42 16 -10Z
    skin M6 -22Q4 -41 16 -41Q27 -36 12 -18Z
    light M-40 8L-38 23L-32 9Z
    wood M-49 2L-14 -22Q8 -28 18 -10Q24 10 8 24L-8 24L-26 20L-16 12L-46 8Z
    dark O-47 3 4
"""

HEADS: dict[Head, str] = {
    "crown": _ARMOUR + _MAN + f"""
        wood {_BEARD}
        dark sym M0 19L7 22L0 23
        red sym M0 -38Q18 -38 20 -20L0 -20
        gold sym M0 -50L7 -37L4 -33L11 -24L18 -35L21 -25L31 -36L22 -6Q10 -9 0 -9
        dark sym M0 -24L4 -18L0 -13
    """,
    "mitre": _COAT + _MOUSTACHE + """
        gold pair M17 -8L25 -8L29 30L19 27Z
        light sym M0 -54Q24 -38 25 -24L20 -6L0 -6
        red sym M0 -44Q4 -34 10 -27Q9 -18 0 -18
        gold sym M0 -14L22 -14L20 -5L0 -5
    """,
    "priest": _ARMOUR + """
        skin pair O20 4 5
        skin sym M0 -34Q20 -33 20 -8L19 14Q15 30 0 33
        red sym M0 -17L20 -18L20 -9L0 -8
        gold O0 -13 6
        steel sym M0 28L24 18L26 32L0 44
        line M-7 21Q0 17 7 21
    """ + _EYES,
    "feathered-cap": _COAT + _MOUSTACHE + """
        light M4 -22C2 -48 -26 -54 -42 -32L-33 -34L-36 -24L-26 -29L-24 -20Z
        red M-32 -6C-36 -24 0 -34 24 -30Q38 -24 28 -14L18 -9Z
        gold O-4 -20 5
    """,
    "kettle-hat": _COAT + _SHAVEN + """
        steel sym M0 -38Q21 -36 22 -14L0 -14
        steel sym M0 -18L22 -17L38 -2Q18 -5 0 -5
        line M0 -37L0 -19
    """,
    "morion": _COAT + _MOUSTACHE + """
        red sym M0 -52Q8 -46 7 -28L0 -28
        steel sym M0 -38Q19 -33 20 -10L0 -10
        gold sym M0 -12Q22 -12 37 -28Q32 -2 0 -3
    """,
    "plumed-helm": _ARMOUR + """
        red pair M0 -24C4 -54 34 -52 38 -26L30 -31L30 -20L22 -27L16 -18Z
        light sym M0 -54Q14 -42 4 -24L0 -24
        steel sym M0 -30Q22 -28 22 -4L21 20L0 36
        dark sym M0 -1L17 -5L17 2L0 6
        line pair M5 14L5 23M12 12L12 19
    """,
    "hood": _HIDE + """
        race M4 -46Q26 -28 29 2Q32 26 0 42Q-32 26 -28 2Q-26 -24 -12 -34Z
        dark sym M0 -22Q20 -10 20 10Q16 28 0 34
        skin sym M0 -6L15 -4L15 12Q12 26 0 30
        line M-5 20L5 20
    """ + _EYES,
    "cowl": """
        race sym M0 -48Q22 -34 27 -4L24 18L39 38Q22 52 0 52
        dark sym M0 -26Q17 -14 18 6Q14 24 0 34
        gold pair M2 4L15 -4Q14 10 2 4Z
        gold O0 39 5
    """,
    "flame-hair": _COAT + """
        red sym M0 -56Q12 -42 10 -32Q18 -36 20 -46Q30 -32 24 -20Q32 -22 35 -30Q38 -4 19 10L0 10
        gold sym M0 -38Q7 -28 6 -22L16 -30L18 -12L0 -12
    """ + _MAN + """
        red sym M0 13L19 8Q26 22 19 36L14 30Q12 44 0 52
        dark sym M0 19L7 22L0 24
    """,
    "pointed-hat": _COAT + _MAN + f"""
        light {_BEARD}
        dark sym M0 19L7 22L0 23
        race M-19 -12Q-12 -34 -2 -48Q10 -56 24 -42Q12 -44 11 -36L20 -12Z
        race sym M0 -16Q24 -17 38 -4Q20 -1 0 -5
        gold M0 -36L3 -29L9 -27L3 -24L0 -18L-3 -24L-9 -27L-3 -29Z
    """,
    "barbarian": _HIDE + _MAN + f"""
        red {_BEARD}
        dark sym M0 18L8 19L6 26L0 27
        light pair M16 -24Q30 -24 31 -44Q46 -18 19 -9Z
        steel sym M0 -34Q20 -32 21 -5L4 -5L3 10L0 11
    """,
    "horned-helm": _ARMOUR + """
        light pair M14 -22Q32 -26 22 -54Q56 -26 20 -2Z
        gold sym M0 -46L6 -28Q22 -24 22 -4L24 26L9 40L0 32
        dark sym M0 2L18 -7L16 4L5 9L5 31L0 27
        red sym M0 -22L6 -14L0 -6
    """,
    "elf": _COAT + """
        gold sym M0 -34Q22 -34 22 -6L26 36L12 28L0 20
    """ + _ELF_EARS + _ELF + """
        gold pair M0 -33Q21 -32 20 -2Q8 -8 0 -22Z
    """,
    "tall-helm": _COAT + _ELF + """
        steel sym M0 -56Q17 -34 20 -8L21 26L12 16L14 -3L4 -4L0 6
        red sym M0 -30L6 -20L0 -11
    """,
    "crested-helm": _ARMOUR + """
        light M0 -40C10 -62 -38 -60 -38 -14L-34 10L-28 -4L-24 4Q-26 -30 -8 -32Z
        steel sym M0 -46Q17 -30 20 -6L18 22L0 36
        gold sym M0 -14L20 -16L20 -8L0 -4
        dark sym M0 5L16 -2L14 6L3 11L3 28L0 30
    """,
    "winged-helm": _ARMOUR + _ELF + """
        light pair M16 -4Q16 -34 40 -50L38 -34L43 -35L37 -21L42 -21L32 -9L35 -7L20 6Z
        gold sym M0 -44Q16 -30 19 -8L19 24L12 15L14 -3L4 -4L0 5
        red O0 -17 4.5
    """,
    "moon-crown": _COAT + _ELF_EARS + _ELF + """
        gold sym M0 -30Q18 -32 14 -55Q36 -40 24 -22Q16 -14 0 -14
        race sym M0 -24L17 -19L19 -2L0 -9
        light O0 -38 6
    """,
    "maiden": _COAT + """
        wood sym M0 -32Q24 -32 24 -4Q24 14 32 30Q22 42 10 30L0 24
    """ + _LADY + """
        wood pair M0 -31Q22 -30 21 4Q12 -6 0 -20Z
        gold sym M0 -14L20 -19L21 -12L0 -6
    """,
    "queen": _COAT + """
        light sym M0 -30Q24 -30 24 -4Q25 14 34 32Q22 46 10 30L0 24
    """ + _LADY + """
        gold sym M0 -52L7 -28L16 -43L17 -25L30 -34L21 -9Q10 -14 0 -8
        red O0 -20 4
    """,
    "horned-queen": _ARMOUR + """
        red sym M0 -28Q24 -28 23 -4L28 30L10 26L0 24
    """ + _LADY + """
        light pair M8 -22Q22 -30 14 -54Q40 -32 20 -10Z
        gold sym M0 -32L19 -18L19 -6L8 -10L0 -2
    """,
    "wild-hair": _COAT + """
        red sym M0 -52L8 -36L22 -46L21 -30L38 -30L28 -16L40 -6L26 0L32 18L16 16L0 20
    """ + _ELF_EARS + _ELF + """
        red sym M0 -26L17 -20L17 -8L8 -14L0 -5
    """,
    "kraken-mask": _ARMOUR + """
        gold pair M14 6Q26 22 32 12Q32 6 37 6Q44 26 26 29Q14 28 8 16Z
        gold pair M2 14L13 12Q12 34 24 38Q16 50 7 38Q2 30 2 14Z
        gold sym M0 -50Q27 -38 23 -12L19 12L5 18L4 38L0 48
        dark pair M3 2L18 -9Q18 7 3 2Z
        line M0 -42L0 -14
    """,
    "spiked-helm": _COAT + _ELF + """
        steel pair M14 -14Q28 -22 28 -44Q42 -12 18 4Z
        steel sym M0 -56L8 -30Q19 -24 20 -6L20 30L11 14L14 -3L4 -3L0 8
        dark sym M0 -28L4 -17L0 -8
    """,
    "dryad": """
        race pair M20 -28Q22 -46 40 -40Q36 -24 20 -28Z M26 -8Q36 -22 46 -10Q36 2 26 -8Z
        race sym M0 -54Q14 -40 0 -26
        wood sym M0 -22L8 -26L12 -46L18 -44L17 -26L28 -32L31 -26L20 -16L18 8L11 26L16 34L32 40L0 52
        light sym M0 -14L14 -10L13 10L0 32
        dark pair M2 5L13 -3Q12 9 2 5Z
        line M-3 18L3 18M-6 36L-8 46M6 36L8 46
    """,
    "briar-crown": """
        wood pair M8 -16L12 -34L5 -48L11 -50L18 -38L25 -50L30 -46L20 -28L30 -28L37 -40L42 -36L36 -22L19 -16
        + L18 0Z
        wood sym M0 -26L20 -18L22 8L14 26L36 26L28 34L36 42L0 52
        light sym M0 -8L16 -14L15 10L0 36
        dark pair M2 5L14 -5Q14 10 2 5Z
        dark sym M0 15L6 16L0 27
    """,
    "longbeard": _COAT + """
        light sym M0 -36Q26 -36 28 -10L34 8L0 10
    """ + _DWARF + "light " + _DWARF_BEARD + "light " + _DWARF_NOSE + """
        gold sym M0 -22L25 -22L27 -12L0 -12
        line pair M8 26L7 35M0 24L0 42
    """,
    "dwarf-king": _ARMOUR + _DWARF + "light " + _DWARF_BEARD + "light " + _DWARF_NOSE + """
        gold sym M0 -48L7 -42L7 -28L14 -28L16 -42L29 -44L25 -9L0 -9
        red O0 -19 5
        gold sym M0 30L7 30L7 38L0 38
    """,
    "dwarf-queen": _ARMOUR + """
        gold pair O24 40 5
        gold pair O25 30 7
        gold pair O24 18 8
        gold pair O22 4 8
    """ + _LADY + """
        steel sym M0 -38Q24 -34 24 -8L0 -8
        gold sym M0 -30L7 -18L14 -26L18 -17L27 -24L25 -7L0 -7
    """,
    "dwarf-warrior": _COAT + _DWARF + "red " + _DWARF_BEARD + "red " + _DWARF_NOSE + """
        light pair M18 -28Q32 -28 32 -46Q48 -20 22 -12Z
        steel sym M0 -38Q24 -36 25 -9L0 -9
        gold sym M0 -17L25 -17L26 -9L0 -8
    """,
    "runesmith": _COAT + _DWARF + "steel " + _DWARF_BEARD + "steel " + _DWARF_NOSE + """
        light pair M20 -12Q18 -36 36 -48L35 -36L41 -36L35 -24L40 -22L26 -8Z
        gold sym M0 -44Q20 -32 25 -9L0 -9
        line M-3 -14L-3 -32L5 -26L-3 -22L5 -15
    """,
    "miner": _COAT + _DWARF + "wood " + _DWARF_BEARD + "wood " + _DWARF_NOSE + """
        gold sym M0 -58Q12 -42 0 -38
        steel sym M0 -31Q23 -30 24 -15L33 -8L0 -9
        light sym M0 -39L5 -39L6 -17L0 -17
    """,
    "dwarf-mask": _ARMOUR + "gold " + _DWARF_BEARD + """
        red sym M0 -52L9 -48L5 -30L0 -30
        steel sym M0 -36L18 -32L26 -16L26 14L14 22L6 10L0 14
        dark pair M3 -6L20 -10L18 -1L5 1Z
        line pair M0 22L0 42M9 26L9 35M0 -18L24 -18
    """,
    "dwarf-cap": _COAT + _DWARF + """
        gold sym M0 6L14 4L23 -4Q32 14 24 30L12 50L0 32
        gold """ + _DWARF_NOSE + """
        steel sym M0 -44L4 -34Q24 -30 25 -10L27 4L21 4L19 -9L0 -9
    """,
    "goggles": _COAT + """
        skin sym M0 -36Q24 -34 24 -8L22 14L0 14
        red sym M0 6L14 4L25 -6Q38 10 30 26Q20 40 0 40
        red """ + _DWARF_NOSE + """
        wood sym M0 -17L25 -17L25 -8L0 -8
        gold pair O12 -12 11
        dark pair O12 -12 6
    """,
    "orc": _HIDE + """
        red M-5 -26L-6 -38Q-20 -40 -24 -32Q-20 -56 0 -50Q10 -46 5 -26Z
    """ + _ORC,
    "helmeted-orc": _HIDE + _ORC + """
        steel sym M0 -54L6 -34Q23 -30 24 -10L0 -5
        line M-20 -17L0 -13L20 -17
    """,
    "horned-orc": _ARMOUR + _ORC + """
        light pair M14 -30Q30 -30 28 -52Q52 -22 20 -13Z
        red sym M0 -36Q23 -33 24 -10L0 -5
    """,
    "crowned-orc": _ARMOUR + _ORC + """
        gold sym M0 -54L7 -30L15 -46L18 -28L31 -40L23 -11L0 -8
        red O0 -19 5
    """,
    "scarred-orc": _ARMOUR + "steel pair M22 32L42 14L36 38Z" + _ORC + """
        dark O-11 -2 8
        line M-21 2L16 -22M8 -17L16 -11
        steel sym M0 30L24 27L16 44L0 46
    """,
    "iron-orc": _ARMOUR + """
        light pair M20 -16Q46 -20 42 16Q36 -2 22 0Z
        steel sym M0 -40L18 -34L24 -8L24 20L0 20
        dark pair M3 -4L19 -11L17 -1L5 2Z
        steel sym M0 10L6 18L12 8L18 16L28 2L28 30L14 42L0 42
        line pair M0 -38L0 -14M7 28L7 35M16 25L16 32
    """,
    "orc-shaman": _HIDE + """
        red pair M8 -20Q16 -44 38 -40Q34 -20 8 -20Z
        gold pair M2 -24Q2 -48 21 -54Q24 -32 2 -24Z
    """ + _ORC + """
        light sym M0 -36Q13 -35 12 -22L6 -18L6 -11L0 -11
        dark pair O5 -25 3
    """,
    "goblin": _HIDE + _GOBLIN + """
        wood sym M0 -32Q21 -30 21 -6L0 -12
        steel pair O9 -19 7
    """,
    "hooded-goblin": """
        steel M-36 42L-24 16Q-30 -24 -8 -42Q10 -60 34 -42Q16 -42 18 -30Q28 -10 24 16L36 42Q0 62 -36 42Z
    """ + _GOBLIN + """
        steel sym M0 -28L20 -22L23 0Q12 -12 0 -12
    """,
    "goblin-king": _ARMOUR + "race sym M0 0L22 6Q36 36 0 44" + _GOBLIN + """
        gold sym M0 -46L7 -28L20 -40L21 -10L0 -12
    """,
    "cyclops": _HIDE + """
        light M-8 -24Q-10 -44 8 -56Q4 -40 9 -24Z
        skin pair M18 -10L38 -20L32 -2L20 6Z
        skin M-22 -14Q-18 -32 2 -30Q22 -28 22 -10L19 8L24 26L12 44L6 36L0 46L-8 38L-14 42L-24 24L-19 8Z
        dark sym M0 -12L17 -17Q16 6 0 6
        gold sym M0 -8L11 -11Q9 2 0 2
        dark O0 -4 2.6 M-15 27L-11 13L0 16L12 12L16 28L0 31Z
        light M-11 29L-8 18L-3 30Z M4 30L9 17L12 29Z
    """,
    "daemon": """
        race sym M0 18L20 16L40 32Q24 52 0 52
        light pair M10 -24Q34 -24 26 -54Q58 -22 20 -6Z
        race sym M0 -30L18 -24L24 -4L32 2L21 10L15 34L0 44
        gold pair M3 -1L20 -12Q18 3 3 -1Z
        dark sym M0 12L16 10L11 30L0 36
        light pair M5 11L13 10L9 25Z
    """,
    "skull": "wood sym M0 24L20 24L34 36L26 40L26 47L0 52" + _SKULL,
    "helmed-skull": _ARMOUR + _SKULL + """
        steel pair M20 -12Q22 -38 40 -48Q36 -36 44 -30Q34 -26 40 -14Q30 -14 24 -2Z
        gold sym M0 -46L7 -35Q26 -30 27 -6L26 16L21 -8L4 -7L0 4
    """,
    "vampire": """
        red sym M0 10L38 -2L28 30L36 40Q20 52 0 52
        light pair M16 -6L32 -22Q30 0 17 10Z
        light sym M0 -38Q21 -36 20 -10L16 14L0 36
        dark pair M2 2L17 -8Q15 7 2 2Z
        dark sym M0 15L11 12L7 25L0 26
        light pair M3 14L9 12L6 24Z
        line pair M2 -8L5 -18
    """,
    "vampiress": """
        red sym M0 14L24 8L38 12L28 30L36 40Q20 52 0 52
        steel sym M0 -40Q14 -56 26 -42Q36 -26 22 -6L20 10L0 10
    """ + _LADY + """
        steel sym M0 -30L20 -24L18 -6Q10 -22 0 -12
        red O0 -28 5
    """,
    "wide-hat": _COAT + _MAN + """
        steel sym M0 13L19 6L28 34L16 28L14 46L6 38L0 52
        dark sym M0 18L7 22L0 24
        race M-17 -14L-13 -46L4 -40L16 -48L18 -14Z
        race M-42 2Q-30 -20 0 -19Q30 -22 42 -8L30 -8L26 -2Q0 -10 -42 2Z
        light O0 -26 5
    """,
    "rat": "race M-14 26L24 10L36 40Q4 58 -30 44Z" + _RAT + """
        red M-22 -5L-4 -15Q-5 0 -22 -5Z
        race M-20 30L-10 18Q12 18 20 2L28 18Q8 40 -20 30Z
        line M-30 4L-14 4
    """,
    "iron-rat": _ARMOUR + _RAT + """
        steel M-38 -5L-24 -16L-28 -40L-13 -24L6 -24L18 -8L18 8L4 16L-8 6L-35 4Z
        gold O-8 -8 8
        red O-8 -8 3.5
    """,
}  # fmt: skip
