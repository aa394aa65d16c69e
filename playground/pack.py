"""Puts the wheel into `dist`."""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE, TAG = Path(__file__).parent, "cp310-abi3-pyodide_2025_0_wasm32"
PYTHON = HERE.parent / "python"


def pack_wheel(native: Path) -> None:
    version = (PYTHON / "Cargo.toml").read_text().split('version = "')[1].split('"')[0]
    with tempfile.TemporaryDirectory() as folder:
        package, about = Path(folder, "statewise"), Path(folder, f"statewise-{version}.dist-info")
        shutil.copytree(
            PYTHON / "package/statewise",
            package,
            ignore=shutil.ignore_patterns("__pycache__", "*.so"),
        )
        shutil.copy(native, package / "_native.abi3.so")
        about.mkdir()
        (about / "METADATA").write_text(
            f"Metadata-Version: 2.1\nName: statewise\nVersion: {version}\n"
        )
        (about / "WHEEL").write_text(f"Wheel-Version: 1.0\nRoot-Is-Purelib: false\nTag: {TAG}\n")
        subprocess.run(
            [sys.executable, "-m", "wheel", "pack", folder, "--dest-dir", HERE / "dist"], check=True
        )


if __name__ == "__main__":
    pack_wheel(Path(sys.argv[1]))
