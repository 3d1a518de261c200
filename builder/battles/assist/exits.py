"""The way for the active disk to leave the battle alive."""

from builder.battles.assist.routes import Route, Router
from builder.engine.rules.scoring import counts_for, sites_of
from builder.english.scenario_names import ScenarioNames


def ways_out(router: Router) -> list[tuple[str, Route]]:
    """The name of each of the disk's ways out, and a route that leaves by it or says why not."""
    state, disk = router.state, router.disk
    names, found = ScenarioNames(state.matchup.scenario, state.matchup.components.catalogue), {}
    for player in (each for each in state.players if each.team == disk.team):
        for objective in player.objectives:
            if (
                objective.kind != "escape"
                or not objective.area
                or not counts_for(state, objective, disk, disk.team)
            ):
                continue
            routes = []
            for site in sites_of(state, player, objective):
                if site.distance_to(state, disk.x, disk.y) <= router.reach + disk.radius:
                    box = site.box(state).clipped(state.table)
                    nearest = min(max(disk.x, box.left), box.right), min(max(disk.y, box.top), box.bottom)
                    routes += [router.route(*nearest), router.route(site.x, site.y)]
            too_far = Route(why="This disk cannot get there with this move.")
            found[names.area(objective.area.model)] = next((each for each in routes if each.leaves), too_far)
    return list(found.items())
