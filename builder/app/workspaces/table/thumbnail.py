"""A battle's picture on the start page."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.app.ui.painting import draw_badge, draw_disk_group
from builder.app.ui.session import AppSession
from builder.app.ui.theme import colours
from builder.model.battle import Battle


def paint_battle(painter: QPainter, area: QRectF, battle: Battle, session: AppSession) -> None:
    """The armies' leaders, and crossed swords."""
    disks = session.catalogue.disks
    leaders = [disks[r.hero] for army in battle.armies for r in army.regiments[:1] if r.hero in disks]
    draw_disk_group(painter, area, leaders, session.pictures, "battle")
    if leaders:
        draw_badge(painter, area.bottomLeft() + QPointF(13, -13), colours().accent, icon="battle")
