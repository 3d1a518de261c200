"""An owner's answers to the steps of the guided pass, and how far the pass has come."""

from collections.abc import Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from builder.box.steps import BoxStep
from builder.model.box_rules import BoxRules
from builder.model.catalogue import BOXES, Catalogue, shipped_catalogue, without_absent_boxes
from builder.model.components import Disk, Entry, KeywordDefinition
from builder.model.pack import CORRECTIONS, Pack
from builder.model.settings import StepMark
from builder.packs.checks import check_pack, entry_key
from builder.packs.edits import as_checked, id_from_name, unique_id, with_entry


class StepStatus(StrEnum):
    """How far a step has been answered, in a player's words."""

    OPEN = ""
    SKIPPED = "Skipped"
    PARTLY = "Partly checked"
    CHECKED = "Checked"


class StepAnswer(NamedTuple):
    """Where an owner's box differs from what a step shows. An empty answer is "That is right".

    `disputed` terms read otherwise in the rulebook and cannot be retyped, so they stay marked as guesses.
    """

    settings: Mapping[str, Any] = {}
    entries: tuple[Entry, ...] = ()
    disputed: frozenset[str] = frozenset()

    @property
    def is_correction(self) -> bool:
        return any(self)


class BoxData(NamedTuple):
    """All that a library knows of its owner's box."""

    rules: BoxRules
    corrections: Pack = CORRECTIONS

    def catalogue(self, boxes: tuple[str, ...] = BOXES) -> Catalogue:
        """These boxes as the owner has them: without house rules, or anyone's home-made packs."""
        packs = [*(shipped_catalogue().packs[box] for box in boxes), self.corrections]
        return Catalogue(without_absent_boxes(packs), self.rules.rules(), box=self.rules)


def is_term_checked(key: str, catalogue: Catalogue) -> bool:
    keyword = catalogue.keywords.get(key)
    return key in catalogue.box.terms or bool(keyword and keyword.is_checked)


def step_status(step: BoxStep, catalogue: Catalogue, mark: StepMark | None) -> StepStatus:
    """It goes by the data, so what came in a file or from the workshop counts as well."""
    parts = [name in catalogue.box.settings for name in step.settings]
    parts += [is_term_checked(key, catalogue) for key in step.terms]
    if step.entry:
        parts.append(step.entry.is_checked)
    if step.adds:
        parts.append(mark == "answered" or (step.adds is Disk and not catalogue.missing_disks()))
    if all(parts):
        return StepStatus.CHECKED
    if mark is None:
        return StepStatus.OPEN
    if step.adds is Disk:
        parts.append(catalogue.missing_disks() < shipped_catalogue().missing_disks())
    return StepStatus.PARTLY if any(parts) else StepStatus.SKIPPED


def answered(data: BoxData, step: BoxStep, answer: StepAnswer) -> BoxData:
    """With all that the step asks about checked: as the answer has it, or else as it stands."""
    catalogue = data.catalogue()
    values = {name: getattr(catalogue.rules, name) for name in step.settings} | dict(answer.settings)
    keywords = (catalogue.keywords[key] for key in step.terms if key in catalogue.keywords)
    standing = [step.entry] if step.entry else [each for each in keywords if _is_corrected(each)]
    entries = {entry_key(entry): entry for entry in (*standing, *answer.entries)}
    corrections = data.corrections
    for entry in entries.values():
        if not catalogue.version_of(entry):
            entry = entry.but(id=_id_for(entry, catalogue.with_packs(corrections)))
        corrections = with_entry(corrections, as_checked(entry))
    # A retyped keyword carries its own mark, which goes if the correction is reverted.
    retyped = {entry.id for entry in entries.values() if isinstance(entry, KeywordDefinition)}
    terms = {*data.rules.terms, *step.terms} - answer.disputed - retyped
    return BoxData(BoxRules(settings=data.rules.settings | values, terms=tuple(sorted(terms))), corrections)


def answer_faults(data: BoxData, answer: StepAnswer) -> list[str]:
    """Why an answer cannot be saved, if it cannot."""
    if any(not entry.name.strip() for entry in answer.entries):
        return ["Give it a name first."]
    pack = Pack(id="answer", name="").holding(answer.entries)
    return [f"{fault.message}." for fault in check_pack(pack, data.catalogue()).errors]


def _is_corrected(keyword: KeywordDefinition) -> bool:
    return keyword != shipped_catalogue().version_of(keyword)


def _id_for(entry: Entry, catalogue: Catalogue) -> str:
    """Made from the name alone if it can be, so that all who enter the same piece give it the same id."""
    plain = id_from_name(entry.name)
    return unique_id(entry.name) if plain in catalogue.section(type(entry)) else plain
