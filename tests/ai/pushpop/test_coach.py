from dataclasses import replace
from statistics import mean

import pytest
from hypothesis import assume, given, settings

from ai.pushpop import tactics
from ai.pushpop.coach.chance import Form, chance_looking_back, chance_to_win, form_against
from ai.pushpop.coach.hints import MoveHint, ThrowReason
from ai.pushpop.coach.options import Purpose, option_of
from ai.pushpop.coach.review import Kind, reviewing
from ai.pushpop.levels import Level1, Level2
from ai.pushpop.nash.bot import Level5
from ai.pushpop.past import past_tricks
from game.errors import IllegalError
from game.maths.cards import parse_card
from game.pushpop import play
from game.pushpop.rules import PRESETS
from game.pushpop.state import Phase
from game.pushpop.view import view_of
from tests.ai.pushpop.coaching import hint, review
from tests.ai.pushpop.habitual import game_of
from tests.game.pushpop.games import after_throws, cards, moments, openings, position, seeds

CLASSIC, WITHIN100 = PRESETS["classic"], PRESETS["within100"]
BLAME = (Kind.BETTER_MOVE, Kind.MISSED_WIN, Kind.SURE_THROW)


def scripted(rules, hands, *tricks):
    """A game from hands such as "+1 x3 | -2 /4", and tricks such as ("+1 /4", "/4", 0)."""
    game = play.deal(play.new_game(rules), [cards(hand) for hand in hands.split("|")])
    for throws, card, target in tricks:
        game = play.throw(game, cards(throws))
        game = play.move(game, play.find_move(game, parse_card(card), target))
    return game


def test_a_move_hint_has_the_numbers_of_both_cards():
    best, other = hint(view_of(after_throws("/3 +2", (47, 120), rules=PRESETS["within1000"]), 0))
    assert (best.before, str(best.move.card), best.change) == (120, "/3", -80)
    assert (other.before, str(other.move.card), other.change) == (47, "+2", 2)
    assert best.chance > other.chance


@pytest.mark.parametrize(
    ("card", "target", "scores", "purpose"),
    [
        ("x5", 0, (7_000, 500), Purpose.WINS),
        ("x5", 1, (500, 7_000), Purpose.LOSES),
        ("/1", 1, (500, 500), Purpose.NOTHING),
        ("/2", 0, (500, 500), Purpose.BACKFIRES),
        ("-4", 1, (500, 4, 500), Purpose.POPS),
        ("+3", 0, (3, 500), Purpose.ESCAPES),
        ("/2", 1, (500, 7_000), Purpose.BLOCKS),
        ("x2", 0, (3_500, 500), Purpose.NEARS_GOAL),
        ("/4", 1, (500, 20), Purpose.NEARS_POP),
        ("+1", 0, (500, 500), Purpose.TAKES_LEAD),
        ("x2", 0, (100, 500), Purpose.PUSHES),
        ("/2", 1, (100, 500), Purpose.PULLS),
    ],
)
def test_a_move_is_given_its_purpose(card, target, scores, purpose):
    game = after_throws(
        " ".join([card, "-1" if card != "+1" else "+2", "+2"][: len(scores)]), scores
    )
    assert (
        option_of(view_of(game, 0), play.find_move(game, *cards(card), target)).purpose is purpose
    )


def test_a_throw_hint_names_the_win():
    found = hint(view_of(position("+1 -2 /5 | +2 +3 +4", (500, 4)), 0))
    assert (str(found.card), found.reason, found.move.result) == ("/5", ThrowReason.CAN_WIN, 0)
    assert found.beats == found.unseen == 17


def test_there_is_no_hint_without_a_choice():
    with pytest.raises(IllegalError, match="no card"):
        hint(view_of(play.new_game(CLASSIC), 0))


@settings(max_examples=40)
@given(openings(), seeds)
def test_every_hint_is_legal_and_its_reason_is_true(opening, seed):
    for game in moments(opening, seed, most=12):
        if game.phase is Phase.MOVE:
            view = view_of(game, game.mover)
            found = hint(view)
            assert isinstance(found, MoveHint)
            assert {found.best.move, found.other.move} <= set(game.moves)
            assert found.best.move.card != found.other.move.card
            assert found.best.chance == chance_to_win(view)
        elif game.phase is Phase.THROW and game.hands[0]:
            view = view_of(game, 0)
            found, unseen = hint(view), tactics.unseen_cards(view)
            assert {found.card, *found.others} <= set(view.hand)
            if found.card == view.hand[-1]:
                assert found.saved is None
            else:
                assert found.saved == view.hand[-1]
                assert found.reason not in (ThrowReason.LIKELY_TRICK, ThrowReason.GUARDS)
            assert found.beats == sum(card < found.card for card in unseen)
            assert {
                ThrowReason.ONLY_CARD: len(view.hand) == 1,
                ThrowReason.CAN_WIN: found.move and not 0 < found.move.result < view.rules.goal,
                ThrowReason.GUARDS: found.threat in unseen and found.threat < found.card,
                ThrowReason.SURE_TRICK: found.card > unseen[-1],
                ThrowReason.LIKELY_TRICK: found.beats > len(unseen) / 2,
                ThrowReason.SAVES: found.saved in view.hand and found.saved > found.card,
                ThrowReason.BEST_TRY: found.card == view.hand[-1],
            }[found.reason]


