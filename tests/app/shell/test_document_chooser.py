from PySide6.QtWidgets import QApplication

from builder.app.shell.document_chooser import DocumentChooser
from builder.formats.documents import write_document
from builder.library.examples import example_files
from builder.model.army import Army
from tests.app.driving import dialogs


def own_titles(chooser):
    return [choice.title for choice in chooser.choices() if not choice.is_example]


def test_a_file_is_offered_beside_its_tab_only_once_the_two_differ(window, catalogue, tmp_path):
    write_document(path := tmp_path / "watch.army.json", Army(name="Watch"), catalogue)
    window.open_paths([path])
    chooser, tab = DocumentChooser.of(window, Army), window.current
    assert own_titles(chooser) == ["Watch (open tab)"]
    key = chooser.choices()[0].key
    tab.edit("rename", tab.document.but(name="Guard"))
    assert own_titles(chooser) == ["Guard (open tab)", "Watch (file)"] and chooser.choices()[0].key == key
    assert len(chooser.examples) == len(example_files("army"))


def test_files_and_copied_lists_are_added_under_a_name(window, catalogue, tmp_path):
    chooser = DocumentChooser.of(window, Army)
    write_document(path := tmp_path / "sams.army.json", Army(), catalogue)
    with dialogs(path):
        chooser.add_files(window)
    QApplication.clipboard().setText("Karl Franz\nMarienburg Swordsmen")
    chooser.add_copied(window)
    path.unlink()
    assert own_titles(chooser) == ["sams (file)", "Copied list"]


def test_another_kind_of_document_is_refused_with_the_reason(window):
    chooser = DocumentChooser.of(window, Army)
    with dialogs(example_files("scenario")[0], "OK") as said:
        assert chooser.add_files(window) == []
    assert "is not an army" in said[1]
