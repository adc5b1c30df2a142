import re

from game.maths.cards import ADD, DIVIDE, MULTIPLY, Card, Op
from game.maths.slips import Slip, SlipKind, diagnose
from game.maths.sums import Answer, Sum
from scenes.table.maths.slip_words import slip_sentence, slip_title


def said(score, number, op, *answer):
    sum_ = Sum(score, Card(number, op))
    return slip_sentence(sum_, diagnose(sum_, Answer(*answer), tuple(Op)))


def test_every_slip_has_a_short_sentence_without_the_answer():
    met = set()
    for score in (17, 42, 102, 157):
        for card in (Card(number, op) for number in (4, 15) for op in Op):
            sum_ = Sum(score, card)
            answers = [
                Answer(n, sum_.remainder)
                for n in range(max(0, sum_.result - 110), sum_.result + 110)
            ]
            answers += [Answer(sum_.result), Answer(sum_.result - 1, sum_.remainder + card.number)]
            for slip in filter(None, {diagnose(sum_, answer, tuple(Op)) for answer in answers}):
                sentence = slip_sentence(sum_, slip)
                met.add(slip.kind)
                assert len(sentence) <= 50
                assert sum_.result not in {*map(int, re.findall(r"\d+", sentence))} - {card.number}
    # The rest need a topic's sums, and are met in test_every_sum.py.
    assert met >= set(list(SlipKind)[: list(SlipKind).index(SlipKind.WRONG_ADJUSTMENT)])


def test_the_sentence_fits_what_the_child_did():
    assert said(12, 3, MULTIPLY, 15) == "It looks like you added. Try multiplying."
    assert said(57, 4, MULTIPLY, 224) == "Close! Check 7 × 4 again."
    assert said(28, 4, DIVIDE, 6) == "Close! Check the 4 times table."
    assert "ones" in said(27, 4, ADD, 21)
    assert "ones" not in said(195, 8, ADD, 103)


def test_an_unexplained_answer_is_not_called_close():
    assert said(12, 3, ADD, 900) == "Not yet. Let’s look at it together."


def test_each_kind_has_its_own_title():
    assert len({slip_title(kind) for kind in SlipKind}) == len(SlipKind)
    assert slip_title(Slip(SlipKind.MISSED_CARRY, place=0)) == "Missed a carry"
