"""The words of a list that name no disk or card, by what they do. All are folded."""

import re


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


NUMBER_WORDS = {
    "one": 1, "single": 1, "uno": 1, "two": 2, "dos": 2, "pair": 2, "couple": 2, "twice": 2, "double": 2,
    "three": 3, "tres": 3, "triple": 3, "trio": 3, "four": 4, "five": 5, "six": 6, "zero": 0,
}  # fmt: skip

# Part one name from the next.
JOINERS = _words("and with plus leading leads commanding then y con n")

# Describe a disk, card or list, and so change nothing.
DESCRIPTIONS = _words("""
    a an the of my his her their its x un una el la los las de del small medium large sm med lg s m l elite
    unique hero heroes heroe leader general commander warlord captain lord king emperor prince warboss unit
    units troops disk disks disc discs copy copies lot lots model models total subtotal points point pts pt
    cost costs left unspent spent spare remaining leftover used recruitment budget name count qty quantity
    size order destruction steady devious bold slow activation activations core army list regiment regiments
    remarks puntos unidades infantry heavy hq cavalry artillery monster monsters beast beasts war machine
    machines siege missile ranged melee shooting magic caster casters support special rare flying swift
    mobile frenzy impact relentless card cards command commands cmd deployment hand these them warhammer
    diskwars standard painted each ea
""")

# Tell a list as a sentence: "I am taking Teclis, who has a High Mage".
NARRATION = _words("""
    i im ill ive id we he she hes shes who is are am be will take takes taking took bring brings bringing
    run runs running field fields fielding use uses using play playing has have having get gets got going go
    led by lead backed supported joined accompanied alongside along up also finally lastly first second
    third other in for as here heres this so ok okay while under llevo lleva
""")

# May change what the names beside them mean.
CHANGES = _words("""
    swap swaps swapped swapping switch switched switching replace replaces replaced replacing instead drop
    drops dropped dropping remove removed removing cut cutting ditch ditched scratch scrap minus without
    except add adds added adding another extra forgot forgotten change changed changing edit update
    correction typo meant oops actually ignore sub subbed trade traded becomes reserve reserves sideboard
    bench benched backup optional maybe possibly perhaps either tbd tbc undecided alternatively alternative
    cancel delete deleted ditto quito cambio spare
""")

# The same, but too common in sentences to count there unless they stand by a name.
HEDGES = _words("""
    or not no none out if unless only more less fewer both few several some again same too now was gone
    option alt probably might skip skipped lose unused nope sin o vs versus against opponent opponents enemy
    make give put move moved half dozen many all each dont didnt cant wont
""")

# Mark a sentence, and are never taken for a slip of some name.
COMMON = _words("""
    about after always any anyone anything around at back bad because been before behind best better between
    but can cant centre center cheers come comes could day dear did didnt do does doesnt doing done dont
    down else ever every everyone everything far feedback feel flank flanks folks from front fun game games
    goes good guys had hello help hey hi him hold holds hope how idea into isnt it just keep keeps know last
    let lets like likes line little lol look looks lost love luck me middle most much need needs never new
    next nice off on our over pretty please really regards right said say see seems sent should side since
    sorry still such sure than thank thanks that thats there they theyre thing things think thinking those
    though thought thoughts through time to today tomorrow tonight tried try trying until us usually very
    want wanted wants way week weekend well went were what whats when where which why win won wont work
    works would wrote yeah yes yet you your youre hola gracias que por para es mi muy pero
""")

KNOWN_WORDS = JOINERS | DESCRIPTIONS | NARRATION | CHANGES | HEDGES | COMMON

# In a sentence about a unit, these say that it changes: just before its name, and anywhere.
BEFORE_A_CHANGE = _words("a an also plus no not only second third more one skip")
MOVING = _words("give put move moved now too also out again only sorry")
# Tie a unit to the hero that is named with it.
TYING = _words("with joins join under gets takes has leads for regiment in to")

