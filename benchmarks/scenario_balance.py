"""How often each seat wins the shipped scenarios, the patterns and the shipped campaign's chapters.

    python -m benchmarks.scenario_balance [NAME...] [--games N] [--bot strong] [--seed N] [--jobs N]

The games are those of “Is it fair?”: random legal armies go round the open seats, under each order of
initiative. A chapter is played as written, with its own armies and nothing carried over.
"""

from argparse import ArgumentParser

from builder.formats.documents import read_document
from builder.lab.balancing.check import seat_rates, strong_simulation
from builder.lab.balancing.fairness import fairness_trial
from builder.lab.reports.findings import format_interval
from builder.lab.simulation import Simulation
from builder.lab.workers import Workers
from builder.library.examples import example_files
from builder.model.catalogue import shipped_catalogue
from builder.scenarios.story.patterns import patterns


def shipped(catalogue):
    """Each scenario, after a title that says where it comes from."""
    for path in example_files("scenario"):
        scenario = read_document(path, catalogue).document
        yield f"Scenario: {scenario.name}", scenario
    for pattern in patterns():
        yield f"Pattern: {pattern.scenario.name}", pattern.scenario
    for path in example_files("campaign"):
        for chapter in read_document(path, catalogue).document.chapters:
            yield f"Chapter: {chapter.title}", chapter.scenario


def measure(scenario, catalogue, workers, games, bot="quick", seed=1):
    trial = fairness_trial(scenario, catalogue, seed)
    is_strong = bot == "strong"
    played = (
        strong_simulation(catalogue, trial, games) if is_strong else Simulation(catalogue, [trial], games)
    )
    totals, rates = played.run(workers).trial_totals[0], seat_rates(played)
    shares = " / ".join(f"{rate.value:.1%}" for rate in rates)
    endings = ", ".join(f"{why} {count / totals.games:.0%}" for why, count in totals.endings.most_common())
    return f"{shares} (the first {format_interval(rates[0])}); {endings}; {len(totals.failures)} failed"


def main():
    parser = ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("names", nargs="*", help="only those with one of these in their title")
    parser.add_argument("--games", type=int, default=2000)
    parser.add_argument("--bot", choices=("quick", "strong"), default="quick")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int)
    args, catalogue = parser.parse_args(), shipped_catalogue()
    with Workers(args.jobs) as workers:
        for title, scenario in shipped(catalogue):
            if not args.names or any(name.lower() in title.lower() for name in args.names):
                said = measure(scenario, catalogue, workers, args.games, args.bot, args.seed)
                print(f"{title}: {said}", flush=True)


if __name__ == "__main__":
    main()
