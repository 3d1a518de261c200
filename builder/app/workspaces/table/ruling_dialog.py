"""The reasons for a melee in the sandbox, to read and to pass on."""

from html import escape

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QCursor, QImage, QPainter, QPixmap
from PySide6.QtWidgets import QApplication, QDialog, QLabel, QToolTip, QWidget

from builder.app.ui.field.sprites import draw_disk
from builder.app.ui.glossary import explain
from builder.app.ui.pictures import Pictures
from builder.app.ui.theme import colours
from builder.app.ui.widgets import button, column, default_button, label, row, scrolling
from builder.battles.rulings.lines import ASSUMED_NOTE, RuledDisk, Ruling, ruling_text, verdict
from builder.scenarios.layout import MapDisk

_FACE = 84
_PILE_WIDTH, _WORDS_WIDTH = 330, 560


class RulingDialog(QDialog):
    """The pile beside each step of its fights, and under them the rules that they rest on."""

    def __init__(self, parent: QWidget, ruling: Ruling, pictures: Pictures) -> None:
        super().__init__(parent)
        self.setWindowTitle("The ruling")
        self._ruling, self._pictures = ruling, pictures
        self.steps, self.rules = self._rich_label(self._steps_html()), self._rich_label(self._rules_html())
        pile = QWidget()
        pile.setFixedWidth(_PILE_WIDTH)
        pile.setLayout(
            column(label("THE PILE, TOP FIRST", "caption"), *map(self._disk_row, ruling.disks), None)
        )
        self.sheet = QWidget()
        self.sheet.setLayout(row(pile, column(self.steps, self.rules, None), margin=14, spacing=22))
        self._scroll = scrolling(column(self.sheet, None))
        self.copied = label(role="good")
        buttons = row(
            button("Copy as text", self._copy_text, glyph="copy"),
            button("Copy as a picture", self._copy_picture, glyph="copy"),
            (self.copied, 1),
            default_button("Close", self.accept),
        )
        self.setLayout(column(label("The ruling", "title"), (self._scroll, 1), buttons, margin=18))
        self.resize(_PILE_WIDTH + _WORDS_WIDTH + 110, min(660, self.sheet.sizeHint().height() + 150))

    def _disk_row(self, disk: RuledDisk) -> QWidget:
        ratio, across = self.devicePixelRatioF(), self._pictures.catalogue.rules.diameter(disk.model.size)
        face = QPixmap(round(_FACE * ratio), round(_FACE * ratio))
        face.setDevicePixelRatio(ratio)
        face.fill(Qt.GlobalColor.transparent)
        with QPainter(face) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            laid, centre = MapDisk(disk.model, disk.seat, 0, 0), QPointF(_FACE / 2, _FACE / 2)
            draw_disk(painter, laid, centre, (_FACE - 8) / across, self._pictures)
        picture, whole = QLabel(), QWidget()
        picture.setPixmap(face)
        lay = label(f"{disk.name}, {disk.lay}", "muted", wrap=True)
        fate = label(disk.fate, "error" if disk.is_hurt else "", wrap=True)
        whole.setLayout(row(picture, (column(None, lay, fate, None, spacing=2), 1)))
        return whole

    def _rich_label(self, html: str) -> QLabel:
        made = QLabel(html)
        made.setTextFormat(Qt.TextFormat.RichText)
        made.setWordWrap(True)
        made.setFixedWidth(_WORDS_WIDTH)
        made.setTextInteractionFlags(Qt.TextInteractionFlag.TextBrowserInteraction)
        made.linkHovered.connect(self._explain)
        made.linkActivated.connect(self._go_to_rule)
        return made

    def _link(self, term: str) -> str:
        return f'<a href="{term}" style="color: {colours().accent}">{escape(self._ruling.label(term))}</a>'

    def _steps_html(self) -> str:
        parts = [f'<p style="font-size: 15px"><b>{verdict(self._ruling, self._link)}</b></p>']
        for fight in self._ruling.fights:
            parts.append(f'<p style="margin: 10px 0 2px 0"><b>{escape(fight.title)}</b></p>')
            for step in fight.steps:
                parts.append(f'<p style="margin: 5px 0 1px 0; color: {colours().muted}">{step.title}</p>')
                for line in step.lines:
                    links = ", ".join(map(self._link, line.terms))
                    parts.append(f'<p style="margin: 0 0 2px 14px">{escape(line.text)} {links}</p>')
        return "".join(parts)

    def _rules_html(self, chosen: str = "") -> str:
        ruling = self._ruling
        lit = f"background: {colours().selected}"
        rules = "".join(
            f'<p style="margin: 0 0 3px 0; {lit if key == chosen else ""}">{explain(term, "†")}</p>'
            for key, term in ruling.terms.items()
        )
        note = f'<p style="color: {colours().muted}">{ASSUMED_NOTE}</p>' if ruling.has_assumed_rules else ""
        return f'<hr><div style="font-size: 12px">{rules}{note}</div>' if rules else ""

    def _explain(self, key: str) -> None:
        term = self._ruling.terms.get(key)
        QToolTip.showText(QCursor.pos(), f"<qt>{explain(term)}</qt>" if term else "", self)

    def _go_to_rule(self, key: str) -> None:
        self.rules.setText(self._rules_html(key))
        self._scroll.ensureWidgetVisible(self.rules)

    def _copy_text(self) -> None:
        QApplication.clipboard().setText(ruling_text(self._ruling))
        self.copied.setText("The text is copied.")

    def _copy_picture(self) -> None:
        ratio = max(2.0, self.devicePixelRatioF())
        picture = QImage(self.sheet.size() * ratio, QImage.Format.Format_RGB32)
        picture.setDevicePixelRatio(ratio)
        picture.fill(QColor(colours().window))
        self.sheet.render(picture, renderFlags=QWidget.RenderFlag.DrawChildren)
        QApplication.clipboard().setImage(picture)
        self.copied.setText("The picture is copied.")
