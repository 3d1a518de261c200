"""Events, named rules, tokens, ways out, neutral disks and ways on."""

import pytest

from builder.engine.core.pieces import ABSENT, ESCAPED, FIELD, HIDDEN, NOBODY, RESERVE, WAITING
from builder.engine.core.random_streams import random_stream
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.engine.rules.placement import ENTRY, onto_held_place
from builder.engine.rules.scoring import score
from builder.engine.rules.stats import profile_of
from builder.model.army import Army, Regiment
from builder.model.scenario import Scenario
from tests.engine.invariants import comparable
from tests.engine.table import Table, act, catalogue_with, dead

MILL = {"id": "mill", "name": "the mill", "x": 500, "y": 400, "radius": 15}
AT_MILL = {"place": "marker", "spot": "mill"}
CHEST = {"id": "chest", "name": "the chest", "x": 450, "y": 400}
WAGON = {"id": "w", "disk": "dummy", "x": 400, "y": 400, "name": "the wagon"}
THE_WAGON = {"names": ["the wagon"]}
POINT = {"do": "points", "points": 1}
STRONGER = {"do": "stat", "stat": "attack", "by": 1}


def story(*events, **fields):
    return Table(events=events, **{"markers": [MILL]} | fields)


def attack(table, disk):
    return profile_of(table.state, disk).attack


def slab(name, *sides, x=400, half=60, later=False):
    outline = [(-half, -half), (half, -half), (half, half), (-half, half)]
    card = {"id": name, "name": name, "outline": outline, "sides": [{"name": name, **s} for s in sides]}
    return card, {"id": name, "card": name, "x": x, "y": 400, "later": later}


def ground(*slabs):
    return {"own_terrain": [card for card, _ in slabs], "pieces": [piece for _, piece in slabs]}


@pytest.mark.parametrize(("repeats", "points"), [(False, [0, 1, 1, 1]), (True, [0, 1, 2, 2])])
def test_a_round_event_keeps_to_its_rounds(repeats, points):
    when = {"when": "round-starts", "first_round": 2, "last_round": 3, "repeats": repeats}
    table, seen = story({**when, "seats": [1], "then": [POINT]}), []
    table.start()
    for _ in range(4):
        seen.append(score(table.state, 1))
        table.next_round()
    assert (seen, score(table.state, 0)) == (points, 0)


def test_a_round_ends_for_whoever_has_an_unpinned_disk_there_after_the_melee():
    table = story({"when": "round-ends", "area": AT_MILL, "then": [{"do": "victory"}]})
    table.onto(table.add("dummy", 500))
    outcome = table.finish()
    assert (outcome.winner, outcome.reason, outcome.rounds) == (1, "event", 1)


def test_a_failed_roll_waits_for_the_next_moment():
    table = story({"when": "round-starts", "roll": 5, "then": [{**POINT, "to": 0}]})
    table.dice(4, 5, 6)
    assert score(table.start().state, 0) == 0
    table.next_round()
    table.next_round()
    assert (score(table.state, 0), table.state.fixed_d6) == (1, (6,))


def test_entering_counts_in_passing_but_not_for_staying_or_starting_there():
    table = story({"when": "enters", "area": AT_MILL, "repeats": True, "then": [POINT]})
    runner = table.add("dummy", 400)
    table.add("dummy", 500, 435)
    table.activate(runner)
    seen = []
    for degrees in (0, 0, 0, 180):
        table.flip(runner, degrees)
        seen.append(score(table.state, 0))
    assert seen == [0, 1, 1, 2]


def test_a_trap_falls_on_the_disk_and_its_allies_nearby():
    hurt = {"do": "affect", "effects": [{"do": "damage", "amount": 3, "type": "magic"}]}
    near = {"pick": "each", "within": "short", "where": {"side": "ally"}}
    table = story({"when": "enters", "area": AT_MILL, "then": [{**hurt, "select": near}]})
    disks = [table.add("dummy", 440), table.add("dummy", 500, 480), table.add("dummy", 500, 700)]
    disks.append(table.enemy("dummy", 500, 320))
    table.flip(disks[0])
    assert [disk.damage for disk in disks] == [3, 3, 0, 0]


