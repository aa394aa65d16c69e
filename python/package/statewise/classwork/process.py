"""A worker's process, as the marker sees it."""

import contextlib
import json
import os
import signal
import subprocess
import sys
import tempfile
import threading
import time
from typing import Any, Literal

from ..mistakes import PACKAGE

_SECONDS_TO_START = 60
# The worker stops by itself and says where, unless it is in one long call of Python's own code.
_SECONDS_OF_GRACE = 1


class FileError(Exception):
    """The file's code could not answer."""

    def __init__(self, verdict: Literal["crashed", "stopped"], feedback: str) -> None:
        super().__init__(feedback)
        self.verdict, self.feedback = verdict, feedback


class Process:
    """All the requests to it share `seconds_left`. It runs in an empty folder of its own."""

    def __init__(self, seconds: float, most_bytes: int) -> None:
        self.seconds_left, self._is_late = seconds, False
        self._folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        paths = [os.path.dirname(os.path.dirname(PACKAGE)), os.environ.get("PYTHONPATH", "")]
        # With one seed for hashes, a file gets the same mark each time.
        settings = {"PYTHONHASHSEED": "0", "PYTHONPATH": os.pathsep.join(filter(None, paths))}
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-m", "statewise.classwork.worker", str(most_bytes)],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self._folder.name,
            env=os.environ | settings,
            start_new_session=True,
        )
        self._deadline = time.monotonic() + _SECONDS_TO_START
        self._is_closed = threading.Event()
        threading.Thread(target=self._kill_when_late, daemon=True).start()
        self._reply()

    def ask(self, method: str, *arguments: object) -> Any:
        """The result of a method of `Worker`."""
        began = time.monotonic()
        self._deadline = began + self.seconds_left + _SECONDS_OF_GRACE
        with contextlib.suppress(OSError):  # If it has ended, the reply says so.
            if requests := self._process.stdin:
                requests.write(json.dumps([self.seconds_left, method, arguments]).encode() + b"\n")
                requests.flush()
        reply = self._reply()
        self.seconds_left -= time.monotonic() - began
        if "result" in reply:
            return reply["result"]
        if "stopped" in reply or self._is_late:
            raise FileError(
                "stopped", reply.get("stopped", "It was still running at the time limit.")
            )
        raise FileError("crashed", reply.get("crashed", "It ended its own process."))

    def _reply(self) -> dict[str, Any]:
        line = self._process.stdout.readline() if self._process.stdout else b""
        self._deadline = float("inf")
        with contextlib.suppress(ValueError):
            return dict(json.loads(line))
        return {}

    def _kill_when_late(self) -> None:
        while not self._is_closed.wait(0.1):
            if time.monotonic() > self._deadline:
                self._is_late = True
                self._kill()

    def _kill(self) -> None:
        """With any process that it has started."""
        with contextlib.suppress(OSError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self._process.pid, signal.SIGKILL)

    def __enter__(self) -> "Process":
        return self

    def __exit__(self, *_: object) -> None:
        self._is_closed.set()
        self._kill()
        self._process.communicate()
        self._folder.cleanup()