@settings(max_examples=40)
@given(openings(), seeds)
def test_any_finished_game_can_be_reviewed_a_trick_at_a_time(opening, seed):
    *_, game = moments(opening, seed, most=40)
    assume(game.outcome)
    seat = seed % len(game.scores)
    *pauses, (chances, found) = reviewing(game, seat)
    assert pauses == [None] * game.trick
    assert len(chances) == game.trick + 1
    assert chances[-1] == game.has_won(seat)
    assert len(found) <= 3
    for moment in found:
        trick = game.history[moment.trick]
        assert moment.chosen.move == trick.move
        assert (moment.other is None) == (moment.kind is Kind.SWING)
        if moment.kind in (Kind.BETTER_MOVE, Kind.MISSED_WIN, Kind.GOOD_MOVE):
            assert trick.winner == seat
            assert moment.other.move.card in trick.throws
            assert (moment.other.chance > moment.chosen.chance) == (moment.kind in BLAME)


def test_a_review_shows_the_better_move_and_the_missed_win():
    game = scripted(
        replace(WITHIN100, hand=3),
        "+2 x5 /3 | +1 -1 x4",
        ("/3 +1", "+1", 0),
        ("x5 -1", "x5", 1),
        ("+2 x4", "x4", 1),
    )
    found = {moment.trick: moment for moment in review(game, 0).turning_points}
    assert found[0].kind is found[1].kind is Kind.BETTER_MOVE
    assert (found[0].chosen.change, found[0].other.change) == (1, -8)

    rules = replace(WITHIN100, hand=2, start=30)
    game = scripted(rules, "+1 /4 | x4 x5", ("/4 x4", "/4", 1), ("+1 x5", "x5", 0))
    missed = review(game, 0).turning_points[0]
    assert (missed.kind, missed.other.move.result) == (Kind.MISSED_WIN, 120)


def test_a_throw_is_faulted_only_if_a_sure_win_was_kept_back():
    rules, tricks = replace(WITHIN100, hand=2, start=4), [("+1 -4", "-4", 0)]
    [moment] = review(scripted(rules, "+1 /5 | -4 +2", *tricks), 0).turning_points
    assert (moment.kind, str(moment.other.move.card)) == (Kind.SURE_THROW, "/5")
    # −5 would have won too, as the cards lay, but the player could not know that.
    [moment] = review(scripted(rules, "+1 -5 | -4 +2", *tricks), 0).turning_points
    assert moment.kind is Kind.SWING


def test_a_sound_player_is_not_blamed_for_losing_and_a_careless_one_is_taught():
    def blamed(player):
        games = [game_of(WITHIN100, (player, Level5), seed) for seed in range(60)]
        lost = [review(game, 0) for game in games if not game.has_won(0)]
        assert len(lost) > 15
        return sum(
            any(moment.kind in BLAME for moment in one.turning_points) for one in lost
        ) / len(lost)

    assert blamed(Level5) == 0
    assert blamed(Level1) > 0.7


def test_both_players_graphs_add_up_and_a_record_tilts_them_but_changes_no_lesson():
    game = game_of(WITHIN100, (Level1, Level2), 3)
    even, theirs, ahead = (
        review(game, 0),
        review(game, 1),
        review(game, 0, form_against("level2", 15, 5)),
    )
    assert [1 - chance for chance in theirs.chances] == pytest.approx(even.chances)
    assert ahead.chances[-1] == even.chances[-1]
    for plain, tilted in zip(even.chances[:-1], ahead.chances, strict=False):
        assert tilted == pytest.approx(2 * plain / (1 + plain))
    mistakes = [
        [each for each in one.turning_points if each.kind in BLAME] for one in (even, ahead)
    ]
    assert mistakes[0] == mistakes[1] != []


def test_against_buddy_a_child_starts_ahead_whatever_the_record():
    game = game_of(WITHIN100, (Level2, Level2), 3)
    new, losing = (review(game, 0, form_against("buddy", 0, losses)) for losses in (0, 9))
    assert new == losing
    assert new.chances[0] > review(game, 0).chances[0]


def test_a_turning_point_owes_nothing_to_the_luck_of_a_new_deal():
    rules, found = replace(WITHIN100, hand=2), 0
    for seed in range(20):
        game = game_of(rules, (Level2, Level2), seed)
        ours, theirs = (list(past_tricks(game, seat)) for seat in (0, 1))
        chances, telling = review(game, 0)
        for trick, kind, _, _, stake in telling:
            if kind is Kind.SWING and trick and trick % 2 == 0:
                dealt = chance_looking_back(
                    ours[trick].before_throw, theirs[trick].before_throw, Form()
                )
                assert stake == pytest.approx(abs(chances[trick + 1] - dealt))
                found += 1
    assert found


def test_chances_come_true():
    """The standard error of each gap is 0.02. Odds that are too bold by half give 0.075."""
    games = [game_of(PRESETS["within20"], (Level2, Level2), seed) for seed in range(400)]
    favourites = [
        (max(chance, 1 - chance), game.has_won(0) == (chance > 0.5))
        for game in games
        for chance in review(game, 0).chances[:-1]
    ]
    for is_clear in (False, True):
        chances, wins = zip(*(one for one in favourites if (one[0] > 0.7) == is_clear), strict=True)
        assert len(wins) > len(favourites) / 4
        assert mean(wins) == pytest.approx(mean(chances), abs=0.05)
