import gc
from collections import Counter
from functools import partial
from random import Random
from types import FunctionType, ModuleType

import pytest

from ai.errors import BotError
from ai.seated import decide_now
from ai.starhunt.bots import Calculator, Guesser, Planner, Rival
from ai.starhunt.catalog import BUILT_IN
from ai.starhunt.seated import Seated
from game.core.rulebook import Deals
from game.core.session import Seat, Session
from game.maths.topics import TOPICS
from game.starhunt import play
from game.starhunt.events import Throw
from game.starhunt.rulebook import RULEBOOK, Setup, State
from game.starhunt.rules import Rules, Twist
from game.starhunt.state import Game
from game.starhunt.view import view_of
from tests.ai.starhunt.games import played
from tests.game.starhunt.test_play import MARKS, cards, dealt, sky

TIMES = Rules(TOPICS["times-all"])


def moves_made(factory, throws):
    view = view_of(play.throw(play.hang(dealt(), sky(MARKS)), cards(throws)), 0)
    bot = factory(Random(1))
    return Counter(view.gain(bot.choose(view)) for _ in range(1000))


def test_the_guesser_makes_any_move_and_the_calculator_the_best():
    assert set(moves_made(Guesser, "x8 x5")) == {2, 1, -1, -2}
    assert set(moves_made(Calculator, "x8 x5")) == {2}


@pytest.mark.parametrize("care", [0, 25, 100])
def test_a_rival_that_does_not_care_scores_nothing_unless_it_must(care):
    made = moves_made(partial(Rival, care=care), "x8 x2")
    assert made[2] + made[0] == 1000 and made[2] == pytest.approx(10 * care, rel=0.15)
    assert set(moves_made(partial(Rival, care=care), "x8 x5")) == {2}


# From 7, these land on a mark: x3, x5, x6, x8 and x9.
@pytest.mark.parametrize(
    ("hand", "twists", "thrown"),
    [("x3 x8 x9 x11", (), "x9"), ("x3 x4 x6 x12", (), "x4"), ("x2 x4 x7 x12", (), "x2"),
     ("x3 x5 x6", (), "x6"), ("x3 x5 x9 x11", (Twist.LOW_WINS,), "x3"),
     ("x2 x9 x10 x11", (Twist.LOW_WINS,), "x11")],
)  # fmt: skip
def test_the_planner_throws_a_scoring_card_only_if_it_is_likely_to_win(hand, twists, thrown):
    view = view_of(play.hang(dealt(*twists), sky(MARKS)), 0)._replace(hand=cards(hand))
    assert str(Planner(Random(1)).throw(view)) == thrown


def test_calculating_wins_the_game():
    """The rules give 96 to 99%, and the standard error here is 2 games."""
    wins = sum(played(TIMES, (Calculator, Guesser), seed).has_won(0) for seed in range(100))
    assert wins >= 92


def test_a_view_is_the_same_whatever_the_other_seat_holds():
    hands = ("x2 x5 x6 x12", "x4 x5 x7 x10")
    games = [play.hang(dealt(hands=("x3 x8 x9 x11", other)), sky(MARKS)) for other in hands]
    assert view_of(games[0], 0) == view_of(games[1], 0)
    one, other = (view_of(play.throw(game, cards("x8 x5")), 0) for game in games)
    assert one == other and len(one.moves) == 4


def test_a_view_cannot_be_changed_and_leads_to_no_game():
    game = play.throw(play.hang(dealt(), sky(MARKS)), cards("x8 x5"))
    view = view_of(game, 0)
    with pytest.raises(TypeError):
        view.marks[14] = 2
    with pytest.raises(AttributeError):
        view.hand[0].number = 99
    seen, to_see = set(), [view]
    while to_see:
        each = to_see.pop()
        assert not isinstance(each, Game | Random) and each is not game.hands[1]
        if id(each) not in seen and not isinstance(each, type | ModuleType | FunctionType):
            seen.add(id(each))
            to_see += gc.get_referents(each)


@pytest.mark.parametrize("name", BUILT_IN)
def test_a_seated_bot_decides_alike_after_a_reload_and_whatever_lies_face_down(name):
    session = Session.begin(RULEBOOK, Setup(TIMES), (Seat(), Seat(name)), Deals(4)).after()
    bot = Seated(BUILT_IN[name], 4, 1)
    first = decide_now(bot, session.state)
    for card in session.state.game.hands[0]:
        state = session.apply(0, Throw(card)).state
        assert decide_now(bot, state) == decide_now(Seated(BUILT_IN[name], 4, 1), state) == first


def test_a_seated_bots_answer_is_checked():
    class Wordy(Guesser):
        def throw(self, view):
            return str(view.hand[0])

    state = State(play.hang(dealt(), sky(MARKS)), Setup(TIMES))
    with pytest.raises(BotError, match="return the card itself, not its text"):
        decide_now(Seated(Wordy, 1, 0), state)
