"""The report's sections on who beat whom."""

from collections.abc import Callable, Sequence
from itertools import permutations
from typing import Any, NamedTuple

from ai.lab.pairing import Score
from ai.lab.ratings import AVERAGE, SCALE, Rating, expected_rate, ratings
from cli.lab.charts import Estimate, chart_grid, estimates_chart, heat, short, trace_chart
from cli.lab.html_page import Html, Section, Sheet, cell, finding, note, percent, span, table, tag
from cli.lab.round_robin import Tournament
from game.core.chance import stream

_MOST_CHARTED_PAIRS = 6


class Standing(NamedTuple):
    bot: int
    name: str
    rating: Rating
    wins: int
    games: int


def ranked(tournament: Tournament) -> list[Standing]:
    names = tournament.names
    results = {pair: (score.wins, score.losses) for pair, score in tournament.scores.items()}
    standings = []
    for bot, rating in enumerate(ratings(len(names), results, stream(tournament.seed, "ratings"))):
        met = [tournament.score(bot, other) for other in range(len(names)) if other != bot]
        wins, games = sum(score.wins for score in met), sum(score.games for score in met)
        standings.append(Standing(bot, names[bot], rating, wins, games))
    return sorted(standings, key=lambda standing: -round(standing.rating.points, 1))


def summary(ranking: Sequence[Standing]) -> str:
    width = max(3, *(len(each.name) for each in ranking))
    lines = [f"{'bot':<{width}}  {'wins':>7}  rating  95% interval"]
    for _, name, (points, low, high), wins, games in ranking:
        figures = f"{percent(wins / games):>7}  {points:>6.0f}  {low:.0f} to {high:.0f}"
        lines.append(f"{name:<{width}}  {figures}")
    return "\n".join(lines)


def facts(tournament: Tournament, games: int, rules: str) -> list[str]:
    """For the head of the report."""
    each_pair = f"{games:,} {'game' if games == 1 else 'games'} a pair"
    return [f"{len(tournament.names)} bots", each_pair, rules, f"seed {tournament.seed}"]


def ratings_section(tournament: Tournament, ranking: Sequence[Standing]) -> Section:
    rows = [
        (name, f"{points:.0f}", f"{low:.0f}–{high:.0f}", percent(wins / games))
        for _, name, (points, low, high), wins, games in ranking
    ]
    listed = table("From the highest", ("bot", "rating", "95% interval", "games won"), rows)
    drawn = estimates_chart("Rating", [Estimate(each.name, *each.rating) for each in ranking])
    misfit = max(
        abs(
            tournament.score(one.bot, other.bot).rate
            - expected_rate(one.rating.points, other.rating.points)
        )
        for one, other in permutations(ranking, 2)
    )
    method = note(
        f"Ratings are a Bradley–Terry fit on the Elo scale: they average {AVERAGE}, and {SCALE} "
        "points are odds of ten to one. Half a win is added to each side of each pair, and the "
        "intervals take the games as independent. Ratings compare only the bots of this "
        "tournament, and cannot show that A beats B, B beats C and C beats A. Here they miss a "
        f"pair's measured rate by {100 * misfit:.1f} percentage points at most."
    )
    sheet = Sheet(
        "ratings.csv",
        ("bot", "rating", "low", "high", "wins", "games"),
        [(name, *(round(x, 1) for x in rating), *rest) for _, name, rating, *rest in ranking],
    )
    parts = [finding(_verdict(tournament, ranking)), tag("div", listed, drawn, class_="beside")]
    return Section("Ratings", [*parts, method], [sheet])


def _verdict(tournament: Tournament, ranking: Sequence[Standing]) -> str:
    best, *rest = ranking
    close = [each.name for each in rest if tournament.score(best.bot, each.bot).interval[0] <= 0.5]
    if not close:
        return f"{best.name} has the highest rating, and beats each other bot by more than luck."
    return (
        f"{best.name} has the highest rating, but these games do not show that it beats "
        f"{' or '.join(close)}."
    )


