"""A report as one HTML page that needs no other file. Every `str` given is escaped."""

from collections.abc import Iterable, Sequence
from html import escape
from pathlib import Path
from typing import NamedTuple

from cli.site.sources import page_text


class Html(str):
    """Markup, as opposed to text."""


class Sheet(NamedTuple):
    """The data behind a section: a CSV file's name, its header and its rows."""

    name: str
    header: Sequence[str]
    rows: Sequence[Sequence[str | float]]


class Section(NamedTuple):
    title: str
    parts: Sequence[Html]
    sheets: Sequence[Sheet] = ()


def tag(name: str, *content: str, **attributes: str) -> Html:
    """An HTML element. `class_` gives the attribute `class`."""
    listed = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(value)}"'
        for key, value in attributes.items()
    )
    inside = "".join(each if isinstance(each, Html) else escape(each) for each in content)
    return Html(f"<{name}{listed}>" + ("" if name == "img" else f"{inside}</{name}>"))


def paragraph(*content: str) -> Html:
    return tag("p", *content)


def note(*content: str) -> Html:
    """Small print: a method, or a limit."""
    return tag("p", *content, class_="note")


def finding(*content: str) -> Html:
    return tag("p", *content, class_="finding")


def cell(main: str, under: str = "", **attributes: str) -> Html:
    small = [tag("small", under)] if under else []
    return tag("td", main, *small, **attributes)


def table(
    caption: str, header: Sequence[str], rows: Iterable[Sequence[str]], kind: str = ""
) -> Html:
    """An HTML table. Each row is its heading, and then texts or results of `cell`."""
    head = tag("tr", *(tag("th", _breakable(each), scope="col") for each in header))
    body = (
        tag(
            "tr",
            tag("th", _breakable(heading), scope="row"),
            *(each if isinstance(each, Html) else cell(each) for each in rest),
        )
        for heading, *rest in rows
    )
    title = tag("caption", tag("span", caption))
    whole = tag("table", title, tag("thead", head), tag("tbody", *body), class_=kind)
    return tag("div", whole, class_="scroll", tabindex="0", role="region", aria_label=caption)


def _breakable(name: str) -> Html:
    """Lets a name such as bot.py:Name break over two lines on a phone."""
    return name if isinstance(name, Html) else Html(escape(name).replace(".py:", ".py:<wbr>"))


def percent(share: float) -> str:
    """A share as a percentage, which is never rounded to 0% or to 100%."""
    # An interval's end can miss 1 by a rounding error.
    share = round(share, 12)
    for places in range(1, 8):
        text = f"{share:.{places}%}"
        if share in (0, 1) or 0 < float(text[:-1]) < 100:
            break
    return text


def span(low: float, high: float) -> str:
    return f"{percent(low)[:-1]}–{percent(high)}"


def document(title: str, facts: Sequence[str], sections: Sequence[Section]) -> str:
    style = Html(Path(__file__).with_name("report.css").read_text(encoding="utf-8"))
    numbered = [(f"part-{number}", each) for number, each in enumerate(sections, 1)]
    header = tag(
        "header",
        Html(page_text("picture.svg")),
        tag("h1", title),
        tag("ul", *(tag("li", fact) for fact in facts)),
        tag("nav", *(tag("a", each.title, href=f"#{name}") for name, each in numbered)),
    )
    main = tag("main", *(_section(name, each) for name, each in numbered))
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">'
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"{tag('title', title)}{tag('style', style)}</head>\n{tag('body', header, main)}</html>\n"
    )


def _section(name: str, section: Section) -> Html:
    files = ", ".join(sheet.name for sheet in section.sheets)
    source = [note("Data: ", tag("code", files))] if files else []
    return tag("section", tag("h2", section.title), *section.parts, *source, id=name)
