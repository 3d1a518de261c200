"""The model of the guided pass: its steps, the one in hand, and the answers. It knows no widget."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from PySide6.QtCore import QObject, Signal

from builder.app.shell.library_editor import LibraryEditor
from builder.app.ui.session import AppSession
from builder.app.ui.undo import SwapCommand
from builder.army.collection import boxes_owned
from builder.army.house_designs import is_house_design
from builder.box.answers import BoxData, StepAnswer, StepStatus, answer_faults, answered, step_status
from builder.box.box_file import BoxFile
from builder.box.sharing import BoxDifference, box_differences, box_file, with_differences
from builder.box.steps import DIE_SETTINGS, BoxStep, box_steps
from builder.english.words import counted
from builder.model.catalogue import BOXES, CORE_BOX, Catalogue
from builder.model.collection import OWNED_KINDS
from builder.model.components import Disk, Entry
from builder.model.pack import CORRECTIONS
from builder.model.rules import Rules
from builder.model.settings import MOST_RULE_SETS, StepMark
from builder.packs.checks import entry_key
from builder.packs.edits import as_checked, blank_like, missing_disk, unique_id

_DIE_SIDES = 6


class BoxModel(QObject):
    """The pass through the box.

    What is typed into a step is a draft, which reaches the library only when it is confirmed. `step` is None
    on the closing page. `catalogue` is the box as it is saved, and `draft_catalogue` has the draft too.
    """

    # The steps, their states or the one in hand have changed.
    changed = Signal()
    draft_changed = Signal()
    message = Signal(str)

    def __init__(self, session: AppSession, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.session = session
        self.library = LibraryEditor(session, self)
        self._drafts: dict[str, StepAnswer] = {}
        # The new disk or keyword whose form is open, on a step that adds them.
        self.new_entry_key = ""
        self._is_storing = False
        self._read_library()
        self._step_key = self._next_open_key()
        self.library.changed.connect(self._on_library_changed)
        session.catalogue_changed.connect(self._on_library_changed)
        session.settings_changed.connect(self._on_library_changed)

    def _read_library(self) -> None:
        self.data = BoxData(
            self.session.settings.box_rules, self.library.packs.get(CORRECTIONS.id, CORRECTIONS)
        )
        self._boxes = tuple(box for box in BOXES if box in self.session.catalogue.packs)
        self.catalogue = self.data.catalogue(self._boxes)
        self.steps = [step for step in box_steps(self.catalogue) if self._is_to_hand(step)]
        self._drafted: tuple[StepAnswer, Catalogue] = (StepAnswer(), self.catalogue)

    def _is_to_hand(self, step: BoxStep) -> bool:
        """A piece from a box that the player does not own cannot be checked. One that they began on stays."""
        collection, entry = self.session.collection, step.entry
        if collection is None or entry is None or entry.is_checked or step.key in self._drafts:
            return True
        box = self.catalogue.box_of(entry)
        is_single = isinstance(entry, OWNED_KINDS) and collection.singles_of(entry) > 0
        return box == CORE_BOX or is_single or boxes_owned(box, self.catalogue, collection) > 0

    def _on_library_changed(self) -> None:
        if not self._is_storing:
            self._read_library()
            self.changed.emit()

    # The steps

    @property
    def step(self) -> BoxStep | None:
        return next((step for step in self.steps if step.key == self._step_key), None)

    def status(self, step: BoxStep) -> StepStatus:
        return step_status(step, self.catalogue, self.session.settings.box_steps.get(step.key))

    def steps_with(self, *statuses: StepStatus) -> list[BoxStep]:
        return [step for step in self.steps if self.status(step) in statuses]

    def go_to(self, key: str) -> None:
        """Shows the step with that key or, with none, the closing page."""
        self._step_key, self.new_entry_key = key, ""
        self.changed.emit()

    def go_back(self) -> None:
        place = self.steps.index(step) if (step := self.step) else len(self.steps)
        self.go_to(self.steps[max(0, place - 1)].key)

    def _next_open_key(self, after: str = "") -> str:
        keys = [step.key for step in self.steps]
        start = keys.index(after) + 1 if after in keys else 0
        in_turn = (*self.steps[start:], *self.steps[:start])
        return next((step.key for step in in_turn if self.status(step) is StepStatus.OPEN), "")

    # The draft

    @property
    def draft(self) -> StepAnswer:
        return self._drafts.get(self._step_key, StepAnswer())

    @property
    def unsaved_steps(self) -> list[BoxStep]:
        return [step for step in self.steps if step.key in self._drafts]

    @property
    def draft_catalogue(self) -> Catalogue:
        if (draft := self.draft) != self._drafted[0]:
            rules = self.data.rules.but(settings=self.data.rules.settings | dict(draft.settings))
            packs = [*self.catalogue.packs.values(), CORRECTIONS.but(id="draft").holding(draft.entries)]
            self._drafted = draft, Catalogue(packs, rules.rules(), box=self.data.rules)
        return self._drafted[1]

    @property
    def entry(self) -> Entry | None:
        """The entry whose form is open, as it would be saved."""
        drafted = {entry_key(entry): entry for entry in self.draft.entries}
        if (step := self.step) and step.entry:
            return drafted.get(step.key) or as_checked(step.entry)
        return drafted.get(self.new_entry_key)

    @property
    def warnings(self) -> list[str]:
        """What is allowed in the draft, but unlikely to be meant."""
        rules: Rules = self.draft_catalogue.rules
        said = [line for line in rules.oddities() if line not in self.catalogue.rules.oddities()]
        if self.draft.settings.keys() & set(DIE_SETTINGS) and len(rules.battle_die) != _DIE_SIDES:
            said.append(f"That makes a die with {counted(len(rules.battle_die), 'face')}.")
        return said

    def _set_draft(self, draft: StepAnswer) -> None:
        self._drafts[self._step_key] = draft
        if not draft.is_correction:
            del self._drafts[self._step_key]
        self.draft_changed.emit()

    def set_setting(self, name: str, value: Any) -> None:
        values = {**self.draft.settings, name: value}
        changes = {key: each for key, each in values.items() if each != getattr(self.catalogue.rules, key)}
        self._set_draft(self.draft._replace(settings=changes))

    def set_entry(self, entry: Entry) -> None:
        saved = self.catalogue.version_of(entry)
        if (
            saved
            and is_house_design(saved)
            and (before := self.entry)
            and before.name == saved.name != entry.name
        ):
            # It is now another card, to which the abilities that we made up must not cling.
            made_up = getattr(saved, "abilities", ())
            entry = entry.but(
                abilities=[each for each in getattr(entry, "abilities", ()) if each not in made_up]
            )
        entries = {entry_key(each): each for each in (*self.draft.entries, entry)}
        if saved and as_checked(saved) == as_checked(entry):
            del entries[entry_key(entry)]
        self._set_draft(self.draft._replace(entries=tuple(entries.values())))

    def dispute(self, term: str, differs: bool) -> None:
        disputed = self.draft.disputed
        self._set_draft(self.draft._replace(disputed=disputed | {term} if differs else disputed - {term}))

    def add_entry(self) -> None:
        """Starts another of the disks or keywords that the step asks for."""
        if (step := self.step) and step.adds:
            made = missing_disk("", self.draft_catalogue) if step.adds is Disk else blank_like(step.adds)
            entry = as_checked(made.but(id=unique_id("new")))
            self.new_entry_key = entry_key(entry)
            self.set_entry(entry)

    def open_new_entry(self, entry: Entry | None) -> None:
        self.new_entry_key = entry_key(entry) if entry else ""
        self.draft_changed.emit()

    def remove_new_entry(self) -> None:
        others = tuple(each for each in self.draft.entries if entry_key(each) != self.new_entry_key)
        self.new_entry_key = ""
        self._set_draft(self.draft._replace(entries=others))

    def discard_draft(self) -> None:
        self.new_entry_key = ""
        self._set_draft(StepAnswer())

    # Answering

    @property
    def faults(self) -> list[str]:
        return answer_faults(self.data, self.draft) if self.draft.entries else []

    def confirm(self) -> None:
        """Saves the step as it stands on the screen, and goes on."""
        if (step := self.step) is None or self.faults:
            return
        draft = self._drafts.pop(step.key, StepAnswer())
        data = answered(self.data, step, draft)
        # Some disks may still be lacking once others have been entered.
        is_whole = not draft.disputed and not (step.adds is Disk and draft.entries)
        with self._storing(f"checking “{step.title}”"):
            self._store(data)
            self._mark(step, ("answered" if step.adds else None) if is_whole else "skipped")
            self.library.history.push(SwapCommand("", step.key, None, self._return_to, None))
        self.go_to(self._next_open_key(step.key))

    def skip(self) -> None:
        if step := self.step:
            if self.status(step) is StepStatus.OPEN:
                with self._storing(f"skipping “{step.title}”"):
                    self._mark(step, "skipped")
                    self.library.history.push(SwapCommand("", step.key, None, self._return_to, None))
            self.go_to(self._next_open_key(step.key))

    def _return_to(self, key: str | None) -> None:
        """Undoing an answer shows its step again."""
        if key:
            self.go_to(key)

    def _mark(self, step: BoxStep, mark: StepMark | None) -> None:
        def show(wanted: StepMark | None) -> None:
            marks = {**self.session.settings.box_steps, step.key: wanted}
            self.session.update_settings(box_steps={key: each for key, each in marks.items() if each})

        if mark != (before := self.session.settings.box_steps.get(step.key)):
            self.library.history.push(SwapCommand("", before, mark, show, None))

    def _store(self, data: BoxData) -> None:
        if data.corrections != self.data.corrections:
            self.library.set_pack("", CORRECTIONS.id, data.corrections)
            self.library.save()
            if not self.library.is_on(CORRECTIONS.id):
                self.session.switch_pack(CORRECTIONS.id, True)
        self.library.set_box_rules("", data.rules)

    @contextmanager
    def _storing(self, what: str) -> Iterator[None]:
        """Makes the block's changes one step of the undo history, and follows them once."""
        self.library.history.beginMacro(what)
        self._is_storing = True
        try:
            yield
        finally:
            self._is_storing = False
            self.library.history.endMacro()
            self._read_library()

    # Sharing

    def to_share(self) -> BoxFile:
        self.library.save()
        player = self.session.settings.player
        return box_file(
            self.session.catalogue, self.session.settings, f"{player[:190]}’s box" if player else ""
        )

    def differences(self, file: BoxFile) -> list[BoxDifference]:
        settings = self.session.settings
        return box_differences(file, self.data, settings.rule_sets, settings.unit)

    def take(self, chosen: list[BoxDifference], offered: list[BoxDifference]) -> None:
        """Stores the chosen differences. Sets of house rules are added, and none is put in use."""
        settings = self.session.settings
        data, rule_sets = with_differences(self.data, settings.rule_sets, chosen, offered)
        if len(rule_sets) > MOST_RULE_SETS:
            self.message.emit(
                f"Nothing was taken: a library holds at most {MOST_RULE_SETS} sets of house rules."
            )
            return
        with self._storing("importing a box"):
            self._store(data)
            self.library.set_rules("", rule_sets, settings.house_rules)
        self.go_to(self._next_open_key())
        self.message.emit(f"Took {counted(len(chosen), 'thing')} from the file. Undo takes them back.")
