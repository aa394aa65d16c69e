"""A Python file as the playground shows it: a title, a task, the code, and a board.

An exercise is a working model with a list of `BOARDS`, or a working search with `LIKE`. It is shown
as its handout, with an answer key.
"""

import ast
import contextlib
import re
from typing import Any

from answer_keys import answer_key, check_judge_keeps_the_answer
from running import run

from statewise.classwork.answers import ExerciseError, has_answer
from statewise.classwork.handout import handout, is_an_exercise, tidied, with_plain_line_ends
from statewise.classwork.statements import lines_of, names_set_by, names_used_by, needed_for

_DOCSTRING_OR_EXAMPLE = re.compile(
    r'(\A"""(?:[^"\\]|\\.)*"""$|^EXAMPLE = "(?:[^"\\\n]|\\.)*"$)|[^\n]+', re.MULTILINE | re.DOTALL
)


def describe(source: str, *, may_be_exercise: bool = True) -> dict[str, Any]:
    """Takes a file apart. A faulty exercise raises `ExerciseError`."""
    source = with_plain_line_ends(source)
    module = _parse(source, may_be_exercise)
    if may_be_exercise and is_an_exercise(module):
        check_judge_keeps_the_answer(source)
        puzzle = describe(handout(source), may_be_exercise=False)
        # The example may be made from what the handout leaves out, such as `BOARDS`.
        return puzzle | {"board": _example(module) or "", "exercise": answer_key(source)}
    if may_be_exercise and has_answer(source):
        raise ExerciseError("it has an answer, but needs `BOARDS` to mark a model, or `LIKE`")

    docstring = ast.get_docstring(module)
    title, _, task = (docstring or "My puzzle").partition("\n")
    board = _example(module)
    shown_apart = module.body[: bool(docstring)] + ([] if board is None else _setting_it(module))
    gone = {line for statement in shown_apart for line in lines_of(statement)}
    lines = [text for line, text in enumerate(source.split("\n"), 1) if line not in gone]
    return {
        "title": title.strip(),
        "task": task.strip("\n"),
        "code": tidied("\n".join(lines)),
        "board": board or "",
        "exercise": None,
    }


def _parse(source: str, may_be_exercise: bool) -> ast.Module:
    """Unfinished rules must open too. Of those, only the docstring and the board are parsed."""
    try:
        return ast.parse(source, "the file")
    except SyntaxError:
        if may_be_exercise and (has_answer(source) or re.search(r"(?m)^(BOARDS|LIKE)\b", source)):
            raise
        return ast.parse(_DOCSTRING_OR_EXAMPLE.sub(r"\1", source), "the file")


def _example(module: ast.Module) -> str | None:
    """The text that `EXAMPLE` is set to. Only the statements that it needs are run."""
    needed = needed_for(["EXAMPLE"], module.body)
    imports = [one for one in module.body if isinstance(one, ast.Import | ast.ImportFrom)]
    names = run("", "example.py")
    for statement in module.body:
        if statement in needed or statement in imports:
            with contextlib.suppress(Exception):
                exec(ast.unparse(statement), names)
    board = names.get("EXAMPLE")
    return board if isinstance(board, str) else None


def _setting_it(module: ast.Module) -> list[ast.stmt]:
    """The statements that set `EXAMPLE`, except for those that the rules need."""
    setting = [one for one in module.body if names_set_by(one) == {"EXAMPLE"}]
    uses = [
        name.lineno
        for one in module.body
        if one not in setting
        for name in names_used_by(one)
        if name.id == "EXAMPLE"
    ]
    return [one for one in setting[bool(uses) :] if one.lineno > max(uses, default=0)]
