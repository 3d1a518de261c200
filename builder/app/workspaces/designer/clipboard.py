"""Cut, copy and paste. The clipboard holds the scenario with nothing on its field but the selection."""

from PySide6.QtCore import QMimeData
from PySide6.QtGui import QGuiApplication

from builder.app.workspaces.designer.commands import delete
from builder.app.workspaces.designer.model import DesignerModel
from builder.formats.errors import Unreadable
from builder.formats.json.documents import expect, from_json, to_json
from builder.formats.reading import decode
from builder.model.scenario import Scenario
from builder.packs.pairing import catalogue_for
from builder.scenarios.editing import arranging
from builder.scenarios.items import FieldPlan

_SCENARIO = "application/x-diskwars-scenario"
# Which open scenario it was copied from.
_ORIGIN = "application/x-diskwars-origin"


def copy(model: DesignerModel) -> None:
    part = arranging.removed(model.plan, model.plan.items.keys() - set(model.selection))
    data = QMimeData()
    data.setData(_SCENARIO, to_json(part).encode())
    data.setData(_ORIGIN, model.identity.bytes)
    QGuiApplication.clipboard().setMimeData(data)


def cut(model: DesignerModel) -> None:
    copy(model)
    delete(model)


def paste(model: DesignerModel) -> None:
    data = QGuiApplication.clipboard().mimeData() or QMimeData()
    try:
        copied = expect(from_json(decode(bytes(data.data(_SCENARIO).data()))), Scenario)
    except Unreadable:
        model.announce("Copy something from a scenario's field first.")
        return
    source = FieldPlan(copied, catalogue_for(copied, model.catalogue))
    is_home = bytes(data.data(_ORIGIN).data()) == model.identity.bytes
    model.add_items(
        "paste", lambda: arranging.pasted(model.plan, source, source.items, same_scenario=is_home)
    )
    if not all(arranging.has_a_seat_in(model.document, *each) for each in source.items.items()):
        model.announce("Some things were left out, since this scenario does not have their seat.")