@pytest.mark.parametrize(("lasts", "later"), [("round", 0), ("battle", 1)])
def test_how_long_an_effect_lasts(lasts, later):
    boon = {"do": "affect", "seats": [0], "effects": [STRONGER], "lasts": lasts}
    table = story({"when": "round-starts", "then": [boon]})
    ours, theirs = table.add("dummy"), table.enemy()
    table.start()
    assert (attack(table, ours), attack(table, theirs)) == (1, 0)
    table.next_round()
    assert attack(table, ours) == later


def test_a_named_rule_keeps_to_its_seat_round_and_place():
    ability = {"when": "always", "select": {"pick": "each"}, "effects": [STRONGER]}
    rule = {"seats": [0], "first_round": 2, "last_round": 2, "area": AT_MILL, "ability": ability}
    table, seen = story(named_rules=[rule]), []
    disks = [table.add("dummy", 470), table.add("dummy", 300), table.enemy("dummy", 530)]
    table.start()
    for _ in range(3):
        seen.append([attack(table, disk) for disk in disks])
        table.next_round()
    assert seen == [[0, 0, 0], [1, 0, 0], [0, 0, 0]]


def test_a_fall_brings_help_before_its_player_is_out():
    events = [
        {"when": "round-ends", "then": [{"do": "leave", "seats": [0], "destroyed": True}]},
        {"when": "falls", "seats": [0], "then": [{"do": "appear", "names": ["the wagon"]}]},
    ]
    table = story(*events, seats=[{"disks": [{**WAGON, "later": True}]}])
    table.start()
    assert table.state.disks[0].place == WAITING
    table.next_round()
    assert (table.state.disks[0].place, table.game.outcome) == (FIELD, None)


def test_a_score_is_reached_once_and_counts_only_points_in_hand():
    goals = [{"kind": "survive", "points": 9}]
    income = {"when": "round-starts", "seats": [0], "repeats": True, "then": [POINT]}
    prize = {"when": "score", "points": 2, "repeats": True, "then": [{**POINT, "to": "opponents"}]}
    table = story(income, prize, seats=[{"goals": goals}])
    assert score(table.start().state, 1) == 0
    assert table.finish().scores[1] == 1


def test_an_event_that_sets_itself_off_is_cut_short():
    flicker = [{"do": "terrain", "piece": "a", "change": "vanishes"}]
    back = [{"do": "terrain", "piece": "a", "change": "appears"}, {"do": "terrain", "piece": "b"}]
    events = [
        {"when": "enters", "area": {"place": "terrain", "spot": name}, "repeats": True, "then": then}
        for name, then in (
            ("a", [*flicker, {"do": "terrain", "piece": "b", "change": "appears"}]),
            ("b", back),
        )
    ]
    table = story(*events, **ground(slab("a", {}, x=520), slab("b", {}, x=520, later=True)))
    table.flip(table.add("dummy", 400))
    kinds = [event.kind for event in table.game.take_events() if event.kind in ("event", "cut-short")]
    assert (kinds, table.asks) == (["event", "event", "cut-short"], "activation")


def test_whoever_is_on_a_bridge_falls_with_it():
    river, bridge = (
        slab("river", {"keywords": ["impassable"]}),
        slab("bridge", {"rules": ["overlay"]}, half=40),
    )
    table = story(
        {"when": "round-ends", "then": [{"do": "terrain", "piece": "bridge"}]}, **ground(river, bridge)
    )
    on, off = table.add("dummy"), table.add("dummy", 600)
    table.next_round()
    assert (dead(on), dead(off), [piece.name for piece in table.state.terrain]) == (True, False, ["river"])


def test_terrain_turns_over():
    turn = {"do": "terrain", "piece": "moor", "change": "turns-over"}
    table = story({"when": "round-ends", "then": [turn]}, **ground(slab("moor", {}, {"keywords": ["rough"]})))
    disk = table.add("dummy")
    table.next_round()
    assert table.run(disk) == 3


def test_a_token_is_picked_up_in_passing_and_delivered():
    goal = {"kind": "deliver", **AT_MILL, "points": 3}
    events = [{"when": when, "token": "chest", "then": [POINT]} for when in ("picks-up", "delivers")]
    table = story(*events, tokens=[CHEST], seats=[{"goals": [goal]}])
    carrier = table.add("dummy", 400)
    table.flip(carrier)
    assert (carrier.token, score(table.state, 0)) == (0, 1)
    table.flip(carrier)
    assert (carrier.token, table.state.story.tokens[0].place, score(table.state, 0)) == (
        NOBODY,
        "delivered",
        5,
    )


