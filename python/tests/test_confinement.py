"""No file that `statewise mark` runs can reach another's mark, or the teacher's files."""

import json
import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import pytest
from test_marking_a_class import EXERCISES, mark, marks

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="only Linux confines a file")
BFS = (EXERCISES / "7_bfs.py").read_text()
WITHOUT_LANDLOCK = """
from statewise import _native
def refuse(*_): raise OSError("no Landlock")
_native.confine_files = refuse
"""


@pytest.mark.parametrize("python_needs_the_folder", [False, True])
def test_a_file_reaches_only_what_is_its_own(tmp_path, monkeypatch, python_needs_the_folder):
    course = tmp_path / "course"
    course.mkdir()
    (exercise := course / "exercise.py").write_text(BFS)
    (notes := course / "notes.txt").write_text("kept")
    (tmp_path / "installed.py").write_text("")
    monkeypatch.setenv("TEACHERS_OWN", "1")
    own = "import os, decimal, tempfile\nassert 'TEACHERS_OWN' not in os.environ\n"
    own += "open('scratch', 'w').write('1'), tempfile.TemporaryFile()\n"
    if python_needs_the_folder:
        monkeypatch.setenv("PYTHONPATH", f"{tmp_path}:{os.environ.get('PYTHONPATH', '')}")
        own += "import installed\n"
    refused = [
        f"open({str(exercise)!r})",
        f"open({str(course / 'own.py')!r})",
        f"open({str(notes)!r})",
        f"open({str(notes)!r}, 'a')",
        f"os.truncate({str(notes)!r}, 0)",
        f"os.remove({str(notes)!r})",
        f"os.chmod({str(notes)!r}, 0)",
        "os.kill(os.getppid(), 0)",
        "os.fork()",
    ]
    files = {f"{number}.py": f"import os\n{act}" for number, act in enumerate(refused)}
    found = marks(course, exercise, {**files, "own.py": own + BFS}, "--max-time=60")
    assert found.pop("own.py")["score"] == 1 and notes.read_text() == "kept"
    assert all("PermissionError" in line["feedback"] for line in found.values()), found


def test_a_file_imports_a_module_beside_it_but_no_classmate(tmp_path):
    (tmp_path / "util.py").write_text("import more")
    (tmp_path / "more.py").write_text("")
    files = {
        "uses_util.py": "import util, queue\nqueue.Queue()\n" + BFS,
        "queue.py": "import queue\nqueue.Queue()\n" + BFS,
        "copies.py": "from uses_util import *",
    }
    found = marks(tmp_path, "7_bfs.py", files, "--max-time=60")
    assert [line["score"] for line in found.values()] == [1, 1, 0]


def test_what_a_file_sends_back_harms_only_itself(tmp_path):
    replies = ["[1]", '{"crashed": 5}', '{"stopped": "\\ud800"}', "[" * 10**5, '{"result": 1}']
    sends = "import os, time\nos.write(4, {!r})\ntime.sleep(1)"
    files = {f"{n}.py": sends.format(f"{it}\n".encode() * 9) for n, it in enumerate(replies)}
    found = marks(tmp_path, "7_bfs.py", {**files, "right.py": BFS}, "--csv=a.csv", "--max-time=60")
    assert [line["score"] for line in found.values()] == [0] * len(replies) + [1]


def test_where_nothing_can_be_confined_it_takes_a_flag(tmp_path, monkeypatch):
    (tmp_path / "sitecustomize.py").write_text(WITHOUT_LANDLOCK)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path))
    ran = mark(tmp_path, EXERCISES / "7_bfs.py", {"a.py": BFS})
    assert (ran.returncode, ran.stdout) == (2, "") and "--unconfined" in ran.stderr
    assert marks(tmp_path, "7_bfs.py", {"a.py": BFS}, "--unconfined")["a.py"]["score"] == 1


def test_a_lower_hard_limit_on_memory_is_kept(tmp_path):
    import resource

    (tmp_path / "a.py").write_text(BFS)
    ran = subprocess.run(
        [sys.executable, "-m", "statewise", "mark", EXERCISES / "7_bfs.py", "a.py", "--json"],
        cwd=tmp_path,
        capture_output=True,
        preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_DATA, (400_000_000, 400_000_000)),
    )
    assert json.loads(ran.stdout)["score"] == 1


def test_ctrl_c_leaves_no_worker(tmp_path):
    (tmp_path / "a.py").write_text("import os\nopen(f'{os.getpid()}.pid', 'w')\n9**9**10")
    marker = subprocess.Popen(
        [sys.executable, "-m", "statewise", "mark", EXERCISES / "7_bfs.py", "a.py", "a.py", "a.py"],
        cwd=tmp_path,
        env={**os.environ, "TMPDIR": str(tmp_path)},
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    )
    while not (workers := list(tmp_path.glob("*/*.pid"))):
        assert marker.poll() is None
        time.sleep(0.05)
    marker.send_signal(signal.SIGINT)
    assert marker.wait() == 130
    assert not any(Path("/proc", worker.stem).exists() for worker in workers)
    assert [path.name for path in tmp_path.iterdir()] == ["a.py"]
