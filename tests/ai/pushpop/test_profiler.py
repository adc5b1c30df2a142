from collections import Counter
from functools import cache, partial
from random import Random

import pytest
from hypothesis import assume, given, settings

from ai.pushpop import tactics
from ai.pushpop.levels import Level2, Level4
from ai.pushpop.match import PushPopMatch
from ai.pushpop.nash.bot import Level5
from ai.pushpop.nash.strategy import shipped_judge
from ai.pushpop.past import past_tricks
from ai.pushpop.profiler.bot import Level6, is_sure
from ai.pushpop.profiler.forecast import forecasting, rivals_leaning
from ai.pushpop.profiler.insights import Insight, insights
from ai.pushpop.profiler.learning import learn, learning
from ai.pushpop.profiler.model import Model
from ai.pushpop.seated import Seated
from ai.seated import decide_now
from game.core.codec import decode, encode
from game.errors import IllegalError
from game.progress.habits import Habit, Profile, Situation
from game.pushpop.play import new_game
from game.pushpop.rulebook import State
from game.pushpop.rules import PRESETS
from game.pushpop.state import Phase
from tests.ai.pushpop import habitual
from tests.ai.pushpop.habitual import Strongest, Weakest, foretold, game_of, profile_after
from tests.ai.pushpop.test_fairness import depends_on_hidden_cards
from tests.game.pushpop.games import moments, openings, seeds

CLASSIC = PRESETS["classic"]


@cache
def known(player, games=10):
    return profile_after(player, games, CLASSIC)


def finish(steps):
    """What a generator returns, and how often it paused."""
    pauses = 0
    while True:
        try:
            next(steps)
            pauses += 1
        except StopIteration as finished:
            return finished.value, pauses


@pytest.mark.parametrize("seat", [0, 1])
def test_it_exploits_a_habit(seat):
    """Level 5 wins little more than half, and would pass once in 300 tries."""
    bots = (partial(Level6, profile=known(Strongest)), Strongest)[:: -1 if seat else 1]
    assert sum(game_of(CLASSIC, bots, seed).has_won(seat) for seed in range(15)) >= 14


@pytest.mark.parametrize("player", [habitual.Waltz, habitual.Favourites, habitual.Ambush])
def test_it_learns_cycles_single_cards_and_places_in_a_round(player):
    assert (
        foretold(known(player), player, CLASSIC) > 0.7 > 0.45 > foretold(Profile(), player, CLASSIC)
    )


def test_thinking_in_steps_gives_the_same_card_and_uses_the_network_once_a_step():
    make = partial(Level6, profile=known(Strongest))
    whole, stepwise = Seated(make, 4, 0), Seated(make, 4, 0)
    games = [game for game in moments(new_game(CLASSIC), 4, most=6) if game.phase is Phase.THROW]
    assert len(games) >= 6
    for game in games[:6]:
        shipped_judge.cache_clear()
        throw, pauses = finish(stepwise.decide(State(game)))
        assert 0 < shipped_judge.cache_info().misses < pauses
        assert throw == decide_now(whole, State(game))


def test_it_is_level_5_until_it_is_sure():
    assert not is_sure(known(Level5))
    for profile in (Profile(), known(Level5)):
        bots = (partial(Level6, profile=profile), Level2)
        assert game_of(CLASSIC, bots, 1) == game_of(CLASSIC, (Level5, Level2), 1)


def test_in_a_match_it_learns_about_the_other_seat(monkeypatch):
    profiles, game_over = [], Level6.game_over
    monkeypatch.setattr(
        Level6,
        "game_over",
        lambda bot, *game: game_over(bot, *game) or profiles.append(bot.profile),
    )
    match = PushPopMatch([f"{habitual.__file__}:Weakest", "level6"], CLASSIC)
    for seed in range(6):
        match.play(seed, Counter())
    assert match.in_order and is_sure(profiles[-1])
    assert insights(profiles[-1])[0] == Insight(Habit.SMALLEST, Situation.ALWAYS, 10)


@pytest.mark.parametrize(
    ("player", "habit", "situation", "in_ten"),
    [
        (Strongest, Habit.BIGGEST, Situation.ALWAYS, 10),
        (Weakest, Habit.SMALLEST, Situation.ALWAYS, 10),
        (habitual.MostlyStrongest, Habit.BIGGEST, Situation.ALWAYS, 8),
        (habitual.BigOpener, Habit.BIGGEST, Situation.FIRST_TRICK, 10),
        (habitual.StrongestWhenBehind, Habit.BIGGEST, Situation.BEHIND, 10),
        (habitual.TimesFirst, Habit.MULTIPLY, Situation.ALWAYS, 10),
    ],
)
def test_it_can_say_what_it_has_learnt(player, habit, situation, in_ten):
    assert Insight(habit, situation, in_ten) in insights(known(player))[:2]


def test_it_finds_no_habit_where_there_is_none():
    assert insights(Profile()) == insights(known(Level2)) == ()


def test_it_notices_a_change_and_only_a_change():
    assert not profile_after(Strongest, 1, CLASSIC, known(Strongest), seed=1).changed
    changed = profile_after(Weakest, 1, CLASSIC, known(Strongest), seed=1)
    assert changed.changed and changed.games == 1
    assert insights(changed)[0] == Insight(Habit.SMALLEST, Situation.ALWAYS, 10)
    assert not is_sure(profile_after(Level5, 2, CLASSIC, known(Strongest), seed=1))


def test_it_infers_that_a_thrower_of_biggest_cards_holds_nothing_bigger():
    model, surprises = Model(known(Strongest).weights), []
    for seed in range(10):
        first, second, *_ = past_tricks(game_of(CLASSIC, (Weakest, Strongest), seed), 0)
        shown = first.trick.throws[1]
        earlier = [(rivals_leaning(model, first.before_throw), shown)]
        view = second.before_throw
        chances, _ = finish(forecasting(view, rivals_leaning(model, view), earlier, Random(seed)))
        assert set(chances) == set(tactics.unseen_cards(view))
        assert sum(chances.values()) == pytest.approx(1)
        surprises.append(sum(chance for card, chance in chances.items() if card > shown))
    assert sum(surprises) < 1.5


def test_nothing_is_learnt_from_a_game_under_way():
    game = game_of(CLASSIC, (Level4, Strongest), 1)
    with pytest.raises(IllegalError, match="not over"):
        learn(Profile(), game._replace(outcome=None), 1)
    with pytest.raises(IllegalError, match="no seat 2"):
        learn(Profile(), game, 2)


def test_learning_can_be_spread_over_frames():
    game = game_of(CLASSIC, (Level4, Strongest), 1)
    assert list(learning(Profile(), game, 1)) == [None] * game.trick + [learn(Profile(), game, 1)]


@settings(max_examples=25)
@given(openings(), seeds)
def test_with_a_profile_it_plays_any_rules_and_never_depends_on_a_hidden_card(opening, seed):
    assert not depends_on_hidden_cards(partial(Level6, profile=known(Strongest)), opening, seed)


@settings(max_examples=30)
@given(openings(), seeds)
def test_whatever_is_learnt_can_be_stored(opening, seed):
    *_, game = moments(opening, seed, most=40)
    assume(game.outcome)
    profile = learn(known(Strongest), game, seed % len(game.scores))
    assert decode(Profile, encode(profile)) == profile
    assert all(6 <= insight.in_ten <= 10 for insight in insights(profile))
