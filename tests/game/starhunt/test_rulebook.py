"""Star Hunt as a session: saves, secrets, and what a room's client makes of its events."""

import json
from pathlib import Path
from random import Random

import pytest

from ai.starhunt.bots import Guesser, Planner
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.errors import PushPopError
from game.maths.exact import ExactSum, parse_exact_card
from game.maths.topics import TOPICS
from game.starhunt.events import Choose, Throw
from game.starhunt.rulebook import HIDDEN, RULEBOOK, Setup, retrace
from game.starhunt.rules import Rules, Twist
from tests.ai.starhunt.games import played

SAMPLE = Path(__file__).parents[2] / "samples" / "session-starhunt-v1.json"
SETUPS = [
    Setup(Rules(TOPICS["tenths"], frozenset(Twist), 5)),
    Setup(Rules(TOPICS["divide-all"]), (ExactSum.from_json("7 56/"),)),
    Setup(Rules(TOPICS["unit-fractions"])),
]


def moments(setup, seed=1):
    session, rng = Session.begin(RULEBOOK, setup, (Seat(), Seat()), Deals(seed)).after(), Random(1)
    while session.waiting:
        yield session
        seat = rng.choice(session.waiting)
        session = session.after([(seat, rng.choice(RULEBOOK.options(session.state.game, seat)))])
    yield session


@pytest.mark.parametrize("setup", SETUPS)
def test_a_session_is_the_same_after_saving(setup):
    every = list(moments(setup))
    for session in [*every[:8], every[-1]]:
        assert Session.load(RULEBOOK, json.loads(json.dumps(session.to_json()))) == session


def test_a_session_of_version_1_still_opens():
    session = Session.load(RULEBOOK, json.loads(SAMPLE.read_text(encoding="utf-8")))
    game = session.state.game
    assert (game.rules.topic.id, game.rules.goal, game.rules.twists) == (
        *("times-6-7-8", 8),
        {Twist.HEAD_START},
    )
    assert [str(trick.sum) for trick in game.history] == ["7 x12", "6 x5", "7 x4", "7 x11", "7 x12"]
    assert game.points == (1, 5) and len(session.work.sum.attempt.wrong) == 1


@pytest.mark.parametrize("setup", SETUPS)
@pytest.mark.parametrize("seat", [0, 1, None])
def test_a_seats_events_tell_it_all_of_its_view_and_no_more(setup, seat):
    views, told = RULEBOOK.first_views(setup, 2), 0
    for session in moments(setup):
        for event in session.events[told:]:
            views = RULEBOOK.follow(views, event.seen_by(seat), seat, 2)
        told, view = len(session.events), RULEBOOK.view(session.state, [seat])
        assert views[-1] == view
        RULEBOOK.check(views, seat, session.waiting)
        for other in {0, 1} - {seat}:
            assert {card for hands in (view.hands, *view.deals) for card in hands[other]} == {
                HIDDEN
            }


def test_a_card_that_lies_face_down_shows_in_no_view_and_no_event():
    before, after = list(moments(SETUPS[0]))[:2]
    assert len(after.waiting) == 1 and after.events == before.events
    assert RULEBOOK.view(after.state, after.waiting) == RULEBOOK.view(before.state, after.waiting)


def test_an_illegal_decision_is_refused():
    session = next(moments(SETUPS[0]))
    (mine, *_), (theirs, *_) = session.state.game.hands
    for decision in (Throw(theirs), Throw(HIDDEN), Choose(mine, 0)):
        with pytest.raises(PushPopError):
            session.apply(0, decision)
    session = session.apply(0, Throw(mine)).apply(1, Throw(theirs))
    [winner] = session.waiting
    stray = Choose(parse_exact_card("x2"), 0)
    for seat, decision in ((1 - winner, Choose(mine, 0)), (winner, stray)):
        with pytest.raises(PushPopError):
            session.apply(seat, decision)


@pytest.mark.parametrize("setup", SETUPS)
def test_a_game_can_be_retraced_without_its_seed(setup):
    game = played(setup.rules, (Planner, Guesser), 5, setup.due)
    session, decisions = retrace(game)
    assert session.after(decisions).state.game == game
