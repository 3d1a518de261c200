"""How one version of a list differs from another, in words."""

from builder.lab.reports.breakdown import describe_changes
from builder.model.army import Army
from builder.model.catalogue import Catalogue

# Whatever else an army holds, with what to say when it differs.
_OTHER_CHANGES = {
    ("format", "core_race", "regiment_count"): "The format or the number of regiments differs.",
    ("notes",): "The notes differ.",
    ("player",): "The player's name differs.",
    ("packs", "box_rules", "house_rules", "self_contained"): "The packs or rules that it carries differ.",
}


def list_differences(before: Army, after: Army, catalogue: Catalogue) -> list[str]:
    """What to do to `before` to get `after`. Their names, and the order of units and cards, do not count."""

    def reserve_alone(army: Army) -> Army:
        return army.but(
            regiments=[army.reserve] if army.reserve else [], command_cards=(), deployment_cards=()
        )

    in_reserve = describe_changes(reserve_alone(before), reserve_alone(after), catalogue)
    return [
        *describe_changes(before, after, catalogue),
        *(f"Reserve:{line.partition(':')[2]}" for line in in_reserve),
        *(
            words
            for fields, words in _OTHER_CHANGES.items()
            if any(getattr(before, field) != getattr(after, field) for field in fields)
        ),
    ]
