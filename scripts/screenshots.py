"""Draws the README's pictures into docs/images/, from the real window and a real PDF.

    uv run scripts/screenshots.py [FOLDER]

It needs no screen and leaves your library alone. Games are seeded, so the same fonts give the same pictures.
"""

import os
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageOps, ImageQt
from PySide6.QtWidgets import QApplication

ROOT = Path(__file__).resolve().parents[1]
sys.path.insert(0, str(ROOT))

from builder.app.shell import jobs  # noqa: E402
from builder.army import edits  # noqa: E402
from builder.library.examples import example_files  # noqa: E402
from builder.printing.options import PrintOptions  # noqa: E402
from builder.printing.pdf import to_pdf  # noqa: E402
from builder.printing.roster import roster_html  # noqa: E402
from tests.app.driving import dispose, open_window, press, settle, wait_for  # noqa: E402
from tests.app.workspaces.table.playing import (  # noqa: E402
    BOT,
    YOU,
    click_at,
    example,
    hover,
    wait_until_drawn,
    without_animation,
)

SIZE = (1440, 860)
SEED = 4
# The gap, in millimetres, of a charge that is long enough to show its flips.
CHARGE = 100


def open_example(window, name):
    window.open_paths([path for path in example_files() if path.name.startswith(f"{name}.")])
    settle()
    return window.current


def photograph(window):
    """Once it has stopped changing: faces are drawn a few to a frame, and checks follow a moment later."""
    if focused := QApplication.focusWidget():
        focused.clearFocus()
    window.statusBar().clearMessage()
    frames = []

    def still():
        frames.append(window.grab().toImage())
        del frames[:-20]
        return len(frames) == 20 and all(frame == frames[-1] for frame in frames)

    wait_for(still)
    return ImageQt.fromqimage(frames[-1])


def army(window):
    """With its second regiment half recruited."""
    tab = open_example(window, "vampire-counts")
    tab.edit("edit", edits.set_units(tab.document, 1, tab.document.regiments[1].units[:3]))
    tab.history.setClean()
    press("Ctrl+Down")
    tab.picker.page.shelf.pointed.emit(tab.document.regiments[0].units[-1])
    return photograph(window)


def table(window):
    """The player's turn in the thick of the third round, pointing at a charge."""
    from builder.app.workspaces.table.workspace import open_battle
    from builder.battles.session import Session
    from builder.model.scenario import pitched_battle

    armies = [example("empire"), example("orcs")]
    battle = Session.begin(window.session.catalogue, pitched_battle(2), armies, SEED, (YOU, BOT))
    while (battle.game.state.round, battle.game.decision.kind, battle.bot_to_move) != (3, "turn", False):
        battle.apply(battle.bot_action("quick"))
    window.session.update_settings(theme="dark")
    tab = without_animation(open_battle(window, battle))
    state = battle.game.state
    ready = [state.disks[option.disk] for option in battle.game.options() if option.kind == "activate"]
    charges = [(ours, foe) for ours in ready for foe in state.field if foe.owner and not ours.pins]
    disk, enemy = min(charges, key=lambda pair: abs(pair[0].gap(pair[1]) - CHARGE))
    click_at(tab, disk.x, disk.y)
    hover(tab, enemy.x, enemy.y)
    wait_until_drawn(tab)
    return photograph(window)


def designer(window):
    tab = open_example(window, "through-the-pass")
    wait_for(lambda: tab.canvas.is_sharp)
    return photograph(window)


def lab(window):
    open_example(window, "dwarfs")
    press("Ctrl+Shift+L")
    tab = window.current
    tab.form.seed.setValue(SEED)
    tab.form.opponents.tick(key for key in tab.form.opponents.ticked() if "dwarfs" not in Path(key).name)
    window.session.update_settings(theme="dark")
    tab.model.start()
    wait_for(lambda: not tab.model.is_busy, 600)
    return photograph(window)


def roster(window):
    """Its pages side by side."""
    pdf = to_pdf(roster_html([example("lizardmen")], window.session.catalogue, PrintOptions()))
    pages = [
        ImageOps.expand(page.render(scale=1.2).to_pil(), 1, "#999") for page in pypdfium2.PdfDocument(pdf)
    ]
    sheet = Image.new("RGB", (sum(page.width + 16 for page in pages) + 16, pages[0].height + 32), "#e4dac4")
    for place, page in enumerate(pages):
        sheet.paste(page, (16 + place * (page.width + 16), 16))
    return sheet


def main():
    folder = Path(sys.argv[1]) if sys.argv[1:] else ROOT / "docs" / "images"
    folder.mkdir(parents=True, exist_ok=True)
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    app = QApplication([])
    for scene in (army, table, designer, lab, roster):
        with tempfile.TemporaryDirectory() as home:
            os.environ["DISKWARS_HOME"] = home
            window = open_window()
            window.session.update_settings(theme="light")
            window.resize(*SIZE)
            picture = scene(window).convert("RGB")
            jobs.stop_all()
            dispose(window)
        path = folder / f"{scene.__name__}.png"
        picture.quantize(256, Image.Quantize.MAXCOVERAGE, kmeans=2).save(path, optimize=True)
        print(f"{path.name}: {path.stat().st_size // 1000} kB")
    app.quit()


if __name__ == "__main__":
    main()
