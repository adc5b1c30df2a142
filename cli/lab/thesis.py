"""The thesis's experiments, rerun beside its published figures."""

from math import prod

from ai.lab.binomial import chance_of, chance_of_at_least
from cli.lab.charts import chart_grid, luck_chart
from cli.lab.html_page import Section, Sheet, cell, finding, note, paragraph, percent, span, table
from cli.lab.round_robin import Tournament

BOTS = ["level1", "level2", "level3", "level4"]
GAMES, LONG_RUN = 30, 10_000
# The higher level's wins in 30 games. Of Level 1 we have only that it loses heavily.
PUBLISHED = {(2, 1): None, (3, 1): None, (4, 1): None, (3, 2): 21, (4, 2): 24, (4, 3): 20}
_HEADER = (
    "bot opponent published_wins_of_30 rerun_wins_of_30 games wins rate low high "
    "chance_at_measured_rate chance_if_equal"
)


def section(short_run: Tournament, long_run: Tournament) -> Section:
    shown, charts, likelihoods, claimed, found = [], [], [], [], []
    rows: list[tuple[str | float, ...]] = []
    for (higher, lower), published in PUBLISHED.items():
        brief, full = (run.score(higher - 1, lower - 1) for run in (short_run, long_run))
        title = f"Level {higher} v Level {lower}"
        rerun = f"{brief.wins}–{brief.losses}", cell(percent(full.rate), span(*full.interval))
        names = BOTS[higher - 1], BOTS[lower - 1]
        measured = brief.wins, full.games, full.wins, full.rate, *full.interval
        if published is None:
            shown.append([title, "Level 1 loses heavily", *rerun, "", ""])
            rows.append((*names, "", *measured, "", ""))
            continue
        luck = [chance_of_at_least(published, GAMES, rate) for rate in (full.rate, 0.5)]
        claim = cell(f"{published}–{GAMES - published}", f"{published / GAMES:.0%}")
        shown.append([title, claim, *rerun, *(cell(percent(x), _odds(x)) for x in luck)])
        rows.append((*names, published, *measured, *luck))
        chances = [chance_of(wins, GAMES, full.rate) for wins in range(GAMES + 1)]
        charts.append(
            luck_chart(title, chances, published, f"Level {higher}'s wins in {GAMES} games")
        )
        likelihoods.append(luck[0])
        claimed.append(published / GAMES)
        found.append(full.rate)
    games = long_run.score(0, 1).games
    header = (
        "the first level's wins",
        f"published, {GAMES} games",
        f"rerun, {GAMES} games",
        f"rerun, {games:,} games",
        "chance of the published or more, at our rate",
        "the same, if the levels were equal",
    )
    parts = [
        paragraph(
            "Vishal Subramani's thesis (PushPop: A Card Game, University of Texas at Arlington, "
            f"2012) plays {GAMES} games between each pair of levels, and finds that each level "
            "beats those below it."
        ),
        finding(
            f"Among Levels 2, 3 and 4, the thesis has the higher level win {_range(claimed)} of "
            f"games. In {games:,} games a pair it wins {_range(found)}. At these rates, the chance "
            f"of doing at least as well as published in all three is {_odds(prod(likelihoods))}."
        ),
        table("Published and rerun", header, shown),
        chart_grid(charts),
        note(
            f"The chances are exact, one-sided binomial tails for {GAMES} independent games. They "
            "take the measured rate as true, so they are rough when it rests on few games. The "
            f"short rerun is the first {GAMES} games of the same seed. A small chance suggests "
            "that the thesis's program differed from ours, as it well might: the thesis "
            "does not give its priority list, so that list is ours. The levels follow its text, "
            "and were not tuned toward its figures."
        ),
    ]
    return Section("The thesis, rerun", parts, [Sheet("thesis.csv", _HEADER.split(), rows)])


def summary(long_run: Tournament) -> str:
    """For the terminal: each published result beside its rerun."""
    lines = [f"{'the thesis':<17}  published    rerun"]
    for (higher, lower), published in PUBLISHED.items():
        if published is not None:
            rate = percent(long_run.score(higher - 1, lower - 1).rate)
            lines.append(f"Level {higher} v Level {lower}  {published / GAMES:>9.0%}  {rate:>7}")
    return "\n".join(lines)


def _range(rates: list[float]) -> str:
    return f"{min(rates):.0%} to {max(rates):.0%}"


def _odds(chance: float) -> str:
    if chance < 1e-12:
        return "under 1 in a trillion"
    return "better than even" if chance > 0.5 else f"about 1 in {float(f'{1 / chance:.2g}'):,.0f}"
