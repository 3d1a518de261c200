from builder.app.workspaces.workshop.library_editor import Bench
from builder.library.user_library import Library
from builder.model.pack import Pack
from builder.model.settings import HouseRules


def test_undo_keeps_the_disk_that_another_copy_added(window, catalogue):
    mine, theirs = (catalogue.disks["orc-boyz"].but(id=name) for name in ("mine", "theirs"))
    bench, pack = Bench(window.session, window), Pack(id="fan", name="Fan")
    bench.change("making", "fan", pack)
    bench.flush()
    Library().store(pack.but(disks=[theirs]))
    bench.change("adding", "fan", pack.but(disks=[mine]))
    bench.flush()
    assert set(bench.packs["fan"].disks) == {mine, theirs}
    bench.history.undo()
    bench.flush()
    assert Library().catalogue().packs["fan"].disks == (theirs,)


def test_undo_keeps_the_house_rules_that_another_copy_added(window):
    bench = Bench(window.session, window)
    Library().update_settings(rule_sets=[HouseRules(name="Theirs")])
    bench.change_rules("adding", (HouseRules(name="Mine"),), "Mine")
    assert len(Library().settings.rule_sets) == 2
    bench.history.undo()
    assert [each.name for each in Library().settings.rule_sets] == ["Theirs"]
