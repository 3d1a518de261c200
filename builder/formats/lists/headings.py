"""The labels that give a list its structure, in English and Spanish."""

import re

from builder.formats.lists.names import Role, fold

_ORDINAL = r"(?:\d+(?:st|nd|rd|th)|first|second|third|fourth|primer|segundo|tercer)"
_NUMBER = r"(?:\d{1,2}|one|two|three|four|i{1,3}|iv|[a-d])"
_SIDE = r"(?:(?:order|destruction) )?"

# Each pattern is matched against the whole folded label.
_LABELS = {
    "name": "army|army name|name|list|list name|title|roster|ejercito|nombre|lista",
    "player": "player|player name|author|by|jugador|jugadora",
    "format": "format|formato",
    "regiment_count": "regiments|agreed regiments|regimientos",
    "notes": "notes?|comments?|strategy|tactics|ps|notas?",
    "regiment": rf"(?:{_ORDINAL} )?(?:regiment|regimiento|regt?)(?: ?{_NUMBER})?|r\d",
    "reserve": r"(?:regiment \d )?(?:in )?reserves?(?: regiment)?|(?:regimiento de )?reserva",
    "disks": rf"(?:hero|heroe|heroes|leader|general|commander|units?|troops|unidades|selections)"
    rf"(?: {_NUMBER})?",
    "command": rf"{_SIDE}(?:commands?|cmd)(?: cards?| hand)?|orders|ccs?|cartas de mando(?: del? \w+)?|mando",
    "cards": "cards?|hand|cartas",
    "deployment": "(?:deployments?|deploy)(?: cards?| zones?)?|zones|(?:cartas de )?despliegue",
    "terrain": "terrains?(?: cards?)?|terrenos?",
    "summary": "(?:army |grand )?total(?: points| cost)?|faction|race|races|faccion|initiative(?: bonus)?",
    "notice": "rests on",
}
_PATTERN = re.compile("|".join(f"(?P<{label}>{pattern})" for label, pattern in _LABELS.items()))

CARD_ROLES: dict[str, tuple[Role, ...]] = {
    "command": ("command",),
    "cards": ("command", "deployment"),
    "deployment": ("deployment",),
    "terrain": ("terrain",),
}


def label_of(text: str) -> str | None:
    """Which label this is, whatever follows it in brackets."""
    if len(text) > 80:
        return None
    found = _PATTERN.fullmatch(fold(re.sub(r"\([^()]*\)|\[[^\[\]]*\]", "", text)))
    return found.lastgroup if found else None


def split_heading(line: str) -> tuple[str | None, str]:
    """The line's label, if it has one, and what follows."""
    head, *rest = re.split(r"[:\t|=—–;,]| - |(?<=\d)[.)] ", line, maxsplit=1)
    if label := label_of(head):
        in_brackets = re.findall(r"\([^()]*\)", head) if label in ("regiment", "reserve") else []
        return label, " ".join(in_brackets + rest).strip()
    # A few headings are clear without a colon: "Regiment 2 Volkmar".
    if found := re.match(r"(?i)(?:regiment #?\d{1,2}|(?:(?:command|deployment) )?cards) ", line):
        return label_of(found[0]), line[found.end() :]
    return None, line
