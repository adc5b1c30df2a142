"""Sets PushPop up if need be, and runs its tests: python build/check.py [pytest arguments]"""

import os
import sys

if __name__ == "__main__":
    # Even Python 2 must be able to read this far.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("PushPop needs Python 3.11 or newer, and this is " + sys.version.split()[0])

    from environment import ROOT, prepare, program, run

    prepare("test")
    os.chdir(ROOT)
    command = [program("python"), "-m", "pytest", "--numprocesses=logical", "--dist=worksteal"]
    sys.exit(run(command + sys.argv[1:]))
