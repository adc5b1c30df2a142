import pytest

from ai.wilson import wilson_interval


# The worked examples of Newcombe, Statistics in Medicine 17 (1998), 857-872.
@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [
        (81, 263, (0.2553, 0.3662)),
        (15, 148, (0.0624, 0.1605)),
        (0, 20, (0, 0.1611)),
        (1, 29, (0.0061, 0.1718)),
    ],
)
def test_published_intervals(wins, games, interval):
    assert wilson_interval(wins, games) == pytest.approx(interval, abs=0.00005)
