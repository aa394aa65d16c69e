"""What the playground's worker does with a student's rules. Each answer is plain data."""

import contextlib
import json
import sys
import time
import traceback
from typing import Any

from answer_keys import AnswerKey, answer_key, mark_model
from documents import describe
from running import Copying, for_at_most, in_silence, run

import statewise as sw
from statewise import _native
from statewise.classwork.answers import ExerciseError, has_answer
from statewise.rules import Rules
from statewise.script import Script
from statewise.searches.finding import find_search

RULES = "rules.py"
LIMITS: dict[str, Any] = {"max_states": 200_000, "max_time": 2, "max_memory": 400_000_000}
SECONDS_TO_GENERATE = 3
SECONDS_FOR_A_STAND_IN = 3
Answer = dict[str, Any]

_last_summary: dict[tuple[object, ...], tuple[str, str]] = {}


def answer(message: str) -> str:
    """Does one request."""
    request = json.loads(message)
    result: Answer = {}
    try:
        if request["task"] == "open":
            return json.dumps(_open(request))
        if isinstance(request.get("exercise"), str):
            with in_silence():
                # Version 1 of the format held the teacher's whole file.
                source = request["exercise"]
                if request["task"] == "migrate":
                    return json.dumps({"document": describe(source)})
                with contextlib.suppress(ExerciseError):
                    result["document"] = describe(source)
                request["exercise"] = answer_key(source)
        result["sentence"], printed = _summary(request)
        # The task runs the rules again, and it is enough to see once what they print.
        with contextlib.redirect_stdout(Copying(None if printed else sys.stdout)):
            script = Script(RULES, run(request["code"], RULES))
            result["searches"] = list(script.searches)
            result |= TASKS[request["task"]](script, request)
    except BaseException as error:
        result["error"] = _explain(error)
    return json.dumps(result)


def templates() -> str:
    """A replay page and a game page, made before any stranger's code has run."""
    one_move = sw.problem(0, lambda _: [("on", 1)], lambda state: state == 1)
    game = sw.play(lambda _: one_move, "", title="TITLE_OF_THE_GAME")
    return json.dumps({"replay": sw.view(one_move, title="Replay").html, "game": game.html})


def strategies() -> str:
    """The names of them all."""
    return json.dumps(_native.strategy_names())


def _open(request: Answer) -> Answer:
    """A file that the playground wrote always opens, if only as the draft of an exercise."""
    source, may_be_exercise = request["code"], request["may_be_exercise"]
    if not request.get("is_a_download"):
        return {"document": _checked(source, may_be_exercise)}
    try:
        return {"document": _checked(source, may_be_exercise and has_answer(source))}
    except Exception as error:
        note = f"The answer is in view, since this is not yet an exercise: {error}"
        return {"document": _checked(source, False), "note": note}


def _checked(source: str, may_be_exercise: bool) -> Answer:
    with in_silence():
        puzzle = describe(source, may_be_exercise=may_be_exercise)
        if puzzle["exercise"]:
            _check_exercise(source.lstrip("\ufeff"), puzzle)
    return puzzle


def _check_exercise(source: str, puzzle: Answer) -> None:
    """The teacher's answer must be right, and the student's version must not."""
    began = time.monotonic()
    own = _mark(Script(RULES, run(source, RULES)), puzzle)
    if own["verdict"] != "right":
        raise ExerciseError(f"its own answer does not pass. {own['text']}")
    verdict, seconds = None, SECONDS_FOR_A_STAND_IN + 10 * (time.monotonic() - began)
    # A stand-in may be too unfinished to be marked, or even to end.
    with contextlib.suppress(Exception), for_at_most(seconds, RULES):
        verdict = _mark(Script(RULES, run(puzzle["code"], RULES)), puzzle)["verdict"]
    if verdict == "right":
        raise ExerciseError("what students are given is already right, so it shows the answer")


def _summary(request: Answer) -> tuple[str, str]:
    """How a search ends, and what it prints. Only an edit, or Run, needs a new search."""
    key = (request["code"], request["board"], request.get("presses_of_run"))
    if key in _last_summary:
        print(_last_summary[key][1], end="", flush=True)
        return _last_summary[key]
    with contextlib.redirect_stdout(Copying(sys.stdout)) as printed:
        sentence = Script(RULES, run(request["code"], RULES)).summary(request["board"], **LIMITS)
    _last_summary.clear()
    _last_summary[key] = (sentence, printed.getvalue())
    return _last_summary[key]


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
    # A level that cannot be made into a game is no fault in the code.
    is_a_refusal = isinstance(error, ValueError) and not lines
    is_in_words = is_a_refusal or isinstance(error, sw.ModelError)
    message = str(error) if is_in_words else f"{type(error).__name__}: {error}"
    return {
        "message": message,
        "line": lines[-1] if lines else None,
        "site": "\n".join(getattr(error, "__notes__", [])),
    }


