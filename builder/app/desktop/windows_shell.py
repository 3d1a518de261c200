"""The calls to the Windows shell that Qt does not offer."""

import ctypes
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from uuid import UUID

assert sys.platform == "win32"

# The taskbar groups a window with the shortcut that has the same id.
_APP_USER_MODEL_ID = "DiskwarsBuilder.App"
_ANY_PROCESS = -1
_IN_PROCESS = 1
_WIDE_STRING = 31

_SHELL_LINK = UUID("00021401-0000-0000-c000-000000000046").bytes_le
_I_SHELL_LINK = UUID("000214f9-0000-0000-c000-000000000046").bytes_le
_I_PERSIST_FILE = UUID("0000010b-0000-0000-c000-000000000046").bytes_le
_I_PROPERTY_STORE = UUID("886d8eeb-8cf2-4446-8d02-cdba1dbdcf99").bytes_le
_ID_PROPERTY = UUID("9f4c2855-9f79-4b39-a8d0-e1d42de1d5f3").bytes_le + (5).to_bytes(4, "little")
# Each method's place in its interface.
_QUERY_INTERFACE, _RELEASE = 0, 2
_SET_ARGUMENTS, _SET_ICON_LOCATION, _SET_PATH = 11, 17, 20
_SET_VALUE, _COMMIT = 6, 7
_SAVE = 6


class _PropVariant(ctypes.Structure):
    _fields_ = (("kind", ctypes.c_uint64), ("text", ctypes.c_wchar_p), ("unused", ctypes.c_void_p))


def _runs_as_python() -> bool:
    """Whether the taskbar would file the window under Python. The installer brings a program of our own."""
    return Path(sys.executable).name.lower().startswith("python")


def claim_taskbar_button() -> None:
    if _runs_as_python():
        ctypes.windll.shell32.SetCurrentProcessExplicitAppUserModelID(_APP_USER_MODEL_ID)


def let_others_come_forward() -> None:
    """Only the program that the user has just started may bring a window to the front."""
    ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)


def _call(interface: ctypes.c_void_p, place: int, *arguments: object) -> None:
    methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p))).contents
    # A pointer's type takes text, bytes, references and small numbers alike.
    signature = ctypes.WINFUNCTYPE(ctypes.HRESULT, *[ctypes.c_void_p] * (1 + len(arguments)))
    signature(methods[place])(interface, *arguments)


@contextmanager
def _interface(of: ctypes.c_void_p, name: bytes) -> Iterator[ctypes.c_void_p]:
    found = ctypes.c_void_p()
    _call(of, _QUERY_INTERFACE, name, ctypes.byref(found))
    try:
        yield found
    finally:
        _call(found, _RELEASE)


def save_shortcut(path: Path, target: Path, arguments: str, icon: Path) -> None:
    """Raises `OSError`."""
    link = ctypes.c_void_p()
    ctypes.windll.ole32.CoInitialize(None)
    ctypes.oledll.ole32.CoCreateInstance(_SHELL_LINK, None, _IN_PROCESS, _I_SHELL_LINK, ctypes.byref(link))
    try:
        _call(link, _SET_PATH, str(target))
        _call(link, _SET_ARGUMENTS, arguments)
        _call(link, _SET_ICON_LOCATION, str(icon), 0)
        if _runs_as_python():
            with _interface(link, _I_PROPERTY_STORE) as store:
                value = _PropVariant(_WIDE_STRING, _APP_USER_MODEL_ID)
                _call(store, _SET_VALUE, _ID_PROPERTY, ctypes.byref(value))
                _call(store, _COMMIT)
        with _interface(link, _I_PERSIST_FILE) as file:
            _call(file, _SAVE, str(path), True)
    finally:
        _call(link, _RELEASE)
