"""A scenario's set-up and rules in words, for its sheet and the command line."""

from builder.english.abilities import describe
from builder.english.components import card_lines
from builder.english.lengths import Unit, format_length
from builder.english.notes import own_rule_lines
from builder.english.nouns import disk_names as disk_names
from builder.english.scenario_names import ScenarioNames
from builder.english.story.set_up import arrivals, entry_line, seat_set_up_lines
from builder.english.words import counted, join, signed
from builder.model.catalogue import Catalogue
from builder.model.scenario import Scenario, Seat, Wave
from builder.scenarios.editing.seats import allies_of, sides
from builder.scenarios.layout import field_of, seat_name


def at_a_glance(scenario: Scenario, catalogue: Catalogue, unit: Unit) -> list[str]:
    field, seats = field_of(scenario, catalogue), scenario.seats
    teams = f" in {counted(sides(scenario), 'side')}" if sides(scenario) < len(seats) else ""
    facts = [counted(len(seats), "player") + teams]
    if len({seat.regiments for seat in seats}) == 1 and seats[0].regiments:
        facts.append(f"{counted(seats[0].regiments, 'regiment')} each")
    size = f"{format_length(field.right, unit).removesuffix(unit)}× {format_length(field.bottom, unit)}"
    return [*facts, counted(scenario.rounds or catalogue.rules.rounds, "round"), size]


def wave_line(wave: Wave, names: ScenarioNames) -> str:
    line = f"As round {wave.round} starts, add {arrivals(wave, names.catalogue)} to the reserve."
    return f"{line} {entry_line(wave.entry, names)}" if wave.entry else line


def seat_lines(scenario: Scenario, number: int, catalogue: Catalogue) -> list[str]:
    """What a seat brings."""
    seat, lines = scenario.seats[number], []
    if seat.army:
        lines.append(f"Fields the army “{seat.army.name}”." if seat.army.name else "Fields a set army.")
    else:
        lines.append(f"Brings {counted(seat.regiments, 'regiment') if seat.regiments else 'an agreed army'}.")
    if allies := [seat_name(scenario, ally) for ally in allies_of(scenario, number) if ally != number]:
        lines.append(f"Allied with {join(allies)}: add your scores together.")
    lines += handicap_lines(seat)
    names = ScenarioNames(scenario, catalogue)
    lines += [wave_line(wave, names) for wave in sorted(seat.waves, key=lambda wave: wave.round)]
    return lines + seat_set_up_lines(seat, names)


def handicap_lines(seat: Seat) -> list[str]:
    """A seat's handicap and head start, if it has them."""
    lines = []
    if seat.handicap:
        points = counted(abs(seat.handicap), "recruitment point")
        lines.append(f"Each hero has {points} {'more' if seat.handicap > 0 else 'less'} than usual.")
    if seat.head_start:
        lines.append(f"Starts with a score of {signed(seat.head_start)}.")
    return lines


def set_up_lines(scenario: Scenario) -> list[str]:
    """One for each step of the normal set-up."""
    order = join((seat_name(scenario, seat) for seat in scenario.initiative), "then")
    terrain = {
        "fixed": "Lay the terrain as on the map." if scenario.pieces else "There is no terrain.",
        "setup": "Take turns to place terrain as usual.",
        "off": "There is no terrain.",
    }
    cards = {
        (True, True): "Draw the scenario ability and deal secret objectives as usual.",
        (True, False): "Draw the scenario ability as usual, but deal no objective cards.",
        (False, True): "Deal secret objectives as usual, but draw no scenario ability.",
        (False, False): "Draw no scenario cards.",
    }
    fixed_zones = scenario.zone_mode == "fixed"
    return [
        f"The initiative order is {order}." if scenario.initiative else "Roll for initiative as usual.",
        cards[scenario.ability_mode == "setup", scenario.objective_mode == "setup"],
        "Lay the zones as on the map." if fixed_zones else "Lay deployment cards as usual.",
        terrain[scenario.terrain_mode],
    ]


def special_lines(scenario: Scenario, catalogue: Catalogue) -> list[str]:
    """The rules that hold for everyone."""
    lines = [describe(ability, catalogue, "scenario") for ability in scenario.special_rules]
    card = catalogue.scenario_cards.get(scenario.ability_card or "")
    if card and scenario.ability_mode == "fixed":
        lines.insert(0, f"{card.name}: {' '.join(card_lines(card, catalogue))}")
    return lines + own_rule_lines(scenario)


def points_per_kill(scenario: Scenario, catalogue: Catalogue) -> int:
    return catalogue.rules.points_per_kill if scenario.kills_score and catalogue.rules.kills_score else 0


def scoring_line(scenario: Scenario, catalogue: Catalogue) -> str:
    points = points_per_kill(scenario, catalogue)
    kills = f"Each enemy disk destroyed scores {counted(points, 'point')}."
    rounds = scenario.rounds or catalogue.rules.rounds
    if scenario.neutral_disks:
        kills += " Neutral disks do not."
    awards = any(each.do == "points" for event in scenario.events for each in event.then)
    only = f"Only the victory conditions{' and events' if awards else ''} score."
    excuses = []
    if ScenarioNames(scenario, catalogue).disks_can_leave:
        excuses.append("one has left the battle alive")
    if any(seat.hidden_until for seat in scenario.seats):
        excuses.append("some are still hidden")
    unless = f", unless {join(excuses, 'or')}" if excuses else ""
    return (
        f"{kills if points else only} Most points after round {rounds} wins; "
        f"initiative breaks a tie. A player with no disk on the field is out at once{unless}."
    )
