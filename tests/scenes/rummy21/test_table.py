from collections import defaultdict
from random import Random

import pytest

from game.core.session import Seat
from game.progress.player import Count, Tally
from game.rummy21.cards import RANKS, parse_card
from game.rummy21.match import leaders
from game.rummy21.record import Record
from game.rummy21.state import Ending
from scenes.classroom.rummy21 import open_in_class
from scenes.rummy21.matches import last_table, saved_match
from scenes.rummy21.replay import replay
from scenes.rummy21.start import open_front_page
from sprites.engine.box import Box
from sprites.engine.effects import pointing_hand
from tests.scenes.driver import Driver
from tests.scenes.rummy21.playing import CLASS_SEATS, act, finished, play_until, seed_for, sit_down

BOTS = (Seat("paper"), Seat("expert"))


def cards_face_up(game):
    """Read from the frame: on each face the rank is written first, and a pip comes next to it."""
    found, rank = set(), None
    for name in (str(each.art.details[0]) for each in game.placed if each.art.details):
        if name == "rummy21/card":
            rank = ""
        elif rank == "" and name in RANKS:
            rank = name
        elif rank and name.startswith("rummy21/pip_"):
            found.add(parse_card(rank + name.removeprefix("rummy21/pip_")[0].upper()))
            rank = None
    return found


def contested(deal):
    return len(deal.hands[0]) > 2 and deal.standing[0]


@pytest.mark.parametrize("by", ["touch", "keyboard"])
def test_a_first_deal_leads_to_a_name_a_seat_and_a_match(by):
    game = Driver(by=by, seed=1)
    game.app.saves.save_game(game.app.player.id, {"trick": 3})
    game.walk("games", "rummy21", "play")
    play_until(game, "edit-player")
    game.type("Ayu")
    game.walk("ok", "fewer", "seat2", "me", *["length"] * 3, "start")
    play_until(game, "chest")
    won = 2 in leaders(saved_match(game.app).state.won)
    play_until(game, "rummy-result", "celebration")
    assert last_table(game.app).seats[2].player == game.app.player.id
    assert saved_match(game.app) is None
    assert game.app.player.opponents == {"rummy21": Tally(won, not won)}
    assert game.app.saves.game(game.app.player.id) == {"trick": 3}


def test_closing_at_any_question_neither_redeals_nor_counts_a_sum_twice():
    game, rng = Driver(), Random(1)
    seats = (Seat(player=game.app.player.id), *BOTS)
    seed = seed_for(seats, contested)
    sit_down(game, seats, seed)
    game.settle()
    while game.where != "verdict":
        act(game, rng)
        game = Driver()
        open_front_page(game.app)
        game.press("resume")
    deal = finished(seats, seed)
    assert game.step.sight.hands == deal.hands
    assert game.app.player.count(Count.ANSWERS) == len(deal.hands[0]) - 1


@pytest.mark.parametrize("locks", [2, 5])
def test_a_reload_at_a_lock_or_as_the_chest_opens_leads_to_the_result_once(locks):
    game = Driver()
    sit_down(game, (Seat(player=game.app.player.id), *BOTS), 1)
    play_until(game, "chest")
    for _ in range(locks):
        act(game, settle=False)
    assert game.where == ("chest-open" if locks == 5 else "chest")
    game = Driver()
    game.walk("games", "rummy21", "resume")
    play_until(game, "celebration")
    assert "First game" in game.words
    game.dismiss()
    assert (game.where, game.app.player.count(Count.GAMES)) == ("rummy-result", 1)
    assert f"You earned {game.app.player.coins} coins." in game.words
    game = Driver()
    game.walk("games", "rummy21")
    assert "play" in game.ids and "resume" not in game.ids


def test_a_finished_match_that_an_earlier_release_left_only_offers_its_table():
    game = Driver()
    sit_down(game, seats := (Seat(player=game.app.player.id), *BOTS), 1)
    play_until(game, "chest")
    for _ in range(5):
        act(game, settle=False)
    game.app.saves.save_game(game.app.player.id, None, slot="rummy21-table")
    game = Driver()
    game.walk("games", "rummy21")
    assert "resume" not in game.ids and last_table(game.app).seats == seats


def test_an_ace_can_be_typed_as_11():
    game, seats = Driver(by="keyboard"), (Seat(), *BOTS)
    sit_down(game, seats, seed_for(seats, lambda deal: deal.history and deal.hands[0][1].is_ace))
    play_until(game, "ace")
    for key in ("1", "1", "return"):
        game.key(key)
    game.settle()
    assert game.where == "add" and game.step.attempt.is_fresh