def test_a_fallen_carrier_s_token_goes_to_the_disk_that_lies_on_it():
    table = story(tokens=[CHEST], seats=[{}, {"goals": [{"kind": "carry", "points": 4}]}], kills_score=False)
    carrier = table.add("dummy", 450, damage=49)
    table.start()
    killer = table.onto(carrier, "orc-boyz", dx=20)
    assert (carrier.token, killer.token) == (0, NOBODY)
    assert table.finish().scores == (0, 4)
    assert (carrier.token, killer.token) == (NOBODY, 0)


@pytest.mark.parametrize("limit", [{"seats": [1]}, {"carriers": {"traits": ["hero"]}}, {"later": True}])
def test_a_token_is_not_for_everyone(limit):
    table = story(tokens=[CHEST | limit])
    disk = table.add("dummy", 450)
    table.start()
    assert disk.token == NOBODY


def test_only_the_named_disk_leaves_and_its_side_plays_on_without_it():
    goals = [{"kind": "escape", "disks": THE_WAGON, **AT_MILL, "points": 2}, {"kind": "carry"}]
    goals.append({"kind": "survive", "disks": THE_WAGON, "sudden_death": 1})
    table = story(tokens=[CHEST], seats=[{"disks": [WAGON], "goals": goals}], bystanders=False)
    wagon, twin = table.state.disks[0], table.add("dummy", 500, 460)
    table.enemy("dummy", 100)
    table.flip(twin, 270)
    assert twin.place == FIELD
    table.do("edit-remove", twin, name="absent")
    table.flip(wagon)
    table.flip(wagon)
    assert wagon.place == ESCAPED
    outcome = table.finish()
    assert (outcome.scores, outcome.reason) == ((4, 0), "points")


def test_an_enemy_blocks_a_way_out_and_leaving_can_win_at_once():
    goal = {"kind": "escape", "place": "edge", "sudden_death": 1}
    table = story(seats=[{"goals": [goal]}], hands=[["attack"], ["approach"]])
    blocked, free = table.add("dummy", 300, 120), table.add("dummy", 600, 120)
    table.enemy("dummy", 300, 50)
    table.flip(blocked, 270)
    assert blocked.place == FIELD
    table.flip(free, 270)
    assert (table.game.outcome.winner, table.game.outcome.reason) == (0, "sudden-death")


def test_a_neutral_disk_strikes_back_unasked_and_scores_only_for_its_goal():
    troll = {"id": "t", "disk": "orc-boyz", "x": 400, "y": 400, "name": "the troll"}
    goals = [{"kind": "destroy"}, {"kind": "destroy", "disks": {"names": ["the troll"]}, "points": 5}]
    table = story(neutral_disks=[troll], seats=[{"goals": goals}])
    neutral = table.state.disks[0]
    first, second = table.add("dummy", 360), table.add("dummy", 440)
    table.fight()
    assert (first.damage > 0, second.damage) == (True, 0)
    table.mark(neutral, damage=99)
    assert dead(neutral)
    assert table.finish().scores == (5, 0)


def test_a_neutral_disk_holds_no_ground_and_keeps_no_round_going():
    goal = {"kind": "hold", **AT_MILL}
    table = story(neutral_disks=[{**WAGON, "x": 530}], seats=[{"goals": [goal]}])
    table.add("dummy", 470)
    assert table.finish().scores == (1, 0)


@pytest.mark.parametrize("by_event", [False, True])
def test_a_wave_comes_on_only_at_its_entry(by_event):
    wave = {"disks": ["dummy"], "entry": {"place": "edge", "edge": "west"}}
    events = [{"when": "round-starts", "first_round": 2, "then": [{"do": "arrive", "seat": 0, **wave}]}]
    seat = {} if by_event else {"waves": [{"round": 2, **wave}]}
    table = story(*events[: int(by_event)], zones=["plain"], seats=[seat])
    late = table.state.disks[0]
    table.turn()
    assert late.place == WAITING
    table.next_round()
    table.turn()
    for way in (0, ENTRY):
        refusal = table.why_not("place", late, option=way, x=400, y=880)
        assert refusal == "This disk must be placed within short range of the west edge."
    table.reinforce(late, 40, 400, ENTRY)
    assert late.place == FIELD


