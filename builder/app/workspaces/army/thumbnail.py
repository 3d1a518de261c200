"""An army's picture on the start page."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from builder.app.session import AppSession
from builder.app.ui.icons import glyph
from builder.app.ui.pictures import draw_centred
from builder.english.words import counted, join
from builder.model.army import Army


def paint_army(painter: QPainter, area: QRectF, army: Army, session: AppSession) -> str:
    """Its first two heroes."""
    disks, ratio = session.catalogue.disks, painter.device().devicePixelRatioF()
    heroes = [disks[regiment.hero] for regiment in army.regiments if regiment.hero in disks]
    if not heroes:
        draw_centred(painter, area.center(), glyph("army", 40, ratio))
        return counted(len(army.regiments), "regiment")
    offsets = [QPointF(-9, -5), QPointF(9, 5)] if heroes[1:] else [QPointF()]
    for hero, offset in reversed(list(zip(heroes, offsets, strict=False))):
        draw_centred(painter, area.center() + offset, session.pictures.face(hero, 50, 50, ratio))
    return join(hero.name for hero in heroes)
