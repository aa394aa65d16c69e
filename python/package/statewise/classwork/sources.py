"""A file to be run, with the modules beside it that it imports."""

import ast
import contextlib
import sys
from collections.abc import Collection, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

_MOST_BYTES = 10_000_000


class Sources(NamedTuple):
    name: str
    code: bytes
    modules: Mapping[Path, bytes]
    """Each by its path from the file's folder."""


def read_sources(file: Path, others: Collection[Path]) -> Sources:
    """`others` are the resolved paths of other people's files, which are never taken as modules."""
    code, modules = _read(file), dict[Path, bytes]()
    names = list(_imported_by(code))
    for name in names:
        found = [file.parent / f"{name}.py", *sorted((file.parent / name).rglob("*.py"))]
        for path in found:
            place = path.relative_to(file.parent)
            with contextlib.suppress(OSError):
                if place not in modules and path.resolve() not in others:
                    modules[place] = _read(path)
                    names += [new for new in _imported_by(modules[place]) if new not in names]
    return Sources(file.name, code, modules)


def _read(file: Path) -> bytes:
    if not file.is_file():
        raise OSError(f"{file.name} is not a file")
    if file.stat().st_size > _MOST_BYTES:
        raise OSError(f"{file.name} is larger than {_MOST_BYTES // 10**6} MB")
    return file.read_bytes()


def _imported_by(code: bytes) -> Iterator[str]:
    """Code that cannot be parsed imports nothing. Its mistake is told when it is run."""
    with contextlib.suppress(SyntaxError, ValueError, RecursionError, MemoryError):
        for node in ast.walk(ast.parse(code)):
            names = [alias.name for alias in node.names] if isinstance(node, ast.Import) else []
            if isinstance(node, ast.ImportFrom) and node.module and not node.level:
                names = [node.module]
            packages = (name.partition(".")[0] for name in names)
            yield from (name for name in packages if name not in sys.stdlib_module_names)
