import importlib.util
import os

import pytest

from cli.site.assembly import build_site
from cli.site.runtime import read_runtime
from tests.web.phone import chromium, find_chromium, find_runtime_folder, new_phone
from tests.web.probing import probe_client


def lacking(what):
    if os.environ.get("CI") == "true":
        pytest.fail(f"CI may not skip the browser tests, which need {what}", pytrace=False)
    pytest.skip(f"needs {what}")


@pytest.fixture(scope="session")
def runtime_folder():
    return find_runtime_folder() or lacking(
        "the WebAssembly runtime: run `source .ci/browser` on Debian, or set "
        "PUSHPOP_TEST_RUNTIME to a folder that build/build-wheel.sh filled"
    )


@pytest.fixture(scope="session")
def runtime(runtime_folder):
    return read_runtime(runtime_folder)


@pytest.fixture(scope="session")
def site(runtime):
    return build_site(runtime)


@pytest.fixture(scope="session")
def cdn_site():
    return build_site(None)


@pytest.fixture(scope="session")
def probe_site(runtime):
    return build_site(runtime, probe_client())


# Not for the session: while Playwright runs, `asyncio.run` fails in other tests.
@pytest.fixture(scope="module")
def browser():
    if not importlib.util.find_spec("playwright"):
        lacking("Playwright: pip install '.[test]'")
    if not find_chromium():
        lacking("Chromium: install it, or set CHROMIUM to its path")
    with chromium() as browser:
        yield browser


@pytest.fixture
def phone(browser):
    with new_phone(browser) as phone:
        phone.spare_frames()
        yield phone
