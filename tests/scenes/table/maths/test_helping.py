import gettext
import re
from itertools import combinations
from random import Random

import pygame
import pytest

from game.maths.cards import Card, Op, parse_card
from game.maths.pictures import Array, Chunks, Jumps, Sharing, TenFrames, picture_for
from game.maths.sums import Sum
from game.pushpop.rules import MAX_NUMBER, PRESETS
from scenes.engine import i18n
from scenes.engine.display import Frame
from scenes.table.maths.helping import draw_help, help_text
from sprites.engine.box import Box
from sprites.engine.canvas import Canvas
from sprites.engine.group import Placed
from sprites.engine.lettering import paint_line
from sprites.engine.shapes import solid
from sprites.maths.pictures.counters import Counter, Look
from sprites.theme import OP_COLOURS, PAPER, SMALLEST_TEXT
from tests.scenes.painting import flat, paint

SIZES = [(276, 170), (270, 230), (380, 380), (800, 260), (940, 330)]
BOXES = [Box(20, 30, w, h) for w, h in SIZES]
SLACK = 0.01


def parse(text):
    score, card = re.fullmatch(r"(\d+)(\D\d+)", text).groups()
    return Sum(int(score), parse_card(card))


ONE_OF_EACH = [*map(parse, ["8+5", "3-5", "47+8", "43-2", "7x4", "500x4", "47x4", "17/5", "947/4"])]
EXTREMES = [
    Sum(score, Card(number, op))
    for score in (1, 5, 99, 209, 900_000, 499_999, 999_999)
    for number in (1, 2, 5, 9, 10, 19)
    for op in Op
]


def sample(count, seed):
    """Scores of every length are equally likely."""
    rng = Random(seed)
    return [
        Sum(int(10 ** rng.uniform(0, 6)), Card(rng.randint(1, MAX_NUMBER), rng.choice(list(Op))))
        for _ in range(count)
    ]


def every_sum(preset):
    rules = PRESETS[preset]
    return [Sum(score, card) for score in range(1, rules.goal) for card in rules.deck]


@pytest.fixture(autouse=True)
def fonts():
    pygame.font.init()


def drawn(sum_, worked, box=BOXES[0], t=1.0):
    canvas = Canvas(1000, 500)
    draw_help(canvas, box, sum_, worked, t)
    return canvas


def texts(sum_, worked):
    return [writing.text for writing in drawn(sum_, worked).writings]


def text_sizes(canvas):
    return [item.art.details[1] for item in flat(canvas.placed) if item.art.painter is paint_line]


def overlap(a, b):
    return (
        min(a.right, b.right) - max(a.x, b.x) > SLACK
        and min(a.bottom, b.bottom) - max(a.y, b.y) > SLACK
    )


def inside(part, box):
    return box.holds(part.x, part.y) and box.holds(part.right, part.bottom)


def check_layout(sum_, worked, box):
    canvas, case = drawn(sum_, worked, box), (str(sum_), worked, box)
    assert min(text_sizes(canvas)) >= SMALLEST_TEXT, case
    assert len(canvas.placed) <= 64, case
    room = box.inset(-SLACK)
    assert not [w for w in canvas.writings if w.clipped or not inside(w.box, room)], case
    assert not [(a, b) for a, b in combinations(canvas.writings, 2) if overlap(a.box, b.box)], case
    above, below = canvas.writings[0].box, canvas.writings[-1].box
    for art, x, y, across, down, *_ in flat(canvas.placed[:-2]):
        if art.painter is not paint_line:
            place = Box.around((x, y), art.w * across, art.h * down).inset(0.5)
            assert inside(place, box), case
            assert not overlap(place, above) and not overlap(place, below), case
    return canvas


@pytest.mark.parametrize("box", BOXES, ids=str)
def test_help_is_readable_in_every_box(box):
    for sum_ in EXTREMES + ONE_OF_EACH + sample(40, box.w):
        for worked in (False, True):
            check_layout(sum_, worked, box)


def test_every_sum_of_the_small_presets_is_readable_on_a_tiny_phone():
    for sum_ in sorted({*every_sum("within20"), *every_sum("within50"), *every_sum("within100")}):
        check_layout(sum_, True, BOXES[0])


