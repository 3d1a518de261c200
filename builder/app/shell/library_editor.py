"""The library as it is being edited: every change can be undone, and is saved and applied a moment later."""

from collections.abc import Hashable
from functools import partial

from PySide6.QtCore import QObject, Signal
from PySide6.QtGui import QUndoStack

from builder.app.ui.session import AppSession
from builder.app.ui.undo import SwapCommand
from builder.app.ui.widgets import delayed
from builder.library.merging import joined_box_rules, joined_pack, joined_rule_sets
from builder.library.user_library import in_order
from builder.model.box_rules import BoxRules
from builder.model.catalogue import BOXES, Catalogue, is_as_shipped
from builder.model.components import Entry
from builder.model.house_rules import RuleSets
from builder.model.pack import CORRECTIONS, Pack
from builder.packs.edits import with_entry, without_entry

SAVE_DELAY_MS = 500


class _MergingSwap(SwapCommand):
    """A swap that also passes on what it replaces, so that another copy of the app's changes are kept."""

    def redo(self) -> None:
        self.show((self.before, self.after))

    def undo(self) -> None:
        self.show((self.after, self.before))


class LibraryEditor(QObject):
    """The user's packs, checked rules and house rules, with their undo history.

    `changed` follows each edit of a pack, and `saved` each try at saving, with any error's message.
    """

    changed = Signal()
    saved = Signal(str)

    def __init__(self, session: AppSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.history = QUndoStack(self)
        # None stands for a pack to be removed.
        self._unsaved: dict[str, Pack | None] = {}
        self._last = session.catalogue
        self._timer = delayed(self, SAVE_DELAY_MS, self.save)

    @property
    def packs(self) -> dict[str, Pack]:
        """The boxes and the user's packs, on or off."""
        held = {pack.id: pack for pack in self.session.library.packs()}
        return {pack.id: pack for pack in in_order(filter(None, (held | self._unsaved).values()))}

    @property
    def has_unsaved(self) -> bool:
        return bool(self._unsaved)

    def is_on(self, pack_id: str) -> bool:
        return pack_id not in self.session.settings.disabled_packs

    def catalogue(self, also: str = "") -> Catalogue:
        """What is in use, with every box and one more pack, on or off."""
        packs = {key: pack for key, pack in self.packs.items() if key in (*BOXES, also) or self.is_on(key)}
        now = self.session.catalogue

        def serves(held: Catalogue) -> bool:
            same_rules = (held.rules, held.rules_name, held.box) == (now.rules, now.rules_name, now.box)
            return same_rules and list(held.packs.items()) == list(packs.items())

        if not serves(self._last):
            self._last = (
                now if serves(now) else Catalogue(packs.values(), now.rules, now.rules_name, box=now.box)
            )
        return self._last

    def set_pack(self, what: str, pack_id: str, pack: Pack | None, merge: Hashable | None = None) -> None:
        """Adds, replaces or removes a pack. `what` follows "Undo" in the menu."""
        if pack != (before := self.packs.get(pack_id)):
            self.history.push(_MergingSwap(what, before, pack, partial(self._apply_pack, pack_id), merge))

    def store_entry(self, entry: Entry, what: str, merge: Hashable | None = None) -> str:
        """Puts an entry in the active pack that has it, else among the corrections. Returns the pack's id."""
        own = [pack for pack in self.catalogue().sources(entry) if pack not in BOXES]
        pack = self.packs.get(own[-1] if own else CORRECTIONS.id, CORRECTIONS)
        is_needless = is_as_shipped(entry) and len(own) < 2
        self.set_pack(what, pack.id, (without_entry if is_needless else with_entry)(pack, entry), merge)
        if not self.is_on(pack.id):
            self.session.switch_pack(pack.id, True)
        return pack.id

    def set_rules(self, what: str, sets: RuleSets, in_use: str, merge: Hashable | None = None) -> None:
        settings = self.session.settings
        if (sets, in_use) != (before := (settings.rule_sets, settings.house_rules)):
            self.history.push(_MergingSwap(what, before, (sets, in_use), self._apply_rules, merge))

    def set_box_rules(self, what: str, box: BoxRules) -> None:
        if box != (before := self.session.settings.box_rules):
            self.history.push(_MergingSwap(what, before, box, self._apply_box_rules, None))

    def _apply_box_rules(self, change: tuple[BoxRules, BoxRules]) -> None:
        self.session.update_settings(box_rules=joined_box_rules(*change, self.session.settings.box_rules))

    def _apply_rules(self, change: tuple[tuple[RuleSets, str], tuple[RuleSets, str]]) -> None:
        (left, _), (wanted, in_use) = change
        sets = joined_rule_sets(left, wanted, self.session.settings.rule_sets)
        self.session.update_settings(rule_sets=sets, house_rules=in_use)

    def _apply_pack(self, pack_id: str, change: tuple[Pack | None, Pack | None]) -> None:
        left, wanted = change
        now = self.packs.get(pack_id)
        self._unsaved[pack_id] = wanted if wanted is None or now == left else joined_pack(left, wanted, now)
        self._timer.start()
        self.changed.emit()

    def save(self) -> None:
        self._timer.stop()
        if not self._unsaved:
            return
        library, problem = self.session.library, ""
        for key, pack in list(self._unsaved.items()):
            try:
                library.store(pack) if pack else library.remove(key)
                del self._unsaved[key]
            except OSError as error:
                problem = str(error)
        self.session.reload_catalogue()
        self.saved.emit(problem)
