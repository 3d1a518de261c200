"""A random army for one of a scenario's seats."""

from collections.abc import Sequence
from random import Random

from PySide6.QtWidgets import QWidget

from builder.app.ui.dialogs import tell
from builder.app.workspaces.designer.model import DesignerModel
from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy
from builder.lab.stand_ins import recruiting_catalogue, stand_in_army
from builder.model.army import Army
from builder.model.collection import Collection
from builder.scenarios.stock import on_the_table


def random_army_for(
    parent: QWidget, model: DesignerModel, seat: int, guests: Sequence[Army] = ()
) -> Army | None:
    """A legal army that can share the box with the `guests` and all else that the scenario fields.

    If there is none, the user is told why.
    """
    terms = model.document.seats[seat]
    regiments = terms.regiments or STANDARD_REGIMENTS
    others = [None if number == seat else each.army for number, each in enumerate(model.document.seats)]
    try:
        return stand_in_army(
            recruiting_catalogue(model.catalogue, model.document),
            Random(),
            regiments,
            terms.handicap,
            model.session.collection or Collection.one_of_each_box(),
            sharing=[*on_the_table(model.document, others), *guests],
            house_designs=model.session.settings.house_designs,
        )
    except NoLegalArmy as why:
        tell(parent, "No legal army can be made.", str(why))
        return None
