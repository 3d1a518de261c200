from typing import get_args

from builder.app.ui.forms.vocabulary import EFFECTS
from builder.model.vocabulary import effects


def test_the_ability_editor_offers_every_effect():
    offered = [effect for _, effect in EFFECTS]
    assert set(map(type, offered)) == set(get_args(effects.Instant | effects.Lasting))
    words = {getattr(effect, "change", "") or getattr(effect, "rule", "") for effect in offered}
    assert words >= {*get_args(effects.TokenChange), *get_args(effects.SpecialRule)}
