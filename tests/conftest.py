import os
from pathlib import Path

import pytest
from hypothesis import settings

from scenes.engine import i18n

os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")
# The tests already use every core.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
# For the processes that tests start, wherever they start them.
_paths = [str(Path(__file__).parent.parent), os.environ.get("PYTHONPATH")]
os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, _paths))

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def pytest_itemcollected(item):
    if {"browser", "window"} & set(item.fixturenames):
        item.add_marker("browser")


@pytest.fixture(autouse=True)
def english():
    """The language is the one thing that a test could leave behind for the next."""
    i18n.use("en")


@pytest.fixture(autouse=True)
def home(tmp_path_factory, monkeypatch):
    """No test touches the real saved data."""
    folder = tmp_path_factory.mktemp("home")
    monkeypatch.setenv("PUSHPOP_HOME", str(folder))
    return folder
