"""What must hold at every decision of every game, and playing a game while checking it."""

import math
from functools import lru_cache
from itertools import combinations
from operator import attrgetter
from random import Random

from builder.army.random_army import random_army
from builder.engine.core.pieces import FIELD, HIDDEN, NEUTRAL, NOBODY, RESERVE, Aura, GameDisk, Player
from builder.engine.game import new_game
from builder.engine.matchup import Matchup
from builder.engine.progress import Activation
from builder.engine.rules.stats import profile_of
from builder.engine.specs.profile import Profile
from builder.model.scenario import pitched_battle
from tests.engine.fields import fields_in

MOST_ACTIONS = 20_000


def _fields(thing, kind):
    return _GETTERS[kind](thing)


_CACHES = {"abilities", "profile", "fresh_until"}
_GETTERS = {
    kind: attrgetter(*sorted(fields_in(kind) - _CACHES)) for kind in (GameDisk, Player, Profile, Activation)
}


def numbers(state, disk):
    return _fields(profile_of(state, disk), Profile)


def snapshot(game):
    """All that decides how a game goes on, to compare games of one matchup."""
    state = game.state
    return (
        [_fields(disk, GameDisk) for disk in state.disks],
        [_fields(player, Player) for player in state.players],
        state.activation and _fields(state.activation, Activation),
        [(each.a, each.b, each.c, each.count) for each in (state.dice, state.shuffles)],
        [[disk.id for disk in state.field], len(state.stack), len(state.zones), len(state.terrain)],
        [state.fixed_d6, state.fixed_faces, state.round, state.phase, state.turn, state.activations],
        [state.initiative, state.used_ways, state.used_abilities, state.scenario_card, game.options()],
        state.story and state.story.key(),
    )


def comparable(game):
    """A snapshot without the auras, which each game makes for itself."""
    disks, *rest = snapshot(game)
    plain = [
        [f for f in disk if not (isinstance(f, tuple) and f and isinstance(f[0], Aura))] for disk in disks
    ]
    return plain, rest


def pins_by_geometry(disks):
    return _pins(tuple(sorted(map(attrgetter("height", "id", "x", "y", "radius"), disks), reverse=True)))


@lru_cache(maxsize=1)
def _pins(top_down):
    """The rule as it is written, with none of the engine's bookkeeping."""
    over = {
        (a, b)
        for (_, a, ax, ay, ar), (_, b, bx, by, br) in combinations(top_down, 2)
        if abs(ax - bx) < ar + br and math.hypot(ax - bx, ay - by) < ar + br - 0.01
    }
    return {(a, b) for a, b in over if not any(upper == a and (c, b) in over for upper, c in over)}


def _may_have_lost_a_bonus(state, disk):
    """Damage may outlast a bonus to toughness, but never an effect that has lowered toughness since."""
    is_checked = disk.checked_penalty == profile_of(state, disk).toughness_penalty
    return is_checked and not state.rules.losing_bonus_wounds


def check(game, disks=None, profiles=True):
    state = game.state
    assert (game.decision is None) != (game.outcome is None)
    assert [disk.id for disk in state.disks] == list(range(disks or len(state.disks))), "a disk is lost"
    assert sorted(d.id for d in state.field) == [d.id for d in state.disks if d.place == FIELD]
    assert len({disk.height for disk in state.field}) == len(state.field)
    for disk in state.field:
        assert disk is state.disks[disk.id]
        gaps = disk.x, disk.y, state.table.right - disk.x, state.table.bottom - disk.y
        assert min(gaps) >= disk.radius - 0.01, "a disk is off the field"
        assert 0 <= disk.wounds <= disk.spec.stamina
        most = profile_of(state, disk).toughness + state.rules.wound_margin
        assert 0 <= disk.damage < max(1, most) or game.outcome or _may_have_lost_a_bonus(state, disk)
    pins = sorted(pins_by_geometry(state.field))
    assert sorted((disk.id, lower) for disk in state.disks for lower in disk.pins) == pins
    assert sorted((upper, disk.id) for disk in state.disks for upper in disk.pinned_by) == pins
    if state.story:
        _check_story(game)
    fresh = game.copy().state
    for disk in fresh.disks if profiles else ():
        disk.abilities, disk.profile, disk.fresh_until = [], disk.spec.printed, -1
        assert numbers(fresh, disk) == numbers(state, state.disks[disk.id]), f"{disk.spec.name} is stale"


def _check_story(game):
    state, story = game.state, game.state.story
    carried = {token.disk: index for index, token in enumerate(story.tokens) if token.place == "carried"}
    assert carried == {disk.id: disk.token for disk in state.disks if disk.token != NOBODY}, "a token is lost"
    assert sum(token.place == "carried" for token in story.tokens) == len(carried)
    assert all(state.disks[disk].place == FIELD and state.disks[disk].owner != NOBODY for disk in carried)
    assert all((disk.owner == NOBODY) == (disk.team == NEUTRAL) for disk in state.disks)
    assert all(story.hiding >> disk.owner & 1 for disk in state.disks if disk.place == HIDDEN)
    if game.decision:
        assert game.decision.player != NOBODY, "a neutral disk asks"
        assert not story.due, "an event is left waiting"
    for player in state.players if story.hiding else ():
        for disk in game.view(player.id).state.disks:
            if disk.team != player.team and state.is_hidden(state.disks[disk.id]):
                assert (disk.place, disk.x, disk.y) == (RESERVE, 0, 0), "a view shows a hidden disk"


def check_options(game):
    """Every option is accepted, by a copy whose play leaves the game alone."""
    before = snapshot(game)
    assert snapshot(game.copy()) == before
    actions = [action for action in map(game.complete, game.options()) if action]
    assert actions, f"nothing can answer {game.decision.kind}"
    for action in actions:
        game.copy().apply(action)
    assert snapshot(game) == before, "a copy is not independent"


def random_game(catalogue, seed):
    """Two to four players with one to three regiments each; some games have teams, or no terrain or cards."""
    rng = Random(seed)
    players, regiments = 2 + seed % 3, rng.randint(1, 3)
    scenario = pitched_battle(players, terrain=rng.random() < 0.9, scenario_cards=rng.random() < 0.9)
    if players == 4 and rng.random() < 0.5:
        scenario = scenario.but(seats=[seat.but(team=1 + n % 2) for n, seat in enumerate(scenario.seats)])
    armies = [random_army(catalogue, rng, regiments=regiments) for _ in range(players)]
    armies = [army.but(deployment_cards=()) if rng.random() < 0.3 else army for army in armies]
    return new_game(Matchup(catalogue, scenario, armies), seed, recording=True)


def steps(game, bots, options_every=1):
    """Plays to the end, checking the game and yielding at each decision."""
    disks = len(game.state.disks)
    for number in range(MOST_ACTIONS):
        check(game, disks, profiles=number % options_every == 0)
        yield
        if game.outcome:
            return
        if number % options_every == 0:
            check_options(game)
        game.apply(bots[game.decision.player].decide(game))
    raise AssertionError("the game does not end")