def test_a_zone_lies_on_any_edge_or_in_the_open():
    zone = {"id": "z", "card": "plain", "along": 300, "edge": "east", "inset": 200}
    state = Table(seats=[{"zones": [zone]}]).state
    box, depth = state.zones[0].box, state.zones[0].spec.depth
    assert (box.right, box.left, (box.top + box.bottom) / 2) == (714, 714 - depth, 300)


def real_game(south=(), north=(), **fields):
    zones = [{"id": "z", "card": "ambush", "along": 400}]
    seats = [
        {"edge": "south", "zones": zones, **dict(south)},
        {"edge": "north", "zones": zones, **dict(north)},
    ]
    modes = {"zone_mode": "fixed", "terrain_mode": "off", "ability_mode": "off", "objective_mode": "fixed"}
    scenario = Scenario(seats=seats, initiative=(0, 1), markers=[MILL], **modes | fields)
    units = ("orc-boyz", "orc-boyz", "arrer-boyz", "boar-boyz", "boar-boyz", "boar-boyz")
    army = Army(regiments=[Regiment(hero="karl-franz", units=units)], command_cards=("attack", "approach"))
    return Matchup(catalogue_with(), scenario, [army, army])


def answer(game, last=False):
    options = [option for option in game.options() if option.kind != "done"] or game.options()
    option = options[-1 if last else 0]
    if last and option.kind == "place":
        box = game.region(option)
        game.apply(option.at(box.left + 1, box.bottom - 1))
    else:
        game.apply(game.complete(option))


def test_marked_disks_are_single_copies():
    marks = [
        {"disk": "karl-franz", "wounds": 9},
        {"disk": "orc-boyz", "effects": [STRONGER]},
        {"disk": "arrer-boyz", "absent": True},
        {"disk": "teclis", "wounds": 1},
    ]
    state = new_game(real_game({"marked_disks": marks}), 0).state
    hero, veteran, plain, absent = state.disks[:4]
    assert (hero.wounds, absent.place, state.disks[7].wounds) == (hero.spec.stamina, ABSENT, 0)
    assert profile_of(state, veteran).attack == profile_of(state, plain).attack + 1


def test_each_seat_may_deploy_one_disk_on_a_place_that_it_holds():
    held = {"held_places": [AT_MILL]}
    game, way = new_game(real_game(held, held), 0), onto_held_place(0)
    hero = game.state.disks[0]
    assert "on the mill" in game.refusal(act("place", hero, option=way, x=300, y=400))
    game.apply(act("place", hero, option=way, x=500, y=400))
    assert way not in {option.option for option in game.options()}
    while game.decision.player == 0:
        answer(game)
    assert way in {option.option for option in game.options()}


def test_no_view_tells_which_disks_are_hidden_or_where():
    matchup = real_game({"hidden_until": 2})
    one, other = new_game(matchup, 0, recording=True), new_game(matchup, 0)
    while one.state.round == 0:
        is_hiding = one.decision.player == 0
        answer(one)
        answer(other, last=is_hiding)
        assert comparable(one.view(1)) == comparable(other.view(1))
        assert comparable(one.view(0)) != comparable(other.view(0))
    assert all(event.secret for event in one.take_events() if event.disk != NOBODY and event.player == 0)
    hidden = [disk for disk in one.state.disks if disk.place == HIDDEN]
    assert {one.view(1).state.disks[disk.id].place for disk in hidden} == {RESERVE}
    guessed = one.guess(1, random_stream(0, "test")).state
    assert sum(disk.place == HIDDEN for disk in guessed.disks) == len(hidden) > 0
    while one.state.round == 1:
        one.apply(one.complete(one.options()[-1]))
    assert {disk.place for disk in hidden} == {FIELD}
    assert one.outcome is None


def test_an_event_springs_an_ambush_early():
    spring = {"when": "round-starts", "then": [{"do": "appear", "hidden": [0]}]}
    game = new_game(real_game({"hidden_until": 4}, events=[spring]), 0)
    while game.state.round == 0:
        answer(game)
    assert game.state.disks[0].place == FIELD
