"""A side's shield, as the map draws it, for labels and buttons."""

from PySide6.QtGui import QIcon
from PySide6.QtWidgets import QLabel

from builder.app.ui.pictures import render
from builder.art.campaign_map import shield_svg
from builder.model.campaign import Campaign

_SIZE = 26


def shield_icon(campaign: Campaign, side: str, ratio: float) -> QIcon:
    return QIcon(render(shield_svg(campaign, side), _SIZE, _SIZE, ratio))


def shield_label(campaign: Campaign, side: str) -> QLabel:
    made = QLabel()
    made.setPixmap(render(shield_svg(campaign, side), _SIZE, _SIZE, made.devicePixelRatioF()))
    return made
