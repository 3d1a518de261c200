"""What the lab's commands share: workers, progress, and saying and exporting findings."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Callable, Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from threading import Event
from time import monotonic
from typing import Any, Protocol

from builder.cli.console import INTERRUPTED, SUCCESS, UNUSABLE, WrongCall, say, say_table, warn
from builder.cli.inputs import check_output
from builder.cli.options import add_jobs_option, whole_number
from builder.formats.atomic import write_atomically
from builder.lab.balancing.verdict import SeatRates
from builder.lab.durations import time_left
from builder.lab.reports.csv_export import to_csv
from builder.lab.reports.findings import Findings, format_with_interval
from builder.lab.simulation.runner import MAX_GAMES
from builder.lab.simulation.scheduling import CANCELLED, ProgressCallback
from builder.model.catalogue import Catalogue
from builder.model.settings import Settings

_PROGRESS_WIDTH = 79


class LongWork(Protocol):
    """Games to play, which can be counted as they go."""

    @property
    def done(self) -> int: ...
    @property
    def total(self) -> int: ...
    def run(self, executor: Executor, on_progress: ProgressCallback) -> object: ...


def add_strong_games_option(parser: ArgumentParser, default: str) -> None:
    parser.add_argument(
        "--strong-games",
        type=whole_number(0, MAX_GAMES),
        metavar="N",
        help=f"games in which strong bots check a verdict on fairness; 0 for none (default: {default})",
    )


def add_lab_options(parser: ArgumentParser, *export_names: str) -> None:
    add_jobs_option(parser)
    parser.add_argument(
        *export_names,
        dest="exports",
        type=Path,
        action="append",
        default=[],
        metavar="FILE",
        help="save the results as .csv, .pdf or .html; may be repeated",
    )


def check_exports(args: Namespace, inputs: list[Path]) -> None:
    for path in args.exports:
        if path.suffix.lower() not in (".csv", ".pdf", ".html"):
            raise WrongCall(f"The name {path} must end in one of .csv, .pdf, .html.")
        check_output(path, inputs)


def carry_out(work: LongWork, executor: Executor, news: Callable[[], str] = lambda: "") -> None:
    """Ctrl-C stops the games, and keeps those played. `news` is said on stderr whenever it changes."""
    interrupted, said = Event(), ""
    started, total = monotonic(), work.total

    def show_progress(text: str) -> None:
        if sys.stderr.isatty():
            print(f"\r{text:{_PROGRESS_WIDTH}}" + ("" if text else "\r"), end="", file=sys.stderr, flush=True)

    def on_progress() -> None:
        nonlocal said, started, total
        # Raised here and nowhere else, so that a batch is never left half counted.
        if interrupted.is_set():
            raise KeyboardInterrupt
        if (latest := news()) not in ("", said):
            show_progress("")
            warn(said := latest)
            started = monotonic()
        if work.total != total:
            started, total = monotonic(), work.total
        left = time_left(work.done, total, monotonic() - started)
        show_progress(f"{work.done:,} of {total:,} games{', ' if left else ''}{left} (Ctrl-C stops)")

    usual = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        with suppress(KeyboardInterrupt):
            work.run(executor, on_progress)
    finally:
        signal.signal(signal.SIGINT, usual)
    show_progress("")


def say_findings(findings: Findings) -> None:
    say(f"{findings.headline.removesuffix('.')}.")
    say(findings.verdict)
    for section in findings.sections:
        if section.chart == "map":
            continue
        say()
        say(section.title)
        rows = [[row.label, *map(format_with_interval, row.cells, section.columns)] for row in section.rows]
        if section.columns:
            say_table([section.heading, *(column.name for column in section.columns)], rows)
        else:
            for row in section.rows:
                say(f"- {row.label}")
        if section.note:
            say(section.note)
    say()
    for line in (*findings.basis, *findings.notices):
        say(line)


def strong_json(rates: SeatRates) -> dict[str, Any] | None:
    """What strong bots made of a verdict on fairness, if they have played."""
    if not rates.strong:
        return None
    return {
        "games": rates.strong[0].games,
        "wins": [rate.wins for rate in rates.strong],
        "intervals": [rate.interval for rate in rates.strong],
        "overrules": rates.is_overruled,
    }


def path_to_save(path: Path, stopped: str) -> Path:
    """Where a result goes. That of a stopped run goes beside an earlier one, and never over it."""
    if not (stopped and path.exists()):
        return path
    prefixes = chain(["stopped-"], (f"stopped-{number}-" for number in count(2)))
    spare = next(each for prefix in prefixes if not (each := path.with_name(prefix + path.name)).exists())
    warn(f"{path} is left as it was, since this run did not finish.")
    return spare


@contextmanager
def saving_after(
    args: Namespace, findings: Findings, catalogue: Catalogue, settings: Settings, stopped: str
) -> Iterator[None]:
    """Saves the exports even if nothing reads what is said meanwhile, as with `| head`."""
    paths = [path_to_save(path, stopped) for path in args.exports]
    try:
        yield
    finally:
        # A PDF is the likeliest to fail, so it goes last.
        for path in sorted(paths, key=lambda path: path.suffix.lower() == ".pdf"):
            write_atomically(path, _exported(findings, path.suffix.lower(), catalogue, settings))
    for path in () if args.json else paths:
        say(f"Saved {path}")


def finish(findings: Findings, stopped: str) -> int:
    """Reports problems, and gives the exit code."""
    for problem in findings.problems:
        warn(problem)
    return INTERRUPTED if stopped == CANCELLED else UNUSABLE if findings.problems else SUCCESS


def _exported(findings: Findings, ending: str, catalogue: Catalogue, settings: Settings) -> bytes:
    if ending == ".csv":
        return to_csv(findings)
    from builder.printing.lab_report import findings_html
    from builder.printing.options import PrintOptions
    from builder.printing.pdf import PdfUnavailable, to_pdf

    html = findings_html(findings, catalogue, PrintOptions(paper=settings.paper, unit=settings.unit))
    try:
        return to_pdf(html) if ending == ".pdf" else html.encode(errors="replace")
    except PdfUnavailable as error:
        raise WrongCall(str(error)) from error
