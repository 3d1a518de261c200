"""What is under the pointer, in full: a pile with each disk's stats and their causes, terrain or a card."""

from html import escape

from PySide6.QtCore import QEvent, Qt, QUrl
from PySide6.QtGui import QPixmap, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from builder.app.ui.glossary import ASSUMED
from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import colours
from builder.app.ui.widgets import delayed
from builder.app.workspaces.table.controller import Match
from builder.app.workspaces.table.tools.base import Tile
from builder.art.palette import SEAT_COLOURS
from builder.battles.narration.stat_breakdown import current_stats, influences
from builder.english.components import card_lines, disk_lines, keyword_names, terrain_lines, zone_line
from builder.english.glossary import terms_used
from builder.english.lengths import Unit
from builder.english.words import capitalised, counted, join
from builder.model.battle import DiskState
from builder.model.components import DeploymentCard, Disk, Entry, TerrainSide
from builder.scenarios.layout import MapPiece

# A pile's disks, from the top, with the one that is pointed at first; or a picture.
Subject = tuple[int, ...] | Entry | MapPiece | None
DWELL_MS = 160


class Inspector(QTextBrowser):
    """Covers the foot of its parent. It stays while the pointer is on it, so that it can be scrolled."""

    def __init__(self, parent: QWidget, match: Match, pictures: Pictures) -> None:
        super().__init__(parent)
        self.match, self.pictures = match, pictures
        self.unit: Unit = "cm"
        self._subject: Subject = None
        self._timer = delayed(self, DWELL_MS, self._show)
        self.setAccessibleName("Details")
        self.setStyleSheet("font-size: 12px")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()

    def inspect(self, subject: Subject, *, again: bool = False) -> None:
        if again or subject != self._subject:
            self._subject = subject
            self._timer.start()

    def inspect_tile(self, tile: Tile | None) -> None:
        self.inspect(tile and ((tile.disk,) if tile.disk >= 0 else tile.picture))

    def leaveEvent(self, event: QEvent) -> None:
        self._timer.start()

    def _show(self) -> None:
        subject, room = self._subject, self.parentWidget().rect()
        if isinstance(subject, tuple) and not isinstance(subject, MapPiece):
            subject = subject if subject and max(subject) < len(self.match.frame.disks) else None
        if subject is None:
            self.setVisible(self.isVisible() and self.underMouse())
            return
        if self.isHidden():
            # A text browser wraps to its own width, which is unset until it has been shown.
            self.setGeometry(room)
            self.show()
        self.clear()
        self.setHtml(self._html(subject))
        self.document().setTextWidth(room.width() - 12)
        height = min(room.height(), round(self.document().size().height()) + 16)
        self.setGeometry(0, room.height() - height, room.width(), height)
        self.raise_()

    def _picture(self, pixmap: QPixmap) -> str:
        name, size = f"picture:{pixmap.cacheKey()}", pixmap.deviceIndependentSize().toSize()
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), pixmap)
        return f'<img src="{name}" width="{size.width()}" height="{size.height()}">'

    def _face(self, entry: Entry, size: int) -> str:
        return self._picture(self.pictures.face(entry, size, size, self.devicePixelRatioF()))

    def _html(self, subject: tuple[int, ...] | Entry | MapPiece) -> str:
        catalogue = self.match.reel.catalogue
        if isinstance(subject, MapPiece):
            lines = terrain_lines(subject.face, catalogue) or ["It has no effect."]
            return f"<h3>{escape(subject.face.name)}</h3>{_lines(lines)}{self._terms(subject.face)}"
        if isinstance(subject, Disk):
            words = _lines([subject.name], "b") + _lines(self._text(subject))
            return f"<table><tr><td>{self._face(subject, 120)}<td>{words}</table>{self._terms(subject)}"
        if isinstance(subject, DeploymentCard):
            lines = [zone_line(subject), *card_lines(subject, catalogue)]
            return f"<h3>{escape(subject.name)}</h3>{_lines(lines)}{self._terms(subject)}"
        if isinstance(subject, Entry):
            return f"<center>{self._face(subject, 340)}</center>{self._terms(subject)}"
        disks = self.match.frame.disks
        pile = _pile(disks, subject[0])
        rows = "".join(
            self._row(disk, 56 if pile[1:] else 110, in_full=disk.number == subject[0] or len(pile) < 3)
            for disk in pile
        )
        heading = _lines([f"A pile of {len(pile)}, from the top"] * (len(pile) > 1), "b")
        terms = self._terms(catalogue.disks[disks[subject[0]].id])
        return f'{heading}<table cellspacing="3">{rows}</table>{terms}'

    def _terms(self, entry: Entry | TerrainSide) -> str:
        terms = terms_used([entry], self.match.reel.catalogue.rules, self.unit)
        lines = [f"<b>{escape(term.name)}{'†' * term.assumed}</b> {escape(term.text)}" for term in terms]
        lines += [f"† {ASSUMED}"] * any(term.assumed for term in terms)
        return "".join(f'<div style="color: {colours().muted}; font-size: 11px">{x}</div>' for x in lines)

    def _text(self, model: Disk) -> list[str]:
        catalogue = self.match.reel.catalogue
        return [capitalised(", ".join(keyword_names(model, catalogue))), *disk_lines(model, catalogue)]

    def _row(self, disk: DiskState, size: int, *, in_full: bool) -> str:
        reel = self.match.reel
        model, cast, game = reel.catalogue.disks[disk.id], reel.cast, reel.game_at(self.match.shown)
        above = [
            cast.disk(other.number).name for other in self.match.frame.disks if disk.number in other.pins
        ]
        left = model.stamina - disk.wounds
        state = [
            {"reserve": "in reserve", "waiting": "yet to arrive", "casualties": "lost"}.get(disk.place, ""),
            f"pins {join(cast.disk(lower).name for lower in disk.pins)}" * bool(disk.pins),
            f"pinned by {join(above)}" * bool(above),
            f"{disk.damage} damage" * bool(disk.damage),
            counted(disk.wounds, "wound") * bool(disk.wounds),
            f"survives {counted(left, 'more wound' if disk.wounds else 'wound')}" * (left > 0),
            *(name for name in ("activated", "empowered", "poisoned") if getattr(disk, name)),
        ]
        stats = effects = ""
        if game is not None:
            now = current_stats(game.state, disk.number)
            stats = _lines([", ".join(str(stat) for stat in now if not stat.causes)])
            stats += _lines([str(stat) for stat in now if stat.causes], "b")
            lasting = influences(game.state, disk.number)
            effects = _lines(
                [f"{each.source}: {each.text}" for each in lasting if each.source != model.name], "i"
            )
        name = f'<span style="color: {SEAT_COLOURS[disk.owner]}">●</span> '
        name += f"<b>{escape(cast.disk(disk.number).name)}</b>"
        told = _lines([capitalised("; ".join(filter(None, state)))], "i")
        text = _lines(self._text(model)[: None if in_full else 1])
        return f"<tr><td>{self._face(model, size)}<td>{name}{told}{stats}{text}{effects}"


def _lines(lines: list[str], tag: str = "span") -> str:
    return "".join(f"<div><{tag}>{escape(line)}</{tag}></div>" for line in lines if line)


def _pile(disks: tuple[DiskState, ...], number: int) -> list[DiskState]:
    """From the record, which may have no game behind it."""
    pile = [disks[number]]
    for member in pile:
        pile += [d for d in disks if d not in pile and (d.number in member.pins or member.number in d.pins)]
    return sorted(pile, key=lambda disk: -disk.height)
