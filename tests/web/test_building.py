"""`pushpop web`: the files that it makes, and the folder that it writes them to."""

import ast
import gzip
import io
import json
import re
import subprocess
import sys
import zipfile
from html.parser import HTMLParser

import pytest

from cli.main import main
from cli.site.folder import ITCH_ZIP, LEDGER, write_site
from cli.site.packing import ARCHIVE, BUNDLE
from cli.site.sources import CLIENT_FOLDERS, ROOT, client_files
from game.errors import PushPopError
from tests.web.stand_in import CDN

# Missing from pygbag's runtime or from Pyodide's core, hollow there, or in need of threads.
UNAVAILABLE = {
    *("statistics", "graphlib", "timeit", "shelve", "wave", "sched", "doctest", "pdb"),
    *("decimal", "sqlite3", "ssl", "threading", "multiprocessing", "concurrent"),
}
BUNDLED = ("segno", "charset_normalizer", "spare_codecs")
DESKTOP_ONLY = {"host.desktop", "scenes.crashing", "scenes.engine.window"}


def unpacked(archive):
    with zipfile.ZipFile(io.BytesIO(archive)) as opened:
        return {name.removeprefix("assets/"): opened.read(name) for name in opened.namelist()}


def client_in(site):
    files = unpacked(site[ARCHIVE])
    return unpacked(files.pop(BUNDLE)) | files


def contents(folder):
    paths = [path for path in folder.rglob("*") if path.is_file() and path.name != LEDGER]
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def imported_by(source, package=""):
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom) and node.level:
            assert package, "a relative import in main.py crashes pygbag's scan"
            yield from (f"{package}.{node.module or alias.name}" for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)


class Tags(HTMLParser):
    def __init__(self, page):
        super().__init__()
        self.found = []
        self.feed(page)

    def handle_starttag(self, tag, attrs):
        self.found.append({"tag": tag, **dict(attrs)})


def test_the_command_writes_the_same_site_each_time_and_a_zip_of_it(cdn_site, tmp_path, capsys):
    assert main(["web", "--out", str(tmp_path / "new" / "site")]) == 0
    written = contents(tmp_path / "new" / "site")
    assert unpacked(written.pop(ITCH_ZIP)) == written == cdn_site
    assert "--offline" in capsys.readouterr().out


def code_of(source):
    """Every statement on its own line, but no docstring."""
    tree = ast.parse(source)
    nodes = list(ast.walk(tree))
    for node in nodes:
        if isinstance(node, ast.Expr) and isinstance(node.value, ast.Constant):
            node.value.value = None
    return ast.dump(tree), [getattr(node, "lineno", None) for node in nodes]


def test_the_archive_is_small_and_holds_the_very_code_that_the_desktop_runs(cdn_site):
    files = client_in(cdn_site)
    assert len(cdn_site[ARCHIVE]) < 1_500_000
    assert {name.split("/")[0] for name in files} == {*CLIENT_FOLDERS, "main.py", *BUNDLED}
    assert all(name.encode() in cdn_site["licences.txt"] for name in BUNDLED)
    assert b"MIT License" in files["charset_normalizer/LICENSE"]
    assert not [name for name in files if name.endswith((".po", ".pot", ".pyc"))]
    for name, own in client_files().items():
        if name.endswith(".py"):
            assert code_of(files[name]) == code_of(own), name
        elif not name.endswith(".svg"):
            assert files[name] == own, name
    for folder in CLIENT_FOLDERS:
        for path in (ROOT / folder).rglob("*"):
            if path.suffix in (".mo", ".ogg", ".ttf", ".svg", ".bin"):
                assert path.relative_to(ROOT).as_posix() in files


def test_the_client_imports_nothing_that_a_browser_runtime_lacks(cdn_site):
    files = client_in(cdn_site)
    modules = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): source
        for name, source in files.items()
        if name.endswith(".py")
    }
    reached, waiting, outside = set(), ["main"], set()
    while waiting:
        parts = waiting.pop().split(".")
        lineage = {".".join(parts[: end + 1]) for end in range(len(parts))}
        if parts[0] not in modules:
            outside.add(parts[0])
        for module in (lineage & modules.keys()) - reached - DESKTOP_ONLY:
            reached.add(module)
            is_package = f"{module.replace('.', '/')}/__init__.py" in files
            package = module if is_package else module.rpartition(".")[0]
            waiting += imported_by(modules[module], package)
    assert {"scenes.engine.loop", "game.pushpop.play", "host.browser"} <= reached
    assert outside - (sys.stdlib_module_names - UNAVAILABLE) == {"pygame", "js"}


