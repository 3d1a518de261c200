import shutil

from builder import compiled


def test_any_edit_of_the_engine_or_bots_leaves_the_compiled_code_behind(tmp_path):
    for package in compiled.PACKAGES:
        shutil.copytree(compiled.HOME / package, tmp_path / package)
    names = [compiled.folder(tmp_path).name]
    assert names == [compiled.folder().name]
    for file in ("engine/melee.py", "bots/plans.py", "engine/new.py"):
        with (tmp_path / file).open("a") as source:
            source.write("\n")
        names.append(compiled.folder(tmp_path).name)
    assert len(set(names)) == 4
