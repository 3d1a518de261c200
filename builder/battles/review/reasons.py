"""Why one move is better than another, in a sentence. It says only what was counted in imagined games."""

from math import sqrt

from builder.battles.narration.display_names import DisplayNames
from builder.battles.review.consequences import NEXT_ROUND, Consequences, Fact
from builder.engine.core.pieces import NOBODY
from builder.engine.state import GameState
from builder.english.words import capitalised, counted

_LEAST_GAP = 0.1
# In standard errors. It is high because the fact is the best of a hundred or so.
_PROOF = 3.3
_WHEN = ("this round", "by the end of next round", "before the battle is over")
# The sooner a thing happens, the more plainly it comes of the move.
_NEARNESS = (1.0, 0.7, 0.5)
_WEIGHTS = {"falls": 1.0, "wounded": 0.55, "lost": 3.0, "won": 3.0, "scores": 1.8}
_HERO_WEIGHT = 1.4


def _rounded(rate: float) -> int:
    return 5 * round(20 * rate)


def _contrast(clause: str, often: float, first: str, seldom: float, second: str) -> str:
    high, low = _rounded(often), _rounded(seldom)
    chance = (
        f"there is {'an' if high in (80, 85) else 'a'} {high}% chance"
        if high < 100
        else "it is all but certain"
    )
    rarely = "that hardly ever happens" if not low else f"the chance is {'only ' if low < 50 else ''}{low}%"
    return f"{capitalised(first)}, {chance} that {clause}. {capitalised(second)}, {rarely}."


def plainest_difference(
    state: GameState, seen: Consequences, rival: Consequences, *, names_secrets: bool = True
) -> Fact | None:
    """What `rival` most plainly does better for the deciding seat, whose view `state` is."""
    best, top = None, 0.0
    for fact in sorted({*seen.facts, *rival.facts}):
        if fact.outcome == "scores" and not names_secrets and _objective_is_secret(state, fact):
            continue
        gap = (rival.rate(fact) - seen.rate(fact)) * (1 if _is_welcome(state, fact) else -1)
        pooled = (rival.rate(fact) + seen.rate(fact)) / 2
        if gap >= max(_LEAST_GAP, _PROOF * sqrt(2 * pooled * (1 - pooled) / seen.games)):
            weight = gap * _weight(state, fact)
            if weight > top:
                best, top = fact, weight
    return best


def reason_for(
    state: GameState,
    names: DisplayNames,
    fact: Fact,
    worse: tuple[Consequences, str],
    better: tuple[Consequences, str],
) -> str:
    """How often a fact follows each move, which comes with words to lead into it, such as “as played”."""
    (often, first), (seldom, second) = (better, worse) if _is_welcome(state, fact) else (worse, better)
    clause = _clause(state, names, fact, often.usual_killer(fact))
    return _contrast(clause, often.rate(fact), first, seldom.rate(fact), second)


def _objective_is_secret(state: GameState, fact: Fact) -> bool:
    return state.players[fact.subject].objectives[fact.objective].secret


def _is_welcome(state: GameState, fact: Fact) -> bool:
    team = state.deciding_player().team
    if fact.outcome == "scores":
        return state.players[fact.subject].team == team
    if fact.outcome in ("falls", "wounded"):
        return state.disks[fact.subject].team != team
    return fact.outcome == "won"


def _weight(state: GameState, fact: Fact) -> float:
    is_hero = fact.outcome in ("falls", "wounded") and state.disks[fact.subject].spec.is_hero
    return _WEIGHTS[fact.outcome] * _NEARNESS[fact.when] * (_HERO_WEIGHT if is_hero else 1)


def _clause(state: GameState, names: DisplayNames, fact: Fact, killer: int) -> str:
    when, player = _WHEN[fact.when], names.player(state.deciding_player().id)
    if state.round == 0 and fact.when == NEXT_ROUND:
        when = "in round 1"
    match fact.outcome:
        case "falls":
            usually = "" if killer == NOBODY else f", usually to {names.disk(killer)}"
            return f"{names.disk(fact.subject).does('falls')} {when}{usually}"
        case "wounded":
            return f"{names.disk(fact.subject).does('is')} wounded or destroyed {when}"
        case "lost" | "won":
            return (
                f"{_mid_sentence(player.does('loses' if fact.outcome == 'lost' else 'wins'))} outright {when}"
            )
    owner = state.players[fact.subject]
    name = owner.objectives[fact.objective].name
    number = f"objective {fact.objective + 1}" if len(owner.objectives) > 1 else "the objective"
    amount = "" if fact.points == 1 else f" {counted(fact.points, 'point')} or more"
    return f"{_mid_sentence(names.player(owner.id).does('scores'))}{amount} for {name or number}"


def _mid_sentence(text: str) -> str:
    return f"you {text[4:]}" if text.startswith("You ") else text
