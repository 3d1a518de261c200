"""What `simulate` and `improve` share: workers, progress, and saying and exporting findings."""

import signal
import sys
from argparse import ArgumentParser, Namespace
from collections.abc import Iterator
from concurrent.futures import Executor
from contextlib import contextmanager, suppress
from itertools import chain, count
from pathlib import Path
from threading import Event
from typing import TYPE_CHECKING

from builder.cli.console import INTERRUPTED, SUCCESS, UNUSABLE, WrongCall, say, say_table, warn
from builder.cli.inputs import check_output
from builder.cli.options import whole_number
from builder.formats.atomic import write_atomically
from builder.lab.reports.csv_export import to_csv
from builder.lab.reports.findings import Findings, format_with_interval
from builder.lab.simulation import Simulation
from builder.lab.simulation.scheduling import CANCELLED
from builder.model.catalogue import Catalogue
from builder.model.settings import Settings
from builder.processes.pool import MAX_WORKERS

if TYPE_CHECKING:
    from builder.lab.optimiser.search import Improvement


def add_lab_options(parser: ArgumentParser, *export_names: str) -> None:
    jobs = whole_number(1, MAX_WORKERS)
    parser.add_argument(
        "--jobs", type=jobs, metavar="N", help="worker processes (default: one for each core)"
    )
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


def carry_out(work: "Simulation | Improvement", executor: Executor) -> None:
    """Ctrl-C stops the games, and keeps those played."""

    interrupted = Event()

    def on_progress() -> None:
        # Raised here and nowhere else, so that a batch is never left half counted.
        if interrupted.is_set():
            raise KeyboardInterrupt
        if sys.stderr.isatty():
            progress = f"\r{work.done:,} of {work.total:,} games (Ctrl-C stops)"
            print(progress, end="", file=sys.stderr, flush=True)

    usual = signal.signal(signal.SIGINT, lambda *_: interrupted.set())
    try:
        with suppress(KeyboardInterrupt):
            work.run(executor, on_progress)
    finally:
        signal.signal(signal.SIGINT, usual)
    if sys.stderr.isatty():
        print(f"\r{'':60}\r", end="", file=sys.stderr, flush=True)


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
