"""Times every command and printout, at the usual size and ten times it: uv run benchmarks/cli_speed.py

Gives the least wall time and CPU time of a few runs, or of one if it is long, start-up and workers included.
Words given after the script's name keep to the rows that have one of them.
"""

import os
import random
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from builder.army.random_army import random_army
from builder.battles.session import Session
from builder.formats.documents import read_document, write_document
from builder.lab.worth.pricing import LEAST_GAMES
from builder.library.examples import example_files, special_scenario_file
from builder.model.battle import Contestant
from builder.model.catalogue import shipped_catalogue
from builder.model.pack import Pack
from builder.model.scenario import pitched_battle
from builder.scenarios.editing.lines import with_line

DISKWARS = shutil.which("diskwars", path=Path(sys.executable).parent)
STORY = Path(__file__).parents[1] / "tests" / "scenarios" / "samples" / "pay-wagon.scenario.json"
RUNS = int(os.environ.get("RUNS", 3))
LONG_SECONDS = 0.6
HASTY = "huss\n- steam tnak\n- huntsmen x2\n\nvolkmar: greatswords, 2 crossbowmen\ncards: push, rally\n"
PLAY = "--seed 1 --allow-illegal"
AGAINST = "--against b1.army.json --seed 1"
# What is timed, what grows tenfold, and the command. {n} is 1 or 10, and picks the inputs of that size.
ROWS = [
    ("validate, an army", "regiments", "validate a{n}.army.json"),
    ("validate, a hasty list", "catalogue", "validate hasty.txt"),
    ("validate, 20 lists", "lists", "validate entries{n}"),
    ("validate, a scenario", "pieces", "validate s{n}.scenario.json"),
    ("validate, a story", "catalogue", "validate story.scenario.json"),
    ("validate, a campaign", "catalogue", "validate tale.campaign.json"),
    ("validate, a pack of 10", "disks", "validate p{n}.pack.json"),
    ("examples", "catalogue", "examples copies --force"),
    ("catalogue", "catalogue", "catalogue --abilities"),
    ("regiments", "catalogue", "regiments teclis"),
    ("odds", "catalogue", "odds shoot huntsmen greatswords"),
    ("convert, an army", "regiments", "convert a{n}.army.json -o out.md"),
    ("convert, a list's picture", "catalogue", "convert a1.army.json -o out.png"),
    ("convert, a phone page", "regiments", "convert a{n}.army.json -o out.html"),
    ("convert, a map to PNG", "pieces", "convert s{n}.scenario.json -o out.png"),
    ("battle", "regiments", f"battle a{{n}}.army.json b{{n}}.army.json {PLAY} -o out.battle.json"),
    ("replay", "regiments", "replay g{n}.battle.json"),
    ("simulate, 1,000 games", "games", f"simulate a1.army.json b1.army.json {PLAY} --games {{n}}000"),
    ("improve, 400 games", "games", f"improve a1.army.json {AGAINST} --games {{few}} -o out.txt"),
    ("price, the fewest games", "catalogue", f"price marienburg-swordsmen --seed 5 --games {LEAST_GAMES}"),
    ("deal", "catalogue", "deal --seed 11 --save dealt{n}"),
    ("print, a full roster", "regiments", "print a{n}.army.json -o out.pdf"),
    ("print, a compact roster", "regiments", "print a{n}.army.json --layout compact -o out.pdf"),
    ("print, 2 tournament sheets", "lists", "print pairs{n} --layout tournament -o out.pdf"),
    ("print, an army to cut out", "regiments", "print a{n}.army.json --print-and-play -o out.pdf"),
    ("print, a pack of 10", "disks", "print p{n}.pack.json -o out.pdf"),
    ("print, a scenario", "pieces", "print s{n}.scenario.json -o out.pdf"),
    ("print, a story to cut out", "pieces", "print t{n}.scenario.json --cut-outs -o out.pdf"),
    ("print, a campaign", "catalogue", "print tale.campaign.json -o out.pdf"),
    ("print, a game-night pack", "both", "print s{n}.scenario.json a{n}.army.json b{n}.army.json -o out.pdf"),
    ("print, a battle report", "regiments", "print g{n}.battle.json --no-review -o out.pdf"),
    ("print, a lab report", "games", f"simulate a1.army.json b1.army.json {PLAY} --games {{n}}00 -o out.pdf"),
]  # fmt: skip


