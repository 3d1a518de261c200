"""One process of `workers.Workers`. It answers calls until its parent closes the pipe, or dies."""

import gc
import os
import pickle
import sys
from importlib import import_module
from queue import SimpleQueue
from threading import Thread


def _listen(requests: SimpleQueue[bytes]) -> None:
    try:
        while True:
            requests.put(pickle.load(sys.stdin.buffer))
    finally:
        os._exit(0)


def serve() -> None:
    replies, sys.stdout = sys.stdout.buffer, sys.stderr
    requests: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(requests,), daemon=True).start()
    gc.set_threshold(20_000)
    # While the parent is still getting the first call ready.
    import_module("builder.lab.games")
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
