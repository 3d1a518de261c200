"""The outlines of a field's items on screen, and which item is under a point."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from builder.app.ui.field.scene import Camera
from builder.app.ui.field.sprites import caption_area
from builder.model.scenario import Label, Piece, Zone
from builder.scenarios.items import FieldPlan, ItemRef

_NEAR_PIXELS = 3
# Within this of its middle, an area is picked before what lies in it.
TOKEN_RADIUS = 15


def item_shape(plan: FieldPlan, camera: Camera, ref: ItemRef) -> QPainterPath:
    """In pixels."""
    item, path = plan.items[ref], QPainterPath()
    if isinstance(item, Piece):
        path.addPolygon(camera.transform.map(QPolygonF([QPointF(*at) for at in plan.outline(item).points])))
        path.closeSubpath()
    elif isinstance(item, Label):
        path.addRoundedRect(caption_area(item.text, camera.pixel(item.x, item.y)), 5, 5)
    else:
        box = plan.bounds(ref)
        area = camera.area(box.left, box.top, box.right, box.bottom)
        (path.addRect if isinstance(item, Zone) else path.addEllipse)(area)
    return path


def item_at(plan: FieldPlan, camera: Camera, x: float, y: float) -> ItemRef | None:
    """The topmost item there, except that an area lets what lies within it be picked through it."""
    near, areas = _NEAR_PIXELS / camera.scale, []
    for ref in reversed(plan.stacked):
        if ref.kind == "labels":
            if item_shape(plan, camera, ref).contains(camera.pixel(x, y)):
                return ref
        elif plan.bounds(ref).distance_to(x, y) <= near and plan.gap(ref, x, y) <= near:
            if ref.kind != "markers" or QLineF(x, y, *plan.centre(ref)).length() <= TOKEN_RADIUS + near:
                return ref
            areas.append(ref)
    return next(iter(areas), None)
