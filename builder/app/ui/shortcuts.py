"""Keyboard shortcuts, written as on Windows and given to each system in a form that it lets through."""

import sys

from PySide6.QtGui import QKeySequence

# macOS keeps these for itself. There, Qt's Ctrl is the Command key, and its Meta is the Control key.
_ON_MACOS = {
    "Ctrl+M": "Meta+M",
    "Ctrl+H": "Meta+H",
    "Ctrl+F1": "Alt+F1",
    "Ctrl+Tab": "Meta+Tab",
    "Ctrl+Shift+Tab": "Meta+Shift+Tab",
}


def key_sequence(keys: str) -> QKeySequence:
    return QKeySequence(_ON_MACOS.get(keys, keys) if sys.platform == "darwin" else keys)