# Talk of how a disk plays, or how good it is. A sentence about a disk that has none of it may be an edit.
PLAY = _words("""
    go goes going went advance advances charge charges charged charging flank flanks flanking middle centre
    center front back behind forward left right hold holds holding sit sits stay stays near protect protects
    screen screens guard guards cover covers shoot shoots shooting shot fire fires target targets hunt hunts
    kill kills killed killing die dies died dead ate eat eats beat beats smash smashes pin pins pinned hit
    hits fight fights attack attacks deploy deploys deployed scout scouts rush rushes fly flies heal heals
    buff buffs support supports survive survives damage wound wounds melee range turn round game games win
    wins won lose loses lost plan idea tactic tactics objective enemy opponent job work works worked does
    did good great best amazing awesome brilliant strong solid tough fast slow weak bad fun cool love like
    favourite favorite star mvp ftw hammer anvil key hill woods terrain edge zone nasty scary deadly
    reliable useful painted paint painting
""")

RESERVE_WORDS = _words("reserve reserves reserva sideboard bench benched backup substitute sub spare")

# Each is searched for in a folded sentence.
MUSING = re.compile(
    r"\b(?:thinking|thought about|consider\w*|wonder\w*|tempted|might|should i|would|could i|i could|worth"
    r"|used to|(?:last|next) (?:time|week|month|game|year)|tried|toying|debating|not sure|one day)\b"
)
DECIDED = re.compile(r"\b(?:edit|update|actually|please|forgot|oops|correction|sorry|decided|meant|so|now)\b")
REQUEST = re.compile(
    r"\b(?:would (?:like|prefer|rather|you mind)|(?:can|could|may) (?:you|i|we)|is it (?:ok|too late))\b"
)
NAMELESS_CHANGE = re.compile(
    r"\b(?:make (?:that|it|those|them) (?:\d|one|two|three)|same (?:again|as|units|cards|regiment|for)|ditto"
    r"|of (?:each|those|these|them|everything)|scratch|scrap|never mind|forget (?:that|it)"
    r"|x ?\d|\d ?x|(?:one|two|\d) more(?! thing)|another one"
    r"|(?:swap|drop|remov|replac|ignor|doubl|cut|add|forg[eo]t)\w* (?:the|one|an?|that|those|both|them|it|\d)"
    r"|(?:is|as|in|are)(?: the| my| a)? (?:reserve|sideboard|backup)"
    r"|(?:also|plus)(?: \w+)? (?:\d|two|three))\b"
)
CORRECTION = re.compile(
    r"\b(?:should (?:be|have|say|read)|rather than|in place of|as well|same as|too many|after all|at home"
    r"|second thoughts|the box|the place of"
    r"|(?:not|wont|dont|no longer)(?: be)? (?:tak|bring|us|run|field)\w*|leav\w+ .{0,40}(?:out|behind))\b"
)
# A small number, unless it plainly counts something other than disks.
STRAY_COUNT = re.compile(
    r"(?<!turn )(?<!round )(?<!game )(?<!won )(?<!lost )(?<!\d )\b(2|3|two|three|pair|couple)\b"
    r"(?! (?:of )?(?:\d|games?|times?|rounds?|turns?|wins?|loss"
    r"|regiments?|players?|points?|wounds?|weeks?|heroes))"
)
FORMERLY = re.compile(r"(?:instead of|replaces|replacing|in place of|was|previously|formerly|used to be)\b")
GREETING = re.compile(r"(?:hi|hello|hey|dear|hola|(?:good )?(?:morning|evening))(?: \w+){0,2}|on .* wrote")
SIGN_OFF = re.compile(
    r"(?:(?:many |kind |best |warm |all the )?(?:thanks|thank you|cheers|regards|wishes|best|ta|thx)"
    r"|sincerely|yours|see you|saludos|gracias|sent from)(?: \w+){0,4}"
)
