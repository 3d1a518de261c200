"""What is under the pointer, in full: a pile with each disk's stats and their causes, terrain or a card."""

from collections.abc import Callable
from html import escape

from PySide6.QtCore import QEvent, QRect, Qt, QUrl
from PySide6.QtGui import QPixmap, QTextDocument
from PySide6.QtWidgets import QTextBrowser, QWidget

from builder.app.ui.glossary import ASSUMED
from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import colours
from builder.app.ui.widgets import delayed
from builder.app.workspaces.table.model.controller import BattleController
from builder.art.palette import seat_colour
from builder.battles.assist.arrivals import arrival_words
from builder.battles.assist.threat_notes import FATES
from builder.battles.narration.stat_breakdown import current_stats, lasting_effects
from builder.english.components import card_lines, disk_lines, keyword_names, terrain_lines, zone_line
from builder.english.glossary import terms_used
from builder.english.lengths import Unit
from builder.english.notes import unplayed_rule_lines, whole_note_lines
from builder.english.scenario_names import ScenarioNames
from builder.english.words import capitalised, counted, join
from builder.model.battle import DiskState
from builder.model.components import DeploymentCard, Disk, Entry, TerrainSide
from builder.scenarios.layout import MapPiece

DWELL_MS = 160
# With less height than this, a disk's picture gives way to its words. A smaller card could not be read.
_ROOMY, _LEAST_CARD = 380, 190
# In a window too small for this, it takes the rest from what lies above.
_LEAST_HEIGHT = 110
_NO_BREAK = "\N{NO-BREAK SPACE}"
_PLACES = {"reserve": "in reserve", "casualties": "lost", "escaped": "has left the battle alive"}


