"""What the table says of threats, doomed disks and lost games, held against what the engine then does."""

from random import Random

import pytest

from builder.army.random_army import random_army
from builder.battles.assist.reach_cards import reach_cards
from builder.battles.assist.round_end import Defeat, Fate, defeat_after, melee_fates
from builder.battles.assist.threats import ThreatFinder, move_risk
from builder.battles.assist.work import finish
from builder.battles.keyframes import keyframes_of
from builder.battles.sandbox_setup import new_sandbox
from builder.battles.session import Session
from builder.battles.timeline import BattleTimeline
from builder.engine.actions import DONE, Action
from builder.engine.core.geometry import Polygon, distance
from builder.engine.core.pieces import NOBODY
from builder.engine.matchup import Matchup
from builder.model.army import Army
from builder.model.battle import Contestant
from builder.model.catalogue import shipped_catalogue
from builder.model.scenario import pitched_battle


@pytest.fixture(scope="module")
def played():
    catalogue, sessions = shipped_catalogue(), []
    for seed in range(8):
        seats, chance = 2 + seed % 2, Random(seed)
        armies = [random_army(catalogue, chance, regiments=2) for _ in range(seats)]
        bots = [Contestant(bot="quick")] * seats
        sessions.append(Session.begin(catalogue, pitched_battle(seats), armies, seed, bots))
        sessions[-1].play_bots()
    return sessions


def staged(*disks, edits=()):
    """The first seat's turn, with these disks of a seat, id and place."""
    session = new_sandbox(shipped_catalogue(), 7)
    for action in (
        *(Action.edit_add(disk, seat, float(x), float(y)) for seat, disk, x, y in disks),
        *edits,
        DONE,
    ):
        session.apply(action)
    while session.game.decision.kind == "command":
        session.apply(session.game.options()[0])
    assert session.game.decision.player == 0
    return session


def threats_to(session, disk):
    return finish(ThreatFinder(session.game.view(0)).threats_to([disk]))


def activations(session):
    """Each activation that no ability bore on: its first step, its disk, and its events up to any death."""
    for number, step in enumerate(session.steps):
        if step.action and step.action.kind == "activate" and session.frames[number].clock.round:
            events, last = list(step.events), number
            while session.frames[last].clock.active == step.action.disk and last < session.last_step:
                last += 1
                events += session.steps[last].events
            end = next((n for n, e in enumerate(events) if e.kind in ("melee", "turn", "casualty")), None)
            if not any(event.kind in ("ability", "boon") for event in events[:end]):
                yield number, step.action.disk, events[:end]


def test_every_charge_and_shot_that_a_bot_makes_was_foretold(played):
    kinds = set()
    for session in played[:2]:
        for number, disk, events in activations(session):
            for event in (e for e in events if e.disk == disk and e.kind in ("engage", "shoot", "magic")):
                game = session.game_at(number - 1)
                view = game.view(game.state.disks[event.other].owner)
                (threat,) = finish(ThreatFinder(view).threats([disk], [event.other]))
                assert threat.is_this_round and (threat.charge if event.kind == "engage" else threat.shot)
                kinds.add(event.kind)
    assert kinds >= {"engage", "shoot"}


def test_every_threat_that_is_told_can_be_carried_out(played):
    carried_out = 0
    for number, disk, _ in list(activations(played[0]))[::3]:
        game = played[0].game_at(number - 1)
        everyone = [each.id for each in game.state.field]
        for threat in finish(ThreatFinder(game.view(NOBODY)).threats([disk], everyone)):
            for actions, kinds in ((threat.charge, ("engage",)), (threat.shot, ("shoot", "magic"))):
                trial = played[0].game_at(number).copy(True)
                if actions and trial.decision.kind == "activation":
                    for action in actions:
                        trial.apply(action)
                    assert any(e.kind in kinds and e.other == threat.target for e in trial.take_events())
                    carried_out += 1
    assert carried_out > 10


def test_the_doomed_fall_and_nobody_else_does_unmarked(played):
    seen = set()
    for session in played:
        for number, step in enumerate(session.steps):
            if step.action == DONE.fields() and any(event.kind == "melee" for event in step.events[:2]):
                game = session.game_at(number - 1)
                fates = finish(melee_fates(game.view(NOBODY)))
                events = [event for later in session.steps[number:] for event in later.events]
                end = next((n for n, event in enumerate(events) if event.kind == "round"), None)
                fallen = {event.disk for event in events[:end] if event.kind == "casualty"}
                for disk in game.state.field:
                    fate = fates.get(disk.id)
                    assert fate is Fate.MAY_FALL or (fate is Fate.FALLS) == (disk.id in fallen)
                    seen.add(fate)
    assert seen >= {None, Fate.FALLS, Fate.WOUNDED}


def test_a_close_up_has_a_wound_exactly_where_damage_meets_toughness(played):
    results = set()
    for session in played[:3]:
        timeline = BattleTimeline(session)
        for number in (
            n for n, step in enumerate(session.steps) if any(e.kind == "strike" for e in step.events)
        ):
            frames = [each for each in keyframes_of(timeline, number) if each.melee]
            assert sum(each.event.kind == "strike" for each in frames) == sum(
                e.kind == "strike" for e in session.steps[number].events
            )
            for place, each in enumerate(frames):
                if (each.event.kind, each.event.text) == ("damage", "melee"):
                    struck = each.melee.fighter(each.event.disk)
                    assert struck.damage == each.disks[struck.disk].damage
                    if struck.damage >= struck.wounds_at:
                        later = (other.melee.fighter(struck.disk) for other in frames[place:])
                        results.add(next(other.result for other in later if other and other.result))
    assert results >= {"Wounded", "Destroyed"}


