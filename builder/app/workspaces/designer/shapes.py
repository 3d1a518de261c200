"""The outlines of a field's items on screen, and which item is under a point."""

from PySide6.QtCore import QLineF, QPointF
from PySide6.QtGui import QPainterPath, QPolygonF

from builder.app.ui.field.scene import Lens
from builder.app.ui.field.sprites import caption_area
from builder.model.scenario import Label, Piece, Zone
from builder.scenarios.items import Plan, Ref

_NEAR_PIXELS = 3
# Within this of its middle, an area is picked before what lies in it.
TOKEN_RADIUS = 15


def item_shape(plan: Plan, lens: Lens, ref: Ref) -> QPainterPath:
    """In pixels."""
    item, path = plan.items[ref], QPainterPath()
    if isinstance(item, Piece):
        path.addPolygon(lens.transform.map(QPolygonF([QPointF(*at) for at in plan.outline(item).points])))
        path.closeSubpath()
    elif isinstance(item, Label):
        path.addRoundedRect(caption_area(item.text, lens.pixel(item.x, item.y)), 5, 5)
    else:
        box = plan.bounds(ref)
        area = lens.area(box.left, box.top, box.right, box.bottom)
        (path.addRect if isinstance(item, Zone) else path.addEllipse)(area)
    return path


def item_at(plan: Plan, lens: Lens, x: float, y: float) -> Ref | None:
    """The topmost item there, except that an area lets what lies within it be picked through it."""
    near, areas = _NEAR_PIXELS / lens.scale, []
    for ref in reversed(plan.items):
        if ref.kind == "labels":
            if item_shape(plan, lens, ref).contains(lens.pixel(x, y)):
                return ref
        elif plan.bounds(ref).distance_to(x, y) <= near and plan.gap(ref, x, y) <= near:
            if ref.kind != "markers" or QLineF(x, y, *plan.centre(ref)).length() <= TOKEN_RADIUS + near:
                return ref
            areas.append(ref)
    return next(iter(areas), None)