def measure(command, folder, home):
    """Wall time and CPU time. Windows does not count the CPU time of other processes."""
    environment = os.environ | {"DISKWARS_HOME": str(folder / home), "PYTHONDONTWRITEBYTECODE": ""}
    walls, cpus = [], []
    for _ in range(RUNS):
        wall, cpu = time.perf_counter(), sum(os.times()[2:4])
        done = subprocess.run([DISKWARS, *command.split()], cwd=folder, env=environment, capture_output=True)
        walls.append(time.perf_counter() - wall)
        cpus.append(sum(os.times()[2:4]) - cpu)
        if done.returncode > 1:
            sys.exit(done.stderr.decode())
        if cpus[-1] > LONG_SECONDS or (not cpus[-1] and walls[-1] > LONG_SECONDS):
            break
    return f"{min(walls):6.2f} {min(cpus):6.2f}"


def write_inputs(folder, n):
    catalogue, rng = shipped_catalogue(), random.Random(1)

    def write(name, document):
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        write_document(folder / name, document, catalogue)

    armies = [random_army(catalogue, rng) for _ in range(20 * n)]
    for number, army in enumerate(armies):
        write(f"entries{n}/{number}.txt", army)
        if number < 2 * n:
            write(f"pairs{n}/{number}.txt", army)
    sides = [army.but(regiments=army.regiments * n) for army in armies[:2]]
    session = Session.begin(catalogue, pitched_battle(2), sides, 1, [Contestant(bot="quick")] * 2)
    session.play_bots()
    scenario = read_document(special_scenario_file(), catalogue).document
    pieces = [
        piece.but(id=f"{piece.id}-{copy}", x=rng.uniform(100, 800), y=rng.uniform(250, 650))
        for copy in range(n)
        for piece in scenario.pieces
    ]
    disks = [
        disk.but(id=f"{disk.id}-{copy}", name=f"Club{copy}x{number}", aliases=(), copies=1)
        for copy in range(10)
        for number, disk in enumerate(catalogue.disks.values())
    ]
    story = read_document(STORY, catalogue).document
    for number in range(2 * n):
        x, y = rng.uniform(200, 700), rng.uniform(200, 700)
        points = [(x + step * 60 - 120, y + rng.uniform(-40, 40)) for step in range(5)]
        story, _ = with_line(story, catalogue, points, ("river", "road", "wall")[number % 3])
    write(f"t{n}.scenario.json", story)
    shutil.copy(STORY, folder / "story.scenario.json")
    shutil.copy(example_files("campaign")[0], folder / "tale.campaign.json")
    write(f"a{n}.army.json", sides[0])
    write(f"b{n}.army.json", sides[1])
    write(f"g{n}.battle.json", session.record())
    write(f"s{n}.scenario.json", scenario.but(pieces=pieces))
    write(f"p{n}.pack.json", Pack(id="club", name="Club", disks=disks[: 10 * n]))
    write("big/packs/big.pack.json", Pack(id="big", name="Big", disks=disks))
    (folder / "hasty.txt").write_text(HASTY)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        folder = Path(name)
        write_inputs(folder, 1)
        write_inputs(folder, 10)
        print(f"{'Seconds':<28}{'wall':>6} {'CPU':>6}   {'Ten times the':<14}{'wall':>6} {'CPU':>6}")
        for title, grows, command in ROWS:
            if any(word in title for word in sys.argv[1:] or [""]):
                usual = measure(command.format(n=1, few=400), folder, "home")
                large = measure(
                    command.format(n=10, few=4000), folder, "big" if grows == "catalogue" else "home"
                )
                print(f"{title:<28}{usual}   {grows:<14}{large}", flush=True)
