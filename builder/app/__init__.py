"""The desktop app."""

import builtins

import PySide6.QtCore  # noqa: F401

# PySide wraps every import in case it is `from __feature__`, which we never use. The wrapper reads each new
# module's source, and slows the imports inside WeasyPrint's inner loops.
builtins.__import__ = getattr(builtins, "__orig_import__", builtins.__import__)
