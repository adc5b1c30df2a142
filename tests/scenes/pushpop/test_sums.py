"""The child does the maths."""

from dataclasses import replace

from game.core.chest import LOCKS
from game.maths.cards import Card, Op
from game.maths.slips import SlipKind
from game.progress.player import Count
from scenes.engine.notation import spoken
from sounds.cues import Cue
from tests.scenes.driver import Driver
from tests.scenes.pushpop.choices import at_choice
from tests.scenes.pushpop.voice import SpeakingHost


def test_moves_show_results_only_in_show_me():
    def shown():
        game = at_choice(Op.MULTIPLY, 47)
        game.press("usex5")
        drawn = [str(each.art.details[0]) for each in game.placed if each.art.details]
        return "235" in drawn, "235" in " ".join(control.label for control in game.ui.controls)

    assert shown() == (False, False)
    Driver().app.change_preferences(does_maths=False)
    assert shown() == (True, True)


def test_a_right_answer_earns_coins_and_a_bigger_sound():
    game = at_choice(Op.MULTIPLY, 47, by="keyboard")
    game.press("movex5>0")
    game.enter((235, 0))
    assert game.app.player.coins == 2
    assert Cue.RIGHT in game.cues
    assert game.step.board.scores == (235, 47)


def test_a_slip_is_named_then_a_second_try_then_the_working_and_the_true_result():
    game = at_choice(Op.MULTIPLY, 47)
    game.press("movex5>0")
    game.enter((52, 0))
    assert "you added" in game.words
    assert "Split 47" in game.words
    game.enter((7, 0))
    game.wait(60)
    assert game.where == "working"
    assert "235" in game.words
    game.press("got-it")
    assert game.step.board.scores == (235, 47)
    assert game.app.player.coins == 0
    assert game.app.player.slips[SlipKind.WRONG_OPERATION].times == 1


def test_an_answer_that_no_slip_explains_gets_no_diagnosis():
    game = at_choice(Op.MULTIPLY, 47)
    game.press("movex5>0")
    game.enter((7, 0))
    assert "Not quite" in game.words
    game.enter((235, 0))
    assert not game.app.player.slips
    assert {known.recent for known in game.app.player.skills.values()} == {"0"}


def test_help_can_be_asked_for_first():
    game = at_choice(Op.ADD, 8)
    game.walk("move+5>0", "help")
    assert "Make ten" in game.words
    game.enter((13, 0))
    assert game.app.player.coins == 1


def test_a_division_needs_its_remainder():
    game = at_choice(Op.DIVIDE, 47)
    game.press("move/5>1")
    game.enter((9, 0))
    assert "left over" in game.words
    game.enter((9, 2))
    assert game.step.board.scores == (47, 9)
    assert any("47 ÷ 5 = 9 r 2" in line for line in game.app.host.announced)


def test_going_below_zero_is_spotted_and_never_shown_as_an_equation():
    game = at_choice(Op.SUBTRACT, 3)
    seen = []
    game.watchers.append(lambda game: game.where == "chest" or seen.append(game.words))
    game.walk("move-5>1", "below")
    assert game.app.player.count(Count.SPOTTED) == 1
    assert any("5 is more than 3. Pop!" in words for words in seen)
    assert not any("=" in words for words in seen + game.app.host.announced)


def test_passing_the_goal_is_spotted_but_the_goal_itself_is_typed():
    for start, expected in ((17, "spot"), (15, "type")):
        game = at_choice(Op.ADD, start, goal=20)
        game.press("move+5>0")
        assert game.where == expected


def test_each_harmful_move_is_doubted_and_that_can_be_turned_off():
    game = at_choice(Op.ADD, 8)
    game.press("move+5>1")
    assert game.where == "sure"
    game.walk("choose-again", "move+4>1")
    assert game.where == "sure"
    game.press("sure")
    assert game.where == "type"
    game.app.change_preferences(asks_sure=False)
    game = at_choice(Op.ADD, 8)
    game.press("move+5>1")
    assert game.where == "type"


