"""What the docs point at is there: links, paths, and names in Python."""

import re
from importlib.util import find_spec
from pathlib import Path
from pkgutil import resolve_name

import pytest

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md"))]
FOLDERS = "ai|build|cli|docs|game|host|scenes|server|sounds|sprites|tests"
# What the reader is told to make.
NOT_YET = {"scenes/locale/fr/LC_MESSAGES/pushpop.po"}
each_page = pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)


def found(pattern, page):
    return set(re.findall(pattern, page.read_text(encoding="utf-8"), re.MULTILINE))


def anchors(page):
    headings = found(r"^#+ (.+)", page)
    return {re.sub(r"[^\w -]", "", each.lower()).replace(" ", "-") for each in headings}


def resolves(name):
    try:
        resolve_name(name)
    except (ImportError, AttributeError):
        return False
    return True


@each_page
def test_links_lead_to_a_file_and_a_heading(page):
    for path, anchor in found(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page):
        target = page.parent / path if path else page
        assert target.exists() and (not anchor or anchor in anchors(target)), (path, anchor)


@each_page
def test_paths_exist(page):
    paths = found(rf"[` ]((?:{FOLDERS})/[\w./-]*)[` ]", page) - NOT_YET
    assert [path for path in paths if not (ROOT / path).exists()] == []


@each_page
def test_dotted_names_import(page):
    names = found(rf"`((?:{FOLDERS})(?:\.\w+)+)`", page)
    assert [name for name in names if not resolves(name)] == []
    assert [name for name in found(r"python -m (tests[\w.]*\w)", page) if not find_spec(name)] == []


def test_the_readme_leads_to_every_page():
    linked = {ROOT / path for path in found(r"\]\((docs/[\w/-]+\.md)", PAGES[0])}
    assert linked == set(PAGES[1:])


def test_the_pages_that_the_code_names_exist():
    sources = [path for folder in FOLDERS.split("|") for path in ROOT.glob(f"{folder}/**/*.py")]
    named = {name for path in sources for name in found(r"docs/[\w/-]+\.md", path)}
    assert named and [name for name in named if not (ROOT / name).exists()] == []
