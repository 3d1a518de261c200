"""What an event does."""

from typing import assert_never

from builder.engine.core.geometry import SLACK
from builder.engine.core.pieces import FIELD, NOBODY, WAITING, Aura, GameDisk, Terrain
from builder.engine.progress import GameToken, Happening, StoryState
from builder.engine.rules.adding_pieces import add_terrain, call_up, replace_piece
from builder.engine.rules.areas import is_in_scope
from builder.engine.rules.damage import add_damage, change_token, destroy, wound_together
from builder.engine.rules.scoring import end_game, knock_out, teams_in
from builder.engine.rules.selection import matches
from builder.engine.rules.stats import add_aura, profile_of
from builder.engine.specs import terrain_flags
from builder.engine.specs.abilities import AbilitySpec
from builder.engine.specs.story import NEVER, ConsequenceSpec
from builder.engine.state import GameState
from builder.engine.story.hiding import appear, reveal
from builder.engine.story.tokens import leave
from builder.model.vocabulary import story as words
from builder.model.vocabulary.story import Recipient


def recipients(state: GameState, to: Recipient, seat: int) -> list[int]:
    """The seats that gain, for an event that happens for `seat`. An opposing team is its first seat."""
    if isinstance(to, int):
        return [to] if to < len(state.players) else []
    if seat == NOBODY:
        return []
    if to == "own":
        return [seat]
    own = state.players[seat].team
    return [player.id for player in state.players if player.id == player.team and player.team != own]


def bring_about(state: GameState, story: StoryState, each: ConsequenceSpec, happening: Happening) -> None:
    """Only points and victory, and disks picked by their side, go by each seat that the event is for."""
    model = each.model
    if isinstance(model, words.Tell):
        if model.text.strip():
            state.record_player_event("story", NOBODY, 0, model.text.strip())
    elif isinstance(model, words.Award):
        for seat in happening.seats[:1] if isinstance(model.to, int) else happening.seats:
            for scorer in recipients(state, model.to, seat):
                story.add_points(scorer, model.points)
                state.version += 1
                state.record_player_event("score", scorer, model.points, happening.event.name)
    elif isinstance(model, words.Victory):
        _decide(state, model.to, happening.seats)
    elif isinstance(model, words.Arrive):
        for disk in state.disks:
            if disk.place == WAITING and disk.owner == model.seat and disk.arrives == each.arrives:
                call_up(state, disk)
    elif isinstance(model, words.Appear):
        _appear(state, story, model)
    elif isinstance(model, words.ChangeTerrain):
        _change_terrain(state, model)
    elif isinstance(model, words.Affect):
        _affect(state, each, _selected(state, each, happening))
    elif isinstance(model, words.Leave):
        for disk in _selected(state, each, happening):
            if model.destroyed:
                destroy(state, disk, NOBODY)
            else:
                leave(state, story, disk)
    else:
        assert_never(model)


def _decide(state: GameState, to: Recipient, seats: tuple[int, ...]) -> None:
    if to == "opponents":
        beaten = [state.players[seat].team for seat in seats if seat != NOBODY]
        losers = [player for player in state.players if player.team in beaten and not player.out]
        if losers:
            knock_out(state, losers, "event")
        return
    for seat in seats:
        for winner in recipients(state, to, seat):
            team = state.players[winner].team
            if state.outcome is None and team in teams_in(state):
                end_game(state, team, "event")


def _appear(state: GameState, story: StoryState, model: words.Appear) -> None:
    for disk in state.disks:
        if disk.place == WAITING and disk.arrives == NEVER and disk.spec.own_name in model.names:
            appear(state, disk, "appear")
    for index, token in enumerate(story.tokens):
        spec = state.matchup.tokens[index]
        if token.place == "waiting" and spec.id in model.tokens:
            story.put_token(index, GameToken("field", token.x, token.y, NOBODY))
            state.version += 1
            state.record_player_event("token-appears", NOBODY, index, spec.name)
    for seat in model.hidden:
        reveal(state, story, seat)


def _change_terrain(state: GameState, model: words.ChangeTerrain) -> None:
    index = NOBODY
    for number, piece in enumerate(state.terrain):
        if piece.name == model.piece:
            index = number
    if model.change == "appears":
        planned = [piece for piece in state.matchup.pieces if piece.name == model.piece]
        if index != NOBODY or not planned:
            return
        changed = planned[-1]
        add_terrain(state, changed)
    elif index == NOBODY:
        return
    else:
        changed = state.terrain[index]
        side = (changed.side + 1) % len(changed.card.sides)
        turned = Terrain(changed.card, side, changed.x, changed.y, changed.angle, changed.name)
        replace_piece(state, index, None if model.change == "vanishes" else turned)
    state.version += 1
    state.record_terrain_change(changed, model.change)
    for disk in state.field:
        if disk.ground & terrain_flags.IMPASSABLE:
            destroy(state, disk, NOBODY)


def _selected(state: GameState, each: ConsequenceSpec, happening: Happening) -> list[GameDisk]:
    assert each.ability is not None
    selector = each.ability.selector
    it = None if happening.disk == NOBODY else state.disks[happening.disk]
    teams = [NOBODY if seat == NOBODY else state.players[seat].team for seat in happening.seats]
    found: list[GameDisk] = []
    for disk in state.field:
        if it is not None and (
            (disk is not it if selector.pick == "it" else selector.other and disk is it)
            or (selector.within >= 0.0 and it.gap(disk) > selector.within + SLACK)
        ):
            continue
        traits = profile_of(state, disk).traits
        for team in teams:
            if matches(state, selector.where, disk, team, traits) and is_in_scope(state, each.scope, disk):
                found.append(disk)
                break
    return found


def _affect(state: GameState, each: ConsequenceSpec, disks: list[GameDisk]) -> None:
    ability = each.ability
    assert ability is not None
    if not disks:
        return
    for instant in ability.instants:
        do = instant.immediate
        if do == "damage":
            amount = state.roll(instant.amount, ability.name)
            hits: list[tuple[GameDisk, int]] = []
            for disk in disks:
                if add_damage(state, disk, amount, instant.damage_type, NOBODY, ability.name):
                    hits.append((disk, NOBODY))
            wound_together(state, hits)
        elif do is not None:
            for disk in disks:
                change_token(state, disk, do, NOBODY)
    for disk in disks:
        if ability.modifiers and disk.place == FIELD:
            _give_lasting_effects(state, disk, ability, each.for_good)


def _give_lasting_effects(
    state: GameState, disk: GameDisk, ability: AbilitySpec, for_good: AbilitySpec | None
) -> None:
    if for_good is None:
        disk.lasting_effects = (*disk.lasting_effects, ability)
        state.mark_changed(disk)
    else:
        add_aura(state, Aura(for_good, disk.id))
    state.record_disk_event("boon", disk, NOBODY, 0, ability.name)
