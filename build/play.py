"""Sets PushPop up if need be, and starts it: python build/play.py [pushpop arguments]"""

import sys

# Puts the checkout on the path, in place of the current folder.
START = "import sys; sys.path[0] = sys.argv.pop(1); from cli.main import main; sys.exit(main())"

if __name__ == "__main__":
    # Even Python 2 must be able to read this far.
    if sys.version_info < (3, 11):  # noqa: UP036
        sys.exit("PushPop needs Python 3.11 or newer, and this is " + sys.version.split()[0])

    from environment import ROOT, prepare, program, run

    prepare()
    command = [program("python"), "-c", START, str(ROOT)]
    sys.exit(run(command + sys.argv[1:]))
