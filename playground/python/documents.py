"""A Python file as the playground shows it: a title, a task, the code, and a board.

An exercise is a working model with a list of `BOARDS`, or a working search with `LIKE`. The student
sees it without its answer, and without what marks it.
"""

import ast
import re

from statewise.classwork.answers import ExerciseError, has_answer, with_stand_ins

_MARKING_NAMES = {"BOARDS", "LIKE"}
_DOCSTRING_OR_EXAMPLE = re.compile(
    r'(\A"""(?:[^"\\]|\\.)*"""$|^EXAMPLE = "(?:[^"\\\n]|\\.)*"$)|[^\n]+', re.MULTILINE | re.DOTALL
)


def describe(source: str, *, may_be_exercise: bool = True) -> dict[str, str | None]:
    """Takes a file apart, without running it. It raises `ExerciseError` for a faulty exercise."""
    source = re.sub(r"\r\n?", "\n", source.lstrip("\ufeff"))
    has_an_answer = may_be_exercise and has_answer(source)
    module = _parse(source, may_be_exercise)
    marking = [one for one in module.body if may_be_exercise and _is_about_marking(one)]
    if has_an_answer and not marking:
        raise ExerciseError("it has an answer, but needs `BOARDS` to mark a model, or `LIKE`")

    docstring = ast.get_docstring(module)
    title, _, task = (docstring or "My puzzle").partition("\n")
    example, board = _example(module)
    hidden = [module.body[0] if docstring else None, example, *marking]
    hidden += [one for one in module.body if marking and getattr(one, "name", "") == "judge"]
    gone = {line for one in hidden if one for line in range(one.lineno, (one.end_lineno or 0) + 1)}
    lines = with_stand_ins(source) if marking else dict(enumerate(source.split("\n"), 1))
    code = "\n".join(text for line, text in lines.items() if line not in gone)
    return {
        "title": title.strip(),
        "task": task.strip("\n"),
        "code": re.sub(r"\n{4,}", "\n\n\n", code).strip() + "\n",
        "board": board,
        "exercise": source if marking else None,
    }


def _parse(source: str, may_be_exercise: bool) -> ast.Module:
    """Unfinished rules must open too. Of those, only the docstring and the board are parsed."""
    try:
        return ast.parse(source, "the file")
    except SyntaxError:
        if may_be_exercise and (has_answer(source) or re.search(r"(?m)^(BOARDS|LIKE)\b", source)):
            raise
        return ast.parse(_DOCSTRING_OR_EXAMPLE.sub(r"\1", source), "the file")


def _is_about_marking(statement: ast.stmt) -> bool:
    return not isinstance(statement, ast.FunctionDef | ast.ClassDef) and any(
        isinstance(node, ast.Name) and node.id in _MARKING_NAMES for node in ast.walk(statement)
    )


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