def _problem(script: Script, board: str) -> object:
    """Of a board with several cases, the playground shows the first."""
    return script.read(board)[0]


def _view(problem: object, strategies: list[Any]) -> sw.Replay:
    return sw.view(problem, strategies, max_steps=2000, **LIMITS)


def _chosen(script: Script, request: Answer) -> list[Any]:
    """A search of the student's own is listed as `your NAME`, and may have been deleted since."""
    own = {f"your {name}": search for name, search in script.searches.items()}
    known = {name: name for name in _native.strategy_names()} | own
    return [known[name] for name in request["strategies"] if name in known]


def _replay(script: Script, request: Answer) -> Answer:
    strategies = _chosen(script, request)
    if not strategies and "like" in (key := request.get("exercise") or {}):
        strategies = [_students_search(key), key["like"]]
    replay = _view(_problem(script, request["board"]), strategies)
    named = (f"{verdict} ({name})" if strategies else verdict for name, verdict in replay.verdicts)
    return {"replays": [["", replay.recording]], "sentence": "\n".join(named)}


def _compare(script: Script, request: Answer) -> Answer:
    limits: dict[str, Any] = LIMITS | {"max_time": 0.25}
    comparison = sw.compare(problem := _problem(script, request["board"]), **limits)
    if own := [search for search in _chosen(script, request) if callable(search)]:
        comparison[:0] = sw.compare(problem, own, **limits)
    return {"table": comparison.rows(), "text": "\n".join(comparison.notes)}


def _graph(script: Script, request: Answer) -> Answer:
    return {"svg": sw.explore(_problem(script, request["board"]), max_states=2000).svg()}


def _check(script: Script, request: Answer) -> Answer:
    return {"text": repr(sw.check(_problem(script, request["board"]), **LIMITS))}


def _walk(script: Script, request: Answer) -> Answer:
    """Makes the moves of `path`, as far as they are still legal. Each is a name, and the number
    of moves of that name that are listed before it."""
    rules = Rules(_problem(script, request["board"]))
    places: list[int] = []
    made, cost, state, is_goal, moves = _native.follow(rules, places)
    for name, namesakes in request["path"]:
        named = [place for place, move in enumerate(moves) if move == name]
        if namesakes >= len(named):
            break
        places.append(named[namesakes])
        made, cost, state, is_goal, moves = _native.follow(rules, places)
    rows = rules.looks.rows(state) if rules.board else []
    status = f"{rules.looks.state(state)}: moves {made}, cost {cost}" + (
        ". A goal!" if is_goal else "."
    )
    return {"walk": {"made": made, "rows": rows, "status": status, "moves": moves}}


def _students_search(key: AnswerKey) -> Any:
    """From the rules that were run last."""
    try:
        return find_search(vars(sys.modules["rules"]), key["search"], key["like"])
    except LookupError as error:
        raise ValueError(f"This exercise needs a search, but {error}.") from None


def _mark(script: Script, request: Answer) -> Answer:
    key = request["exercise"]
    if "like" in key:
        checked = sw.check_search(_students_search(key), key["like"])
        both = [["Yours, and the textbook's", it.recording] for it in [checked.replay()] if it]
        return {"text": repr(checked), "verdict": checked.verdict, "replays": both}
    script = script.for_marking(key["model"])
    marking, replays = mark_model(script, key), []
    if marking.board:
        # The sentence has told of any error.
        with contextlib.suppress(Exception):
            replays.append(["Yours", _view(_problem(script, marking.board), []).recording])
    return {"text": marking.sentence, "verdict": marking.verdict, "replays": replays}


def _review(script: Script, request: Answer) -> Answer:
    reviews = sw.review(script.read, request["board"], **LIMITS)
    table = [["undecided" if cell == "?" else cell for cell in row] for row in reviews.rows()]
    return {"table": table, "details": reviews.details()}


def _generate(script: Script, request: Answer) -> Answer:
    made = sw.generate(
        script.read,
        request["board"],
        **request["wanted"],
        max_time=SECONDS_TO_GENERATE,
        max_memory=LIMITS["max_memory"],
    )
    levels = [{"cost": level.cost, "board": level.text.rstrip("\n")} for level in made]
    return {"generated": {"levels": levels, "text": made.text, "notes": made.notes}}


def _game(script: Script, request: Answer) -> Answer:
    """Of the generated `levels` if there are any, and otherwise of the board."""
    text = request.get("levels", request["board"])
    try:
        return {"game": sw.play(script.read, text, title=request["title"], **LIMITS).html}
    except sw.LimitReached as limit:
        raise ValueError(f"A level is too large to save from the playground: {limit}") from limit


TASKS = {
    "summary": lambda _script, _request: {},
    "replay": _replay,
    "compare": _compare,
    "graph": _graph,
    "check": _check,
    "walk": _walk,
    "mark": _mark,
    "review": _review,
    "generate": _generate,
    "game": _game,
}
