import pytest

from builder.formats.documents import write_document
from tests.app.driving import choose, click, dialogs, pdf_text, press, saving_pdf, wait_for, words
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
