"""A scenario from a bare field to the end of a battle."""

from PySide6.QtWidgets import QApplication

from builder.army.collection import shortages
from builder.lab.balancing import cures
from builder.library.examples import example_files
from tests.app.driving import (
    activate,
    choose,
    click,
    click_button,
    dialogs,
    menu,
    pdf_text,
    press,
    saving_pdf,
    settle,
    type_text,
    wait_for,
    words,
)
from tests.app.workspaces.designer.hands import (
    bring,
    control,
    enter,
    faults,
    from_menu,
    page,
    pull,
    tap,
    tick,
)
from tests.scenarios.drafts import draft


def lay_the_field(designer):
    bring(designer, "Terrain", "Large Woods", (200, 300))
    press("R", "R", "F", "Shift+Right")
    menu(designer.shell, "Arrange", "Add counterparts", "Opposite")
    bring(designer, "Zones", "Massed Ranks", (300, 850))
    bring(designer, "Zones", "Plain Zone", (620, 850))
    press("Escape")
    menu(designer.shell, "Arrange", "Add counterparts", "Opposite")
    bring(designer, "Disks", "Hellblaster Volley Gun", (457, 800))
    press("M")
    pull(designer, (457, 457), (517, 457))
    type_text("The Well")
    press("Return", "T")
    tap(designer, (750, 250))
    type_text("Old road")
    press("Return", "P")
    for corner in ((60, 500), (200, 520), (180, 640), (70, 620)):
        tap(designer, corner)
    press("Return")
    type_text("Brambles")
    click(control(designer, "Keywords"))
    press("Down", "Space", "Escape")
    activate(designer.shell)


def write_the_rules(designer):
    enter(designer, "Scenario name", "Thirsty Work")
    page(designer, "Story")
    enter(designer, "Briefing", "One well, two armies.")
    page(designer, "Seats")
    enter(designer, "Seat name", "Drovers")
    enter(designer, "Handicap", "2")
    click_button(designer, "Add")
    choose(control(designer, "Reinforcements 1: regiment"), "Regiment 2")
    for seat, army in (("Drovers", "Empire"), ("North", "Orcs")):
        choose(control(designer, "Seat"), seat)
        from_menu(control(designer, "Fixed army"), "An example", army)
    page(designer, "Victory")
    from_menu(control(designer, "Add a victory condition"), "Hold markers")
    enter(designer, "Points", "3")
    from_menu(control(designer, "Add a victory condition"), "Destroy a named disk")
    tick(designer, "Secret")
    page(designer, "Rules")
    enter(designer, "Rounds", "3")
    choose(control(designer, "Scenario ability"), "Fixed: Forced March")
    click_button(designer, "Add an ability")


def test_design_undo_redo_save_reopen_print_and_play(window, designer, tmp_path):
    blank = designer.document
    lay_the_field(designer)
    write_the_rules(designer)
    made = designer.document
    south, north = made.seats
    assert [(p.side, p.angle) for p in made.pieces] == [(1, 30), (1, 210), (0, 0)]
    assert made.own_terrain[0].name == "Brambles" and made.own_terrain[0].sides[0].keywords
    assert (made.markers[0].name, made.labels[0].text, made.rounds) == ("The Well", "Old road", 3)
    assert (len(south.zones), len(north.zones), len(south.disks), south.waves[0].regiment) == (2, 2, 1, 1)
    assert [goal.points for goal in south.goals] == [3] and [g.secret for g in north.goals] == [False, True]
    assert len(made.special_rules) == 1 and faults(designer) == []

    steps = designer.history.count()
    press(*["Ctrl+Z"] * steps)
    assert designer.document == blank and not designer.modified and not designer.canvas.field.pieces
    page(designer, "Story")
    press(*["Ctrl+Y"] * steps)
    assert designer.document == made

    path = tmp_path / "thirsty.scenario.json"
    with dialogs(path):
        press("Ctrl+Shift+S")
    press("Ctrl+W")
    with dialogs(path):
        press("Ctrl+O")
    assert window.current is not designer and window.current.document == made

    with dialogs(saving_pdf(tmp_path / "sheet.pdf")):
        press("Ctrl+P")
    printed = pdf_text(tmp_path / "sheet.pdf")
    assert all(text in printed for text in ("One well", "Swamp", "Brambles", "secret objective", "Grimgor"))

    def leave_it_to_bots(dialog):
        choose(control(dialog, "Player 1"), "Quick bot")
        click_button(dialog, "Start the battle")

    with dialogs(leave_it_to_bots):
        click_button(window.current, "Test battle")
    window.current.controller.skip_animation()
    wait_for(lambda: window.current.controller.game.outcome)
    battle = window.current.document
    assert battle.scenario == made and battle.result.rounds <= 3
    assert any(event.kind == "arrives" for step in battle.steps for event in step.events)


