"""The types of the two sets of flags.

They are plain integers to Python and mypyc, so cost nothing. `flag_types.pyi` shows mypy two classes, so that
it refuses code that mixes them up.
"""

DiskFlags = int
TerrainFlags = int
