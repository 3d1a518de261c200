"""The field of a battle, in the form that is drawn and pointed at."""

from dataclasses import replace

from builder.battles.frames import Frame
from builder.battles.timeline import BattleTimeline
from builder.model.catalogue import Catalogue
from builder.scenarios.layout import Layout, MapZone, laid_layout


def field_layout(timeline: BattleTimeline, frame: Frame) -> Layout:
    """The ground at a frame, with each player's name on their edge."""
    layout = laid_layout(timeline.scenario, timeline.catalogue, frame.zones, frame.terrain)
    seats = tuple(
        seat._replace(name=f"{seat.name}: {who}" if who.name != seat.name else seat.name)
        for seat, who in zip(layout.seats, timeline.names.players, strict=True)
    )
    return replace(layout, seats=seats)


def spent_zones(layout: Layout, frame: Frame) -> list[MapZone]:
    """The zones whose seat has no disk left to bring on."""
    waiting = {disk.owner for disk in frame.disks if disk.place in ("reserve", "waiting")}
    return [zone for zone in layout.zones if frame.clock.round and zone.seat not in waiting]


def disk_radii(catalogue: Catalogue) -> dict[str, float]:
    """Each disk's radius in millimetres, by its id."""
    return {key: catalogue.rules.diameter(disk.size) / 2 for key, disk in catalogue.disks.items()}
