from builder.app.shell.library_editor import LibraryEditor
from builder.library.user_library import Library
from builder.model.house_rules import HouseRules
from builder.model.pack import Pack


def test_undo_keeps_the_disk_that_another_copy_added(window, catalogue):
    mine, theirs = (catalogue.disks["orc-boyz"].but(id=name) for name in ("mine", "theirs"))
    editor, pack = LibraryEditor(window.session, window), Pack(id="fan", name="Fan")
    editor.set_pack("making", "fan", pack)
    editor.save()
    Library().store(pack.but(disks=[theirs]))
    editor.set_pack("adding", "fan", pack.but(disks=[mine]))
    editor.save()
    assert set(editor.packs["fan"].disks) == {mine, theirs}
    editor.history.undo()
    editor.save()
    assert Library().catalogue().packs["fan"].disks == (theirs,)


def test_undo_keeps_the_house_rules_that_another_copy_added(window):
    editor = LibraryEditor(window.session, window)
    Library().update_settings(rule_sets=[HouseRules(name="Theirs")])
    editor.set_rules("adding", (HouseRules(name="Mine"),), "Mine")
    assert len(Library().settings.rule_sets) == 2
    editor.history.undo()
    assert [each.name for each in Library().settings.rule_sets] == ["Theirs"]