class TableInspector(QTextBrowser):
    """A card of details, in the first of its parent's `rooms` that can hold it.

    It stays while pointed at, so it can be scrolled.
    """

    def __init__(
        self,
        controller: BattleController,
        pictures: Pictures,
        parent: QWidget,
        rooms: Callable[[], list[QRect]] | None = None,
    ) -> None:
        super().__init__(parent)
        self.controller, self.pictures = controller, pictures
        self.unit: Unit = "cm"
        self._timeline, self._playback = controller.timeline, controller.playback
        self._timer = delayed(self, DWELL_MS, self._show)
        self.setAccessibleName("Details")
        self.setStyleSheet("font-size: 12px")
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.hide()
        self._rooms = rooms or (lambda: [parent.rect()])
        for changed in (controller.tool_changed, controller.odds.changed):
            changed.connect(self.make_way)
        controller.hover.inspected_changed.connect(self._timer.start)
        controller.danger.forecast_changed.connect(self._timer.start)

    def make_way(self) -> None:
        """Finds its place afresh, for when what it must not cover has changed."""
        if self.isVisible():
            self.hide()
            self._timer.start()

    def leaveEvent(self, event: QEvent) -> None:
        self._timer.start()

    def _show(self) -> None:
        subject = self.controller.hover.inspected
        # A disk that was added by hand may have been taken back.
        if subject is None or (isinstance(subject, int) and subject >= len(self._playback.frame.disks)):
            self.setVisible(self.isVisible() and self.underMouse())
            return
        rooms = self._rooms()
        tallest = max(rooms, key=QRect.height)
        tallest = tallest.adjusted(0, min(0, tallest.height() - _LEAST_HEIGHT), 0, 0)
        # Its words are shown whole if any room allows, and otherwise in the tallest.
        for room in (*rooms, tallest):
            if room.isValid() and (spare := room.height() - self._fill(subject, room)) >= 0:
                break
        self.setGeometry(room.adjusted(0, max(0, spare), 0, 0))
        if spare < 0:
            # It was measured without the scroll bar, and Qt wraps it again only if that comes or goes.
            self.document().setTextWidth(self.viewport().width())
        self.raise_()

    def _fill(self, subject: int | Entry | MapPiece, room: QRect) -> int:
        """Writes the card for that room, and gives the height that it then needs."""
        if self.isHidden():
            # A text browser wraps to its own width, which is unset until it has been shown.
            # It starts below its parent's foot, so that it never takes the pointer from the standings.
            self.setGeometry(0, self.parentWidget().height(), room.width(), room.height())
            self.show()
        self.clear()
        self.setHtml(self._html(subject, room.height()))
        self.document().setTextWidth(room.width() - 12)
        return round(self.document().size().height()) + 16

    def _image_tag(self, pixmap: QPixmap) -> str:
        name, size = f"picture:{pixmap.cacheKey()}", pixmap.deviceIndependentSize().toSize()
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), pixmap)
        return f'<img src="{name}" width="{size.width()}" height="{size.height()}">'

    def _face_html(self, entry: Entry, size: int) -> str:
        return self._image_tag(self.pictures.face(entry, size, size, self.devicePixelRatioF()))

    def _html(self, subject: int | Entry | MapPiece, height: int) -> str:
        catalogue = self._timeline.catalogue
        if isinstance(subject, MapPiece):
            lines = terrain_lines(subject.face, catalogue) or ["It has no effect."]
            lines += _note_lines(subject.card)
            return (
                f"<h3>{escape(subject.face.name)}</h3>{_lines_html(lines)}{self._glossary_html(subject.face)}"
            )
        if isinstance(subject, Disk):
            words = _lines_html([subject.name], "b") + _lines_html(self._rules_text(subject))
            face = self._face_html(subject, 120 if height >= _ROOMY else 90)
            return f"<table><tr><td>{face}<td>{words}</table>{self._glossary_html(subject)}"
        if isinstance(subject, DeploymentCard):
            lines = [zone_line(subject), *card_lines(subject, catalogue), *_note_lines(subject)]
            return f"<h3>{escape(subject.name)}</h3>{_lines_html(lines)}{self._glossary_html(subject)}"
        if isinstance(subject, Entry):
            note = _lines_html(_note_lines(subject))
            face = self._face_html(subject, max(_LEAST_CARD, min(340, height - 20)))
            return f"<center>{face}</center>{note}{self._glossary_html(subject)}"
        disks = self._playback.frame.disks
        pile = self._playback.frame.pile_of(subject)
        size = 56 if pile[1:] or height < _ROOMY else 110
        rows = "".join(
            self._disk_row(disk, size, in_full=disk.number == subject or len(pile) < 3) for disk in pile
        )
        heading = _lines_html([f"A pile of {len(pile)}, from the top"], "b") if pile[1:] else ""
        terms = self._glossary_html(catalogue.disks[disks[subject].id])
        return f'{heading}<table cellspacing="2">{rows}</table>{terms}'

    def _glossary_html(self, entry: Entry | TerrainSide) -> str:
        terms = terms_used([entry], self._timeline.catalogue, self.unit)
        lines = [
            f"<b>{escape(term.name)}{'†' if term.assumed else ''}:</b> {escape(term.text)} "
            f"<i>{escape(term.played)}</i>"
            for term in terms
        ]
        if any(term.assumed for term in terms):
            lines.append(f"† {ASSUMED}")
        return "".join(f'<div style="color: {colours().muted}; font-size: 11px">{x}</div>' for x in lines)

    def _rules_text(self, model: Disk) -> list[str]:
        catalogue = self._timeline.catalogue
        keywords = capitalised(", ".join(keyword_names(model, catalogue)))
        return [keywords, *disk_lines(model, catalogue), *_note_lines(model)]

    def _status(self, disk: DiskState, model: Disk) -> str:
        """Where a disk is, whom it pins, and its tokens."""
        names, left = self._timeline.names, model.stamina - disk.wounds
        status = [_PLACES[disk.place]] if disk.place in _PLACES else []
        if disk.place == "waiting":
            status = [arrival_words(self._timeline.game_at(self._playback.step), disk.number)]
        playback, scenario = self._playback, self._timeline.scenario
        if disk.name:
            status.insert(0, model.name)
        if disk.owner < 0:
            status.append("neutral: it never acts, and strikes back at anyone")
        if disk.number in playback.hidden_disks:
            status.append("hidden from the enemy")
        for token, lies in zip(scenario.tokens, playback.frame.tokens, strict=False):
            if (lies.place, lies.disk) == ("carried", disk.number):
                status.append(f"carries {ScenarioNames(scenario, self._timeline.catalogue).token(token.id)}")
        if disk.pins:
            status.append(f"pins {join(names.disk(lower).name for lower in disk.pins)}")
        if above := [other for other in self._playback.frame.disks if disk.number in other.pins]:
            status.append(f"pinned by {join(names.disk(upper.number).name for upper in above)}")
        if disk.damage:
            status.append(f"{disk.damage} damage")
        if disk.wounds:
            status.append(counted(disk.wounds, "wound"))
        if left > 0:
            status.append(f"survives {counted(left, 'more wound' if disk.wounds else 'wound')}")
        tokens = {"activated": disk.activated, "empowered": disk.empowered, "poisoned": disk.poisoned}
        return capitalised("; ".join([*status, *(name for name, has in tokens.items() if has)]))

    def _disk_row(self, disk: DiskState, size: int, *, in_full: bool) -> str:
        model, names = self._timeline.catalogue.disks[disk.id], self._timeline.names
        game = self._timeline.game_at(self._playback.step)
        stats = effects = ""
        if game is not None:
            game = game.view(self.controller.viewer) if disk.place == "reserve" else game
            current = current_stats(game.state, disk.number)
            stats = _lines_html(
                [", ".join(str(stat).replace(" ", _NO_BREAK) for stat in current if not stat.causes)]
            )
            stats += _lines_html([str(stat) for stat in current if stat.causes], "b")
            lasting = lasting_effects(game.state, disk.number)
            effects = _lines_html(
                [f"{each.source}: {each.text}" for each in lasting if each.source != model.name], "i"
            )
        name = f'<span style="color: {seat_colour(disk.owner)}">●</span> '
        name += f"<b>{escape(capitalised(names.disk(disk.number).name))}</b>"
        # A planned move has its own forecast, which this would contradict.
        fate = None if self.controller.hover.preview.ghosts else self.controller.danger.fates.get(disk.number)
        is_key = disk.number in self.controller.objectives.key_disks
        told = _lines_html([FATES[fate] if fate else "", "★ An objective names it" if is_key else ""], "b")
        told += _lines_html([self._status(disk, model)], "i")
        text = _lines_html(self._rules_text(model)[: None if in_full else 1])
        rules = f'<tr><td colspan="2">{text}{effects}' if text or effects else ""
        return f'<tr><td width="{size}">{self._face_html(model, size)}<td>{name}{told}{stats}{rules}'


def _note_lines(entry: Entry) -> list[str]:
    """The entry's own rule and note, in full."""
    return unplayed_rule_lines(entry.own_rule) + whole_note_lines(entry)


def _lines_html(lines: list[str], tag: str = "span") -> str:
    return "".join(f"<div><{tag}>{escape(line)}</{tag}></div>" for line in lines if line)
