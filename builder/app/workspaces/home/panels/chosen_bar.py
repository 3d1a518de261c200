"""The strip under the tiles, with what can be done to those that are chosen."""

from collections.abc import Callable

from PySide6.QtWidgets import QPushButton, QWidget

from builder.app.ui.menus import Command, Item, pop_under
from builder.app.ui.widgets import button, column, framed, label, row
from builder.app.workspaces.home import commands as rules
from builder.app.workspaces.home.commands import Documents, HomeCommands
from builder.app.workspaces.home.model import HomeModel


class ChosenBar(QWidget):
    """Shown while any tile is chosen."""

    def __init__(self, model: HomeModel, commands: HomeCommands) -> None:
        super().__init__()
        self._model, self._commands = model, commands
        self._allowed: dict[QPushButton, Callable[[Documents], bool]] = {}
        self.count = label(role="heading")
        self._send = self._button("Send", "export", self._offer_sending, rules.are_readable)
        self._for_present = [
            self._button(
                "Rank", "lab", commands.rank, rules.can_rank, "Two or more armies, on the same games"
            ),
            self._button("Print", "print", commands.print, rules.can_print, "Documents of one kind"),
            self._send,
            self._button("Tags", "tag", commands.tag, rules.are_kept),
            self._button("Delete", "trash", commands.delete, rules.are_own),
        ]
        self._for_deleted = [
            self._button("Put back", "undo", commands.put_back, rules.are_deleted),
            self._button("Delete for good", "trash", commands.erase, rules.are_deleted),
        ]
        close = button("", model.choose_none, glyph="close", role="quiet", hint="Choose none", keys="Esc")
        strip = row(self.count, None, *self._for_present, *self._for_deleted, close, margin=(14, 7))
        layout = column(framed(strip, "marked"))
        layout.setContentsMargins(5, 0, 16, 0)
        self.setLayout(layout)
        model.chosen_changed.connect(self._refresh)

    def _button(
        self,
        title: str,
        icon: str,
        run: Callable[[Documents], object],
        allowed: Callable[[Documents], bool],
        hint: str = "",
    ) -> QPushButton:
        made = button(title, lambda: run(self._model.chosen), glyph=icon, hint=hint)
        self._allowed[made] = allowed
        return made

    def _offer_sending(self, documents: Documents) -> None:
        if not rules.are_armies(documents):
            self._commands.send(documents)
            return
        share = self._commands.share
        ways: list[Item] = [
            Command(
                "As a &picture, to paste in a chat",
                lambda: share("copied picture", documents),
                icon="picture",
            ),
            Command("As a picture f&ile…", lambda: share("picture", documents)),
            Command("As one page for a p&hone…", lambda: share("page", documents)),
            Command(
                "As &text, to paste in a chat", lambda: self._commands.copy_as_text(documents), icon="paste"
            ),
            Command("As &files…", lambda: self._commands.send(documents), icon="export"),
        ]
        pop_under(self._send, ways)

    def _refresh(self) -> None:
        chosen = self._model.chosen
        self.setVisible(bool(chosen))
        if chosen:
            hidden = len(chosen) - sum(map(self._model.is_chosen, self._model.shown))
            self.count.setText(
                f"{len(chosen):,} chosen" + (f", {hidden:,} not in this search" if hidden else "")
            )
            is_deleted = rules.are_deleted(chosen)
            for each, allowed in self._allowed.items():
                each.setVisible((each in self._for_deleted) == is_deleted)
                each.setEnabled(allowed(chosen))
