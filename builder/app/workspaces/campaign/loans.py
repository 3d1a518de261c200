"""A campaign's scenarios and armies while they are being edited in tabs of their own."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any

from builder.app.shell.document_workspace import DocumentWorkspace
from builder.model.base import Frozen


@dataclass
class _Loan:
    """A tab, its document as the campaign last had it, and how the campaign takes a new one."""

    tab: DocumentWorkspace[Any]
    known: Frozen
    take: Callable[[Any], bool]


class Loans:
    """Changes come back when their tab is saved, and whenever the campaign comes to the front."""

    def __init__(self, owner: DocumentWorkspace[Any]) -> None:
        self._owner, self._shell = owner, owner.shell
        self._loans: dict[Hashable, _Loan] = {}

    def _open(self) -> list[_Loan]:
        tabs = self._shell.workspaces()
        self._loans = {key: loan for key, loan in self._loans.items() if loan.tab in tabs}
        return list(self._loans.values())

    def lend(
        self, key: Hashable, document: Frozen, notice: str, take: Callable[[Any], bool]
    ) -> DocumentWorkspace[Any]:
        """Opens a document, or goes to its tab. `take` says whether there is still a place for it."""
        self.collect()
        if loan := self._loans.get(key):
            loan.tab.edit("following the campaign", document)
            loan.known = document
            loan.tab.history.setClean()
            self._shell.bring_forward(loan.tab)
        else:
            tab = self._shell.open_document(document)
            assert isinstance(tab, DocumentWorkspace)
            loan = self._loans[key] = _Loan(tab, document, take)
            tab.save_in_owner = partial(self._save, loan)
        loan.tab.notify("loan", notice, ("Back to the campaign", partial(self._finish, loan)))
        return loan.tab

    def collect(self) -> None:
        for loan in self._open():
            self._take_back(loan)

    def end(self) -> None:
        """The tabs become ordinary ones."""
        for loan in self._open():
            self._release(loan)

    def _take_back(self, loan: _Loan) -> bool:
        tab = loan.tab
        if tab.document != loan.known and not loan.take(tab.document):
            self._release(loan)
            tab.notify("loan", "The campaign no longer has a place for this. Save it to keep it.")
            return False
        loan.known = tab.document
        # One that has been saved as a file of its own answers to that file too.
        if tab.path is None and not tab.history.isClean():
            tab.history.setClean()
            tab.save_draft()
        return True

    def _release(self, loan: _Loan) -> None:
        loan.tab.save_in_owner = None
        loan.tab.dismiss("loan")
        self._loans = {key: each for key, each in self._loans.items() if each is not loan}

    def _save(self, loan: _Loan) -> bool:
        return self._owner.save() if self._take_back(loan) else loan.tab.save()

    def _finish(self, loan: _Loan) -> None:
        if self._take_back(loan):
            self._shell.close_tab(loan.tab)
            self._shell.bring_forward(self._owner)
