"""The lab for Rummy 21: the paper's experiment, or any bots against each other."""

import argparse
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from matplotlib.axes import Axes

from ai.rummy21.catalog import load_bot
from ai.rummy21.match import Fates, RummyMatch
from ai.wilson import wilson_interval
from cli.batches import play_match
from cli.lab.charts import FIRST, PANEL, Estimate, chart, chart_grid, estimates_chart
from cli.lab.files import prepare_folder, printable, write_report
from cli.lab.html_page import (
    Html,
    Section,
    Sheet,
    cell,
    finding,
    note,
    paragraph,
    percent,
    span,
    table,
)
from cli.output import stdout_to_stderr
from game.errors import PushPopError

SEATS, MAX_BOTS = 6, 8
PAPER_DEALS, LONG_RUN, _DEALS = 50, 100_000, 1_000
# The paper's per cent of wins, losses and busts: without its optimiser, and with it.
PUBLISHED = {"plain": (23, 45, 32), "paper": (41, 34, 25)}
_EXPERIMENT = (("plain", "plain"), ("paper", "paper"), ("paper", "plain"))
_FATES = ("win", "lose", "bust")
_HEADER = "bot among deals contested wins losses busts win_rate lose_rate bust_rate low high"


class Run(NamedTuple):
    """One bot among five of another. Among its own kind, every seat counts."""

    bot: str
    among: str
    deals: int
    contested: int
    fates: Fates

    @property
    def label(self) -> str:
        return f"all {self.bot}" if self.bot == self.among else f"{self.bot} among {self.among}"

    @property
    def rates(self) -> list[float]:
        return [count / max(1, sum(self.fates)) for count in self.fates]

    def interval(self, fate: int = 0) -> tuple[float, float]:
        """The 95% interval. A deal counts as one trial, as its seats are not independent."""
        trials = self.contested
        return wilson_interval(round(self.rates[fate] * trials), trials) if trials else (0, 1)


def run(args: argparse.Namespace) -> None:
    bots = args.bots
    if bots and (not 2 <= len(bots) <= MAX_BOTS or len(set(bots)) < len(bots)):
        raise PushPopError(
            f"a tournament of Rummy 21 needs 2 to {MAX_BOTS} different bots; "
            "with none, it reruns the paper's experiment"
        )
    tables = [(bot, among) for among in bots for bot in bots] or list(_EXPERIMENT)
    deals = args.games or (_DEALS if bots else LONG_RUN)
    with stdout_to_stderr():
        for bot in bots:
            load_bot(bot)
        prepare_folder(args.out)
        runs = [_play(bot, among, deals, args.seed, args.jobs) for bot, among in tables]
        brief = [] if bots else [_play(a, b, PAPER_DEALS, args.seed, 1) for a, b in tables]
    section = _all_against_all(runs) if bots else _experiment(brief, runs)
    facts = [f"{SEATS} seats", f"deals at each table: {deals:,}", f"seed {args.seed}"]
    path = write_report(args.out, "Rummy 21 tournament", facts, [section])
    print(_summary([*brief, *runs]), f"The report is {path}", sep="\n\n")


def _play(bot: str, among: str, deals: int, seed: int, jobs: int) -> Run:
    totals = play_match(partial(RummyMatch, [bot, *[among] * (SEATS - 1)]), seed, deals, jobs)
    fates = Fates.of(totals, *range(SEATS if bot == among else 1))
    return Run(printable(bot), printable(among), deals, totals["contested"], fates)


def _summary(runs: Sequence[Run]) -> str:
    width = max(len(each.label) for each in runs)
    lines = [f"{'table':<{width}}  {'deals':>11}" + "".join(f"{fate:>8}" for fate in _FATES)]
    for each in runs:
        rates = "".join(f"{rate:>8.1%}" for rate in each.rates)
        lines.append(f"{each.label:<{width}}  {each.deals:>11,}{rates}")
    return "\n".join(lines)


def _sheet(runs: Sequence[Run]) -> Sheet:
    rows: list[Sequence[str | float]] = [
        (
            each.bot,
            each.among,
            each.deals,
            each.contested,
            *each.fates,
            *each.rates,
            *each.interval(),
        )
        for each in runs
    ]
    return Sheet("rummy21.csv", _HEADER.split(), rows)


