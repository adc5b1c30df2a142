import json
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from game.catalog import Kind
from game.core.rulebook import Deals, OutOfTurnError
from game.core.session import Seat, Session
from game.core.work import OpenSum, Work
from game.errors import NewerError, PushPopError
from game.maths.attempt import Attempt
from game.maths.sums import Answer
from game.pushpop import rulebook as pushpop
from game.pushpop.play import seeded_hands
from game.pushpop.rules import PRESETS
from game.puzzles import rulebook as puzzles
from game.puzzles.catalog import path_puzzle
from game.rummy21 import match as rummy21

SAMPLES = Path(__file__).parents[2] / "samples"
PUSHPOP, RUMMY21 = Kind.PUSHPOP.rulebook, Kind.RUMMY21.rulebook
TABLES = {
    "duel": (PUSHPOP, pushpop.Setup(PRESETS["within20"]), 2),
    "party": (PUSHPOP, pushpop.Setup(PRESETS["party"], (0, 1, 0, 1)), 4),
    "rummy": (RUMMY21, rummy21.Setup(3), 5),
    "reach": (puzzles.RULEBOOK, puzzles.Setup.of(path_puzzle(13)), 1),
    "win": (puzzles.RULEBOOK, puzzles.Setup.of(path_puzzle(40)), 1),
}


def begun(table, deals):
    rulebook, setup, seats = TABLES[table]
    return Session.begin(rulebook, setup, (Seat(),) * seats, deals)


def story(session, seed):
    """The session after each deal and each random decision, to its end."""
    rng, rulebook = Random(seed), session.rulebook
    yield session
    while not session.is_over:
        if session.needs_deal:
            session = session.deal()
        else:
            seat = rng.choice(session.waiting)
            options = rulebook.options(rulebook.view(session.state, [seat]), seat)
            session = session.apply(seat, rng.choice(options))
        yield session


def reloaded(session):
    return Session.load(session.rulebook, json.loads(json.dumps(session.to_json())))


def sample(name):
    return json.loads((SAMPLES / name).read_text())


@pytest.mark.parametrize("table", TABLES)
def test_at_every_moment_a_save_gives_the_session_back_and_the_log_leads_one_step_back(table):
    sessions = list(story(begun(table, Deals(5)), 1))
    assert [reloaded(each) for each in sessions] == sessions
    assert [each.before_last() for each in sessions[1:]] == sessions[:-1]
    with pytest.raises(OutOfTurnError):
        sessions[-1].deal()


def test_prepared_hands_of_pushpop_survive_a_save_and_then_the_seed_takes_over():
    deck = list(map(str, PRESETS["within20"].deck))
    size = PRESETS["within20"].hand_size(2)
    hands = tuple(deck[:size]), tuple(deck[-size:])
    dealt = reloaded(begun("duel", Deals(5, (hands,)))).deal()
    assert [tuple(map(str, hand)) for hand in reloaded(dealt).state.game.hands] == list(hands)
    stories = (each for seed in range(20) for each in story(dealt, seed))
    later = next(each for each in stories if each.state.game.round == 2)
    seeded = seeded_hands(later.before_last().state.game, 5)
    assert reloaded(later).state.game.deals == (dealt.state.game.hands, seeded)


def test_prepared_hands_of_rummy_21_survive_a_save_with_the_cards_that_they_draw():
    hands = (("2H", "3H", "KS"), *[(f"{rank}C", f"{rank}D") for rank in "5678"])
    session = reloaded(begun("rummy", Deals(5, (hands,))).deal())
    [draw] = RUMMY21.options(RUMMY21.view(session.state, [0]), 0)
    deal = reloaded(session.apply(0, draw)).state.deal
    assert tuple(tuple(map(str, hand)) for hand in deal.hands) == hands


def test_the_sum_under_way_and_each_persons_coins_survive_a_save():
    work = Work(OpenSum(1, 4, Attempt((Answer(7, 1),), helped=True), 2))
    work = work.booking(0, 1, coins=2).booking(1, 2, coins=1).booking(0, 3, coins=2)
    loaded = reloaded(replace(begun("duel", Deals(5)), work=work)).work
    assert loaded == work
    assert [loaded.earned_by(seat).coins for seat in (0, 1)] == [4, 1]


def test_a_released_game_of_pushpop_opens_with_its_sum_and_its_coins():
    session = Session.load(PUSHPOP, sample("sitting-v1.json"))
    assert (session.state.game.round, session.state.game.trick) == (2, 8)
    assert session.work.sum.attempt == Attempt((Answer(1),))
    assert session.work.earned_by(0).coins == 16
    assert reloaded(session) == session


@pytest.mark.parametrize(
    ("rulebook", "name"),
    [
        (PUSHPOP, "session-pushpop-v2.json"),
        (RUMMY21, "session-rummy21-v2.json"),
        (puzzles.RULEBOOK, "session-puzzle-v1.json"),
    ],
)
def test_a_sample_of_each_kind_of_session_opens_at_its_second_try(rulebook, name):
    session = Session.load(rulebook, sample(name))
    assert session.has_begun and not session.is_over
    assert len(session.work.sum.attempt.wrong) == 1
    with pytest.raises(NewerError):
        Session.load(rulebook, sample(name) | {"version": 99})


junk = st.recursive(
    st.none() | st.booleans() | st.integers(-3, 50) | st.text("01234az-.", max_size=30),
    lambda inner: st.lists(inner, max_size=5),
    max_leaves=8,
)


@given(st.sampled_from(["sitting-v1.json", "session-pushpop-v2.json"]), st.data(), junk)
def test_any_other_saved_game_opens_or_is_refused(name, data, value):
    saved = sample(name)
    saved[data.draw(st.sampled_from(sorted(saved)))] = value
    try:
        session = Session.load(PUSHPOP, saved)
    except PushPopError:
        return
    assert reloaded(session) == session
