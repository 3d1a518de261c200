"""The labels that give a list its structure, in English and Spanish."""

import re
from typing import Literal, cast

from builder.formats.lists.names import Role, fold

Label = Literal[
    "name", "player", "format", "regiment_count", "needs", "notes", "regiment", "reserve", "disks", "command",
    "cards", "deployment", "terrain", "summary", "notice", "metadata", "excluded", "undecided", "next_army",
]  # fmt: skip

_ORDINAL = r"(?:\d+(?:st|nd|rd|th)|first|second|third|fourth|primer|segundo|tercer)"
_NUMBER = r"(?:\d{1,2}|one|two|three|four|i{1,3}|iv|[a-d])"
_TALLY = r"(?: x?\d(?: \d)?)?"
_SIDE = r"(?:(?:order|destruction) )?"
_SPARE = "(?:reserves?|side ?board|bench|spare|back ?up|substitutes?|subs?|reserva)"
_REGIMENT = "(?:regiment|regimiento|regt?|rgt|detachment|warband)"

# Each pattern is matched against the whole folded label.
_LABELS: dict[Label, str] = {
    "name": "army|army name|name|list|list name|title|roster|ejercito|nombre|lista",
    "player": "player|player name|author|by|jugador|jugadora|spieler|spielerin|joueur|joueuse",
    "format": "format|formato",
    "regiment_count": "regiments|agreed regiments|regimientos",
    "needs": "needs pack",
    "notes": "notes?|comments?|strategy|tactics|(?:the |game |battle )?plan|notas?",
    "regiment": rf"(?:{_ORDINAL} )?{_REGIMENT}(?: ?(?:no )?{_NUMBER})?|r\d",
    "reserve": rf"(?:(?:{_ORDINAL} )?{_REGIMENT}(?: {_NUMBER})? |third )?(?:in |de )?{_SPARE}"
    rf"(?: {_REGIMENT}| hero)?",
    "disks": rf"(?:hero|heroe|heroes|leader|general|commander|units?|troops|unidades|selections)"
    rf"(?: {_NUMBER})?",
    "command": rf"(?:my )?{_SIDE}(?:commands?|cmd)(?: cards?| hand| deck)?{_TALLY}|orders|ccs?"
    r"|cartas de mando(?: del? \w+)?|mando",
    "cards": rf"(?:my |the )?(?:cards?|hand|deck){_TALLY}|cartas|cartes|karten",
    "deployment": "(?:deployments?|deploy)(?: cards?| zones?)?|zones|(?:cartas de )?despliegue",
    "terrain": "terrains?(?: cards?)?|terrenos?",
    "summary": "(?:army |grand |sub ?|regiment )?totals?(?: points| cost)?|faction|race|races|faccion"
    "|summary|initiative(?: bonus)?",
    "notice": "rests on|not legal",
    "metadata": "from|to|bcc|date|sent|subject|re|fwd?|posted(?: by| on)?|posts|joined|location|event|venue"
    "|club|e ?mail|phone|tel|mobile|timestamp|result|score|record|categories|rules|profiles?|abilities"
    "|scenario|objective|keywords|traits|de|para|asunto|fecha",
    "excluded": "not (?:taken|taking|used|using|included|in (?:the )?list)|left (?:out|at home)|unused"
    "|dropped|removed|cut|wish ?list|to (?:buy|paint)|(?:also )?consider(?:ed|ing)|rejected",
    "undecided": r"maybes?(?: board)?|options?|optional|alternat\w+|alts?|extras?|swaps?|changes?|ideas?"
    rf"|possibles?|others?|in|out|(?:my )?collection|owned"
    rf"|(?:{_SPARE}|extra|other|optional) (?:cards?|units?)",
    "next_army": rf"vs?|versus|against|(?:my )?opponents?(?: list| army)?|enemy|or"
    rf"|(?:list|army|option|version|player|team|plan) {_NUMBER}|v\d"
    rf"|(?:my )?(?:{_ORDINAL}|old|new|other|original|revised|updated|final|his|her|their)"
    " (?:list|army|version)",
}
_PATTERN = re.compile("|".join(f"(?P<{label}>{pattern})" for label, pattern in _LABELS.items()))
_BRACKETS = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_LABEL_END = re.compile(r"[:\t|=—–;,]| - |(?<=\d)[.)] ")
# These are ordinary words unless a colon follows.
_NEED_COLON = ("metadata", "notice", "needs")

DISK_ROLES: tuple[Role, ...] = ("hero", "unit")
CARD_ROLES: dict[Label | None, tuple[Role, ...]] = {
    "command": ("command",),
    "cards": ("command", "deployment"),
    "deployment": ("deployment",),
    "terrain": ("terrain",),
}
REGIMENT_LABELS = ("regiment", "reserve")


def label_of(text: str) -> Label | None:
    """Which label this is, whatever follows it in brackets."""
    if len(text) > 80:
        return None
    found = _PATTERN.fullmatch(fold(_BRACKETS.sub("", text)))
    return cast("Label", found.lastgroup) if found else None


def split_label(text: str) -> tuple[Label | None, str, str]:
    """The label that the text opens with, if any; the label as typed; and the rest."""
    masked = _BRACKETS.sub(lambda found: "_" * len(found[0]), text)
    end = _LABEL_END.search(masked)
    head, rest = (text[: end.start()], text[end.end() :]) if end else (text, "")
    label = label_of(head)
    if label and (label not in _NEED_COLON or (end and end[0] == ":")):
        return label, _BRACKETS.sub("", head).strip(), " ".join([*_BRACKETS.findall(head), rest]).strip()
    # A few labels are clear without a colon: "Regiment 2 Volkmar".
    if found := re.match(r"(?i)(?:reg(?:iment)? ?#?\d{1,2}|(?:(?:command|deployment) )?cards|vs\.?) ", text):
        return label_of(found[0]), found[0].strip(), text[found.end() :]
    if found := re.match(rf"(?i)(?:(?:my|the|in|as) )?({_SPARE}(?: regiment)?) (?:is|will be|i have) ", text):
        return "reserve", found[1], text[found.end() :]
    return None, "", text