def _row(label: str, run: Run) -> list[str]:
    rates = (cell(percent(rate), span(*run.interval(fate))) for fate, rate in enumerate(run.rates))
    return [label, f"{run.deals:,}", f"{run.contested:,}", *rates]


def _method() -> Html:
    return note(
        "Rates are of contested deals: those that Ngeliper or Ngerusak did not end at once. A "
        "shared win is a win. Every table meets the same packs, and the first seat moves on with "
        "each deal. The 95% Wilson intervals count a deal as one trial, however many seats count."
    )


def _all_against_all(runs: Sequence[Run]) -> Section:
    rows = [_row(each.label, each) for each in runs]
    charts = [
        estimates_chart(
            f"Chance to win among five of {among}",
            [Estimate(r.bot, r.rates[0], *r.interval()) for r in runs if r.among == among],
        )
        for among in dict.fromkeys(each.among for each in runs)
    ]
    results = table("One seat among five", ("table", "deals", "contested", *_FATES), rows)
    return Section("All against all", [results, *charts, _method()], [_sheet(runs)])


def _experiment(brief: Sequence[Run], full: Sequence[Run]) -> Section:
    rows = []
    for short_run, long_run in zip(brief, full, strict=True):
        if published := _published(long_run):
            figures = (f"{share}%" for share in published)
            rows.append([f"{long_run.label}: published", str(PAPER_DEALS), "", *figures])
        rows += [_row(f"{each.label}: rerun", each) for each in (short_run, long_run)]
    plain, paper, lone = full
    parts = [
        paragraph(
            "Oka Sudana, Puja Aditya and Agus Eka Pratama (Optimization Algorithm in Traditional "
            f"Card Game Rummy 21, IJCA 146(8), 2016) play {PAPER_DEALS} deals with five bots and a "
            "person, first without their optimiser and then with it. Here all six seats are bots: "
            "plain is our reading of its player without the optimiser, and paper follows the "
            "optimiser, which mostly means drawing on 17 and 18 as well."
        ),
        finding(
            f"With the optimiser in every seat, wins go from {percent(plain.rates[0])} to "
            f"{percent(paper.rates[0])}, and busts from {percent(plain.rates[2])} to "
            f"{percent(paper.rates[2])}. The paper has wins going from {PUBLISHED['plain'][0]}% to "
            f"{PUBLISHED['paper'][0]}%, and busts from {PUBLISHED['plain'][2]}% to "
            f"{PUBLISHED['paper'][2]}%. One optimiser among five plain players wins "
            f"{percent(lone.rates[0])}."
        ),
        paragraph(
            "The paper's figures with the optimiser do not reproduce. Drawing on 17 and 18 must "
            "raise the busts, and the rows of its table add up to 102 wins in 50 deals. Nothing "
            "here is tuned toward either table."
        ),
        chart_grid([_chart(*pair) for pair in zip(brief, full, strict=True)]),
        table("Win, lose and bust", ("table", "deals", "contested", *_FATES), rows),
        _method(),
    ]
    return Section("The paper's experiment", parts, [_sheet([*brief, *full])])


def _published(run: Run) -> Sequence[int]:
    return PUBLISHED[run.bot] if run.bot == run.among else ()


def _chart(brief: Run, full: Run) -> Html:
    series: list[tuple[str, Sequence[float], str, str]] = [
        (f"rerun, {each.deals:,} deals", [100 * rate for rate in each.rates], colour, "")
        for each, colour in ((brief, "#A9B1DD"), (full, PANEL))
    ]
    if published := _published(full):
        series.insert(0, (f"published, {PAPER_DEALS} deals", published, FIRST, "//"))

    def draw(axes: Axes) -> None:
        for index, (label, shares, colour, hatch) in enumerate(series):
            places = [fate + 0.28 * (index - (len(series) - 1) / 2) for fate in range(len(_FATES))]
            bars = axes.bar(
                places, shares, 0.28, color=colour, hatch=hatch, edgecolor="white", label=label
            )
            axes.bar_label(bars, fmt="%.0f", padding=1)
        axes.set_xticks(range(len(_FATES)), _FATES)
        axes.set(
            title=full.label,
            ylabel="% of hands",
            ylim=(0, 1.5 * max(max(s[1]) for s in series) + 1),
        )
        axes.legend(frameon=False, loc="upper left", fontsize=8)

    return chart(f"{full.label}: wins, losses and busts, as in the table", (3.6, 3.0), draw)
