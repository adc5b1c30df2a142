"""Charts, as SVG pictures inside the page."""

import warnings
from base64 import b64encode
from collections.abc import Callable, Sequence
from io import BytesIO
from typing import NamedTuple

import matplotlib
from matplotlib.axes import Axes
from matplotlib.colors import to_hex, to_rgb
from matplotlib.figure import Figure
from matplotlib.ticker import MaxNLocator

from cli.lab.html_page import Html, tag

INK, QUIET, FAINT, PANEL = "#1B2140", "#565D80", "#DDE0EE", "#2B3186"
FIRST, SECOND = "#D61F5C", "#33406E"
_EVEN, _WINNING, _LOSING = "#F3F2F0", "#6FD19A", "#FF9F80"
_LONGEST_LABEL = 24


class Estimate(NamedTuple):
    label: str
    value: float
    low: float
    high: float


def chart(description: str, inches: tuple[float, float], draw: Callable[[Axes], None]) -> Html:
    """A chart as an SVG picture. `description` is read to those who cannot see it."""
    style = matplotlib.rc_context(
        {
            # A bot's name is never a formula, and the browser has the fonts for it.
            "text.parse_math": False,
            "text.usetex": False,
            "svg.fonttype": "none",
            # Or each run would give the parts of a picture new ids.
            "svg.hashsalt": "pushpop",
            "axes.spines.top": False,
            "axes.spines.right": False,
            "axes.edgecolor": QUIET,
            "axes.labelcolor": QUIET,
            "axes.axisbelow": True,
            "axes.titlesize": 10,
            "axes.titleweight": "bold",
            "axes.titlelocation": "left",
            "font.size": 9,
            "grid.color": FAINT,
            "text.color": INK,
            "xtick.color": QUIET,
            "ytick.color": QUIET,
        }
    )
    picture = BytesIO()
    with style, warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Glyph .* missing|Matplotlib currently does not support")
        figure = Figure(figsize=inches, layout="constrained")
        draw(figure.add_subplot())
        figure.savefig(picture, format="svg", transparent=True, metadata={"Date": None})
    source = f"data:image/svg+xml;base64,{b64encode(picture.getvalue()).decode()}"
    return tag("img", src=source, alt=description)


def chart_grid(charts: Sequence[Html]) -> Html:
    return tag("div", *charts, class_="chart-grid")


def short(label: str) -> str:
    """A name that leaves room for its chart. The end of a path says the most."""
    return label if len(label) <= _LONGEST_LABEL else "…" + label[1 - _LONGEST_LABEL :]


def heat(rate: float) -> str:
    """A background for a win rate, on which ink stays readable."""
    strength = abs(2 * rate - 1) ** 0.5
    ends = zip(to_rgb(_EVEN), to_rgb(_WINNING if rate > 0.5 else _LOSING), strict=True)
    red, green, blue = (even + (full - even) * strength for even, full in ends)
    return to_hex((red, green, blue))


def estimates_chart(measure: str, estimates: Sequence[Estimate]) -> Html:
    """A dot and its interval for each, from the top down."""

    def draw(axes: Axes) -> None:
        labels, values, lows, highs = zip(*estimates, strict=True)
        places = range(len(estimates))
        axes.hlines(places, lows, highs, color="#FFC93C", linewidth=9)
        axes.plot(values, places, "o", color=PANEL, markersize=5)
        axes.set_yticks(places, [short(label) for label in labels], color=INK)
        axes.set(xlabel=f"{measure}, with its 95% interval", ylim=(len(estimates) - 0.5, -0.5))
        axes.grid()

    return chart(
        f"{measure} of each bot, as in the table", (5.4, 0.8 + 0.36 * len(estimates)), draw
    )


def luck_chart(title: str, chances: Sequence[float], published: int, measure: str) -> Html:
    """How often luck gives each count, with the published count and those above it marked."""

    def draw(axes: Axes) -> None:
        counts = range(len(chances))
        colours = [FIRST if count >= published else "#A9B1DD" for count in counts]
        axes.bar(counts, [100 * chance for chance in chances], color=colours)
        axes.yaxis.set_major_locator(MaxNLocator(4, integer=True))
        top = 100 * max(chances)
        axes.annotate(
            f"published: {published}",
            (published, 100 * chances[published]),
            (published, top * 1.08),
            ha="center",
            color=FIRST,
            fontweight="bold",
            arrowprops={"arrowstyle": "->", "color": FIRST},
        )
        axes.set(title=title, xlabel=measure, ylabel="% of such runs", ylim=(0, top * 1.22))

    return chart(f"{title}: how often luck gives each result", (3.6, 2.5), draw)


def trace_chart(
    title: str, names: Sequence[str], scores: Sequence[Sequence[int]], goal: int, logarithmic: bool
) -> Html:
    """Two scores, trick by trick."""

    def draw(axes: Axes) -> None:
        lines = [
            axes.plot(trace, color=colour, linestyle=dashes, linewidth=1.8)[0]
            for trace, colour, dashes in zip(scores, (FIRST, SECOND), ("-", "--"), strict=True)
        ]
        axes.axhline(goal, color="#E0A100", linewidth=1)
        if logarithmic:
            axes.set_yscale("symlog", linthresh=1, linscale=0.4)
            powers = [10**power for power in range(7) if 10**power <= goal / 2]
            marks = [0, *powers[1:], goal]
        else:
            marks = [0, goal // 2, goal]
        axes.set_yticks(marks, [f"{mark:,}" for mark in marks])
        axes.xaxis.set_major_locator(MaxNLocator(6, integer=True))
        axes.set(xlabel="trick", ylim=(0, None))
        axes.grid(axis="y")
        # The labels are set afterwards, as a legend leaves out those that start with "_".
        legend = axes.legend(
            lines, ["-"] * 2, frameon=False, loc="lower left", bbox_to_anchor=(0, 1)
        )
        for text, name in zip(legend.get_texts(), names, strict=True):
            text.set_text(name)

    return chart(title, (2.9, 2.5), draw)
