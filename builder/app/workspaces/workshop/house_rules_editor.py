"""Edits of the named sets of house rules. It knows no widget."""

from collections.abc import Hashable

from builder.app.shell.library_editor import LibraryEditor
from builder.model.house_rules import HouseRules
from builder.model.rules import Setting

FIRST_SET = "My house rules"


class HouseRulesEditor:
    """The edits that can be made to house rules. Each is one step of the library's undo history."""

    def __init__(self, library: LibraryEditor) -> None:
        self._library, self._session = library, library.session

    @property
    def sets(self) -> tuple[HouseRules, ...]:
        return self._session.settings.rule_sets

    @property
    def in_use(self) -> HouseRules | None:
        return self._session.settings.rules_in_use

    def use(self, name: str) -> None:
        """Plays by the set of that name or, with none, by the rules of the box."""
        self._library.set_rules("the change of rules", self.sets, name)

    def change(self, setting: Setting, value: object) -> None:
        """Changes the set in use, and starts one if there is none."""
        old, catalogue = self.in_use, self._session.catalogue
        name = old.name if old else self._unused_name(FIRST_SET)
        new = HouseRules.of(catalogue.rules.but(**{setting.name: value}), name, catalogue.box)
        self._replace(f"changing “{setting.title}”", old, new, ("rules", name, setting.name))

    def add(self, name: str) -> None:
        """Starts a set as a copy of the one in use."""
        changes = self.in_use.changes if self.in_use else {}
        self._replace("new house rules", None, HouseRules(name=self._unused_name(name), changes=changes))

    def rename(self, name: str) -> None:
        if old := self.in_use:
            self._replace("renaming house rules", old, old.but(name=self._unused_name(name, old)))

    def delete(self) -> None:
        others = tuple(each for each in self.sets if each != self.in_use)
        self._library.set_rules("deleting house rules", others, "")

    def _unused_name(self, name: str, apart_from: HouseRules | None = None) -> str:
        taken = {each.name for each in self.sets if each != apart_from}
        names = (f"{name[:190]} {n}" if n > 1 else name for n in range(1, len(taken) + 2))
        return next(each for each in names if each not in taken)

    def _replace(self, what: str, old: HouseRules | None, new: HouseRules, merge: Hashable = None) -> None:
        sets = tuple(new if each == old else each for each in self.sets) if old else (*self.sets, new)
        self._library.set_rules(what, sets, new.name, merge)
