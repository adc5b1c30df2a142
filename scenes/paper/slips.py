"""Homework slips to cut out, ten to a sheet."""

from collections.abc import Sequence
from itertools import groupby

from game.maths.topics import Topic
from scenes.engine.app import App
from scenes.engine.i18n import _, ngettext
from scenes.paper.markup import Html, document, tag
from scenes.paper.printing import print_page
from scenes.table.topic_words import topic_name
from sprites.engine.svg import source
from sprites.theme import PANEL, PLAYER, QUIET
from sprites.widgets.qr import QUIET_MODULES, qr_rows

_TO_A_SHEET = 10
_STYLE = f"""
.paper .page {{ display: grid; grid-template-columns: 1fr 1fr; max-width: 190mm }}
.paper .slip {{ display: flex; align-items: center; gap: 1mm; box-sizing: border-box; min-width: 0;
  min-height: 48mm; padding: 1mm 3mm 1mm 1mm; border: 0.5pt dashed {QUIET}; break-inside: avoid;
  font-size: 9pt; line-height: 1.2 }}
.paper .slip svg {{ display: block; width: 35mm; height: 35mm }}
.paper .slip div {{ flex: 1 }}
.paper .slip .side {{ flex: none; width: 35mm; text-align: center }}
.paper .logo {{ display: flex; align-items: center; justify-content: center; color: {PANEL};
  font-size: 13pt; font-weight: bold }}
.paper .logo b {{ color: {PLAYER} }}
.paper .slip .logo svg {{ width: 8mm; height: 8mm; margin-right: 1mm }}
.paper .slip p {{ margin: 1pt 0 }}
.paper .slip .name {{ margin-bottom: 3pt; border-bottom: 0.5pt solid {QUIET}; font-size: 10pt }}
.paper .topic {{ color: {PANEL}; font-size: 10pt; font-weight: bold }}
.paper .code {{ font-size: 15pt; font-weight: bold }}
"""


def print_slips(
    app: App, topic: Topic, sums: int, code: str, link: str, address: str, names: Sequence[str] = ()
) -> None:
    """A slip for each name, or else a sheet of them with a line for the name.

    The QR code holds `link`. `address` is where to type `code`. Both are empty if there is no site.
    """
    qr, task = _qr(link) if link else "", ngettext("{count} sum", "{count} sums", sums)
    how = _("Scan, or type the code at {address}") if address else _("Type this code in PushPop:")
    steps = _("Codes go in “{menu}”, “{button}”. At the end, send your receipt.")
    words = (
        tag("p", topic_name(topic), class_="topic"),
        tag("p", _("Homework"), " · ", task.format(count=sums)),
        tag("p", how.format(address=address)),
        tag("p", code, class_="code"),
        tag("p", tag("small", steps.format(menu=_("Friends"), button=_("A teacher’s code")))),
    )
    star = Html(source("props/star_golden"))
    side = tag("div", tag("div", star, "Push", tag("b", "Pop"), class_="logo"), qr, class_="side")
    slips = [
        tag(
            "div",
            side,
            tag("div", tag("p", name, class_="name", dir="auto"), *words),
            class_="slip",
        )
        for name in names or [tag("small", _("Name"))] * _TO_A_SHEET
    ]
    pages = (
        tag("div", *slips[first : first + _TO_A_SHEET], class_="page")
        for first in range(0, len(slips), _TO_A_SHEET)
    )
    page = document(_("Homework"), app.language, *pages, style=_STYLE)
    print_page(app, page, f"homework-{topic.id}.html")


def _qr(link: str) -> Html:
    rows, runs = qr_rows(link), []
    for down, row in enumerate(rows):
        for dark, modules in groupby(enumerate(row), lambda module: module[1]):
            if dark:
                across = [place for place, _dark in modules]
                runs.append(f"M{across[0]} {down}h{len(across)}v1h-{len(across)}z")
    side = len(rows) + 2 * QUIET_MODULES
    view = f"{-QUIET_MODULES} {-QUIET_MODULES} {side} {side}"
    return tag("svg", tag("path", d="".join(runs)), viewBox=view, shape_rendering="crispEdges")
