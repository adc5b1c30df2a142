"""Sets PushPop up if need be, and runs its tests.

python build/check.py [pytest arguments]            all of them
python build/check.py --quick [pytest arguments]    about a minute of them
"""

import os
import sys

# All the rules and stored formats, and a way through every mode by real taps and real sockets.
QUICK = [
    "tests/game",
    "tests/host/saves",
    "tests/playthroughs",
    "tests/sprites",
    "tests/sounds",
    "tests/ai/pushpop/test_fairness.py",
    "tests/cli/test_main.py",
    "tests/cli/test_roster_and_report.py",
    "tests/server/test_classes.py",
    "tests/server/test_tables.py",
    "tests/scenes/test_languages.py",
    "tests/scenes/engine/test_loop.py",
    "tests/scenes/classroom/test_class_mode.py",
    "tests/scenes/online/test_tables.py",
    "tests/scenes/rummy21/test_table.py",
    "tests/scenes/pushpop/test_starting.py",
    "tests/scenes/pushpop/test_games.py::test_mouse_touch_and_keyboard_each_play_the_same_whole_game",
    "tests/scenes/adults/teacher/test_pages.py",
]

if __name__ == "__main__":
    # Even Python 2 must be able to read this far.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("PushPop needs Python 3.11 or newer, and this is " + sys.version.split()[0])

    from environment import ROOT, prepare, program, run

    prepare("test")
    os.chdir(ROOT)
    # One more than the cores, as a browser's tests spend much of their time waiting.
    workers = str((os.cpu_count() or 1) + 1)
    command = [program("python"), "-m", "pytest", "--numprocesses", workers, "--dist=worksteal"]
    for argument in sys.argv[1:]:
        command += QUICK if argument == "--quick" else [argument]
    sys.exit(run(command))
