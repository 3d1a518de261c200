"""The tools for when nothing is asked of a person: others play, a replay runs, or the battle is over."""

from functools import partial

from builder.app.workspaces.table.tools.base import Heading, Offer, Part, Pointer, Tile, Tool
from builder.battles.narration.score_breakdown import result_of, verdict
from builder.engine.core.pieces import NOBODY
from builder.english.words import counted

_A_ROUND: list[Part] = [
    Heading("1. COMMAND CARDS"),
    "Everyone picks a card in secret. The cards say who goes first, and how many disks each may use.",
    Heading("2. ACTIVATIONS"),
    "A disk moves by flipping end over end, or shoots. A disk that it lands on is pinned and cannot act. "
    "Cards are played until every disk has had its go.",
    Heading("3. MELEE"),
    "Each pile fights from the top down: the upper disk with its attack, the lower with its counter. Enough "
    "damage for a disk's toughness is a wound, and one wound destroys a disk that has no stamina.",
]


class Watching(Tool):
    keys = "Space skips the animation."

    def parts(self) -> list[Part]:
        clock, beat = self.match.seen.clock, self.match.playback.beat
        if beat and beat.fighters:
            models, cast = self.reel.catalogue.disks, self.reel.cast
            disks = [beat.disks[number] for number in sorted(beat.fighters)]
            tiles = [Tile(cast.disk(d.number).name, models[d.id], disk=d.number, seat=d.owner) for d in disks]
            return [Heading("Now fighting", "heading"), tiles, _A_ROUND[-1]]
        card = self.reel.card_named(clock.turn, clock.card) if clock.turn != NOBODY else None
        if card is None:
            return [Heading("How a round goes", "heading"), *_A_ROUND]
        return [
            Heading(f"{self.reel.cast.player(clock.turn).does('plays')}", "heading"),
            [Tile(card.name, card)],
        ]

    def closing(self) -> list[Offer]:
        match = self.match
        if match.paused:
            return [Offer("Go on", partial(match.set, paused=False), primary=True)]
        offers = [Offer("Skip", match.skip, "Skip the animation (Space)")]
        if match.finishing:
            offers.append(Offer("Take over again", partial(match.set, finishing=False)))
        elif not self.reel.people:
            offers.append(Offer("Pause", partial(match.set, paused=True)))
        return offers

    def press(self, pointer: Pointer) -> bool:
        """A click hurries on to the next thing that happens."""
        if self.match.playback.beat:
            self.match.playback.next_beat()
        return False


class Reviewing(Watching):
    keys = "The arrows step through the battle, and Space plays it."

    def parts(self) -> list[Part]:
        words = "Drag along the timeline, or step with the arrow keys. Taking over opens a new tab."
        # A panel that changed with every turn would hold up a drag along the timeline.
        return [Heading("REPLAY"), words, *(super().parts() if self.match.rolling else _A_ROUND)]

    def closing(self) -> list[Offer]:
        over = self.match.frame.clock.phase == "over"
        offers = [Offer("Take over from here", self.table.take_over, why="The battle is over here." * over)]
        if self.reel.session is not None:
            back = "The result" if self.reel.is_over else "Back to the battle"
            offers.append(Offer(back, self.match.return_to_play, primary=True))
        return offers


class Finished(Tool):
    def parts(self) -> list[Part]:
        result, cast = result_of(self.match.game.state), self.reel.cast
        assert result is not None
        parts: list[Part] = [Heading(verdict(result, cast), "heading")]
        for seat in sorted(
            range(len(result.scores)), key=lambda s: (s not in result.winners, -result.scores[s])
        ):
            role = "good" if seat in result.winners else "warning"
            parts.append(Heading(f"{cast.player(seat)}: {counted(result.scores[seat], 'point')}", role))
            parts += [
                part.reason + f" ({part.points:+})" * bool(part.points)
                for part in result.parts
                if part.seat == seat
            ]
        return parts

    def closing(self) -> list[Offer]:
        table = self.table
        return [
            Offer("What each disk did", table.show_deeds),
            Offer("Battle report…", table.print_preview, "A PDF with a map of each round"),
            Offer("Watch the replay", self.match.roll),
            Offer("Rematch", table.rematch, "The same armies, with new dice", primary=True),
        ]
