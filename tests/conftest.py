import gc
import os
import tempfile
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

# At Python's own threshold, an eighth of the time goes to looking for garbage.
OBJECTS_BETWEEN_COLLECTIONS = 50_000
gc.set_threshold(OBJECTS_BETWEEN_COLLECTIONS)
BROWSER_FOLDERS = [Path(__file__).with_name(name) for name in ("web", "engines")]


def pytest_collection_modifyitems(items):
    """The long tests go first. One worker then builds their sites, and none waits at the end."""
    items.sort(key=lambda item: item.path.parent not in BROWSER_FOLDERS)


def pytest_collection_finish():
    gc.collect()
    gc.freeze()


def pytest_itemcollected(item):
    if {"browser", "window"} & set(item.fixturenames):
        item.add_marker("browser")


@pytest.fixture(autouse=True)
def english():
    """The language is the one thing that a test could leave behind for the next."""
    i18n.use("en")


@pytest.fixture(scope="session")
def homes(tmp_path_factory):
    """Apart, because pytest lists all its folders each time that it makes one."""
    return tmp_path_factory.mktemp("homes")


@pytest.fixture(autouse=True)
def home(homes, monkeypatch):
    """No test touches the real saved data."""
    folder = Path(tempfile.mkdtemp(dir=homes))
    monkeypatch.setenv("PUSHPOP_HOME", str(folder))
    return folder
