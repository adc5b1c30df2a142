"""Getting the runtime: from a folder, or from a local stand-in for Pyodide's release."""

import hashlib
import json
import shutil

import pytest

from cli.main import main
from cli.site import runtime as runtimes
from cli.site.runtime import Release, fetch_runtime, read_runtime
from game.errors import PushPopError
from tests.web.hosting import PlainHost

FILES = {"pyodide.mjs": b"loader", "pygame.whl": b"wheel"}


def checksums(files):
    return {name: hashlib.sha256(content).hexdigest() for name, content in files.items()}


@pytest.fixture
def mirror(monkeypatch):
    with PlainHost(dict(FILES)) as host:
        monkeypatch.setenv("PUSHPOP_RUNTIME_URL", host.url)
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        yield host


def test_the_pins_are_those_of_pyodides_own_package_and_lock_file(runtime):
    assert runtimes.CORE_CHECKSUMS.items() <= checksums(runtime).items()
    listed = json.loads(runtime["pyodide-lock.json"])["packages"]["pygame-ce"]
    assert {listed["file_name"]: listed["sha256"]} == runtimes.WHEEL_CHECKSUMS
    assert not listed["depends"]


def test_a_file_is_downloaded_once_and_again_only_if_damaged(mirror, tmp_path):
    release = Release(mirror.url, checksums(FILES))
    assert fetch_runtime(release, tmp_path) == fetch_runtime(release, tmp_path) == FILES
    (tmp_path / "pygame.whl").write_bytes(b"whe")
    assert fetch_runtime(release, tmp_path) == FILES
    assert mirror.requests == ["pyodide.mjs", "pygame.whl", "pygame.whl"]


def test_a_download_that_fails_its_checksum_is_not_kept(mirror, tmp_path):
    mirror.files["pygame.whl"] = b"another wheel"
    with pytest.raises(PushPopError, match=r"pygame\.whl does not match its checksum"):
        fetch_runtime(Release(mirror.url, checksums(FILES)), tmp_path)
    assert [path.name for path in tmp_path.iterdir()] == ["pyodide.mjs"]


def test_offline_says_that_the_runtime_is_needed_once_and_then_needs_no_network(
    mirror, runtime, site, tmp_path, monkeypatch, capsys
):
    # The release's own wheel is not at hand, so the recipe's stands in for it.
    wheel = {name: content for name, content in runtime.items() if name.endswith(".whl")}
    monkeypatch.setattr(runtimes, "WHEEL_CHECKSUMS", checksums(wheel))
    command = ["web", "--offline", "--out", str(tmp_path / "site")]
    mirror.files, mirror.reachable = runtime, False
    assert main(command) == 2
    [line] = capsys.readouterr().err.splitlines()
    assert "must be downloaded once" in line and "--runtime" in line
    assert not (tmp_path / "site").exists()

    mirror.reachable = True
    assert runtimes.find_runtime(None) == runtime
    mirror.reachable = False
    assert main(command) == 0
    assert (tmp_path / "site" / "index.html").read_bytes() == site["index.html"]


def test_the_environment_may_name_the_folder(mirror, runtime_folder, runtime, monkeypatch):
    monkeypatch.setenv("PUSHPOP_RUNTIME", str(runtime_folder))
    assert runtimes.find_runtime(None) == runtime
    assert mirror.requests == []


def test_pyodide_may_be_in_a_sub_folder(runtime_folder, runtime, tmp_path):
    shutil.copytree(runtime_folder, tmp_path / "pyodide", ignore=shutil.ignore_patterns("*.whl"))
    shutil.copy(next(runtime_folder.glob("*.whl")), tmp_path)
    assert read_runtime(tmp_path) == runtime


@pytest.mark.parametrize(
    ("pattern", "spoil", "cause"),
    [
        ("*.wasm", lambda path: path.unlink(), "lacks pyodide.asm.wasm"),
        ("*.whl", lambda path: path.unlink(), "needs one wheel"),
        ("*.whl", lambda path: path.write_bytes(b"PK"), "damaged"),
        ("*.wasm", lambda path: path.write_bytes(b"<html>"), "damaged"),
        ("*.json", lambda path: path.write_bytes(b"[]"), "not Pyodide's lock file"),
        ("*.json", lambda path: path.write_text('{"info": {"abi_version": 9}}'), "not built for"),
    ],
)
def test_a_wrong_folder_is_explained(runtime_folder, tmp_path, capsys, pattern, spoil, cause):
    folder = shutil.copytree(runtime_folder, tmp_path / "runtime")
    spoil(next(folder.glob(pattern)))
    assert main(["web", "--out", str(tmp_path / "site"), "--runtime", str(folder)]) == 2
    assert cause in capsys.readouterr().err
