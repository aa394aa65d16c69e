"""What a teacher's file says about marking."""

import ast
from collections.abc import Mapping
from typing import Any

from ..script import searches_in
from ..searches.checking import textbook_name
from .scores import checked_marks


def describe(names: Mapping[str, Any], source: str) -> dict[str, Any]:
    """For a search, its name and what it should be like. For a model, the boards and the judge."""
    marks = checked_marks(names.get("MARKS", {}))
    if "LIKE" in names:
        if not (searches := list(searches_in(names))):
            raise LookupError("it has `LIKE`, but no function whose first parameter is `problem`")
        return {"search": searches[-1], "like": textbook_name(names["LIKE"]), "marks": marks}
    if "BOARDS" not in names:
        raise LookupError("it needs `BOARDS` to mark a model, or `LIKE` to mark a search")
    boards = list(names["BOARDS"])
    if isinstance(names["BOARDS"], str) or not all(isinstance(board, str) for board in boards):
        raise TypeError("`BOARDS` must be a list of texts")
    judge = _judge_alone(source) if "judge" in names else None
    return {"boards": boards, "judge": judge, "marks": marks}


def _judge_alone(source: str) -> str:
    """The judge, the imports, and the helpers that it names. It has no class and no answer, since
    it is sent to each student's process. Each line keeps its number."""
    lines, body = source.split("\n"), ast.parse(source).body

    def span(statement: ast.stmt) -> range:
        return range(statement.lineno - 1, statement.end_lineno or 0)

    helpers = {
        name: statement
        for statement in body
        for name in _defined_by(statement)
        if not any("# answer" in lines[line].lower() for line in span(statement))
    }
    wanted = ["judge"]
    for name in wanted:
        used = [node.id for node in ast.walk(helpers[name]) if isinstance(node, ast.Name)]
        wanted += [one for one in dict.fromkeys(used) if one in helpers and one not in wanted]
    imports = [one for one in body if isinstance(one, ast.Import | ast.ImportFrom)]
    kept = {line for one in [*imports, *map(helpers.__getitem__, wanted)] for line in span(one)}
    return "\n".join(text if line in kept else "" for line, text in enumerate(lines))


def _defined_by(statement: ast.stmt) -> list[str]:
    if isinstance(statement, ast.FunctionDef):
        return [statement.name]
    targets = getattr(statement, "targets", [getattr(statement, "target", None)])
    return [target.id for target in targets if isinstance(target, ast.Name)]
