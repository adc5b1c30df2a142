"""The Python half of pygbag_stand_in.js, which defines `inline_python`."""

import asyncio
import contextlib
import encodings
import io
import os
import platform
import random
import sys
from importlib import resources
from pathlib import Path
from types import SimpleNamespace

import js
from pyodide.ffi import create_once_callable
from pyodide.http import pyfetch

MISSING = ["statistics", "graphlib", "timeit", "shelve", "wave", "sched", "doctest", "pdb"]
CODECS = ["__init__", "aliases", "cp437", "utf_8", "utf_16"]
real_sleep = asyncio.sleep
tasks = []


async def sleep(delay):
    """The loop steps once per animation frame."""
    if delay:
        return await real_sleep(delay)
    frame = asyncio.get_running_loop().create_future()
    js.requestAnimationFrame(create_once_callable(frame.set_result))
    return await frame


@contextlib.asynccontextmanager
async def fopen(url, mode):
    assert mode == "rb"
    response = await pyfetch(url)
    response.raise_for_status()
    yield io.BytesIO(await response.bytes())


def run_main(config, loaderhome, loadermain):
    assert loadermain is None, "main.py would run twice"
    os.chdir(loaderhome)
    sys.path.insert(0, str(loaderhome))
    preloading.extend([-1, -1])


async def source(path):
    assert not preloading, "the assets are still being preloaded"
    exec(path.read_text(), main)


def call(request):
    return js.pushpopBridge.call(request.encode().decode("latin-1"))


def keep_only_its_codecs():
    folder = Path("/tmp/encodings")
    folder.mkdir()
    for name in CODECS:
        source = (resources.files(encodings) / f"{name}.py").read_bytes()
        (folder / f"{name}.py").write_bytes(source)
    encodings.__path__[:] = [str(folder)]


keep_only_its_codecs()
preloading = []
random.seed(1)
sys.modules |= dict.fromkeys(MISSING)
sys.modules["embed"] = SimpleNamespace(counter=lambda: preloading.pop() if preloading else 0)
asyncio.sleep = sleep
asyncio.run = lambda coroutine: tasks.append(asyncio.ensure_future(coroutine))
platform.fopen, platform.run_main = fopen, run_main
# No `frame`: promises can't cross.
platform.window = SimpleNamespace(
    pushpopBridge=SimpleNamespace(
        call=call, poll=lambda: js.pushpopBridge.poll(), listen=js.pushpopBridge.listen
    )
)
main = {"__name__": "__main__", "platform": platform, "PyConfig": object()}
main["shell"] = SimpleNamespace(source=source)
exec(inline_python, main)  # noqa: F821