def test_a_disk_whose_fate_hangs_on_a_choice_only_may_fall():
    session = staged(
        (0, "orc-boyz", 380, 400),
        (0, "orc-boyz", 440, 400),
        (0, "orc-boyz", 800, 800),
        (1, "karl-franz", 410, 400),
    )
    assert finish(melee_fates(session.game.view(0))) == {0: Fate.MAY_FALL, 1: Fate.MAY_FALL, 3: Fate.WOUNDED}


@pytest.mark.parametrize(("gap", "is_reached"), [(239.9, True), (240.1, False)])
def test_a_charge_reaches_to_the_very_end_of_the_last_flip(gap, is_reached):
    session = staged((0, "militia-spearmen", 400, 100 + 48 + gap), (1, "orc-boyz", 400, 100))
    assert bool(threats_to(session, 0)) == is_reached


def test_a_spent_enemy_threatens_next_round_and_one_under_a_ready_ally_this_round():
    disks = (0, "karl-franz", 400, 500), (1, "orc-boyz", 400, 300), (1, "orc-boyz", 400, 280)
    assert [each.is_this_round for each in threats_to(staged(*disks), 0)] == [True, True]
    spent = staged(*disks, edits=[Action.edit_token(2, "activated", 1)])
    assert [each.is_this_round for each in threats_to(spent, 0)] == [False, False]


def test_the_marked_ground_agrees_with_the_engine_round_woods_and_water():
    cards = [card.model.id for card in new_sandbox(shipped_catalogue(), 7).matchup.components.terrain]
    woods = Action.edit_terrain(cards.index("large-woods-swamp"), 0, 400.0, 330.0)
    session = staged((0, "militia-spearmen", 800, 850), (1, "arrer-boyz", 400, 150), edits=[woods])
    reach = finish(ThreatFinder(session.game.view(0)).reach_of(1))
    wedges, chance, seen = [Polygon(each) for each in reach.shooting_area.polygons], Random(1), set()
    for _ in range(60):
        x, y, game = chance.uniform(150, 650), chance.uniform(210, 520), session.game.copy()
        game.apply(Action.edit_move(0, x, y))
        threat = next(iter(finish(ThreatFinder(game).threats([1], [0]))), None)
        to_shot = min(wedge.distance_to(x, y) for wedge in wedges)
        to_charge = min(distance(x, y, cx, cy) - radius for cx, cy, radius in reach.charge_area.circles)
        for kind, gap, is_threatened in (
            ("shot", to_shot, threat and threat.shot),
            ("charge", to_charge, threat and threat.charge),
        ):
            # The ground is sampled, so a disk on its very edge may go either way.
            assert bool(is_threatened) == (gap < 24) or 8 < gap < 34
            seen.add((kind, bool(is_threatened)))
    assert len(seen) == 4


def test_a_last_disk_is_warned_off_a_charge_that_loses_the_game_and_then_loses_it():
    session = staged((0, "militia-spearmen", 400, 400), (1, "karl-franz", 400, 330), (1, "orc-boyz", 50, 50))
    charge = [Action.activate(0), Action.flip(0, 400.0, 352.0)]
    assert finish(defeat_after(session.game.view(0), 0)) is Defeat.NONE
    assert finish(move_risk(session.game.view(0), 0, 0, charge)).defeat is Defeat.CERTAIN
    assert finish(
        move_risk(session.game.view(0), 0, 0, [charge[0], Action.flip(0, 400.0, 448.0)])
    ).finishers == [1]
    for action in charge:
        session.apply(action)
    while session.game.decision:
        session.apply(DONE if DONE in (options := session.game.options()) else options[0])
    assert session.game.outcome.winners == (1,) and session.game.outcome.rounds == 1


def test_a_loss_on_points_is_foretold_only_by_a_view_that_has_the_seats_own_objective(played):
    told = 0
    for session in (each for each in played if each.game.outcome.reason == "points"):
        number = max(n for n, step in enumerate(session.steps) if any(e.kind == "melee" for e in step.events))
        if session.steps[number].action.kind != "done":
            continue
        game = session.game_at(number - 1)
        for seat in (
            player.id for player in game.state.players if any(d.owner == player.id for d in game.state.field)
        ):
            if finish(defeat_after(game.view(seat), seat)) is Defeat.CERTAIN:
                assert seat not in session.game.outcome.winners
                told += 1
                if not session.game.state.players[seat].out:
                    assert finish(defeat_after(game.view(NOBODY), seat)) is not Defeat.CERTAIN
    assert told


def test_only_an_enemys_unplayed_cards_that_add_reach_are_named(catalogue):
    hands = (("eager-troops", "attack"), ("myrmidias-blessing", "inspire"))
    armies = [Army(command_cards=hand) for hand in hands]
    session = Session(Matchup(catalogue, pitched_battle(2), armies), 1, sandbox=True)
    for seat in (0, 1):
        session.apply(Action.edit_add("militia-spearmen", seat, 100.0 + 600 * seat, 100.0))
    session.apply(DONE)
    named = [reach_cards(session.game.view(seat).state, seat) for seat in (0, 1)]
    assert named == [["Myrmidia's Blessing"], ["Eager Troops"]]
    while session.game.decision.kind == "command":
        session.apply(session.game.options()[0])
    state = session.game.state
    assert [reach_cards(state, seat) for seat in (state.turn, 1 - state.turn)] == [named[state.turn], []]
