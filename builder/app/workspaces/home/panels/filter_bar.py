"""The start page's heading: search, order, kinds and tags."""

from functools import partial

from PySide6.QtWidgets import QPushButton, QWidget

from builder.app.ui.widgets import button, column, combo, fill, label, row, search_box
from builder.app.workspaces.home.model import HomeModel
from builder.library.documents.search import DocumentGroup, DocumentOrder

GROUPS = {
    DocumentGroup.ALL: "All mine",
    DocumentGroup.ARMIES: "Armies",
    DocumentGroup.SCENARIOS: "Scenarios",
    DocumentGroup.CAMPAIGNS: "Campaigns",
    DocumentGroup.BATTLES: "Battles",
    DocumentGroup.EXAMPLES: "Examples",
    DocumentGroup.DELETED: "Deleted",
}
ORDERS = (
    ("Latest first", DocumentOrder.LATEST),
    ("By name", DocumentOrder.NAME),
    ("Most points first", DocumentOrder.POINTS),
    ("Best in the lab first", DocumentOrder.WIN_RATE),
)


class ListingBar(QWidget):
    """The controls that decide which tiles are shown, and in what order."""

    def __init__(self, model: HomeModel) -> None:
        super().__init__()
        self._model = model
        self._tags: list[str] | None = None
        self.search = search_box("Search by name, hero, disk, card or tag")
        self.search.setFixedWidth(340)
        self.folder = button("Folder…", glyph="open", role="quiet", hint="Where my lists are kept")
        self.groups = {group: self._chip(group) for group in GROUPS}
        self.tag = combo("Tag")
        self.tag.setFixedWidth(150)
        self.order = combo("Order", ((title, order.value) for title, order in ORDERS))
        layout = column(
            row(label("My lists", "title"), None, self.search, self.folder),
            row(*self.groups.values(), None, self.tag, self.order, spacing=6),
        )
        layout.setContentsMargins(5, 0, 16, 0)
        self.setLayout(layout)
        self.search.textChanged.connect(model.search)
        self.tag.currentIndexChanged.connect(lambda: model.show_tag(self.tag.currentData()))
        self.order.currentIndexChanged.connect(lambda: model.sort_by(DocumentOrder(self.order.currentData())))
        model.changed.connect(self._refresh)

    def _chip(self, group: DocumentGroup) -> QPushButton:
        chip = button(GROUPS[group], partial(self._model.show_group, group), role="chip")
        chip.setCheckable(True)
        return chip

    def start_search(self) -> None:
        self.search.setFocus()
        self.search.selectAll()

    def type_into_search(self, text: str) -> None:
        if self.isVisible():
            if not self.search.hasFocus():
                self.start_search()
            self.search.insert(text)

    def _refresh(self) -> None:
        model = self._model
        for group, chip in self.groups.items():
            chip.setText(f"{GROUPS[group]}  {model.counts[group]:,}")
            chip.setChecked(group is model.group)
        self.groups[DocumentGroup.DELETED].setVisible(bool(model.counts[DocumentGroup.DELETED]))
        if self.search.text() != model.query:
            self.search.setText(model.query)
        if model.tags != self._tags:
            self._tags = model.tags
            fill(self.tag, [("Any tag", ""), *((tag, tag) for tag in model.tags)], model.tag)
            self.tag.setVisible(bool(model.tags))
