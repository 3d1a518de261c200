"""The types of the two sets of flags.

They are plain integers to Python, and machine words to mypyc. `flag_types.pyi` shows mypy two classes,
so that it refuses code that mixes them up.
"""

from mypy_extensions import i64

DiskFlags = i64
TerrainFlags = i64
