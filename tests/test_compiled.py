import shutil

from builder import compiled


def test_any_edit_of_the_engine_or_bots_leaves_the_compiled_code_behind(tmp_path):
    for package in compiled.PACKAGES:
        shutil.copytree(compiled.HOME / package, tmp_path / package)
    names = [compiled.folder(tmp_path).name]
    assert names == [compiled.folder().name]
    for file in ("engine/rules/melee.py", "bots/plans.py", "engine/new.py"):
        with (tmp_path / file).open("a") as source:
            source.write("\n")
        names.append(compiled.folder(tmp_path).name)
    assert len(set(names)) == 4


def test_each_python_has_a_folder_of_its_own_since_a_build_clears_out_the_stale_ones(monkeypatch):
    ours = compiled.folder()
    monkeypatch.setattr(compiled, "EXTENSION_SUFFIXES", [".cp399-win_amd64.pyd"])
    assert compiled.folder().parent != ours.parent
