"""Documents with markup in every name and note."""

import os
from datetime import date
from functools import partial
from pathlib import Path

from builder.battles.session import Session
from builder.formats.documents import read_document, write_document
from builder.library.documents.folder import DocumentFolder
from builder.library.documents.logbook import Logbook, RealGame, change_logbook
from builder.library.examples import example_files
from builder.model.base import Frozen
from builder.model.battle import Contestant
from builder.model.catalogue import shipped_catalogue
from builder.model.components import KeywordDefinition
from builder.model.house_rules import HouseRules
from builder.model.pack import Pack
from builder.model.scenario import Label

TAG = "<u>"
MARKUP = f'={TAG}&amp;"<img src=a.png>'
HOUSE_RULES = HouseRules(name=MARKUP, changes={"rounds": 3})
TESTS = Path(__file__).parent
# Lists of free text. Among them are the names by which a story's rules mean its disks.
LISTS_OF_NAMES = ("names", "former_names", "needs")


def marked_up(value):
    if isinstance(value, tuple):
        return tuple(map(marked_up, value))
    if not isinstance(value, Frozen):
        return value
    fields = type(value).model_fields

    def changed(name, old):
        if name in LISTS_OF_NAMES:
            return tuple(f"{MARKUP} {each}" for each in old)
        return f"{MARKUP} {old}" if _is_free_text(fields[name]) else marked_up(old)

    return value.but(**{name: changed(name, old) for name, old in value})


def _is_free_text(field):
    return field.annotation is str and not any(getattr(limit, "pattern", None) for limit in field.metadata)


def renaming_pack():
    """Corrects every entry of the core box, retypes a keyword and adds one."""
    keywords = KeywordDefinition(id="flying", name="Flying"), KeywordDefinition(id="sly", name="Sly")
    entries = [*shipped_catalogue().packs["core"].entries, *keywords]
    return marked_up(Pack(id="renamed", name="Renamed").holding(entries))


def use_markup(library):
    library.store(renaming_pack())
    library.update_settings(rule_sets=(HOUSE_RULES,), house_rules=HOUSE_RULES.name, player=MARKUP)


def write_marked_up(folder, catalogue):
    """Each kind of document, with a finished battle and an unfinished story. Returns their paths by stem."""
    examples = {
        path.name.partition(".")[0]: read_document(path, catalogue).document for path in example_files()
    }
    documents = {
        name: examples[name] for name in ("empire", "orcs", "three-waystones", "last-gun", "through-the-pass")
    }
    documents["last-gun"] = documents["last-gun"].but(labels=(Label(id="sign", text="", x=400, y=400),))
    for sample in (
        "scenarios/samples/pay-wagon.scenario",
        "formats/samples/mill.campaign",
        "formats/samples/club.box",
    ):
        documents[Path(sample).stem] = read_document(TESTS / f"{sample}.json", catalogue).document
    documents = {name: marked_up(document) for name, document in documents.items()}
    bots = [Contestant(name=MARKUP, bot="quick")] * 2
    armies = [documents["empire"], documents["orcs"]]
    session = Session.begin(catalogue, documents["pay-wagon"], armies, 1, bots)
    session.play_bots()
    documents["finished"] = session.record()
    documents["unfinished"] = session.take_over(40, [Contestant(name=MARKUP), bots[1]]).record()
    documents["renamed"] = renaming_pack()
    paths = {name: folder / f"{name}.{document.kind}.json" for name, document in documents.items()}
    for name, path in paths.items():
        write_document(path, documents[name], catalogue)
    if os.name == "posix":
        write_document(
            folder / f"{MARKUP}.army.json".replace('"', ""), examples["chaos"].but(name=""), catalogue
        )
    (folder / "doubtful.txt").write_text(f"{MARKUP}\n\nGrom the Paunch\n{MARKUP} boyz\n")
    return paths


def list_marked_up(library, paths):
    """Puts copies in My lists, with tags, versions and games."""
    folder, catalogue = DocumentFolder(library), library.catalogue()
    game = RealGame(played_on=date(2026, 1, 1), result="won")
    for path in paths:
        document = read_document(path, catalogue).document
        if document.kind not in ("pack", "box"):
            write = partial(write_document, document=document, catalogue=catalogue)
            logbook = Logbook(tags=(MARKUP,))
            if document.kind == "army":
                logbook = logbook.with_version(MARKUP, document, game.played_on).but(games=(marked_up(game),))
            change_logbook(folder, folder.add(path.stem, document.kind, write), lambda _, new=logbook: new)
