"""Editing a pack ten times the size of the catalogue. `app_speed` times the builder with the same pack.

Run `python -m benchmarks.workshop`. It uses the display if there is one, and a library of its own.
"""

import os
import tempfile
from pathlib import Path

from benchmarks.app_speed import install_large_pack, report, shown, use_any_display


def time_workshop(size, pack_id):
    from builder.app.garbage_collector import GarbageCollector
    from builder.app.workspaces.workshop.starters import open_house_rules, open_workshop
    from tests.app.driving import dispose, open_window

    window = open_window()
    GarbageCollector(window)
    report(f"{size}: open the workshop", [shown(lambda: open_workshop(window))])
    workshop = window.current
    model, editor = workshop.model, workshop.packs_page.editor
    disks = model.library.packs[pack_id].disks[:41]
    report(f"{size}: go to the pack, and check it", [shown(lambda: model.select(pack_id))])
    forms = [shown(lambda disk=disk: model.select(pack_id, disk)) for disk in disks]
    report(f"{size}: go to the first disk", forms[:1])
    report(f"{size}: go to another disk", forms[1:])
    edits, saves, box = [], [], editor.form.find_control("Attack")
    for attack in range(10, 50):
        edits.append(shown(lambda attack=attack: box.setValue(attack)))
        if attack % 4 == 0:
            saves.append(shown(model.library.save))
    report(f"{size}: edit a stat, with its preview", edits)
    choices = [shown(lambda n=n: editor.form.find_control("Size").setCurrentIndex(n % 3)) for n in range(40)]
    report(f"{size}: make a choice, which may change the form", choices)
    report(f"{size}: save, check and apply", saves)
    open_house_rules(window)
    rounds = workshop.rules_page.rows["rounds"].control
    report(f"{size}: change a rule", [shown(lambda n=n: rounds.setValue(6 + n % 9)) for n in range(40)])
    dispose(window)


def main():
    use_any_display()
    from PySide6.QtWidgets import QApplication

    app = QApplication([])
    for size, pack_id in (("Three boxes", "core"), ("Ten times", "big")):
        with tempfile.TemporaryDirectory() as home:
            os.environ["DISKWARS_HOME"] = home
            if pack_id == "big":
                install_large_pack(Path(home))
            time_workshop(size, pack_id)
    app.quit()


if __name__ == "__main__":
    main()
