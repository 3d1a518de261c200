"""The text of each keyword that has rival readings, under the reading in use."""

from builder.english.amounts import within
from builder.english.words import counted, times
from builder.model.rules import Rules


def reading_texts(rules: Rules) -> dict[str, str]:
    """By the keyword's name in the data. Mobile and stalwart are here since they speak of magic."""
    return _magic(rules) | {
        "flying": _flying(rules),
        "flank": _flank(rules),
        "fear": _fear(rules),
        "frenzy": _frenzy(rules),
        "relentless": _relentless(rules),
        "cover": _cover(rules),
        "rough": _rough(rules),
    }


def _magic(rules: Rules) -> dict[str, str]:
    deals = f"may deal X magic damage to a target enemy {within(rules.magic_range)}."
    if rules.magic_reading == "action":
        acts = "shoot, use magic or use a focus ability"
        magic, also = "As its action, instead of moving, shooting or using a focus ability,", "reanimate"
    else:
        acts = "shoot or use a focus ability"
        magic, also = "Once in its activation, as well as its action,", "use magic and reanimate"
    return {
        "magic": f"{magic} {deals}",
        "mobile": f"May move as well as {acts}, in either order.",
        "stalwart": f"May activate while pinned, to {acts}. It may then also {also}.",
    }


def _flying(rules: Rules) -> str:
    passes = "Passes over disks and terrain: only the last landing of its move counts."
    return {
        "passes-over": passes,
        "passes-over-unharmed": f"{passes} Even there, dangerous terrain does it no harm.",
        "ignores-terrain": "Ignores rough and dangerous terrain, and terrain that ends moves. It flips as "
        "usual, so landing on an enemy ends its move.",
    }[rules.flying_reading]


def _flank(rules: Rules) -> str:
    near = f"May reinforce with its centre {within(rules.flank_range)} of"
    return {
        "open-edges": f"{near} any edge but an opponent's.",
        "side-edges": f"{near} the edge to its player's left or right, unless that is an opponent's.",
        "any-edge": f"{near} any edge, even an opponent's.",
        "arrives-ready": f"{near} any edge but an opponent's, and then gets no activation token.",
    }[rules.flank_reading]


def _fear(rules: Rules) -> str:
    suffer = {
        "weakens-both": f"have −{rules.fear_penalty} attack and counter",
        "weakens-attack": f"have −{rules.fear_penalty} attack",
        "weakens-counter": f"have −{rules.fear_penalty} counter",
        "slows": "are slow, attacking and defending",
    }[rules.fear_reading]
    return f"Enemies engaged with it {suffer}, unless they also have fear."


def _frenzy(rules: Rules) -> str:
    return {
        "strikes-all": "In melee, strikes every enemy that it is engaged with in that engagement.",
        "attacks-all": "When attacking, strikes every enemy that it pins. When defending, strikes only one.",
        "more-attack": f"Has +{rules.frenzy_bonus} attack.",
    }[rules.frenzy_reading]


def _relentless(rules: Rules) -> str:
    more = f"Once a move, may flip {times(rules.relentless_flips)} more after landing on an enemy"
    return {
        "flips-left": f"{more}, if it has flips left.",
        "free-flips": f"{more}, even if it has no flips left.",
        "never-stops": "Landing on an enemy does not end its move.",
    }[rules.relentless_reading]


def _cover(rules: Rules) -> str:
    number = rules.cover_hits
    hits = "plain hit" if number == 1 else f"{number} plain hits"
    return {
        "cancels-hits": f"A disk on it ignores the first {hits} of each ranged attack.",
        "fewer-dice": f"A ranged attack on a disk on it rolls {counted(number, 'die', 'dice')} fewer, but "
        "always at least one.",
        "less-damage": f"A disk on it takes {number} less damage from each ranged hit or critical.",
    }[rules.cover_reading]


def _rough(rules: Rules) -> str:
    cost = counted(rules.rough_cost, "flip")
    return {
        "start-or-landing": f"Once a move, starting or landing on it costs {cost}, but never the move's "
        "first.",
        "landing-only": f"Once a move, landing on it costs {cost}. Starting on it costs nothing.",
        "ends-move": "Landing on it ends a disk's move. Starting on it costs nothing.",
    }[rules.rough_reading]
