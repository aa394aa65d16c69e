"""What the process of a student's file may read and write."""

import contextlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from .. import _native

# Python's modules load the system's libraries, and ask about its memory and its cores.
_SYSTEM = [
    *["/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/etc/ld.so.cache"],
    *["/dev/urandom", "/proc/self", "/sys/devices/system/cpu"],
]


class Confinement(NamedTuple):
    private: list[str]
    """Files and folders that stay closed, even if they lie in a folder that Python needs."""
    user: int | None = None
    """For root: the user to become. That confines a file where there is no Landlock."""

    def apply(self) -> None:
        """Confines this process, which may write in its working folder. It must have one thread."""
        needed = [*sys.path, *_SYSTEM, f"{sys.base_prefix}/lib", f"{sys.prefix}/lib"]
        paths = [Path(path).resolve() for path in needed]
        listable = [path for path in paths if os.path.isdir(path)]
        private = set(map(Path, self.private))
        readable = [part for path in paths for part in _without(private, path)]
        if self.user is not None and sys.platform == "linux":
            os.chown(".", self.user, self.user)
            os.setgroups([])
            os.setgid(self.user)
            os.setuid(self.user)
        spared = [] if self.user is None else [OSError]
        with contextlib.suppress(*spared):
            _native.confine_files(listable, readable, [Path.cwd(), Path(os.devnull)])
        with contextlib.suppress(*spared):
            _native.confine_calls()


def _without(private: set[Path], path: Path) -> Iterator[Path]:
    """Landlock opens a folder with all that is in it, so one that holds something private is opened
    part by part. What a link leads to is open only if it is needed itself."""
    if not any(path in one.parents for one in private):
        yield path
        return
    for part in path.iterdir():
        if part not in private and not part.is_symlink():
            yield from _without(private, part)
