"""Whether a sentence is known to be mere talk. A word missing from these lists costs only a question."""

import re
from collections.abc import Iterable

from builder.formats.lists.names import fold
from builder.formats.lists.syntax.vocabulary import DECIDED, DESCRIPTIONS, MUSING, REQUEST


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


# What disks do on the table. A clause with one of these tells of a battle, whatever else is in it.
_MANOEUVRE = re.compile(
    r"(?:advanc|charg|flank|protect|screen|cover|shoot|target|hunt|smash|pinn?|fight|deploy|rush|heal|buff"
    r"|surviv|anchor|harass|defend|block|snip|soak|grab|chas|kill|wound|damag|outflank|escort|tarpit|grind|hitt?)"
    r"(?:e|es|s|ed|ing)?|middle|centre|center|forward|objectives?|holds?|anvil|melee|hill|woods|ate|eats?"
)
_IN_BATTLE = re.compile(
    r"\bturn (?:\d|one|two)|\bbehind (?:the|them|him|it|his|my)\b|\bup behind|\bmakes? (?:them|him) \w{4}"
)
# These take a thing away, or set a condition, even in a clause about a battle.
_TURNING = _words("""
    no not nor out off without gone away home only unless if now anymore longer place spot slot isnt arent
    wasnt werent dont doesnt didnt cant wont too
""")
_OF_AMOUNTS = _words("spare left leftover remaining copy copies x used")
# A clause made of these alone, with names, is talk.
_HARMLESS = (DESCRIPTIONS - _OF_AMOUNTS) | _words("""
    i im ive me we our you your he him she it they theyre this that thats there here what whats which who
    how why when where is are am was were be been has have had do does did can will would should to of in on
    at by from into up near next beside around across through against about as than so very really pretty
    quite just always usually mostly still all any some every everything everyone anything anyone most much
    far ever well go going advance front back side line edge zone range turn round game games match plan
    idea tactic tactics enemy opponent opponents job work works worked win wins won beat beats fire fires
    shot hit hits attack attacks support supports guard guards scout scouts fly flies die dies died eat eats
    ate sit sits stay stays good great best amazing awesome brilliant strong solid tough fast fun cool nice
    love loves like likes favourite favorite star mvp ftw hammer key nasty scary deadly reliable useful
    simple easy paint painting think thoughts feedback advice comments tips suggestions welcome appreciated
    help hope let know look looks thanks luck enjoy happy legal ok okay fine right first last time today
    tonight tomorrow night week weekend year club event tournament league play plays playing played new lol
    come comes get gets want wants with for wide straight together close fan its own thing things lot lots
    bit fragile squishy cheap pricey expensive slow weak risky lucky unlucky tricky handy decent vital big
    biggest small main whole other others else hard better worse usual plenty enough early late often
    sometimes rarely never probably hopefully honestly basically mainly especially tend tends seem seems
    feel feels find found say said tell telling told talk talking mean means run runs running lead leads
    push pushes follow follows stick sticks save saves carry carries punch punches miss misses roll rolls
    dice table board terrain deal deals handle handles earn earns pay pays shine shines perform performs
    matter matters see seen
""")
# Harmless words that together send a thing away.
_DISMISSAL = re.compile(
    r"\b(?:for|until) (?:next|later|another)\b|\b(?:can|to|should|will|is|are) go(?:ing)?$"
)
# Point at a part of the list without naming it.
_POINTERS = _words("""
    unit units disk disks disc discs card cards regiment regiments hero heroes leader general entry entries
    line lines row rows item one ones both those these guy guys lads thing infantry cavalry artillery
    monster machine caster casters gun guns cannon horses above latter former unidad carta regimiento ultimo
    ultima
""")
_THIS_LIST = re.compile(r"\b(?:this|the whole) (?:one|thing)\b")
_PRONOUNS = _words("it its them they theyre he hes him she her that")
_CLAUSE_END = re.compile(r"(?i)[,;:()—–]|\.\.+| - |\b(?:and|but|so|while|then|because|though|y|pero)\b")


def is_musing(sentence: str) -> bool:
    """Whether it wonders, or looks back, and neither decides nor asks for anything."""
    text = fold(sentence)
    is_decided = DECIDED.search(text) or REQUEST.search(text) or _DISMISSAL.search(text)
    return bool(MUSING.search(text)) and not is_decided


def has_turning_word(sentence: str) -> bool:
    return not _TURNING.isdisjoint(fold(sentence).split())


def points_at_list(sentence: str, *, follows_name: bool) -> bool:
    """For "the last one", and for "it" just after something was named."""
    words = (fold(sentence) if follows_name else _THIS_LIST.sub("", fold(sentence))).split()
    return not _POINTERS.isdisjoint(words) or (follows_name and not _PRONOUNS.isdisjoint(words))


def is_talk(sentence: str, names: Iterable[str]) -> bool:
    """Whether each clause muses, tells of a battle, or has only harmless words and these names."""
    known = _HARMLESS.union(*(fold(name).split() for name in names))
    return all(_is_harmless(clause, known) for clause in _CLAUSE_END.split(sentence))


def _is_harmless(clause: str, known: frozenset[str]) -> bool:
    text = fold(clause)
    words = text.split()
    if _DISMISSAL.search(text):
        return False
    if is_musing(clause) or all(word in known or word.isdecimal() for word in words):
        return True
    is_battle = any(map(_MANOEUVRE.fullmatch, words)) or bool(_IN_BATTLE.search(text))
    return is_battle and not has_turning_word(clause)