def test_the_scorekeeper_has_a_sum_in_every_trick():
    for keeps_score in (True, False):
        game = Driver(preset="within50", opponent="level2", seed=1)
        game.app.change_preferences(keeps_score=keeps_score)
        before = game.app.player
        game.walk("games", "pushpop", "start")
        tricks = game.finish().history
        counted = (Count.ANSWERS, Count.SPOTTED)
        sums = sum(game.app.player.count(each) - before.count(each) for each in counted)
        assert sums == LOCKS + sum(keeps_score or trick.winner == 0 for trick in tricks)


def test_the_first_game_teaches_in_under_two_minutes():
    game = Driver(taught=False)
    seconds = []
    game.watchers.append(lambda game: seconds.append(game.frame))
    game.walk("games", "pushpop")
    questions = 0
    while game.where != "dialog":
        game.act()
        questions += 1
    # Eight seconds for a child to think about each question.
    assert sum(seconds) + 8 * questions < 120
    assert game.app.player.taught


def test_buddy_says_when_it_changes():
    game = Driver(seed=1)
    care = game.app.player.care
    game.walk("games", "pushpop", "start")
    won = game.finish().has_won(0)
    assert (game.app.player.care > care) == won
    assert ("try harder" if won else "go easier") in game.words
    game.walk("scores", "too-easy")
    assert game.app.player.opponents["buddy"].too_easy == 1


def test_a_sign_that_is_tied_to_its_number_is_still_read_in_words():
    assert spoken("Try −\N{NO-BREAK SPACE}4.").split() == ["Try", "minus", "4."]


def test_sums_are_read_aloud_in_words_where_there_is_a_voice():
    game = at_choice(Op.DIVIDE, 47, host=SpeakingHost())
    assert not game.app.host.spoken
    game.app.settings = replace(game.app.settings, read_aloud=True)
    game.press("move/5>1")
    game.enter((9, 2))
    assert any("47 divided by 5 equals 9 remainder 2." in line for line in game.app.host.spoken)


def test_a_move_that_loses_the_game_says_so():
    game = at_choice(Op.SUBTRACT, 3)
    game.press("move-5>0")
    assert "pops your own balloon" in game.words


def test_a_right_quotient_with_a_wrong_remainder_is_told_so():
    game = at_choice(Op.DIVIDE, 47)
    game.press("move/5>1")
    game.enter((9, 1))
    assert "9 is right" in game.words


def test_the_keyboard_starts_on_a_move_that_does_no_harm():
    for op in Op:
        game = at_choice(op, 12, by="keyboard")
        for _ in ("the card", "the balloon"):
            game.key("return")
            game.settle()
        assert game.where == "type"
        assert game.step.problem.move.target == (op in (Op.SUBTRACT, Op.DIVIDE))


def test_the_balloon_counts_along_with_the_puffs_and_the_purse_waits_for_its_coins():
    for op, counted in ((Op.ADD, range(30, 36)), (Op.SUBTRACT, range(30, 24, -1))):
        game = at_choice(op, 30)
        game.press(f"move{Card(5, op)}>{int(op is Op.SUBTRACT)}")
        game.enter((counted[-1], 0), settle=False)
        game.until(lambda game=game: game.where == "apply")
        written, purse = [], []
        while game.where == "apply":
            texts = [item.art.details[0] for item in game.placed if item.art.details]
            written += [text for text in texts if text in map(str, counted)]
            purse += [line for line in game.ui.descriptions if "coin" in line]
            game.tick(0.05)
        # The sum on the paper has the first number and the last all along.
        between = [int(text) for text in dict.fromkeys(written) if int(text) in counted[1:-1]]
        assert between == list(counted[1:-1])
        assert list(dict.fromkeys(purse)) == ["0 coins", "2 coins"]


def test_a_screen_reader_finds_the_goal_and_the_sum_with_its_sign():
    game = at_choice(Op.MULTIPLY, 47)
    game.press("movex5>0")
    assert {"Goal: 1,000", "47 × 5 ="} <= set(game.ui.reading())
    opening = "Goal: 1,000. My score: 47. Zig’s score: 47. Pick a card to throw"
    assert opening in game.app.host.announced
    game.press("help")
    assert "200" in game.words and "200" not in game.ui.reading()
    assert any("40 times 5 equals 200" in line for line in game.ui.reading())
