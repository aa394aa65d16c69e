"""The bundle that a teacher uploads to Gradescope, and the program that it runs there."""

import base64
import contextlib
import hashlib
import io
import json
import os
import platform
import sys
import zipfile
from collections.abc import Mapping
from pathlib import Path

from ..mistakes import PACKAGE
from ..showing import save_text
from . import reports
from .assignment import Mark
from .marking_all import Limits, mark_all
from .sources import read_sources

MOST_BYTES = 500_000_000
"""Gradescope's default machine has 768 MB, for the marker and the exercise's own process too."""
_NOBODY = 65534
_MOST_CANDIDATES = 10
_SETUP = """\
#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
command -v python3 || { apt-get update && apt-get install -y python3; }
python3 -m zipfile --extract statewise-*.whl ../packages
chmod -R a+rX ../packages
PYTHONPATH=../packages python3 -c "import statewise"
"""
_RUN = """\
#!/usr/bin/env bash
set -euo pipefail
cd "$(dirname "$0")"
PYTHONPATH="$PWD/packages" python3 -m statewise.classwork.gradescope
"""


def bundle(exercise: Path, wheel: Path | None, points: float, limits: Limits) -> bytes:
    """A zip file. Without `wheel`, it has this installation of the package."""
    if wheel is None and (sys.platform, platform.machine()) != ("linux", "x86_64"):
        raise ValueError("Gradescope runs Linux on x86-64, so give a wheel for that with --wheel")
    if wheel and not wheel.match("statewise-*linux*x86_64.whl"):
        raise ValueError(f"{wheel} is not a wheel of statewise for Linux on x86-64")
    sources = read_sources(exercise, [exercise.resolve()])
    settings = {"exercise": sources.name, "points": points, "limits": limits[:2]}
    course = {**sources.modules, Path(sources.name): sources.code}
    return _zipped(
        {
            "setup.sh": _SETUP.encode(),
            "run_autograder": _RUN.encode(),
            "settings.json": json.dumps(settings).encode(),
            **{f"course/{place.as_posix()}": code for place, code in course.items()},
            **({wheel.name: wheel.read_bytes()} if wheel else _installed_wheel()),
        }
    )


def _installed_wheel() -> dict[str, bytes]:
    """Its version is 0, since it is no release but a copy for one bundle."""
    package, about, tag = Path(PACKAGE), "statewise-0.dist-info", "cp310-abi3-linux_x86_64"
    files = {
        path.relative_to(package.parent).as_posix(): path.read_bytes()
        for path in sorted(package.rglob("*"))
        if path.suffix in (".py", ".so")
    }
    files[f"{about}/METADATA"] = b"Metadata-Version: 2.1\nName: statewise\nVersion: 0\n"
    files[f"{about}/WHEEL"] = f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {tag}\n".encode()
    record = [f"{name},sha256={_digest(data)},{len(data)}\n" for name, data in files.items()]
    files[f"{about}/RECORD"] = "".join([*record, f"{about}/RECORD,,\n"]).encode()
    return {f"statewise-0-{tag}.whl": _zipped(files)}


def _digest(data: bytes) -> str:
    return base64.urlsafe_b64encode(hashlib.sha256(data).digest()).decode().rstrip("=")


def _zipped(files: Mapping[str, bytes]) -> bytes:
    with zipfile.ZipFile(out := io.BytesIO(), "w") as archive:
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = (0o100755 if data.startswith(b"#!") else 0o100644) << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED, compresslevel=1)
    return out.getvalue()


def grade(root: Path) -> None:
    """Gradescope runs this as root, in a container that may lack Landlock. So the student's file
    runs as another user, to whom these folders are closed."""
    source, submission, results = (root / name for name in ("source", "submission", "results"))
    for folder in (source, submission, results):
        folder.chmod(0o700)
    settings = json.loads((source / "settings.json").read_text())
    seconds, most_bytes = settings["limits"]
    limits = Limits(seconds, most_bytes, user=_NOBODY if os.geteuid() == 0 else None)
    marks = mark_all(str(source / "course" / settings["exercise"]), _programs(submission), limits)
    nothing = Mark("", "crashed", 0, "Hand in a file whose name ends in .py.")
    best = max(marks, key=lambda mark: (mark.score, mark.verdict != "crashed"), default=nothing)
    save_text(results / "results.json", reports.gradescope(best, settings["points"]))


def _programs(submission: Path) -> list[str]:
    """The files that no other file imports. Those that macOS adds to a zip start with a dot."""
    files = sorted(
        path for path in submission.rglob("[!.]*.py") if path.is_file() and not path.is_symlink()
    )
    imported = set[Path]()
    for file in files:
        with contextlib.suppress(OSError):
            imported.update(file.parent / place for place in read_sources(file, [file]).modules)
    programs = [file for file in files if file not in imported] or files
    return list(map(str, programs[:_MOST_CANDIDATES]))


if __name__ == "__main__":
    grade(Path.cwd())
