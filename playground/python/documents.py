"""A Python file as the playground shows it: a title, a task, the code, and a board.

An exercise is a working model with a list of `BOARDS`, or a working search with `LIKE`. Its lines
from `# answer: STAND-IN` to `# end` are what the student writes, who sees `STAND-IN` instead.
"""

import ast
import re

ANSWER = re.compile(r"^( *)# answer: ?([^\n]*)\n.*?^ *# end *$", re.MULTILINE | re.DOTALL)


def describe(source: str) -> dict[str, str | None]:
    """Takes a file apart, without running it."""
    source = source.lstrip("\ufeff").replace("\r\n", "\n")
    module = ast.parse(source, "the file")
    title, _, task = (ast.get_docstring(module) or "My puzzle").partition("\n")
    named = {_name(statement): statement for statement in module.body}
    is_exercise, example = "BOARDS" in named or "LIKE" in named, named.get("EXAMPLE")
    board = (
        example.value.value
        if isinstance(example, ast.Assign) and isinstance(example.value, ast.Constant)
        else None
    )
    hidden = [
        module.body[0] if ast.get_docstring(module) else None,
        example if isinstance(board, str) else None,
    ]
    hidden += [named.get(name) for name in ("BOARDS", "LIKE", "judge") if is_exercise]
    gone = {
        line for part in hidden if part for line in range(part.lineno, (part.end_lineno or 0) + 1)
    }
    code = "\n".join(text for line, text in enumerate(source.split("\n"), 1) if line not in gone)
    return {
        "title": title.strip(),
        "task": " ".join(task.split()),
        "code": re.sub(
            r"\n{4,}", "\n\n\n", ANSWER.sub(r"\1\2", code) if is_exercise else code
        ).strip()
        + "\n",
        "board": board if isinstance(board, str) else "",
        "exercise": source if is_exercise else None,
    }


def _name(statement: ast.stmt) -> str | None:
    if isinstance(statement, ast.Assign):
        return getattr(statement.targets[0], "id", None)
    return getattr(statement, "name", None)
