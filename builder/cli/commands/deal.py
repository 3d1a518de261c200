"""Deal two armies that fit your collection together and are an even match.

It uses "My collection", as set in the app, which is one core box until you change it. A seed gives the same
pair with any --jobs.

examples:
  diskwars deal -o tonight.pdf
  diskwars deal --boxes core,hammer-and-hold --regiments 3 --save armies"""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from builder.army.edits import STANDARD_REGIMENTS
from builder.army.random_army import NoLegalArmy
from builder.cli.battle_options import chosen_seed
from builder.cli.console import INTERRUPTED, SUCCESS, WrongCall, add_json_option, say, say_json, warn
from builder.cli.inputs import check_output, open_library
from builder.cli.lab_output import carry_out
from builder.cli.options import add_collection_options, add_jobs_option, chosen_collection, whole_number
from builder.formats.atomic import write_atomically
from builder.formats.documents import write_document
from builder.formats.file_names import safe_stem, unused_path
from builder.formats.lists.writer import write_list
from builder.lab.even_pair import Pair, PairSearch, box_to_deal_from
from builder.lab.simulation.scheduling import CANCELLED
from builder.lab.workers import Workers
from builder.model.army import MOST_REGIMENTS
from builder.model.battle import MOST_SEED
from builder.model.catalogue import Catalogue
from builder.model.settings import Settings


def configure(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--regiments",
        type=whole_number(1, MOST_REGIMENTS),
        default=STANDARD_REGIMENTS,
        metavar="N",
        help=f"in each army (default: {STANDARD_REGIMENTS})",
    )
    parser.add_argument(
        "--seed", type=whole_number(0, MOST_SEED), metavar="N", help="default: a new one each time"
    )
    parser.add_argument(
        "-o", "--output", type=Path, metavar="OUT", help="both rosters with one pick list, as .pdf or .html"
    )
    parser.add_argument(
        "--save", type=Path, metavar="DIR", help="save both armies in this folder, as new files"
    )
    add_jobs_option(parser)
    add_json_option(parser)
    add_collection_options(parser)


def run(args: Namespace) -> int:
    if args.output:
        if args.output.suffix.lower() not in (".pdf", ".html"):
            raise WrongCall(f"The name {args.output} must end in .pdf or .html.")
        check_output(args.output, [])
    library, seed = open_library(), chosen_seed(args)
    catalogue = library.catalogue()
    collection = chosen_collection(args, library) or box_to_deal_from(library.settings.collection)
    search = PairSearch(catalogue, collection, seed, args.regiments)
    with Workers(args.jobs) as workers:
        try:
            carry_out(search, workers)
        except NoLegalArmy as why:
            raise WrongCall(str(why)) from why
    if search.stopped == CANCELLED:
        warn(CANCELLED)
        return INTERRUPTED
    if (pair := search.best) is None:
        raise WrongCall(search.stopped)
    texts = [write_list(army, catalogue, "plain") for army in pair.armies]
    if not args.json:
        for text in texts:
            for line in (*text.splitlines(), ""):
                say(line)
        say(f"{pair.headline}. {pair.evidence} Seed {seed}.")
    files = _save(pair.armies, args.save, catalogue) if args.save else []
    if args.output:
        _print(pair.armies, args.output, catalogue, library.settings)
        files.append(args.output)
    if args.json:
        armies = [{"name": army.name, "list": text} for army, text in zip(pair.armies, texts, strict=True)]
        rate = {"win_rate": pair.rate.value, "interval": pair.rate.interval, "games": pair.rate.games}
        say_json(
            {"armies": armies, "even": pair.is_even, **rate, "seed": seed, "files": list(map(str, files))}
        )
    else:
        for path in files:
            say(f"Saved {path}")
    return SUCCESS


def _save(armies: Pair, folder: Path, catalogue: Catalogue) -> list[Path]:
    folder.mkdir(parents=True, exist_ok=True)
    paths = []
    for army in armies:
        paths.append(unused_path(folder, safe_stem(army.name), ".army.json"))
        write_document(paths[-1], army, catalogue)
    return paths


def _print(armies: Pair, path: Path, catalogue: Catalogue, settings: Settings) -> None:
    from builder.printing.options import PrintOptions
    from builder.printing.pdf import PdfUnavailable, to_pdf
    from builder.printing.roster import roster_html

    html = roster_html(
        armies, catalogue, PrintOptions(paper=settings.paper, unit=settings.unit, one_pick_list=True)
    )
    try:
        write_atomically(
            path, to_pdf(html) if path.suffix.lower() == ".pdf" else html.encode(errors="replace")
        )
    except PdfUnavailable as error:
        raise WrongCall(str(error)) from error
