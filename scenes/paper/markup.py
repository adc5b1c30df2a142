"""Builds a plain page for printing. Whatever is not `Html` already is escaped."""

from collections.abc import Iterable
from html import escape

from sprites.theme import FAINT, INK, PANEL, QUIET

_STYLE = f"""
@page {{ margin: 10mm; size: portrait }}
.paper {{ color: {INK}; background: white; font: 11pt/1.3 "PushPop Sans", system-ui, sans-serif;
  overflow-wrap: anywhere; -webkit-print-color-adjust: exact; print-color-adjust: exact }}
.paper h1, .paper h2 {{ margin: 10pt 0 4pt; color: {PANEL}; font-size: 14pt; break-after: avoid }}
.paper h1 {{ margin-top: 0; font-size: 20pt }}
.paper p {{ margin: 3pt 0 }}
.paper small {{ color: {QUIET} }}
.paper table {{ border-collapse: collapse; font-size: 9pt }}
.paper th, .paper td {{ padding: 2pt 4pt; border: 0.5pt solid {QUIET}; overflow-wrap: break-word }}
.paper th {{ background: {FAINT} }}
.paper tr {{ break-inside: avoid }}
.paper .page + .page {{ break-before: page }}
@media screen {{ .paper {{ max-width: 190mm; margin: 10mm auto }} }}
"""


class Html(str):
    """Markup. Never make one of a user's text."""


def joined(parts: Iterable[object]) -> Html:
    return Html("".join(part if isinstance(part, Html) else escape(str(part)) for part in parts))


def tag(name: str, /, *children: object, **attributes: object) -> Html:
    """An element. Write `class_` for class, and `font_size` for font-size."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(str(value))}"'
        for key, value in attributes.items()
    )
    return Html(f"<{name}{written}>{joined(children)}</{name}>")


def table(headings: Iterable[object], rows: Iterable[Iterable[object]]) -> Html:
    """Its headings are repeated on each sheet of paper."""
    head = tag("tr", *(tag("th", heading) for heading in headings))
    body = (tag("tr", *(tag("td", cell) for cell in row)) for row in rows)
    return tag("table", tag("thead", head), tag("tbody", *body))


def document(title: str, language: str, *body: object, style: str = "") -> str:
    """A whole page. Each element of the class "page" starts a sheet of paper.

    `style` is CSS of our own. Begin its selectors with `.paper`, as the game's page prints it.
    """
    head = tag(
        "head",
        Html('<meta charset="utf-8">'),
        tag("title", title),
        tag("style", Html(_STYLE + style)),
    )
    content = tag("div", *body, class_="paper", lang=language)
    return f"<!doctype html>\n{tag('html', head, tag('body', content), lang=language)}\n"