def test_nothing_in_the_archive_imports_a_module_that_was_left_out(cdn_site):
    files, wanted = client_in(cdn_site), set()
    for name, source in files.items():
        if name.endswith(".py") and name.startswith(CLIENT_FOLDERS):
            imported = set(imported_by(source))
            wanted |= imported | {each.rpartition(".")[0] for each in imported}
    paths = {module: module.replace(".", "/") + ".py" for module in wanted}
    left_out = {
        each for each, path in paths.items() if (ROOT / path).exists() and path not in files
    }
    assert left_out == DESKTOP_ONLY


def test_the_game_starts_without_the_charset_detector():
    start = "import sys, scenes.start, scenes.adults.menu, scenes.adults.teacher.menu"
    code = f"{start}; sys.exit('charset_normalizer' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=ROOT).returncode == 0


def test_pygbags_page_keeps_that_runtimes_contract(cdn_site):
    page = cdn_site["index.html"].decode()
    tags = Tags(page).found
    assert "{{" not in page and "@@" not in page
    assert next(tag for tag in tags if tag["tag"] == "meta")["charset"] == "utf-8"
    *earlier, runtime = [tag for tag in tags if tag["tag"] == "script"]
    assert (runtime["src"], runtime["type"]) == (CDN + "pythons.js", "module")
    assert (runtime["data-python"], runtime["data-os"]) == ("python3.12", "snd,gui")
    assert not any("async" in script for script in [*earlier, runtime])
    config = page[page.index("window.config") : page.index("pythons.js")]
    for setting in ("ume_block: 0", "can_close: 1", "gui_divider: 1", "user_canvas_managed: 1"):
        assert setting in config
    assert "hidden" in next(tag for tag in tags if tag.get("id") == "canvas3d")
    assert "browserfs" not in page

    main_py = client_in(cdn_site)["main.py"].decode()
    assert main_py.startswith('# /// script\n# dependencies = ["pygame-ce"]\n# ///\n')
    assert "pygame" in imported_by(main_py)


def test_the_self_contained_site_names_only_its_own_files_and_is_light(site, cdn_site):
    page = site["index.html"].decode()
    addresses = [tag[key] for tag in Tags(page).found for key in ("src", "href") if key in tag]
    addresses += re.findall(r'url\("(.*?)"\)', page)
    addresses += [icon["src"] for icon in json.loads(site["manifest.webmanifest"])["icons"]]
    assert len(addresses) > 10 and set(addresses) <= site.keys()
    assert site[ARCHIVE] == cdn_site[ARCHIVE]
    kept = json.loads(re.search(r"const FILES = ({.*?});", site["sw.js"].decode(), re.DOTALL)[1])
    first_visit = ["index.html", "sw.js", *(address.split("?")[0] for address in kept)]
    assert sum(len(gzip.compress(site[name], 6)) for name in first_visit) < 9_000_000


def test_a_new_build_replaces_the_old_one_and_nothing_else(tmp_path):
    write_site({"index.html": b"1", "old/a/b.js": b"1", "kept/c.js": b"1", "d.js": b"1"}, tmp_path)
    theirs = {"CNAME": b"school.example", "kept/notes.txt": b"mine", "d.js": b"edited"}
    for name, content in theirs.items():
        (tmp_path / name).write_bytes(content)
    write_site({"index.html": b"2"}, tmp_path)
    assert contents(tmp_path) == theirs | {"index.html": b"2"}
    assert not (tmp_path / "old").exists()


@pytest.mark.parametrize("built_before", [False, True])
def test_someone_elses_page_is_never_overwritten(tmp_path, built_before):
    if built_before:
        write_site({"index.html": b"ours"}, tmp_path)
    (tmp_path / "index.html").write_bytes(b"my home page")
    with pytest.raises(PushPopError, match=r"index\.html is not as pushpop wrote it"):
        write_site({"a.js": b"", "index.html": b"new"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"my home page"}


def test_a_ledger_cannot_reach_outside_its_folder(tmp_path):
    out = tmp_path / "site"
    write_site({"a.txt": b"precious"}, out)
    (out / "a.txt").rename(tmp_path / "a.txt")
    (out / LEDGER).write_text((out / LEDGER).read_text().replace("a.txt", "../a.txt"))
    write_site({"index.html": b""}, out)
    assert (tmp_path / "a.txt").read_bytes() == b"precious"


def test_a_folder_that_the_first_release_wrote_can_be_rebuilt(tmp_path):
    (tmp_path / LEDGER).write_bytes((ROOT / "tests/samples/site-ledger-1.json").read_bytes())
    (tmp_path / "index.html").write_bytes(b"first")
    write_site({"index.html": b"second"}, tmp_path)
    assert contents(tmp_path) == {"index.html": b"second"}


def test_a_file_is_no_folder(tmp_path):
    (tmp_path / "site").write_text("mine")
    for out, cause in [("site", "is a file"), ("site/inner", "can't write the site")]:
        with pytest.raises(PushPopError, match=cause):
            write_site({"index.html": b""}, tmp_path / out)
    assert contents(tmp_path) == {"site": b"mine"}
