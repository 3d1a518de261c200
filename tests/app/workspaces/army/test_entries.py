import pytest

from builder.formats.documents import write_document
from tests.app.driving import (
    choose,
    click,
    click_button,
    dialogs,
    pdf_text,
    press,
    saving_pdf,
    type_text,
    wait_for,
    words,
)
from tests.app.workspaces.table.playing import example


@pytest.fixture
def entries(tmp_path, catalogue):
    (folder := tmp_path / "entries" / "late").mkdir(parents=True)
    write_document(folder.parent / "anna.army.json", example("warband-orcs").but(player="Anna"), catalogue)
    (folder / "ben.txt").write_text("Karl Franz\n9 Knights Panther\n", "utf-16")
    (folder.parent / "carl.txt").write_text("Grimgor Ironhide\n2 Boyz\n")
    (folder.parent / "dora.pdf").write_bytes(b"%PDF-1.7")
    (folder.parent / ".DS_Store").touch()
    return folder.parent


def verdicts(dialog):
    wait_for(lambda: dialog.checked)
    return {each.entry.path.name[:3]: each.standing for each in dialog.checked}


def test_each_file_gets_a_verdict_and_the_armies_are_printed(window, entries, tmp_path):
    def check(dialog):
        assert verdicts(dialog)["ann"] == "illegal"
        choose(dialog.format, "Open")
        assert verdicts(dialog) == {"ben": "illegal", "car": "unclear", "dor": "unread", "ann": "legal"}
        assert dialog.tally.text() == "1 legal, 1 not legal, 1 unclear, 1 not read"
        dialog.table.setFocus()
        press("Home", "Down", "Down")
        assert "It is a PDF" in words(dialog)
        with dialogs(saving_pdf(tmp_path / "all.pdf")):
            click(dialog.print_button)
        dialog.accept()

    window.session.update_settings(player="The organiser")
    with dialogs(check):
        window.open_paths([entries])
    printed = pdf_text(tmp_path / "all.pdf")
    assert "Anna" in printed and "ben" in printed and "The organiser" not in printed


def test_an_empty_folder_says_what_to_do(window, tmp_path):
    def read(dialog):
        wait_for(lambda: "It holds no file" in words(dialog))
        assert not dialog.print_button.isEnabled()
        dialog.accept()

    (tmp_path / "none").mkdir()
    with dialogs(read):
        window.open_paths([tmp_path / "none"])


def pick(dialog, name):
    dialog.table.setFocus()
    press("Home", *["Down"] * [each.entry.path.name for each in dialog.checked].index(name))


def test_a_players_second_copy_is_left_out_and_the_sheets_name_players_and_event(window, tmp_path):
    (folder := tmp_path / "entries").mkdir()
    for name, text in {
        "anna.txt": "Player: Anna\nTeclis\nHigh Mage\nMaiden Guard",
        "anna (1).txt": "Player: anna\nTeclis\nMaiden Guard\nHigh Mage",
        "ben.txt": "Player: Ben\nTeclis\nHigh Mage\nMaiden Guard",
        "ben new.txt": "Player: Ben\nTyrion\nHigh Mage",
        "list.txt": "Tyrion\nHigh Mage",
    }.items():
        (folder / name).write_text(text)

    def print_all(preview):
        preview.controls["event"].setFocus()
        type_text("Spring <Open>")
        saving_pdf(tmp_path / "all.pdf")(preview)

    def check(dialog):
        wait_for(lambda: dialog.checked)
        assert dialog.tally.text() == "4 not legal, 1 sent twice"
        for name, said in [
            ("anna (1).txt", "same entry as anna.txt"),
            ("ben.txt", "a different list, ben new.txt"),
            ("list.txt", "same army as ben new.txt"),
        ]:
            pick(dialog, name)
            assert said in words(dialog)
        click(dialog.player)
        type_text("Cleo Day")
        wait_for(lambda: "same army" not in words(dialog))
        assert dialog.player.hasFocus() and dialog.player.text() == "Cleo Day"
        with dialogs(print_all):
            click(dialog.print_button)
        dialog.accept()

    with dialogs(check):
        window.open_paths([folder])
    printed = pdf_text(tmp_path / "all.pdf")
    assert printed.count("Spring <Open>") == 4 and "Cleo Day" in printed


def test_a_name_in_an_old_code_page_is_asked_about(window, tmp_path):
    (folder := tmp_path / "entries").mkdir()
    (folder / "boris.txt").write_text("Player: Борис\nGrimgor Ironhide\n2 Boyz\n", "cp1251")

    def spell(question):
        press("Down", "Down")
        assert question.table.currentItem().text(0) == "Борис"
        click(question.use_button)

    def leave_out(review):
        click_button(review, "Leave it out")
        click(review.open_button)

    def check(dialog):
        assert verdicts(dialog) == {"bor": "unclear"} and "which alphabet" in words(dialog)
        with dialogs(spell, leave_out):
            click(dialog.answer_button)
        assert dialog.player.text() == "Борис"
        dialog.accept()

    with dialogs(check):
        window.open_paths([folder])


def test_answers_and_names_are_there_next_time_until_the_file_changes(window, entries):
    def leave_out(review):
        click_button(review, "Leave it out")
        click(review.open_button)

    def answer(dialog):
        assert verdicts(dialog)["car"] == "unclear"
        pick(dialog, "carl.txt")
        with dialogs(leave_out):
            click(dialog.answer_button)
        click(dialog.player)
        type_text("Carl")
        press("Escape")

    def come_back(dialog):
        assert verdicts(dialog)["car"] == "illegal"
        pick(dialog, "carl.txt")
        with dialogs(leave_out):
            click_button(dialog, "Answer its questions again…")
        assert dialog.player.text() == "Carl"
        dialog.accept()

    def start_afresh(dialog):
        assert verdicts(dialog)["car"] == "unclear"
        dialog.accept()

    sent = (entries / "carl.txt").read_text()
    for visit in (answer, come_back):
        with dialogs(visit):
            window.open_paths([entries])
    assert (entries / "carl.txt").read_text() == sent
    (entries / "carl.txt").write_text(sent + "River Troll")
    with dialogs(start_afresh):
        window.open_paths([entries])


def test_damaged_answers_are_reported_and_copied_before_new_ones_are_kept(window, entries):
    folder, damaged = window.session.library.folder, '{"entries": {"0a": {"player": "Anna"'
    (folder / "entry-answers.json").write_text(damaged)

    def name(dialog):
        verdicts(dialog)
        assert "earlier answers and typed names cannot be read" in words(dialog)
        pick(dialog, "ben.txt")
        click(dialog.player)
        type_text("Ben")
        press("Escape")

    def come_back(dialog):
        verdicts(dialog)
        pick(dialog, "ben.txt")
        assert dialog.player.text().endswith("Ben") and "cannot be read" not in words(dialog)
        dialog.accept()

    for visit in (name, come_back):
        with dialogs(visit):
            window.open_paths([entries])
    assert [path.read_text() for path in folder.glob("entry-answers.damaged-*.json")] == [damaged]


def test_closing_asks_if_a_typed_name_cannot_be_kept(window, entries):
    (window.session.library.folder / "entry-answers.json").mkdir()

    def name(dialog):
        verdicts(dialog)
        pick(dialog, "ben.txt")
        click(dialog.player)
        type_text("Ben")
        with dialogs("Cancel") as said:
            click_button(dialog, "Close")
        assert "could not be kept" in said[0] and dialog.isVisible()
        with dialogs("Close anyway"):
            click_button(dialog, "Close")

    with dialogs(name):
        window.open_paths([entries])
