"""The student's version of a teacher's exercise, made without running it."""

import ast
import re

from ..model import COMPARISONS, GUIDES, Problem
from .answers import ExerciseError, is_a_marker, with_stand_ins
from .statements import is_a_definition, lines_of, names_set_by, names_used_by, needed_for

_MARKING_NAMES = {"BOARDS", "LIKE", "MARKS"}
# A function with the name of a guide may well be a part of an answer.
_NAMES_OF_A_PROBLEM = {"EXAMPLE", "read", "problem", *vars(Problem)} - {*GUIDES, *COMPARISONS}
_METHODS_OF_A_PROBLEM = {"successors", "getSuccessors", "getStartState", "result"}
_NAME_IN_PROSE = re.compile(r"`(\w+)|(\w+)\(")


def handout(source: str) -> str:
    """The student's whole file: the task, the example, and a stand-in for each answer.

    It leaves out what marks the exercise, and each helper that only that or an answer uses. A
    helper stays if the task or a stand-in names it, as in `helper` or helper(...).
    It raises `ExerciseError` or `SyntaxError` for a faulty exercise.
    """
    source = with_plain_line_ends(source)
    module = ast.parse(source, "the exercise")
    if not is_an_exercise(module):
        raise ExerciseError("it needs `BOARDS` to mark a model, or `LIKE` to mark a search")
    lines = with_stand_ins(source)
    for statement in _for_the_teacher(module, source, lines):
        for line in _with_comments_above(statement, source):
            lines.pop(line, None)
    text = tidied("\n".join(lines.values()))
    try:
        compile(text, "the handout", "exec")
    except SyntaxError as error:
        raise ExerciseError(f"with its stand-ins, it is not valid Python: {error.msg}") from None
    return text


def is_an_exercise(module: ast.Module) -> bool:
    return any(names_set_by(statement) & {"BOARDS", "LIKE"} for statement in module.body)


def with_plain_line_ends(source: str) -> str:
    return re.sub(r"\r\n?", "\n", source.lstrip("\ufeff"))


def tidied(code: str) -> str:
    """Without the gaps that are left where lines were taken out."""
    return re.sub(r"\n{4,}", "\n\n\n", code).strip() + "\n"


def _for_the_teacher(module: ast.Module, source: str, shown: dict[int, str]) -> set[ast.stmt]:
    """The statements that mark the exercise, and the helpers that the student has no use for."""
    marking = {statement for statement in module.body if _is_about_marking(statement)}
    others = [statement for statement in module.body if statement not in marking]
    answer_lines = {n for n, text in enumerate(source.split("\n"), 1) if shown.get(n) != text}
    used_in_secret = [
        name.id
        for statement in module.body
        for name in names_used_by(statement)
        if statement in marking or name.lineno in answer_lines
    ]
    # A function that is partly an answer is what the student must finish.
    helpers = needed_for(
        used_in_secret, [one for one in others if not _is_partly_in(one, answer_lines)]
    )
    helpers -= {*[one for one in others if _is_a_problem(one)][-1:]}
    used_openly = [
        name.id
        for statement in others
        for name in names_used_by(statement)
        if statement not in helpers and name.lineno not in answer_lines
    ]
    stand_ins = [shown[line] for line in answer_lines if line in shown]
    wanted = [*_NAMES_OF_A_PROBLEM, *used_openly, *_names_offered(module, stand_ins)]
    hidden = marking | (helpers - needed_for(wanted, others, answer_lines))
    return {one for one in hidden if not answer_lines.issuperset(lines_of(one))}


def _is_about_marking(statement: ast.stmt) -> bool:
    if is_a_definition(statement):
        return names_set_by(statement) == {"judge"}
    return any(name.id in _MARKING_NAMES for name in names_used_by(statement))


def _is_partly_in(statement: ast.stmt, lines: set[int]) -> bool:
    return statement.lineno not in lines and not lines.isdisjoint(lines_of(statement))


def _is_a_problem(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ClassDef) and (
        any(names_set_by(member) & _METHODS_OF_A_PROBLEM for member in statement.body)
        or any(ast.unparse(base).endswith("Problem") for base in statement.bases)
    )


def _names_offered(module: ast.Module, stand_ins: list[str]) -> list[str]:
    """The names that the task or a stand-in tells the student of."""
    code = [word for text in stand_ins for word in re.findall(r"\w+", text.partition("#")[0])]
    prose = "\n".join([ast.get_docstring(module) or "", *stand_ins])
    return code + [quoted or called for quoted, called in _NAME_IN_PROSE.findall(prose)]


def _with_comments_above(statement: ast.stmt, source: str) -> range:
    lines, span = source.split("\n"), lines_of(statement)
    first = span.start
    while first > 1 and lines[first - 2].startswith("#") and not is_a_marker(lines[first - 2]):
        first -= 1
    return range(first, span.stop)
