"""Documents with markup in every name and note."""

import os

from builder.battles.session import Session
from builder.formats.documents import read_document, write_document
from builder.library.examples import example_files
from builder.model.base import Frozen
from builder.model.battle import Contestant
from builder.model.catalogue import shipped_catalogue
from builder.model.house_rules import HouseRules
from builder.model.pack import Pack
from builder.model.scenario import Label

TAG = "<u>"
MARKUP = f'={TAG}&amp;"<img src=a.png>'
HOUSE_RULES = HouseRules(name=MARKUP, changes={"rounds": 3})


def marked_up(value):
    if isinstance(value, tuple):
        return tuple(map(marked_up, value))
    if not isinstance(value, Frozen):
        return value
    free = {name for name, field in type(value).model_fields.items() if _is_free_text(field)}
    return value.but(**{name: f"{MARKUP} {old}" if name in free else marked_up(old) for name, old in value})


def _is_free_text(field):
    return field.annotation is str and not any(getattr(limit, "pattern", None) for limit in field.metadata)


def renaming_pack():
    """Corrects every entry of the core box."""
    entries = shipped_catalogue().packs["core"].entries
    return marked_up(Pack(id="renamed", name="Renamed").holding(entries))


def use_markup(library):
    library.store(renaming_pack())
    library.update_settings(rule_sets=(HOUSE_RULES,), house_rules=HOUSE_RULES.name, player=MARKUP)


def write_marked_up(folder, catalogue):
    """Armies, scenarios, a pack, a finished battle and an unfinished one. Returns their paths by stem."""
    examples = {
        path.name.partition(".")[0]: read_document(path, catalogue).document for path in example_files()
    }
    documents = {
        name: examples[name] for name in ("empire", "orcs", "three-waystones", "last-gun", "through-the-pass")
    }
    documents["last-gun"] = documents["last-gun"].but(labels=(Label(id="sign", text="", x=400, y=400),))
    documents = {name: marked_up(document) for name, document in documents.items()}
    bots = [Contestant(name=MARKUP, bot="quick")] * 2
    armies = [documents["empire"], documents["orcs"]]
    session = Session.begin(catalogue, documents["three-waystones"], armies, 1, bots)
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
