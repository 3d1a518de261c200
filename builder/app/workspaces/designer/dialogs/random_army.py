"""A random army for one of a scenario's seats."""

from random import Random

from PySide6.QtWidgets import QWidget

from builder.app.ui.dialogs import tell
from builder.app.workspaces.designer.model import DesignerModel
from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy
from builder.lab.stand_ins import stand_in_army
from builder.model.army import Army


def random_army_for(parent: QWidget, model: DesignerModel, seat: int) -> Army | None:
    """If there is no legal one, the user is told why."""
    terms = model.document.seats[seat]
    regiments = terms.regiments or STANDARD_REGIMENTS
    try:
        return stand_in_army(model.catalogue, Random(), regiments, terms.handicap, model.session.collection)
    except NoLegalArmy as why:
        tell(parent, "No legal army can be made.", str(why))
        return None
