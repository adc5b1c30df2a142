"""A match's wins by seat, as lines of text."""

from collections.abc import Sequence

from ai.wilson import wilson_interval


def wins_table(labels: Sequence[str], wins: Sequence[int], games: int) -> list[str]:
    width = max(map(len, labels))
    lines = [f"seat  {'bot':<{width}}  {'wins':>11}  {'rate':>6}  95% interval"]
    for seat, (label, won) in enumerate(zip(labels, wins, strict=True)):
        low, high = wilson_interval(won, games)
        figures = f"{won:>11,}  {won / games:>6.1%}  {low:.1%} to {high:.1%}"
        lines.append(f"{seat:>4}  {label:<{width}}  {figures}")
    return lines
