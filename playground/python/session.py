"""What the playground's worker does with a student's rules. Each answer is plain data."""

import contextlib
import io
import json
import linecache
import re
import sys
import traceback
import types
from typing import Any

from documents import describe

import statewise as sw
from statewise.rules import Rules
from statewise.script import Script

RULES = "rules.py"
LIMITS: dict[str, Any] = {"max_states": 200_000, "max_time": 2, "max_memory": 400_000_000}
Answer = dict[str, Any]


def answer(message: str) -> str:
    """Does one request."""
    request = json.loads(message)
    result: Answer = {}
    try:
        if request["task"] == "open":
            return json.dumps({"document": describe(request["code"])})
        script = Script(RULES, _run(request["code"], RULES))
        result["sentence"] = script.summary(request["board"], **LIMITS)
        # What the rules print has been seen once, and that is enough.
        with contextlib.redirect_stdout(io.StringIO()):
            result |= TASKS[request["task"]](script, request)
    except BaseException as error:
        result["error"] = _explain(error)
    return json.dumps(result)


def template() -> str:
    """A replay page, made before any stranger's code has run."""
    return sw.view(sw.problem(0, lambda _: [], lambda _: True), title="Replay").html


def strategies() -> str:
    """The names of them all, which a problem with every claim can run."""
    claims = {"is_reversible": True, "goal_states": [0], "numbering": (1, int)}
    able = sw.problem(0, lambda _: [], lambda _: True, **claims)
    return json.dumps([report.strategy for report in sw.compare(able)])


def _run(code: str, name: str) -> dict[str, Any]:
    module = sys.modules[name[:-3]] = types.ModuleType(name[:-3])
    linecache.cache[name] = (len(code), None, code.splitlines(keepends=True), name)
    exec(compile(code, name, "exec"), vars(module))
    return vars(module)


def _explain(error: BaseException) -> Answer:
    lines = [
        frame.lineno
        for frame in traceback.extract_tb(error.__traceback__)
        if frame.filename == RULES
    ]
    if isinstance(error, SyntaxError):
        return {"message": f"SyntaxError: {error.msg}", "line": error.lineno, "site": ""}
    if isinstance(error, sw.InputError):
        return {"message": f"In the board, {error}", "line": None, "site": ""}
    message = str(error) if isinstance(error, sw.ModelError) else f"{type(error).__name__}: {error}"
    return {
        "message": message,
        "line": lines[-1] if lines else None,
        "site": "\n".join(getattr(error, "__notes__", [])),
    }


def _problem(script: Script, board: str) -> object:
    """Of a board with several cases, the playground shows the first."""
    return script.read(board)[0]


def _recording(problem: object, strategies: list[str]) -> str:
    page = sw.view(problem, strategies, max_steps=2000, **LIMITS).html
    return str(re.findall(r'<script id="data"[^>]*>([^<]*)', page)[0])


def _replay(script: Script, request: Answer) -> Answer:
    return {
        "replays": [["", _recording(_problem(script, request["board"]), request["strategies"])]]
    }


def _compare(script: Script, request: Answer) -> Answer:
    limits: dict[str, Any] = LIMITS | {"max_time": 0.25}
    return {"table": sw.compare(_problem(script, request["board"]), **limits).rows()}


def _graph(script: Script, request: Answer) -> Answer:
    return {"svg": sw.explore(_problem(script, request["board"]), max_states=2000).svg()}


def _check(script: Script, request: Answer) -> Answer:
    return {"text": repr(sw.check(_problem(script, request["board"]), **LIMITS))}


def _walk(script: Script, request: Answer) -> Answer:
    """Makes the moves of `path`, as far as they are still legal."""
    rules = Rules(_problem(script, request["board"]))
    state, made, cost = rules.starts[0], 0, 0
    moves = list(rules.successors(state))
    while made < len(request["path"]) and request["path"][made] < len(moves):
        _, state, *price = moves[request["path"][made]]
        made, cost, moves = made + 1, cost + sum(price or [1]), list(rules.successors(state))
    rows = rules.looks.rows(state) if rules.board else []
    status = f"{rules.looks.state(state)}: moves {made}, cost {cost}" + (
        ". A goal!" if rules.is_goal(state) else ""
    )
    return {
        "walk": {
            "made": made,
            "rows": rows,
            "status": status,
            "moves": [rules.looks.action(move[0]) for move in moves],
        }
    }


def _mark(script: Script, request: Answer) -> Answer:
    names = _run(request["exercise"], "exercise.py")
    reference = Script("the exercise", names)
    judge = {"judge": names["judge"]} if "judge" in names else {}
    marking = sw.mark(
        lambda board: _problem(script, board),
        lambda board: _problem(reference, board),
        names["BOARDS"],
        **judge,
    )
    replays = []
    for title, model in (("Yours", script), ("The answer", reference)) if marking.board else ():
        # The sentence has told of any error in the student's.
        with contextlib.suppress(Exception):
            replays.append([title, _recording(_problem(model, marking.board or ""), [])])
    return {"text": marking.sentence, "verdict": marking.verdict, "replays": replays}


TASKS = {
    "replay": _replay,
    "compare": _compare,
    "graph": _graph,
    "check": _check,
    "walk": _walk,
    "mark": _mark,
}
