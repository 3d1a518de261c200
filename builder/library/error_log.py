"""Where errors that nothing expected are written down."""

import sys
import traceback
from datetime import datetime
from pathlib import Path

LOG_NAME = "diskwars.log"
_MOST_BYTES = 1_000_000


def log_error(folder: Path, error: BaseException) -> str:
    """Returns a sentence on where the details are. If the log cannot be written, they go to stderr."""
    path = folder / LOG_NAME
    details = "".join(traceback.format_exception(error))
    try:
        folder.mkdir(parents=True, exist_ok=True)
        if path.exists() and path.stat().st_size > _MOST_BYTES:
            path.replace(folder / f"{LOG_NAME}.1")
        with path.open("a", encoding="utf-8", errors="replace") as log:
            log.write(f"{datetime.now():%Y-%m-%d %H:%M:%S} Unexpected error\n{details}\n")
    except OSError as failure:
        print(details, file=sys.stderr)
        return f"The details could not be written to {path}: {failure.strerror}."
    return f"The details are in {path}"
