"""Compares playthroughs with their transcripts, or with --record rewrites those."""

import argparse
import os
import sys
import tempfile
import traceback
from pathlib import Path

from tests.playthroughs.catalogue import SCRIPTS, difference, path_of, play
from tests.playthroughs.transcript import Transcript


def run(name, record):
    """Returns whether all is well."""
    transcript = Transcript()
    try:
        played = play(name, transcript)
    except Exception:
        print(f"{name} stopped after:", *transcript.text().splitlines()[-25:], sep="\n")
        traceback.print_exc(file=sys.stdout)
        return False
    if record:
        path_of(name).write_text(played, encoding="utf-8", newline="\n")
        print(f"{name}: recorded")
        return True
    changes = difference(name, played)
    print(changes or f"{name}: same")
    return not changes


def main():
    parser = argparse.ArgumentParser(prog="python -m tests.playthroughs", description=__doc__)
    parser.add_argument("--record", action="store_true", help="rewrite the transcripts")
    parser.add_argument("names", nargs="*", metavar="NAME", help="a name, or how some names begin")
    args = parser.parse_args()
    names = [name for name in SCRIPTS if name.startswith(tuple(args.names) or "")]
    for asked in args.names:
        if not any(name.startswith(asked) for name in names):
            parser.error(f"no playthrough is called {asked}: choose from {', '.join(SCRIPTS)}")
    os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
    os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
    results = []
    with tempfile.TemporaryDirectory() as homes:
        for name in names:
            os.environ["PUSHPOP_HOME"] = str(Path(homes, name))
            results.append(run(name, args.record))
    return 0 if all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
