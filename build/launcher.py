"""Installed as `pushpop/__init__.py`: makes the project's folders importable, and starts it."""

import sys
from pathlib import Path

# The wheel nests `game`, `scenes` and the rest in here, so that site-packages gains one name only.
sys.path.insert(0, str(Path(__file__).parent))


def main() -> int:
    from cli.main import main as run

    return run()
