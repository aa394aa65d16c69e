"""Running a file that exists only as text."""

import linecache
import sys
import types
from typing import Any


def run(code: str, name: str) -> dict[str, Any]:
    """The names that it defines. A traceback can quote its lines."""
    module = sys.modules[name[:-3]] = types.ModuleType(name[:-3])
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    exec(compile(code, name, "exec"), vars(module))
    return vars(module)
