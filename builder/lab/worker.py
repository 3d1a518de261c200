"""One process of `workers.Workers`. It answers calls until its parent closes the pipe, or dies."""

import gc
import os
import pickle
import sys
from importlib import import_module
from queue import SimpleQueue
from threading import Thread
from typing import BinaryIO


def _listen(pipe: BinaryIO, requests: SimpleQueue[bytes]) -> None:
    try:
        while True:
            requests.put(pickle.load(pipe))
    finally:
        os._exit(0)


def serve() -> None:
    # On Windows, loading a library can block for as long as another thread waits on standard input.
    pipe = os.fdopen(os.dup(0), "rb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(pipe, requests), daemon=True).start()
    gc.set_threshold(20_000)
    # While the parent is still getting the first call ready.
    import_module("builder.lab.batches")
    gc.freeze()
    while True:
        try:
            function, args, kwargs = pickle.loads(requests.get())
            reply = pickle.dumps((function(*args, **kwargs), None))
        except Exception as error:
            reply = pickle.dumps((None, error))
        try:
            replies.write(reply)
            replies.flush()
        except OSError:
            os._exit(0)


if __name__ == "__main__":
    serve()
