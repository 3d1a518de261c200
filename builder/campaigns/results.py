"""A chapter's result, from a battle that was played on screen, and who may become a veteran."""

from collections.abc import Iterable, Sequence

from builder.battles.frames import Frame
from builder.campaigns.staging import StagedChapter
from builder.campaigns.standing import rewards_due
from builder.model.army import Army
from builder.model.battle import Battle
from builder.model.campaign import ChapterResult, Promotion, SideDisk, VeteranReward
from builder.model.catalogue import Catalogue
from builder.model.components import Disk
from builder.packs.pairing import as_seated, catalogue_for


class WrongBattle(ValueError):
    """The battle cannot give this chapter its result. The message says why."""


def fielded(staged: StagedChapter, seat: int, catalogue: Catalogue) -> list[Disk]:
    """Each kind of disk in a seat's army. If it has none, every disk that it might have had."""
    muster = staged.musters[seat]
    known = catalogue_for(as_seated(muster.army or Army(), staged.scenario), catalogue).disks
    listed = [disk for regiment in muster.army.regiments for disk in regiment.disks] if muster.army else known
    return [
        known[each] for each in dict.fromkeys(listed) if each in known and each not in muster.fortunes.missing
    ]


def candidates(disks: Iterable[Disk], reward: VeteranReward, destroyed: Sequence[str]) -> list[Disk]:
    """Those that may be given the reward, the dearest first."""
    fit = (disk for disk in disks if disk.is_hero == (reward.to == "hero") and disk.id not in destroyed)
    return sorted(fit, key=lambda disk: -disk.points)


def outcome_result(
    staged: StagedChapter,
    winning_seats: Iterable[int],
    scores: Sequence[int],
    fates: Iterable[tuple[int, Disk, bool]],
    catalogue: Catalogue,
) -> tuple[ChapterResult, dict[str, list[str]]]:
    """A game's result, and for each side the kinds of disk of which none is left.

    `fates` has each disk's seat, and whether it ended as a casualty. The dearest survivors are promoted.
    """
    sides = [muster.side for muster in staged.musters]
    disks = {side: fielded(staged, seat, catalogue) for seat, side in enumerate(sides)}
    survived: dict[tuple[str, str], bool] = {}
    for seat, disk, is_casualty in fates:
        if seat >= 0:
            key = sides[seat], disk.original_id
            survived[key] = survived.get(key, False) or not is_casualty
    destroyed = {side: [d.id for d in disks[side] if survived.get((side, d.id)) is False] for side in sides}
    winners = tuple(sides[seat] for seat in winning_seats)
    result = ChapterResult(
        chapter=staged.chapter.id,
        winners=winners,
        scores=tuple(max(-9999, min(9999, score)) for score in scores),
        fallen=tuple(
            SideDisk(side=side, disk=disk.id)
            for side in sides
            for disk in disks[side]
            if disk.is_hero and disk.id in destroyed[side]
        ),
        promotions=tuple(
            Promotion(side=side, disk=disk.id, title=reward.title)
            for side, reward in rewards_due(staged.chapter, winners)
            for disk in candidates(disks[side], reward, destroyed[side])[:1]
        ),
    )
    return result, destroyed


def battle_result(
    staged: StagedChapter, battle: Battle, catalogue: Catalogue
) -> tuple[ChapterResult, dict[str, list[str]]]:
    """As `outcome_result`. Raises `WrongBattle` unless it is a finished battle of this chapter."""
    if battle.result is None:
        raise WrongBattle("That battle is not over yet. Play it to its end first.")
    wanted, played = staged.scenario, battle.scenario
    if (played.name, [seat.name for seat in played.seats]) != (wanted.name, [s.name for s in wanted.seats]):
        raise WrongBattle(f"That battle was not started from the chapter “{wanted.name}” of this campaign.")
    frame, known = Frame(), {disk.id: disk for disk in battle.pack.disks}
    for seat, army in enumerate(battle.armies):
        listed = {disk.id for disk in fielded(staged, seat, catalogue)}
        heroes = (known[each.hero] for each in army.regiments if each.hero in known)
        barred = staged.musters[seat].fortunes.missing
        if other := next((hero for hero in heroes if hero.original_id not in (*listed, *barred)), None):
            raise WrongBattle(
                f"{other.name} fought in that battle, and is not in that side's army now. "
                "Put that army back, or enter the result yourself."
            )
    for step in battle.steps:
        frame = frame.after(step)
    fates = ((disk.owner, known[disk.id], disk.place == "casualties") for disk in frame.disks)
    return outcome_result(staged, battle.result.winners, battle.result.scores, fates, catalogue)
