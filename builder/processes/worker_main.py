"""The program that a worker process runs. It answers calls until its parent closes the pipe, or dies.

Its arguments are the modules to preload. A call and its reply each cross the pipe as pickled bytes, pickled
once more, so that one which cannot be read leaves the pipe in step.
"""

import gc
import os
import pickle
import sys
import traceback
from collections.abc import Sequence
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO


def _take_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Moves the pipes off standard input and output, where the work might disturb them."""
    # On Windows, loading a library can block for as long as another thread waits on standard input.
    requests, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    nowhere = os.open(os.devnull, os.O_RDWR)
    os.dup2(nowhere, 0)
    os.dup2(nowhere, 1)
    sys.stdout = sys.stderr
    return requests, replies


def _listen(pipe: BinaryIO, requests: SimpleQueue[bytes]) -> None:
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def _answer(request: bytes) -> bytes:
    try:
        function, args, kwargs = pickle.loads(request)
        return pickle.dumps((function(*args, **kwargs), None))
    except Exception as error:
        # Pickling drops the traceback.
        error.add_note(f"In the worker process:\n{''.join(traceback.format_tb(error.__traceback__))}")
        return pickle.dumps((None, error))


def serve(preload: Sequence[str]) -> None:
    pipe, replies = _take_pipes()
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    gc.set_threshold(20_000)
    for module in preload:
        import_module(module)
    gc.freeze()
    while True:
        reply = _answer(requests.get())
        try:
            pickle.dump(reply, replies)
            replies.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    serve(sys.argv[1:])
