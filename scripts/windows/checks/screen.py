"""Drives whatever is on the virtual screen, from outside, as a player would."""

import os
import subprocess
import time
from pathlib import Path

from PIL import ImageGrab

PATIENCE_SECONDS = 240
PICTURES = Path(os.environ["PICTURES"])


def wait_for(condition, meanwhile=lambda: None):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not (result := condition()):
        if time.monotonic() > deadline:
            screenshot("failure")
            raise TimeoutError(f"Waited in vain. See {PICTURES / 'failure.png'}")
        meanwhile()
        time.sleep(2)
    return result


def _xdotool(*arguments):
    return subprocess.run(["xdotool", *arguments], capture_output=True, text=True).stdout


def windows(title):
    """The ids of the visible windows whose title matches."""
    return _xdotool("search", "--onlyvisible", "--name", title).split()


def wait_for_window(title):
    wait_for(lambda: windows(title))


def press(keys, title):
    """In the window with this title, if there is one."""
    for window in windows(title)[-1:]:
        _xdotool("windowactivate", window, "sleep", "1", "key", *keys.split())


def dismiss(title):
    # A key that was pressed once too often may still be about to open it.
    time.sleep(3)
    wait_for(lambda: not windows(title), lambda: press("Escape", title))


def screenshot(name):
    # Wine shows a window some time before it is painted.
    time.sleep(3)
    ImageGrab.grab().save(PICTURES / f"{name}.png")
