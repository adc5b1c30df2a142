"""Firefox and WebKit under Selenium, with the drivers that are on the path and no others."""

import os
import shutil
import subprocess
from contextlib import contextmanager

from selenium import webdriver

from tests.web.conftest import lacking

# Given a driver, Selenium does not run its manager, which downloads and sends statistics.
ENVIRONMENT = {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true", "no_proxy": "localhost,127.0.0.1"}


def program(name):
    return shutil.which(name) or lacking(f"{name} on the path: on Debian, `source .ci/engines`")


@contextmanager
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox")
    options.add_argument("--headless")
    # With no names and no proxy, it can reach this machine only.
    options.set_preference("network.dns.disabled", True)
    options.set_preference("network.proxy.type", 0)
    options.set_preference("intl.accept_languages", "en-GB")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@contextmanager
def webkit():
    from selenium.webdriver.webkitgtk.service import Service

    path = program("WebKitWebDriver")
    with virtual_screen() as display:
        environment = os.environ | {
            "DISPLAY": display,
            "GDK_BACKEND": "x11",
            "LC_ALL": "C.UTF-8",
            "LANGUAGE": "en_GB",
            # With no graphics card, compositing takes most of the time.
            "WEBKIT_DISABLE_COMPOSITING_MODE": "1",
        }
        with webdriver.WebKitGTK(service=Service(path, env=environment)) as driver:
            yield driver


@contextmanager
def virtual_screen():
    """WebKitGTK has no headless mode. Xvfb picks a free display, and prints it once it is ready."""
    command = [program("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{int(server.stdout.readline())}"
        finally:
            server.terminate()
