"""A battle's picture on the start page."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.app.session import AppSession
from builder.app.ui.icons import glyph
from builder.app.ui.pictures import draw_centred
from builder.model.battle import Battle


def paint_battle(painter: QPainter, area: QRectF, battle: Battle, session: AppSession) -> str:
    """The first two armies' leaders."""
    disks, ratio = session.catalogue.disks, painter.device().devicePixelRatioF()
    leaders = [disks[r.hero] for army in battle.armies for r in army.regiments[:1] if r.hero in disks]
    for hero, offset in zip(leaders, (QPointF(-13, 8), QPointF(13, -8)), strict=False):
        draw_centred(painter, area.center() + offset, session.pictures.face(hero, 40, 40, ratio))
    if not leaders:
        draw_centred(painter, area.center(), glyph("battle", 40, ratio))
    if battle.result:
        return "Finished, " + " to ".join(map(str, battle.result.scores))
    reached = max((step.clock.round for step in battle.steps if step.clock), default=0)
    return f"In round {reached}" if reached else "Being set up"
