"""What marks an exercise in a student's browser. It is plain data, which the student may read.

For a search, it is the function's name and what it should be like. For a model, it is the class's
name, the judge, and some boards, each with its answer and the number of states that it needs.
"""

import ast
import functools
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from running import run

from statewise.classwork.answers import ExerciseError, with_stand_ins
from statewise.classwork.handout import handout
from statewise.classwork.statements import lines_of, names_set_by, names_used_by, needed_for
from statewise.marking import Marker, Marking, telling_boards
from statewise.observing import Observation, observe_model, observe_reference
from statewise.script import Script, searches_in
from statewise.searches.checking import textbook_name

AnswerKey = dict[str, Any]


@functools.lru_cache(maxsize=1)
def answer_key(source: str) -> AnswerKey:
    """Runs a teacher's file, and keeps only the results."""
    names = run(source, "exercise.py")
    if "LIKE" in names:
        if not (searches := list(searches_in(names))):
            raise ExerciseError("it has `LIKE`, but no function whose one parameter is `problem`")
        return {"search": searches[-1], "like": textbook_name(names["LIKE"])}
    script, judge = Script("the exercise", names).for_marking(), names.get("judge")

    @functools.cache
    def reference(board: str) -> Observation | None:
        return observe_reference(lambda text: script.read(text)[0], judge, board)

    with _no_warnings_of_boards():
        boards = telling_boards(reference, names["BOARDS"])
    return {
        "model": script.class_name,
        "judge": ast.unparse(ast.Module(_for_the_judge(ast.parse(source)), [])) if judge else None,
        "boards": [[board, it.answer, it.states] for board in boards if (it := reference(board))],
    }


def mark_model(script: Script, key: AnswerKey) -> Marking:
    judge = run(key["judge"], "judge.py")["judge"] if key["judge"] else None
    expected = {board: Observation(answer, states) for board, answer, states in key["boards"]}
    model = functools.partial(observe_model, lambda text: script.read(text)[0], judge)
    with _no_warnings_of_boards():
        return Marker(model, expected.get, expected).mark()


def check_judge_keeps_the_answer(source: str) -> None:
    """The judge goes to the students, so it must need no part of the answer."""
    module, shown = ast.parse(source), with_stand_ins(source)
    answer = {n for n, text in enumerate(source.split("\n"), 1) if shown.get(n) != text}
    used = [it.id for one in module.body for it in names_used_by(one) if it.lineno in answer]
    of_the_answer = needed_for(used, module.body)
    given = {ast.dump(one) for one in _without_hints(ast.parse(handout(source))).body}
    for statement in _for_the_judge(module):
        is_an_answer = not answer.isdisjoint(lines_of(statement))
        is_hidden = ast.dump(statement) not in given
        if is_hidden and (is_an_answer or statement in of_the_answer):
            name = min(names_set_by(statement), default=ast.unparse(statement))
            raise ExerciseError(
                f"line {statement.lineno}: `judge` needs `{name}`, which is part of the answer. "
                "Students can read the judge, so write it without that"
            )


def _for_the_judge(module: ast.Module) -> list[ast.stmt]:
    """The judge, its helpers and the imports that they use, if there is a judge."""
    needed = needed_for(["judge"], _without_hints(module).body)
    used = {name.id for statement in needed for name in names_used_by(statement)}
    return [one for one in module.body if one in needed or _imported_by(one) & (used | {"*"})]


def _imported_by(statement: ast.stmt) -> set[str]:
    if not isinstance(statement, ast.Import | ast.ImportFrom):
        return set()
    return {(alias.asname or alias.name).partition(".")[0] for alias in statement.names}


def _without_hints(module: ast.Module) -> ast.Module:
    """A function does not need the classes that its type hints name."""
    for node in ast.walk(module):
        if isinstance(node, ast.arg):
            node.annotation = None
        elif isinstance(node, ast.FunctionDef):
            node.returns = None
    return module


@contextmanager
def _no_warnings_of_boards() -> Iterator[None]:
    """A board that was made at random often looks as if it could be read in two ways."""
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", UserWarning)
        yield