class Wordy(gettext.NullTranslations):
    def gettext(self, message):
        extra = -(-len(re.sub(r"{\w+}", "", message)) // 3)
        return message + (" more" * extra)[:extra].rstrip()

    def ngettext(self, one, many, count):
        return self.gettext(one if count == 1 else many)


def test_a_translation_a_third_longer_still_fits(monkeypatch):
    english = texts(ONE_OF_EACH[0], True)
    monkeypatch.setattr(i18n, "_catalogue", Wordy())
    assert texts(ONE_OF_EACH[0], True) != english
    for sum_ in EXTREMES + ONE_OF_EACH + sample(40, 1):
        for box in BOXES[:2]:
            check_layout(sum_, True, box)


def numerals(text):
    return {int(found.replace(",", "")) for found in re.findall(r"\d+(?:,\d{3})*", text)}


def givens(sum_):
    """The sum's own numbers and their pieces, which can equal the answer: 72 ÷ 6 is 60 and 12."""
    found = {sum_.score, sum_.card.number}
    match picture_for(sum_):
        case Jumps() as jumps if jumps.counted:
            pass
        case TenFrames(steps) | Jumps(steps):
            found |= {step.card.number for step in steps}
        case Chunks(steps):
            found |= {step.score for step in steps}
    return found


def test_the_answer_is_given_only_with_the_working():
    for sum_ in EXTREMES + every_sum("within20") + sample(200, 2):
        if sum_.goes_below_zero:
            continue
        answer = f"{sum_.result:,}" + (f" r {sum_.remainder}" if sum_.remainder else "")
        assert texts(sum_, True)[-1] == answer
        assert help_text(sum_, True).endswith(f"equals {answer.replace('r', 'remainder')}.")
        hint = texts(sum_, False)
        assert not numerals(hint[-1])
        shown = numerals(" ".join([*hint, help_text(sum_, False)]))
        assert sum_.result not in shown - givens(sum_), str(sum_)


def value(expression):
    return eval(expression.translate(str.maketrans("−×", "-*", ",")))


def is_true(equation):
    left, right = equation.split(" = ")
    right, _, remainder = right.partition(" r ")
    if "÷" in left:
        return divmod(*map(value, left.split(" ÷ "))) == (value(right), int(remainder or 0))
    return value(left) == value(right) and not remainder


def test_the_written_working_is_true():
    for sum_ in EXTREMES + sample(200, 3):
        *_, working, answer = texts(sum_, True)
        if sum_.goes_below_zero:
            assert "=" not in "".join(texts(sum_, True) + texts(sum_, False))
            assert "equals" not in help_text(sum_, True)
            assert (working, answer) == (f"{sum_.card.number} is more than {sum_.score}.", "Pop!")
            continue
        for equation in " ".join([*working.split(), answer]).split(", so "):
            assert is_true(equation), equation


def counters(canvas):
    """Each counter on show, and not one that another covers."""
    found = {}
    for art, x, y, *_ in flat(canvas.placed):
        name = art.details[0]
        if str(name).startswith("help/counter_"):
            found[x, y] = Counter("", Look(name.removeprefix("help/counter_")))
    return list(found.values())


def test_a_square_says_what_it_is_worth():
    written = [each.art.details[0] for each in flat(drawn(parse("500x4"), True, BOXES[2]).placed)]
    assert written.count("100") == written.count("help/counter_square") == 20


def test_the_counters_on_show_are_the_sum():
    sums = every_sum("within20") + [s for s in EXTREMES + sample(200, 4) if s.card.op > 1]
    with_counters = [s for s in sums if isinstance(picture_for(s), TenFrames | Array | Sharing)]
    assert {sum_.card.op for sum_ in with_counters} == set(Op)
    for sum_ in with_counters:
        kept = [c for c in counters(drawn(sum_, True)) if c.look is not Look.TAKEN]
        worth = sum(picture_for(sum_).unit if c.look is Look.SQUARE else 1 for c in kept)
        assert worth == (sum_.score if sum_.card.op is Op.DIVIDE else sum_.result), str(sum_)
    assert len(counters(drawn(parse("99/10"), True))) == 99


@pytest.mark.parametrize("sum_", ONE_OF_EACH, ids=str)
def test_parts_appear_in_order_and_stay_where_they_land(sum_):
    final = [item[:3] for item in drawn(sum_, True).placed]
    frames = [[item[:3] for item in drawn(sum_, True, t=t / 10).placed] for t in range(11)]
    assert all(frame == final[: len(frame)] for frame in frames)
    counts = [*map(len, frames)]
    assert counts == sorted(counts) and 0 < counts[0] < counts[6] < counts[-1]


@pytest.mark.parametrize("sum_", ONE_OF_EACH, ids=str)
def test_it_paints_in_the_colour_of_the_operation(sum_):
    pygame.display.init()
    paper = Placed(solid(320, 220, PAPER), 160, 110)
    screen = paint([paper, *drawn(sum_, True).placed], Frame(320, 220, 1, 2))
    painted = {
        op
        for op, colour in OP_COLOURS.items()
        if pygame.mask.from_threshold(screen, colour, (4, 4, 4)).count() > 100
    }
    assert painted == {sum_.card.op}


def test_text_grows_with_the_box():
    for sum_ in ONE_OF_EACH:
        assert min(each.size for each in drawn(sum_, True, BOXES[-1]).writings) >= 20, str(sum_)


def test_a_change_of_signs_shows_at_once():
    assert "× 4" in texts(parse("47x4"), False)
    i18n.use("en", times_sign="·")
    try:
        assert "· 4" in texts(parse("47x4"), False)
    finally:
        i18n.use("en")


def test_a_voice_gets_the_steps_in_words():
    assert help_text(parse("47x4"), False) == (
        "Split 47 and multiply each part. 40 times 4 equals 160. What is 7 times 4? "
        "Add up the answers. What is 47 times 4?"
    )
