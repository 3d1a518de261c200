"""Keeping what a damaged file still holds, before it is written over."""

from pathlib import Path


def back_up_damaged(path: Path) -> Path:
    """Copies `settings.json` to `settings.damaged-….json`, and returns that. Raises `OSError`."""
    import shutil

    kept = path.with_stem(f"{path.stem}.damaged-{path.stat().st_mtime_ns}")
    shutil.copy2(path, kept)
    return kept
