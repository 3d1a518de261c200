from threading import Event

import pytest
from PySide6.QtCore import QPoint

from builder.app.shell import worths
from builder.lab.worth.figures import FairPoints
from builder.model.pack import Pack
from tests.app.driving import click, click_button, menu, press, type_text, wait_for, words
from tests.app.workspaces.workshop.crafting import control, enter, make

FAIR = FairPoints(points=21, margin=1, games=1000)


@pytest.fixture
def codex(window):
    click_button(window, "Codex")
    return window.current


@pytest.fixture
def games(monkeypatch):
    """Stands in for the games: each measurement is listed in `asked`, and ends once this is set."""
    over = Event()
    over.asked = []

    def measure(wanted, cores, job):
        over.asked.append(wanted.subject)
        while not over.wait(0.01):
            job.report(1, 2)
        return FAIR if wanted.disk else dict.fromkeys(wanted.catalogue.disks, FAIR)

    monkeypatch.setattr(worths, "_measure", measure)
    for delay in ("BACKGROUND_DELAY", "URGENT_DELAY"):
        monkeypatch.setattr(worths, delay, 0)
    return over


def names(codex):
    rows = codex.table.model()
    return [rows.index(place, 0).data() for place in range(rows.rowCount())]


def test_filtering_sorting_and_following_a_rival(codex):
    type_text("empire small atack>4")
    assert "Did you mean attack?" in words(codex) and "Huntsmen" in names(codex)
    press("Escape")
    type_text("empire small -hero attack>3")
    assert names(codex) == ["Marienburg Swordsmen", "Bright Wizard", "Talabheim Greatswords"]
    heading = codex.table.horizontalHeader()
    for first in ("Talabheim Greatswords", "Marienburg Swordsmen"):
        click(heading.viewport(), QPoint(heading.sectionViewportPosition(3) + 20, 8))
        assert names(codex)[0] == first
    rivals = codex.details.rivals
    wait_for(lambda: rivals.rivals)
    rival = rivals.list.topLevelItem(0)
    name = rival.text(0)
    click(rivals.list.viewport(), rivals.list.visualItemRect(rival).center())
    press("Return")
    assert codex.model.selected.name == name and len(names(codex)) == 93


def test_side_by_side_from_the_keyboard_and_the_gallery(codex):
    type_text("troll or boar")
    press("Down", "Space", "Ctrl+2")
    tile = codex.gallery.visualRect(codex.gallery.model().index(1, 0))
    click(codex.gallery.viewport(), tile.topLeft() + QPoint(17, 17))
    click_button(codex, "See side by side")
    wait_for(lambda: "Its charge wins." in words(codex))
    assert "Against Boar Boyz" in words(codex) and "★ 5 ★" in words(codex)
    click_button(codex, "Take Boar Boyz out")
    assert "Boar Boyz" not in words(codex) and "River Troll" in words(codex)


def test_every_section_is_drawn_and_can_be_compared(codex):
    for number in range(4, 10):
        press(f"Ctrl+{number}", "Ctrl+2", "Ctrl+1", "Ctrl+D")
        assert codex.model.selected.name in words(codex.details)
    assert "Only 5 fit" in codex.shell.statusBar().currentMessage()
    press("Ctrl+3")
    assert all(item.name in words(codex.comparison) for item in codex.model.compared)


def test_a_correction_hides_the_figures_until_they_are_measured_again(games, codex):
    session = codex.session
    assert codex.model.selected.worth and not games.asked
    session.library.store(
        Pack(id="mine", name="Mine", disks=(session.catalogue.disks["orc-boyz"].but(attack=9),))
    )
    session.switch_pack("mine", True)
    assert not any(item.worth for item in codex.model.shown)
    wait_for(lambda: games.asked)
    assert "Measuring worth" in words(codex) and "not been measured" in words(codex)
    click_button(codex, "Pause")
    assert codex.model.worths.running is None
    games.set()
    click_button(codex, "Go on")
    wait_for(lambda: all(item.worth for item in codex.model.shown))
    assert games.asked == ["", ""] and "Measuring" not in words(codex)


def test_of_a_huge_pack_only_the_disk_that_is_asked_for_is_measured(games, codex):
    session, boyz = codex.session, codex.session.catalogue.disks["orc-boyz"]
    disks = [
        boyz.but(id=f"mob-{n}", name=f"Mob {n}", aliases=()) for n in range(worths.MOST_IN_BACKGROUND + 1)
    ]
    session.library.store(Pack(id="mine", name="Mine", disks=disks))
    session.switch_pack("mine", True)
    games.set()
    type_text('"mob 17"')
    click_button(codex, "Measure it")
    wait_for(lambda: "It is worth 21.0 points" in words(codex))
    assert games.asked == ["mob-17"]


def test_the_workshop_finds_fault_with_a_giant_for_three_points(window, games):
    press("Ctrl+Shift+K")
    workshop = window.current
    make(workshop, "Unit", "Giant")
    for name, value in (("Movement", 7), ("Attack", 9), ("Counter", 9), ("Toughness", 9), ("Points", 3)):
        enter(control(workshop, name), value)
    menu(window, "File", "Save now")
    checks = workshop.packs_page.pack_list.checks
    assert "No faults" not in words(checks) and "has better stats than" in checks.faults[0].message
    enter(control(workshop, "Points"), 9)
    menu(window, "File", "Save now")
    assert checks.verdict.text() == "1 cost not checked yet"
    enter(control(workshop, "Points"), 3)
    games.set()
    wait_for(lambda: "A fair cost is 21 points." in words(workshop))
    assert checks.faults[0].message == "Giant costs 3 points, but about 21 would be fair"
    asked = len(games.asked)
    click_button(workshop, "Make it 21 points")
    wait_for(lambda: "No faults" in words(checks))
    assert workshop.model.entry.points == 21 and len(games.asked) == asked
