"""A field that is added to the state must be copied with it, and must count in the key that odds merge by."""

import pytest

from builder.engine.core.pieces import GameDisk, Player
from builder.engine.progress import Activation, StoryState
from builder.engine.specs.profile import Profile
from builder.engine.state import GameState
from tests.engine.fields import fields_in

# Why a field may be left out of a key.
NOT_IN_KEY = {
    GameState: {
        "no action changes it once play has begun": "matchup rules table zones terrain auras scenario_card",
        "the caller chooses the dice": "dice shuffles fixed_d6 fixed_faces",
        "it follows from the disks": "field top has_fallen",
        "it only keeps count": "actions_taken events version settled",
    },
    GameDisk: {
        "it never changes in play": "id spec owner team radius arrives entry auras volatile minds_place",
        "it follows from where the disks lie": "pins pinned_by pieces ground",
        "it is a cache": "abilities profile fresh_until",
    },
    Player: {"it never changes in play": "id team edge cards"},
    StoryState: {"it only keeps count": "causes count counted_at seen"},
    Activation: {"only bots read it": "intent"},
}
NOT_COPIED = {GameState: {"rules", "table", "events"}, GameDisk: {"radius"}}


@pytest.mark.parametrize("kind", NOT_IN_KEY)
def test_a_key_reads_every_field_that_matters(kind):
    excused = {name for names in NOT_IN_KEY[kind].values() for name in names.split()}
    assert fields_in(kind) - fields_in(kind, "key") == excused


@pytest.mark.parametrize("kind", [*NOT_IN_KEY, Profile])
def test_a_copy_has_every_field(kind):
    assert fields_in(kind) - fields_in(kind, "copy") == NOT_COPIED.get(kind, set())
