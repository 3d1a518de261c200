"""A scenario's events and named rules, each as a few sentences."""

from typing import assert_never

from builder.english.abilities import condition_clauses, describe_effects
from builder.english.amounts import d6_result
from builder.english.nouns import own_names
from builder.english.scenario_names import ScenarioNames
from builder.english.story.disks import a_disk, each_disk
from builder.english.story.set_up import arrivals
from builder.english.subjects import Subject
from builder.english.words import as_sentence, counted, does, join
from builder.model.vocabulary import story
from builder.model.vocabulary.story import InRounds, NamedRule, Recipient, ScenarioEvent


def _rounds(part: InRounds) -> str:
    first, last = part.first_round or 1, part.last_round
    if first == last:
        return f"in round {first}"
    if last is None:
        return f"from round {first} on" if first > 1 else ""
    return f"in rounds {first} {'and' if last == first + 1 else 'to'} {last}"


def describe_rule(rule: NamedRule, names: ScenarioNames) -> str:
    ability = rule.ability
    select = ability.select.but(pick="each", within=None, engaged=False, other=False)
    who = each_disk(select, rule.seats, rule.area, names)
    said = describe_effects(ability, who, names.catalogue, "")
    return as_sentence(
        ", ".join(filter(None, (_rounds(rule), *condition_clauses(ability, names.catalogue), *said)))
    )


def describe_event(event: ScenarioEvent, names: ScenarioNames, *, with_story: bool = True) -> str:
    """When it happens and what follows. Its lines of story come last, in quotation marks."""
    opening = _moment(event, names)
    if event.roll:
        opening += f", roll a d6: on a {d6_result(event.roll)}"
    clauses = [clause for each in event.then for clause in _clauses(each, event, names)]
    lines = [each.text.strip() for each in event.then if isinstance(each, story.Tell) and with_story]
    told = " ".join(filter(None, lines))
    reading = [f"read out: “{told}”"] if told else []
    first, *rest = [*clauses, *reading] or ["nothing happens"]
    # A new sentence would not seem to depend on the roll.
    sentences = ["; then ".join((first, *rest))] if event.roll else [first, *rest]
    sentences[0] = f"{opening}, {sentences[0]}"
    text = " ".join(map(as_sentence, sentences))
    text = text.removesuffix(".") if told else text
    if not _could_be_thought_to_repeat(event):
        return text
    return f"{text} {'Stop rolling once this has happened' if event.roll else 'This happens only once'}."


def _could_be_thought_to_repeat(event: ScenarioEvent) -> bool:
    if event.repeats or any(isinstance(each, story.Victory) for each in event.then):
        return False
    if event.when in story.ROUND_MOMENTS:
        return _is_uncertain(event) and (event.first_round or 1) != event.last_round
    return bool(event.roll)


def _is_uncertain(event: ScenarioEvent) -> bool:
    return bool(event.roll or event.disks or event.area)


def _moment(event: ScenarioEvent, names: ScenarioNames) -> str:
    if event.when in story.ROUND_MOMENTS:
        return _round_moment(event, names)
    once = not event.repeats and not event.roll
    if event.when == "score":
        side = join(map(names.seat, event.seats), "or") or "a side"
        opening = "the first time that" if once and len(event.seats) != 1 else "when"
        happening = f"{does(side, 'has')} scored {counted(event.points or 1, 'point')}"
    else:
        is_final = event.when in ("falls", "leaves") and len(own_names(event.disks)) == 1
        ends = any(isinstance(each, story.Victory) for each in event.then)
        opening = "when" if is_final or ends else "the first time that" if once else "whenever"
        happening = _disk_moment(event, names)
    return ", ".join(filter(None, (_rounds(event), f"{opening} {happening}")))


def _disk_moment(event: ScenarioEvent, names: ScenarioNames) -> str:
    disk, area = a_disk(event.disks, event.seats, names), event.area
    plural = None if own_names(event.disks) else False
    token = names.token(event.token) if event.token else names.only_token or "a token"
    if event.when == "enters" and area:
        if area.place in ("edge", "centre"):
            return f"{does(disk, 'comes', plural=plural)} {names.on(area)}"
        return f"{does(disk, 'reaches', plural=plural)} {names.area(area)}"
    verb, rest = {
        "falls": ("is", "destroyed"),
        "leaves": ("leaves", "the battle"),
        "picks-up": ("picks", f"up {token}"),
        "delivers": ("delivers", token),
    }[event.when]
    return f"{does(disk, verb, plural=plural)} {rest} {names.on(area) if area else ''}".rstrip()


def _round_moment(event: ScenarioEvent, names: ScenarioNames) -> str:
    verb, first = "starts" if event.when == "round-starts" else "ends", event.first_round or 1
    if first == event.last_round or not (event.repeats or _is_uncertain(event)):
        when = f"as round {first} {verb}"
    else:
        when = ", ".join(filter(None, (_rounds(event), f"as each round {verb}")))
    if not (event.disks or event.area):
        return when
    disk = a_disk(event.disks, event.seats if len(event.seats) == 1 else (), names)
    where = names.on(event.area) if event.area else "on the field"
    if len(event.seats) == 1 or own_names(event.disks):
        is_there = does(disk, "is", plural=None if own_names(event.disks) else False)
        return f"{when}, if {is_there} unpinned {where}"
    players = join(map(names.seat, event.seats), "or") or "any player"
    return f"{when}, if {players} has {disk} unpinned {where}"