def test_game_night_checks_armies_and_prints_the_pack(window, designer, tmp_path):
    page(designer, "Seats")
    enter(designer, "Regiments", "1")

    def organise(dialog):
        from_menu(control(dialog, "Add an army"), "An example", "Dwarfs")
        assert "Not legal as South" in words(dialog) and "Legal as North" in words(dialog)
        with dialogs(saving_pdf(tmp_path / "pack.pdf")):
            click_button(dialog, "Print the pack…")
        click_button(dialog, "Close")

    with dialogs(organise):
        click_button(designer, "Game night")
    assert "Seat: North" in pdf_text(tmp_path / "pack.pdf")


def test_every_page_shows_every_shipped_scenario_without_changing_it(window):
    seen = set()
    for path in example_files("scenario"):
        window.open_paths([path])
        for title in ("Story", "Seats", "Victory", "Rules"):
            page(window.current, title)
        # Things that differ only in where they stand have the same form.
        for ref, item in window.current.model.plan.items.items():
            if (sort := (ref.kind, getattr(item, "card", ""), getattr(item, "side", 0))) not in seen:
                seen.add(sort)
                window.current.model.select([ref])
        assert not window.current.modified and faults(window.current) == []


def test_game_night_seats_each_army_where_it_is_legal(window):
    designer = window.open_document(draft({"regiments": 1, "handicap": -10}))

    def organise(dialog):
        add = control(dialog, "Add an army")
        from_menu(add, "An example", "Dwarfs")
        from_menu(add, "A random army for South")
        QApplication.clipboard().setText("Karl Franz\nMarienburg Swordsmen")
        from_menu(add, "From a copied list")
        assert dialog.seats[:2] == [1, 0] and dialog.armies[2].regiments[0].hero == "karl-franz"
        assert "Legal as South" in words(dialog)
        click_button(dialog, "Close")

    with dialogs(organise):
        click_button(designer, "Game night")


def test_evening_out_offers_a_change_that_can_be_undone(window, monkeypatch):
    monkeypatch.setattr(cures, "SEARCH_GAMES", 20)
    monkeypatch.setattr(cures, "CHECK_GAMES", 80)
    uneven = draft({"regiments": 1}, {"regiments": 1, "head_start": 6}, rounds=2)
    designer = window.open_document(uneven)

    def take_the_first(dialog):
        wait_for(lambda: dialog.verdicts[1:], 90)
        assert "Uneven: South" in words(dialog)
        settle()
        click_button(dialog, dialog.verdicts[1].words)
        dialog.close()

    with dialogs(take_the_first):
        click_button(designer, "Even it out")
    assert designer.document.seats[0].head_start > 3
    press("Ctrl+Z")
    assert designer.document == uneven


def test_game_night_names_an_empty_seat_and_fills_it(window, army):
    army.model.add(army.catalogue.disks["teclis"])
    window.session.update_settings(use_collection=True)
    designer = window.open_document(draft())

    def organise(dialog):
        assert "Teclis’s army" in words(dialog) and "North: no army yet" in words(dialog)
        click_button(dialog, "A random army for North")
        assert "no army yet" not in words(dialog) and "Legal as" in words(dialog)
        assert not shortages(dialog.armies[1:], designer.catalogue, window.session.collection)
        dialog.reject()

    with dialogs(organise):
        click_button(designer, "Game night")


def test_pages_disks_and_faults_have_the_same_keys_as_in_an_army(designer):
    for _ in range(2):
        press("Ctrl+F")
        type_text("steam")
        press("Return")
    assert [each.disk for each in designer.document.seats[0].disks] == ["steam-tank"] * 2
    press(*["Shift+Up"] * 50, "Esc", "Ctrl+3")
    assert (
        designer.sidebar.tabs.tabText(designer.sidebar.tabs.currentIndex()) == "Seats"
        and not designer.model.selection
    )
    designer.model.check()
    press("F8")
    assert designer.model.selection
