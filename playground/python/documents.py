"""A Python file as the playground shows it: a title, a task, the code, and a board.

An exercise is a working model with a list of `BOARDS`, or a working search with `LIKE`. It is shown
as its handout, with an answer key.
"""

import ast
import re
from typing import Any

from answer_keys import answer_key, check_judge_keeps_the_answer

from statewise.classwork.answers import ExerciseError, has_answer
from statewise.classwork.handout import handout, is_an_exercise, tidied, with_plain_line_ends
from statewise.classwork.statements import lines_of

_DOCSTRING_OR_EXAMPLE = re.compile(
    r'(\A"""(?:[^"\\]|\\.)*"""$|^EXAMPLE = "(?:[^"\\\n]|\\.)*"$)|[^\n]+', re.MULTILINE | re.DOTALL
)


def describe(source: str, *, may_be_exercise: bool = True) -> dict[str, Any]:
    """Takes a file apart. Only an exercise is run, and a faulty one raises `ExerciseError`."""
    source = with_plain_line_ends(source)
    module = _parse(source, may_be_exercise)
    if may_be_exercise and is_an_exercise(module):
        check_judge_keeps_the_answer(source)
        return describe(handout(source), may_be_exercise=False) | {"exercise": answer_key(source)}
    if may_be_exercise and has_answer(source):
        raise ExerciseError("it has an answer, but needs `BOARDS` to mark a model, or `LIKE`")

    docstring = ast.get_docstring(module)
    title, _, task = (docstring or "My puzzle").partition("\n")
    example, board = _example(module)
    shown_apart = [module.body[0] if docstring else None, example]
    gone = {line for statement in shown_apart if statement for line in lines_of(statement)}
    lines = [text for line, text in enumerate(source.split("\n"), 1) if line not in gone]
    return {
        "title": title.strip(),
        "task": task.strip("\n"),
        "code": tidied("\n".join(lines)),
        "board": board,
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


def _example(module: ast.Module) -> tuple[ast.stmt | None, str]:
    """The last statement that sets `EXAMPLE` to a text, and that text."""
    for statement in reversed(module.body):
        match statement:
            case (
                ast.Assign(targets=[ast.Name("EXAMPLE")], value=ast.Constant(str(board)))
                | ast.AnnAssign(target=ast.Name("EXAMPLE"), value=ast.Constant(str(board)))
            ):
                return statement, board
    return None, ""
