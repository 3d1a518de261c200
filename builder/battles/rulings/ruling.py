"""The ruling on the melee that has just been fought by hand."""

from weakref import WeakKeyDictionary

from builder.battles.narration.display_names import DisplayNames
from builder.battles.rulings.fates import fates_of_melee, start_of_melee
from builder.battles.rulings.fights import FightRuling
from builder.battles.rulings.lines import RuledDisk, Ruling
from builder.battles.timeline import BattleTimeline
from builder.engine.actions import Action
from builder.engine.analysis.melee_trace import trace_melee
from builder.english.glossary import glossary
from builder.model.battle import StepRecord

# A ruling fights the melee again, and a panel asks for it at every click.
_latest: WeakKeyDictionary[BattleTimeline, tuple[StepRecord, DisplayNames, Ruling | None]] = (
    WeakKeyDictionary()
)


def ruling_of(timeline: BattleTimeline) -> Ruling | None:
    """None unless the battle's last steps are such a melee."""
    step, names = timeline.steps[-1], timeline.names
    known = _latest.get(timeline)
    if known is None or known[0] is not step or known[1] is not names:
        known = _latest[timeline] = step, names, _worked_out(timeline)
    return known[2]


def _worked_out(timeline: BattleTimeline) -> Ruling | None:
    session, names = timeline.session, timeline.names
    if session is None or not (first := start_of_melee(timeline.steps)):
        return None
    game = session.game_at(first - 1)
    traced = trace_melee(game, [Action(*step.action) for step in timeline.steps[first:] if step.action])
    fights = tuple(
        FightRuling(fight, names).ruled(f"Fight {number}" if traced[1:] else "The fight")
        for number, fight in enumerate(traced, 1)
    )
    fates, disks = fates_of_melee(timeline, session.game.state), []
    for disk in sorted(game.state.field, key=lambda disk: -disk.height):
        if disk.id in fates:
            lay = f"pinning {names.disk_list(disk.pins)}" if disk.pins else "on the ground"
            is_hurt, fate = fates[disk.id]
            disks.append(RuledDisk(disk.spec.model, disk.owner, names.disk(disk.id).name, lay, fate, is_hurt))
    known = glossary(timeline.catalogue)
    used = (term for fight in fights for step in fight.steps for line in step.lines for term in line.terms)
    return Ruling(tuple(disks), fights, {term: known[term] for term in used})
