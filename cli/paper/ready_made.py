"""Every printable in every language, and a page that links to them, for the web site."""

from html import escape
from itertools import product

from cli.paper.printing import in_language, printable
from game.maths.cards import DIVIDE
from game.pushpop.rules import PRESETS
from game.settings import Settings
from scenes.adults.teacher import paper_words as words
from scenes.engine.i18n import _, languages, own_name, sign
from scenes.paper.sheet import PAPERS
from scenes.pushpop.presets import preset_name, start_to_goal
from sprites.theme import HIGHLIGHT, INK, PANEL, PAPER, SKY_BOTTOM

_FOLDER, _SEED = "paper", 1
# A page for each sign of division.
_PAGES = {"÷": "index.html", ":": "colon.html"}
_STYLE = f"""
body {{ margin: 0 auto; padding: 12px; max-width: 60rem; background: {SKY_BOTTOM}; color: {INK};
  font: 18px/1.4 Andika, system-ui, sans-serif }}
h1, h2 {{ color: {PANEL} }}
h3, p {{ margin: 4px 0 }}
small {{ font-weight: normal }}
a {{ display: inline-block; box-sizing: border-box; min-width: 56px; padding: 12px; margin: 2px;
  border-radius: 14px; background: {HIGHLIGHT}; color: {INK}; font-weight: bold;
  text-align: center }}
.games {{ display: grid; gap: 12px; margin-top: 12px;
  grid-template-columns: repeat(auto-fill, minmax(16rem, 1fr)) }}
article {{ padding: 12px; border-radius: 18px; background: {PAPER} }}
article p {{ display: flex; align-items: center }}
article span {{ flex: 1 }}
"""


def ready_made() -> dict[str, bytes]:
    """The site's printables, by path. They are the same bytes every time."""
    files: dict[str, bytes] = {}
    for divide_sign, page in _PAGES.items():
        sections = []
        for language in languages():
            with in_language(language, Settings(divide_sign=divide_sign)):
                sections.append(_section(language))
                for preset, kind, paper in product(PRESETS, words.KINDS, PAPERS):
                    path = f"{_FOLDER}/{_path(language, kind, preset, paper)}"
                    files[path] = files.get(path) or printable(kind, PRESETS[preset], paper, _SEED)
        files[f"{_FOLDER}/{page}"] = _page(sections).encode()
    return files


def _path(language: str, kind: str, preset: str, paper: str) -> str:
    """A printable's path. A game that never divides has one copy for both signs."""
    colon = "-colon" if sign(DIVIDE) == ":" and DIVIDE in PRESETS[preset].operations else ""
    return f"{language}/{kind}-{preset}-{paper}{colon}.pdf"


def _section(language: str) -> str:
    games = []
    for preset in PRESETS:
        name, rows = escape(preset_name(preset)), []
        for kind, message in words.KINDS.items():
            title = escape(_(message))
            links = "".join(
                f'<a href="{_path(language, kind, preset, paper)}"'
                f' aria-label="{name}: {title}, {paper.title()}">{paper.title()}</a>'
                for paper in PAPERS
            )
            rows.append(f"<p><span>{title}</span>{links}</p>")
        heading = f"<h3>{name} <small>{escape(start_to_goal(PRESETS[preset]))}</small></h3>"
        games.append(f"<article>{heading}{''.join(rows)}</article>\n")
    return (
        f'<section id="{language}" lang="{language}"><h2>{escape(_(words.SITE_TITLE))}</h2>'
        f"<p>{escape(_(words.SITE_INTRO))}</p>"
        f'<div class="games">\n{"".join(games)}</div></section>\n'
    )


def _page(sections: list[str]) -> str:
    links = "".join(
        f'<a href="#{each}" lang="{each}">{escape(own_name(each))}</a>' for each in languages()
    )
    links += "".join(f'<a href="{page}">6 {mark} 2</a>' for mark, page in _PAGES.items())
    return (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f'<title>{words.SITE_TITLE}</title><link rel="icon" href="data:,"><style>{_STYLE}</style>\n'
        f"<main><h1>PushPop</h1><nav>{links}</nav>\n{''.join(sections)}</main></html>\n"
    )