def test_my_total_has_my_name_while_the_words_over_it_are_of_another():
    game, seats = Driver(), (Seat(), *BOTS)
    sit_down(game, seats, seed_for(seats, contested))
    play_until(game, "decide")
    assert "Total" in game.words
    act(game, settle=False)
    while not (game.where in ("draw", "stand") and game.step.seat):
        game.tick() if game.scene.busy else act(game, settle=False)
    written = [each.text for each in game.ui.writings]
    assert "Total" not in written and written.count(game.step.table.sitters[0].name) == 2


def test_a_moment_says_whose_it_is():
    game, seats = Driver(), (Seat(), *BOTS)
    sit_down(game, seats, seed_for(seats, lambda deal: deal.outcome == (Ending.NGERUSAK, (2,))))
    game.until(lambda: game.where == "announcement")
    assert game.app.host.announced[-1].endswith("Kera wins!")
    assert [bool(game.step.sight.known(seat)) for seat in range(3)] == [True, False, True]


def test_a_screen_reader_is_told_each_total_and_finds_each_hand_in_one_piece():
    game, seats = Driver(), (Seat(), *BOTS)
    seed = seed_for(seats, lambda deal: contested(deal) and deal.outcome.winners == (0,))
    sit_down(game, seats, seed)
    play_until(game, "verdict")
    own, jalak, kera = finished(seats, seed).totals
    assert game.app.host.announced[-1].endswith(f" {own}, Jalak {jalak}, Kera {kera}.")
    reading = game.ui.reading()
    assert any(line.endswith(f". {own}. Winner") for line in reading)
    assert not {"Winner", "Jalak", "1"} & set(reading)


def test_people_who_share_a_device_see_only_their_own_cards():
    game, seats = Driver(), (Seat(), Seat(), *BOTS)
    seed = seed_for(seats, contested)
    # By whoever holds the device. None: nobody has taken it yet, or it is being passed on.
    seen, handing_over = defaultdict(set), None

    def watch(game):
        nonlocal handing_over
        if game.where == "hand-over":
            handing_over = game.step
        holder = handing_over.seat if handing_over and handing_over.done else None
        if game.where not in ("showdown", "verdict"):
            seen[holder] |= cards_face_up(game)

    sit_down(game, seats, seed)
    game.watchers.append(watch)
    play_until(game, "verdict")
    hands = finished(seats, seed).hands
    assert seen == {None: set(), 0: set(hands[0]), 1: set(hands[1])}


def test_the_room_votes_before_it_sees_the_odds():
    game = Driver(size=(1280, 720), seed=seed_for(CLASS_SEATS, contested))
    open_in_class(game.app)
    game.settle()
    while not (game.where == "class-vote" and game.step.may_stand):
        game.key("page down")
        game.settle()
    assert "%" not in game.words
    game.press("draw")
    assert "%" in game.words
    game.press("undo")
    assert game.where == "class-vote"


def test_a_replay_shows_every_deal():
    game, seats = Driver(), (Seat("plain"), *BOTS)
    seeds = seed_for(seats, contested), seed_for(seats, lambda deal: not deal.history)
    records = [Record(("a.py:Mine", "paper", "明"), finished(seats, seed)) for seed in seeds]
    game.app.stack.push(replay(game.app, records))
    play_until(game, "rummy-result")
    assert game.scene.table.won == tuple(deal.outcome.winners for _, deal in records)


def test_the_lessons_hand_points_at_draw_from_beside_it_and_covers_no_word():
    game = Driver(size=(320, 568), seed=1)
    game.walk("games", "rummy21", "play")
    play_until(game, "decide")
    assert not game.step.may_stand
    [hand] = [each for each in game.placed if each.art == pointing_hand()]
    assert hand.x == pytest.approx(game.ui.control("draw").box.x)
    glove = Box(hand.x - 50, hand.y - 16, 50, 44)
    assert not [each.text for each in game.ui.writings if glove.holds(*each.box.centre)]


@pytest.mark.parametrize("seed", range(8))
def test_the_lesson_goes_on_until_the_child_has_had_a_choice(seed):
    game, chose_in, told_in, ended = Driver(seed=seed), set(), set(), set()

    def watch(game):
        if game.where == "decide" and game.step.may_stand:
            chose_in.add(len(game.step.table.won))
        if game.where == "note" and "one more" in game.words:
            told_in.add(len(game.step.table.won))
        if game.where == "verdict":
            ended.add(len(game.step.table.won))

    game.watchers.append(watch)
    game.walk("games", "rummy21", "play")
    play_until(game, "edit-player", "celebration")
    deals = len(ended)
    assert chose_in == {deals - 1} or (deals == 4 and not chose_in)
    assert told_in == set(range(1, deals))