def _owners(event: ScenarioEvent, names: ScenarioNames) -> list[int]:
    """The seats that the event could happen for, as far as it says."""
    named = own_names(event.disks)
    if event.seats or not named or names.scenario is None:
        return list(dict.fromkeys(event.seats))
    seats = enumerate(names.scenario.seats)
    return [n for n, seat in seats if any(d.name in named for d in seat.disks + seat.marked_disks)]


def _recipient(to: Recipient, verb: str, event: ScenarioEvent, names: ScenarioNames) -> str:
    if isinstance(to, int):
        return does(names.seat(to), verb)
    owners, count = _owners(event, names), len(names.scenario.seats) if names.scenario else 0
    if len(owners) == 1 and (to == "own" or count == 2):
        return does(names.seat(owners[0] if to == "own" else 1 - min(1, owners[0])), verb)
    if event.when in story.ROUND_MOMENTS and not (event.disks or event.area) and owners and to == "own":
        return does(f"{join(map(names.seat, owners))} each", verb, plural=True)
    if event.when in story.ROUND_MOMENTS:
        own = "the first such player in initiative order" if verb == "wins" else "each such player"
    else:
        own = "that side" if event.when == "score" else "that disk's player"
    if to == "own":
        return f"{own} {verb}"
    if event.when in story.ROUND_MOMENTS:
        return (
            f"each such player's opponent {verb}" if count == 2 else f"each side against such a player {verb}"
        )
    return f"the other player {verb}" if count == 2 else f"each opposing side {verb}"


def _clauses(each: story.Consequence, event: ScenarioEvent, names: ScenarioNames) -> list[str]:
    match each:
        case story.Tell():
            return []
        case story.Award():
            verb = "scores" if each.points >= 0 else "loses"
            return [f"{_recipient(each.to, verb, event, names)} {counted(abs(each.points), 'point')}"]
        case story.Victory():
            if each.to == "opponents" and names.scenario and len(names.scenario.seats) > 2:
                return [f"{_recipient('own', 'loses', event, names)} at once, with any allies"]
            return [f"{_recipient(each.to, 'wins', event, names)} at once"]
        case story.Arrive():
            added = f"{does(names.seat(each.seat), 'adds')} {arrivals(each, names.catalogue)} to the reserve"
            once = ", the first time only" if event.repeats else ""
            return [added + once + (f", to be placed {names.on(each.entry)}" if each.entry else "")]
        case story.Appear():
            return _appearances(each, names)
        case story.ChangeTerrain():
            piece = names.piece(each.piece)
            changes = {"appears": f"lay {piece} as on the map", "vanishes": f"take {piece} off the field"}
            return [changes.get(each.change, f"turn {piece} over")]
        case story.Affect() | story.Leave():
            it = join(own_names(event.disks)) if len(own_names(event.disks)) == 1 else "that disk"
            who = _victims(each, event, names, it)
            if isinstance(each, story.Leave):
                destroyed, gone = f"{who.verb('is', 'are')} destroyed", f"{who.verb('leaves')} the battle"
                return [f"{who.text} {destroyed if each.destroyed else gone}"]
            duration = "until the round ends" if each.lasts == "round" else "for the rest of the battle"
            return describe_effects(each.ability, who, names.catalogue, duration)
        case _:
            assert_never(each)


def _victims(each: story.OnDisks, event: ScenarioEvent, names: ScenarioNames, it: str) -> Subject:
    """Where it is known whose allies or enemies they are, they go by their seats."""
    select, owners, scenario = each.select, _owners(event, names), names.scenario
    where = select.where
    if where is None or where.side == "any" or scenario is None:
        return each_disk(select, each.seats, each.area, names, it)
    own = owners[0] if len(owners) == 1 and owners[0] < len(scenario.seats) else None
    if own is not None and not each.seats and (where.side == "ally" or not scenario.neutral_disks):
        team = scenario.seats[own].team
        is_ally = [n == own or bool(team and seat.team == team) for n, seat in enumerate(scenario.seats)]
        seats = tuple(n for n, ally in enumerate(is_ally) if ally == (where.side == "ally"))
        return each_disk(select.but(where=where.but(side="any")), seats, each.area, names, it)
    if event.when == "score" and where.side == "ally" and not each.seats and not where.names:
        return each_disk(select.but(where=where.but(side="any")), (), each.area, names, it, owner="that side")
    who = each_disk(select, each.seats, each.area, names, it)
    whose = join(map(names.seat, owners), "or") or "that player"
    return (
        who
        if event.when in story.DISK_MOMENTS
        else who._replace(text=f"{who.text} (as {whose} would see it)")
    )


def _appearances(appear: story.Appear, names: ScenarioNames) -> list[str]:
    things = [*appear.names, *map(names.token, appear.tokens)]
    clauses = [f"put {join(things)} on the field, as on the map"] if things else []
    return clauses + [f"{does(names.seat(seat), 'reveals')} all hidden disks" for seat in appear.hidden]
