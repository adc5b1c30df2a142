from collections import Counter
from random import Random

import pytest

from ai.match import play_batch
from ai.rummy21.expert import Expert, chances
from ai.rummy21.match import Fates, RummyMatch
from ai.rummy21.rash import Rash
from ai.rummy21.simple import Paper
from game.rummy21.cards import Card, total
from game.rummy21.view import View
from tests.benchmarks.rummy21_expert import margin, measure


def view(ranks, others):
    """Each other seat is its count of cards, then s if it stands or b if it is bust."""
    hand, seats = tuple(Card(rank, "S") for rank in ranks), [str(len(ranks)), *others.split()]
    standing, bust = (tuple(mark in each for each in seats) for mark in "sb")
    return View(0, hand, total(hand), tuple(int(each[0]) for each in seats), standing, bust, 0)


@pytest.mark.parametrize(
    ("ranks", "others", "draws"),
    [("K8", "3b 2 2", True), ("K8", "3b 3b 2", False), ("K9", "2 2 2", False),
     ("A2223", "3b 3b 2", True), ("23455", "2 2 2", False)],
)  # fmt: skip
def test_paper(ranks, others, draws):
    assert Paper(None).draw(view(ranks, others)) is draws


def test_a_rash_rival_draws_as_often_as_it_lacks_care_but_never_on_21():
    rival = Rash(Random(0), care=25)
    # The standard error is 14.
    assert sum(rival.draw(view("K9", "2 2")) for _ in range(1000)) == pytest.approx(750, abs=40)
    assert not Rash(Random(0), care=0).draw(view("K92", "2 2"))


def test_the_expert_reads_busts_stands_and_counts():
    assert chances(view("K7", "3b 4b")).standing == pytest.approx(1)
    assert not Expert(None).draw(view("K8", "3b 3b 3b 2"))
    assert Expert(None).draw(view("K8", "2s 3s 3s 2s"))
    assert chances(view("K65", "6 3b")).standing == pytest.approx(0)


def test_the_expert_beats_both_at_a_small_table():
    for count in measure(1500, 1, [3]).values():
        assert min(margin(count, rival)[0] for rival in ("plain", "paper")) > 0


@pytest.mark.parametrize(
    ("bot", "reference"), [("plain", (0.239, 0.478, 0.283)), ("paper", (0.246, 0.291, 0.463))]
)
def test_the_reference_figures(bot, reference):
    totals: Counter = play_batch(RummyMatch([bot] * 6), 0, range(1, 2001), False).totals
    rates = [count / 6 / totals["contested"] for count in Fates.of(totals, *range(6))]
    assert totals["contested"] / 2000 == pytest.approx(0.74, abs=0.03)
    assert rates == pytest.approx(reference, abs=0.016)
