"""An army's picture on the start page."""

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from builder.app.ui.painting import draw_disk_group
from builder.app.ui.session import AppSession
from builder.model.army import Army
from builder.packs.pairing import catalogue_for


def paint_army(painter: QPainter, area: QRectF, army: Army, session: AppSession) -> None:
    """Its heroes."""
    catalogue = catalogue_for(army, session.catalogue)
    heroes = [catalogue.disks[each.hero] for each in army.regiments if each.hero in catalogue.disks]
    draw_disk_group(painter, area, heroes, session.pictures_for(catalogue), "army")
