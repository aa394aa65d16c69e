"""Keeps `python -m statewise` from importing what lies in the working folder.

That may be a class's files, and a student's `queue.py` would run in the place of Python's own. So
the package imports this before anything else.
"""

import os
import sys

# While Python looks for the module that `-m` names, the first argument is `-m`.
if sys.argv[:1] == ["-m"] and "statewise" in sys.orig_argv and sys.path[0] == os.getcwd():
    del sys.path[0]