def _matrix(
    caption: str, tournament: Tournament, ranking: Sequence[Standing], fill: Callable[[Score], Html]
) -> Html:
    rows = [
        [
            short(row.name),
            *("" if row is each else fill(tournament.score(row.bot, each.bot)) for each in ranking),
        ]
        for row in ranking
    ]
    return table(caption, ["", *(short(each.name) for each in ranking)], rows, "matrix")


def wins_section(tournament: Tournament, ranking: Sequence[Standing]) -> Section:
    def fill(score: Score) -> Html:
        low, high = score.interval
        if low <= 0.5 <= high:
            return cell(
                f"{percent(score.rate)} ≈", span(low, high), style=f"background:{heat(0.5)}"
            )
        return cell(percent(score.rate), span(low, high), style=f"background:{heat(score.rate)}")

    parts = [
        _matrix("How often the row beats the column", tournament, ranking, fill),
        note(
            "Under each rate is its 95% interval, and ≈ marks one that includes 50%. Expect about "
            "one interval in twenty to miss the true rate. Every pair gets the same deals, and "
            "plays each from both seats (an odd last game from one). The intervals are Wilson's, "
            "widened where the two games of a deal tend to go the same way."
        ),
    ]
    if tournament.has_learner:
        parts.append(
            note(
                "A bot that learns starts afresh against each opponent and in each seat, so it "
                "never meets a deal twice. Its rate is a mean over its learning, and its interval "
                "is rough, as its games depend on each other."
            )
        )
    rows = [
        (one.name, other.name, score.games, score.wins, score.rate, *score.interval, *_means(score))
        for one, other in permutations(ranking, 2)
        for score in [tournament.score(one.bot, other.bot)]
    ]
    header = "bot opponent games wins rate low high mean_rounds mean_tricks"
    return Section("Win matrix", parts, [Sheet("pairs.csv", header.split(), rows)])


def _means(score: Score) -> tuple[float, float]:
    return score.rounds / score.games, score.tricks / score.games


def length_section(tournament: Tournament, ranking: Sequence[Standing]) -> Section:
    def fill(score: Score) -> Html:
        rounds, tricks = _means(score)
        return cell(f"{rounds:.1f}", f"{tricks:.1f} tricks", class_="column-wins")

    matrix = _matrix("Mean rounds in a game", tournament, ranking, fill)
    return Section("Length of a game", [matrix, note("A round counts once it has been dealt.")])


def samples_section(
    tournament: Tournament,
    trace: Callable[[Any, int], list[int]],
    goal: int,
    logarithmic: bool = False,
) -> Section:
    """`trace` gives a seat's score in a game, at the start and after each trick."""
    names = tournament.names
    charts = []
    rows: list[tuple[str | int, ...]] = []
    for place, (pair, games) in enumerate(tournament.samples.items()):
        met = [names[bot] for bot in pair]
        for seat, game in enumerate(games):
            seats = seat, 1 - seat
            traces = [trace(game, at) for at in seats]
            steps = enumerate(zip(*traces, strict=True))
            rows += [(*met, seat, trick, *scores) for trick, scores in steps]
            if place < _MOST_CHARTED_PAIRS:
                labels = [
                    f"{short(name)} wins" if game.has_won(at) else short(name)
                    for name, at in zip(met, seats, strict=True)
                ]
                title = f"Scores over {game.trick} tricks: {', '.join(labels)}"
                charts.append(trace_chart(title, labels, traces, goal, logarithmic))
    words = "Each pair's first deal, played from both seats. No game was picked for its looks."
    words += " The yellow line is the goal."
    if len(tournament.samples) > _MOST_CHARTED_PAIRS:
        words += f" The first {_MOST_CHARTED_PAIRS} pairs are drawn, and the data has them all."
    header = ("bot", "opponent", "bot_seat", "trick", "bot_score", "opponent_score")
    sheet = Sheet("traces.csv", header, rows)
    return Section("Sample games", [note(words), chart_grid(charts)], [sheet])
