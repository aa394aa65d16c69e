"""Puts the wheel and the catalogue of starters and exercises into `dist`."""

import json
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

HERE, TAG = Path(__file__).parent, "cp310-abi3-pyodide_2025_0_wasm32"
PYTHON = HERE.parent / "python"
STARTERS = [
    *(HERE / f"starters/{name}.py" for name in ("maze", "vacuum")),
    *(PYTHON / f"examples/{name}.py" for name in ("two_cell_robot", "ice")),
    *(
        HERE / f"starters/{name}.py"
        for name in ("keys_and_doors", "water_jugs", "eight_puzzle", "blank")
    ),
]


def pack_wheel(native: Path) -> str:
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
    return f"statewise-{version}-{TAG}.whl"


if __name__ == "__main__":
    sys.path.insert(0, str(HERE / "python"))
    from documents import describe

    files = [*STARTERS, *sorted(HERE.glob("exercises/*.py"))]
    documents = {file.stem: describe(file.read_text(encoding="utf-8")) for file in files}
    catalogue = {"wheel": pack_wheel(Path(sys.argv[1])), "documents": documents}
    (HERE / "dist/catalogue.json").write_text(json.dumps(catalogue))
