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


def test_a_checkout_with_windows_line_ends_has_the_same_digest(tmp_path):
    for file in compiled.sources():
        copy = tmp_path / file.relative_to(compiled.HOME)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.write_text(file.read_text("utf-8"), "utf-8", newline="\r\n")
    assert compiled.folder(tmp_path).name == compiled.folder().name


def test_workers_stay_with_their_parent_on_source_when_a_compile_finishes(tmp_path, monkeypatch):
    def in_a_new_process():
        return compiled.in_use.__wrapped__()

    monkeypatch.setattr(compiled, "folder", lambda: tmp_path / "built")
    monkeypatch.setenv("DISKWARS_ENGINE", "")
    assert in_a_new_process() is None
    (tmp_path / "built").mkdir()
    assert in_a_new_process() is None
    monkeypatch.setenv("DISKWARS_ENGINE", "")
    assert in_a_new_process() == tmp_path / "built"
