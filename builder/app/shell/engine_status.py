"""Why the bots are slow, when the engine runs from source."""

from builder import compiled


def _is_compiling() -> bool:
    from filelock import FileLock, Timeout

    if not compiled.lock_file().exists():
        return False
    try:
        with FileLock(compiled.lock_file(), blocking=False):
            return False
    except OSError as error:
        return isinstance(error, Timeout)


def _reason() -> str:
    built = compiled.folder()
    if compiled.wants_source():
        return "That was asked for, with DISKWARS_ENGINE=source."
    if built.is_dir():
        return "The fast engine is ready now: start the app again to use it."
    if _is_compiling():
        return "The fast engine is being compiled, which takes a few minutes, for the next start."
    try:
        return f"It could not be compiled. {compiled.failure_note(built).read_text('utf-8')}"
    except OSError:
        return "This version of it has not been compiled. Starting the app with scripts/run does that."


def slow_engine_notice() -> str:
    """Empty when the compiled engine is in use."""
    if compiled.in_use():
        return ""
    return f"Bots are many times slower than usual: the battle engine is running from source. {_reason()}"
