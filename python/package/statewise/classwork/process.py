"""A worker's process, as the marker sees it."""

import contextlib
import json
import os
import signal
import site
import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from typing import Any, Literal

from ..mistakes import PACKAGE
from .confinement import Confinement
from .sources import Sources

_SECONDS_TO_START = 60
# The worker stops by itself and says where, unless it is in one long call of Python's own code.
_SECONDS_OF_GRACE = 1
_LONGEST_REPLY = 16_000_000
# The other variables may hold the teacher's passwords.
_INHERITED = ("PATH", "LANG", "LC_ALL", "LD_LIBRARY_PATH", "PYTHONHOME", "SYSTEMROOT")


class FileError(Exception):
    """The file's code could not answer."""

    def __init__(self, verdict: Literal["crashed", "stopped"], feedback: str) -> None:
        super().__init__(feedback)
        self.verdict, self.feedback = verdict, feedback


class StartError(Exception):
    """No file can be run on this machine."""


class ConfinementError(StartError):
    """This machine cannot confine a process."""


class Process:
    """All the requests to it share `seconds_left`. It runs in an empty folder of its own, and is
    killed when `cancelled` is set."""

    def __init__(
        self,
        seconds: float,
        most_bytes: int,
        confinement: Confinement | None,
        cancelled: threading.Event,
    ) -> None:
        self.seconds_left, self._is_late, self._cancelled = seconds, False, cancelled
        self._temporary = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.folder = Path(self._temporary.name).resolve()
        arguments = json.dumps([most_bytes, confinement])
        self._process = subprocess.Popen(
            [sys.executable, "-B", "-m", "statewise.classwork.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            cwd=self.folder,
            env=_environment(self.folder),
            start_new_session=True,
        )
        self._deadline = time.monotonic() + _SECONDS_TO_START
        self._is_closed = threading.Event()
        threading.Thread(target=self._kill_when_late, daemon=True).start()
        reply = self._exchange(arguments)
        if "result" not in reply:
            self.close()
            if "unconfined" in reply:
                raise ConfinementError(reply["unconfined"])
            raise StartError("Python did not start; is there enough memory?")

    def load(self, sources: Sources) -> None:
        """The file runs from a copy, so it has no need of the folder that it came from."""
        for place, code in {**sources.modules, Path(sources.name): sources.code}.items():
            (self.folder / place).parent.mkdir(parents=True, exist_ok=True)
            (self.folder / place).write_bytes(code)
        self.ask("load", sources.name)

    def ask(self, method: str, *arguments: object) -> Any:
        """The result of a method of `Worker`. A student's code can make it anything."""
        began = time.monotonic()
        self._deadline = began + self.seconds_left + _SECONDS_OF_GRACE
        reply = self._exchange(json.dumps([self.seconds_left, method, arguments]))
        self.seconds_left -= time.monotonic() - began
        if "result" in reply:
            return reply["result"]
        if "stopped" in reply or self._is_late:
            late = "It was still running at the time limit."
            raise FileError("stopped", str(reply.get("stopped", late)))
        raise FileError("crashed", str(reply.get("crashed", "It ended its own process.")))

    def has_ended(self) -> bool:
        return self._process.poll() is not None

    def close(self) -> None:
        if self._is_closed.is_set():
            return
        self._is_closed.set()
        self._kill()
        with contextlib.suppress(OSError), self._process:  # This closes its pipes, and waits.
            pass
        with contextlib.suppress(OSError, RecursionError):  # The file chose what its folder holds.
            self._temporary.cleanup()

    def _exchange(self, request: str) -> dict[str, Any]:
        with contextlib.suppress(OSError):  # If it has ended, the reply says so.
            if requests := self._process.stdin:
                requests.write(request.encode() + b"\n")
                requests.flush()
        line = self._process.stdout.readline(_LONGEST_REPLY) if self._process.stdout else b""
        self._deadline = float("inf")
        with contextlib.suppress(ValueError, TypeError, RecursionError):
            return dict(json.loads(line))
        return {}

    def _kill_when_late(self) -> None:
        while not self._is_closed.wait(0.1):
            if time.monotonic() > self._deadline or self._cancelled.is_set():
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
        self.close()


def _environment(folder: Path) -> dict[str, str]:
    paths = [str(Path(PACKAGE).parent), os.environ.get("PYTHONPATH", "")]
    return {name: os.environ[name] for name in _INHERITED if name in os.environ} | {
        "PYTHONPATH": os.pathsep.join(filter(None, paths)),
        "PYTHONUSERBASE": site.getuserbase(),
        # With one seed for hashes, a file gets the same mark each time.
        "PYTHONHASHSEED": "0",
        # NumPy would take memory for a thread on each core.
        "OPENBLAS_NUM_THREADS": "1",
        **dict.fromkeys(["HOME", "TMPDIR", "TEMP"], str(folder)),
    }
