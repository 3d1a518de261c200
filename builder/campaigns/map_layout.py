"""Where a campaign's chapters, endings and branches lie on its map, which reads from west to east."""

from collections import defaultdict
from itertools import pairwise
from statistics import fmean
from typing import NamedTuple

from builder.campaigns import routes
from builder.model.campaign import Branch, Campaign, Chapter

XY = tuple[float, float]

COLUMN, ROW = 196.0, 190.0
# A stop's size, round its centre.
HALF_WIDTH, HALF_HEIGHT = 62.0, 70.0
MARGIN = 26.0
_LEAST_COLUMNS, _LEAST_ROWS = 3, 2.6
# Branches that leave or reach one stop keep this far apart.
_LANE = 30.0
# Roads meet a stop at its picture, which is above its name.
ROAD_HEIGHT = -20.0


class Road(NamedTuple):
    """A branch, as points that it passes through level. One that leads nowhere is a stub."""

    chapter: str
    branch: Branch
    points: tuple[XY, ...]
    is_loose: bool = False


class CampaignLayout(NamedTuple):
    """`centres` go by the id of a chapter or ending."""

    width: float
    height: float
    centres: dict[str, XY]
    roads: tuple[Road, ...]

    def stop_at(self, x: float, y: float) -> str | None:
        near = (
            key
            for key, (cx, cy) in self.centres.items()
            if abs(x - cx) <= HALF_WIDTH and abs(y - cy) <= HALF_HEIGHT
        )
        return next(near, None)


def _columns(campaign: Campaign, links: dict[str, list[str]]) -> dict[str, int]:
    """Each chapter is east of all that lead to it, but for a link that closes a loop. Endings come last."""
    finished: dict[str, None] = {}
    seen: set[str] = set()

    def visit(stop: str) -> None:
        if stop not in seen:
            seen.add(stop)
            for target in links[stop]:
                visit(target)
            finished[stop] = None

    for chapter in campaign.chapters:
        visit(chapter.id)
    order = list(reversed(finished))
    columns = dict.fromkeys(links, 0)
    for place, stop in enumerate(order):
        for target in links[stop]:
            if order.index(target) > place:
                columns[target] = max(columns[target], columns[stop] + 1)
    last = max((columns[chapter.id] for chapter in campaign.chapters), default=1) + 1
    return columns | {ending.id: last for ending in campaign.endings}


def lay_out(campaign: Campaign) -> CampaignLayout:
    links = routes.onward(campaign)
    columns = _columns(campaign, links)
    branches = [(each, branch) for each in campaign.chapters for branch in routes.live_branches(each)]
    # A branch that skips a column has a waypoint in it, so that it goes round what is there.
    stacks: defaultdict[int, list[str]] = defaultdict(list)
    for stop, column in columns.items():
        stacks[column].append(stop)
    chains, sources = [], defaultdict(list)
    for number, (chapter, branch) in enumerate(branches):
        chain = [chapter.id]
        if branch.to in columns and columns[branch.to] > columns[chapter.id]:
            for column in range(columns[chapter.id] + 1, columns[branch.to]):
                chain.append(f"{number} {column}")
                stacks[column].append(chain[-1])
            chain.append(branch.to)
        for source, target in pairwise(chain):
            sources[target].append((source, _lane(chapter, branch) if source == chapter.id else 0))
        chains.append(chain)

    def size(key: str) -> float:
        return ROW if key in columns else _LANE * 1.4

    height = 2 * MARGIN + max(
        _LEAST_ROWS * ROW, *(sum(map(size, stack)) + 2 * _LANE for stack in [[], *stacks.values()])
    )
    count = max(stacks, default=0) + 1
    width = 2 * MARGIN + max(_LEAST_COLUMNS, count) * COLUMN - (COLUMN - 2 * HALF_WIDTH) / 2
    spots: dict[str, XY] = {}
    for column in sorted(stacks):
        pull = {
            key: fmean([spots[s][1] + lane for s, lane in sources[key]] or [height]) for key in stacks[column]
        }
        x, y = width / 2 + (column - (count - 1) / 2) * COLUMN, (height - sum(map(size, pull))) / 2
        for key in sorted(pull, key=pull.__getitem__):
            spots[key] = x, y + size(key) / 2
            y += size(key)
    roads = (_road(*each, chain, spots, height) for each, chain in zip(branches, chains, strict=True))
    return CampaignLayout(width, height, {stop: spots[stop] for stop in columns}, tuple(roads))


def _lane(chapter: Chapter, branch: Branch) -> float:
    live = routes.live_branches(chapter)
    return (live.index(branch) - (len(live) - 1) / 2) * min(_LANE, 66 / len(live))


def _road(chapter: Chapter, branch: Branch, chain: list[str], spots: dict[str, XY], height: float) -> Road:
    (x, y), lane = spots[chapter.id], _lane(chapter, branch)
    start = x + HALF_WIDTH - 18, y + ROAD_HEIGHT + lane
    if branch.to not in spots:
        return Road(chapter.id, branch, (start, (start[0] + 62, start[1])), is_loose=True)
    end = spots[branch.to][0] - HALF_WIDTH + 12, spots[branch.to][1] + ROAD_HEIGHT + lane
    if len(chain) > 1:
        between = (
            (spots[key][0] + side * HALF_WIDTH, spots[key][1]) for key in chain[1:-1] for side in (-1, 1)
        )
        return Road(chapter.id, branch, (start, *between, end))
    # A way back runs along the map's north or south edge.
    level = MARGIN + _LANE / 2 - lane / 2 if lane <= 0 else height - MARGIN - _LANE / 2 - lane / 3
    return Road(
        chapter.id,
        branch,
        (start, (start[0] + 22, start[1]), (start[0] + 10, level), (end[0] - 4, level), end),
    )
