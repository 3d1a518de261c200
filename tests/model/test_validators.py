import pytest
from pydantic import ValidationError

from builder.model.army import MOST_UNITS, Army, Regiment
from builder.model.collection import Collection
from builder.model.scenario import pitched_battle
from builder.model.vocabulary.abilities import Ability

FEAR = [{"do": "keyword", "name": "fear"}]
WOUND = [{"do": "token", "change": "wound"}]


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"when": "always", "effects": WOUND}, "only lasting effects"),
        ({"when": "always", "effects": FEAR, "select": {"pick": "target"}}, "each that fits"),
        ({"when": "always", "effects": FEAR, "condition": {"roll": 4}}, "cannot depend on a roll"),
        ({"when": "focus", "effects": FEAR, "condition": {"faces": ["miss"]}}, "follows shooting"),
        ({"when": "focus", "effects": []}, "at least 1"),
    ],
)
def test_a_senseless_ability_is_refused(fields, reason):
    with pytest.raises(ValidationError, match=reason):
        Ability(**fields)


def test_each_component_takes_only_its_own_triggers(catalogue):
    focus, battle = Ability(when="focus", effects=FEAR), Ability(when="battle", effects=FEAR)
    for holder, ability in [
        (catalogue.disks["teclis"], battle),
        (catalogue.command_cards["attack"], focus),
        (catalogue.deployment_cards["scout"], battle),
        (catalogue.scenario_cards["dug-in"], focus),
        (catalogue.terrain["lake-hill"].sides[0], focus),
    ]:
        with pytest.raises(ValidationError, match="cannot have an ability"):
            holder.but(abilities=(ability,))


@pytest.mark.parametrize(
    "make",
    [
        lambda: Regiment(hero="Karl Franz"),
        lambda: Regiment(units=("huntsmen",) * (MOST_UNITS + 1)),
        lambda: Army().but(regiment_count=0),
        lambda: Army(colour="red"),
        lambda: Collection(boxes={"core": -1}),
        lambda: pitched_battle(2).but(initiative=(0, 0)),
        lambda: pitched_battle(2).but(width=float("nan")),
    ],
)
def test_bad_values_are_refused(make):
    with pytest.raises(ValidationError):
        make()


def test_documents_are_immutable_values():
    with pytest.raises(ValidationError, match="frozen"):
        Army().name = "Changed"
    assert len({Collection(), Collection(boxes={"core": 1}), Collection(boxes={"core": 2})}) == 2
