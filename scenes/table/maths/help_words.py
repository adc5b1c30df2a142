"""What is written around a sum's picture, and what is said in its place."""

from collections.abc import Iterable

from game.maths.cards import ADD
from game.maths.exact import AnySum, CardKind, ExactCard, ExactSum, as_whole
from game.maths.numbers import Number
from game.maths.pictures import (
    HUNDRED,
    TEN,
    Area,
    Array,
    Bar,
    Chunks,
    Jumps,
    Picture,
    Sharing,
    Shortfall,
    Slide,
    TenFrames,
)
from game.maths.sums import Sum
from scenes.engine.i18n import N_, _, ngettext, number
from scenes.engine.notation import card_text, remainder_mark, spoken, sum_text
from sprites.maths.pictures.help_page import Words
from sprites.maths.pictures.storyboard import BLANK, UNKNOWN

_JOIN = "\N{NO-BREAK SPACE}"
_WORTHS = {
    10: N_("Each square is a ten."),
    100: N_("Each square is a hundred."),
    1_000: N_("Each square is a thousand."),
    10_000: N_("Each square is ten thousand."),
    100_000: N_("Each square is a hundred thousand."),
}


def page_words(sum_: AnySum, picture: Picture, worked: bool) -> Words:
    strategy = _strategy(sum_, picture)
    if isinstance(picture, Shortfall):
        if worked:
            return Words(strategy, _too_few(sum_), _("Pop!"))
        return Words(strategy, _("Are there enough?"), "")
    answer = number(sum_.result) if worked else UNKNOWN
    # Unworked chunks lead only as far as the quotient.
    if sum_.remainder and (worked or not isinstance(picture, Chunks)):
        answer += f" {remainder_mark()} {sum_.remainder if worked else UNKNOWN}"
    return Words(strategy, f"{_working(sum_, picture, worked)}{_JOIN}=", answer)


def narration(sum_: AnySum, picture: Picture, worked: bool) -> str:
    said = [_strategy(sum_, picture)]
    if isinstance(picture, Shortfall):
        said += [_too_few(sum_), _("Pop!")] if worked else [_("Are there enough?")]
        return " ".join(said)
    if isinstance(picture, Array | Sharing):
        if fact := _small_fact(sum_, picture):
            said.append(_stated(fact))
        elif isinstance(picture, Array) and picture.unit == 1 and picture.groups > 2:
            totals = (str(picture.each * count) for count in range(1, picture.groups))
            said.append(f"{', '.join(totals)}…")
    elif isinstance(picture, Slide):
        said.append(_stated(_leading_place(sum_, picture)))
    elif isinstance(picture, Jumps) and picture.last_jump_tells and not worked:
        said += [*map(_stated, picture.steps[:-1]), _("How far is left to jump?")]
    elif len(picture.steps) > 1 or (isinstance(picture, Bar) and picture.parts > 1):
        *known, last = picture.steps
        said += [*map(_stated, known), _stated(last) if worked else _asked(last)]
        if isinstance(picture, Area | Chunks):
            said.append(_("Add up the answers."))
    return " ".join([*said, _stated(sum_) if worked else _asked(sum_)])


def _text(sum_: AnySum, solved: bool) -> str:
    return sum_text(sum_.score, sum_.card, solved)


def _leading_place(sum_: AnySum, picture: Slide) -> ExactSum:
    """100 × 10 for 360 × 10: what becomes of the first digit's column."""
    card = ExactCard(sum_.card.number, CardKind(sum_.card.op))
    return ExactSum(TEN ** (len(str(int(picture.start))) - 1), card)


def _stated(sum_: AnySum) -> str:
    return f"{spoken(_text(sum_, solved=True))}."


def _asked(sum_: AnySum) -> str:
    return _("What is {sum}?").format(sum=spoken(_text(sum_, solved=False)))


def _too_few(sum_: AnySum) -> str:
    return _("{number} is more than {score}.").format(number=sum_.card.number, score=sum_.score)


def _strategy(sum_: AnySum, picture: Picture) -> str:
    if isinstance(picture, Bar):
        return _cutting(picture)
    if isinstance(picture, Slide):
        return _sliding(picture.places)
    if isinstance(picture, Jumps) and picture.counted and picture.unit != 1:
        words = _counting(picture.unit, sum_.card.op is ADD)
        return words.format(score=number(sum_.score), count=len(picture.stops) - 1)
    # Sharing out is put as a division, with the card's number first.
    sum_ = as_whole(sum_) or sum_
    split = sum(picture.parts) if isinstance(picture, Area) else sum_.score
    return _advice(sum_, picture).format(
        score=number(sum_.score), number=number(sum_.card.number), split=number(split)
    )


def _advice(sum_: AnySum, picture: Picture) -> str:
    count, op = sum_.card.number, sum_.card.op
    match picture:
        case Shortfall():
            return _("Try to take {number} away from {score}.")
        case TenFrames(steps) if op is ADD:
            if len(steps) > 1:
                return _("Make ten first, then add the rest.")
            return _("Start with {score}. Put in {number} more.")
        case TenFrames(steps):
            if len(steps) > 1:
                return _("Go down to ten, then take the rest.")
            return _("Start with {score}. Take {number} away.")
        case Jumps():
            return _jumping(picture, count, op is ADD)
        case Array() | Area() if count == 1:
            return _("Times one means just one group.")
        case Sharing() | Chunks() if count == 1:
            return _("There is just one share. It gets it all.")
        case Array(unit=1):
            return ngettext(
                "Count {number} group of {score}.", "Count {number} groups of {score}.", int(count)
            )
        case Sharing(each=0):
            return _("Are there enough to put one in every basket?")
        case Sharing(unit=1):
            return _("Share {score} fairly. How many per basket?")
        case Array(unit=unit):
            return " ".join([_(_WORTHS[unit]), _("Count them.")])
        case Sharing(unit=unit):
            return " ".join([_(_WORTHS[unit]), _("Share them.")])
        case Area(factors=(_one, _other)):
            return _("Split both, and multiply each part.")
        case Area() if count == TEN:
            return _("Make each part ten times as big.")
        case Area():
            return _("Split {split} and multiply each part.")
        case _:
            return _("Share {score} in easy chunks.")


def _cutting(bar: Bar) -> str:
    if bar.parts == 1:
        return _("There is just one part: the whole bar.")
    if bar.taken < 1:
        return _("Find a tenth first, then halve it.")
    if bar.in_percent:
        words = _("Each part is {percent}%. Take {taken}.")
        return words.format(percent=HUNDRED // bar.parts, taken=bar.taken)
    words = _("Cut {whole} into {parts} equal parts. Take {taken}.")
    return words.format(whole=number(bar.whole), parts=bar.parts, taken=bar.taken)


def _sliding(places: int) -> str:
    count = abs(places)
    if places > 0:
        words = ngettext(
            "Slide the digits {count} place left.", "Slide the digits {count} places left.", count
        )
    else:
        words = ngettext(
            "Slide the digits {count} place right.", "Slide the digits {count} places right.", count
        )
    return words.format(count=count)


def _jumping(picture: Jumps, distance: Number, adding: bool) -> str:
    if picture.doubles_back:
        return _("Jump a little too far, then come back.")
    if picture.counted:
        if adding:
            return _("Start at {score} and count on {number}.")
        return _("Start at {score} and count back {number}.")
    if picture.unit < 1:
        return _("Jump to a whole number, then the rest.")
    if min(picture.stops) < 0:
        return _("Jump to zero, then the rest.")
    if picture.unit == TEN and distance < HUNDRED:
        return _("Jump to a hundred, then the rest.")
    if picture.unit == TEN:
        return (
            _("Jump the hundreds, then the rest.") if distance % HUNDRED else _("Jump in hundreds.")
        )
    if distance % TEN == 0:
        return _("Jump in tens. The ones digit stays the same.")
    if distance > 2 * TEN:
        return _("Jump the tens first, then the ones.")
    if distance > TEN:
        return _("Jump ten first, then the rest.")
    if adding:
        return _("Jump to the next ten, then the rest.")
    return _("Jump back to a ten, then the rest.")


def _counting(unit: Number, adding: bool) -> str:
    if unit == TEN and adding:
        return _("Start at {score}. Count on {count} tens.")
    if unit == TEN:
        return _("Start at {score}. Count back {count} tens.")
    if adding:
        return _("Start at {score}. Count on {count} tenths.")
    return _("Start at {score}. Count back {count} tenths.")


def _small_fact(sum_: AnySum, picture: Array | Sharing) -> Sum | None:
    """5 × 4 for 500 × 4, and 12 ÷ 4 for 120 ÷ 4."""
    # Times or divided by one or ten, the small fact is no easier, or holds the answer.
    whole = as_whole(sum_)
    if whole is None or picture.unit == 1 or whole.card.number in (1, TEN):
        return None
    return Sum((whole.score - whole.remainder) // picture.unit, whole.card)


def _working(sum_: AnySum, picture: Picture, worked: bool) -> str:
    """All that stands before the last equals sign."""
    question = _text(sum_, solved=False)
    match picture:
        case Jumps(last_jump_tells=True) if not worked:
            return question
        case TenFrames() | Jumps():
            return " ".join([number(sum_.score), *(card_text(step.card) for step in picture.steps)])
        case Bar(taken=1) if picture.parts > 1:
            return _text(picture.steps[0], solved=False)
        case Bar() if picture.parts > 1:
            return _so(_text(picture.steps[0], solved=True), question)
        case Area(parts, factors) if len(factors) > 1:
            return _added((sum(parts) * factor for factor in factors), worked)
        case Chunks(steps, left_over) if left_over and worked:
            # 10 + 1 = 11 r 3 would be false.
            shares = _added((step.result for step in steps), worked)
            return _so(f"{shares} = {number(sum_.result)}", question)
        case Area() | Chunks():
            return _added((step.result for step in picture.steps), worked)
        case Array() | Sharing() if fact := _small_fact(sum_, picture):
            return _so(_text(fact, solved=True), question)
    return question


def _so(fact: str, question: str) -> str:
    return _("{fact}, so {sum}").format(fact=fact, sum=question.replace(" ", _JOIN))


def _added(values: Iterable[int], worked: bool) -> str:
    *known, last = map(number, values)
    return f"{_JOIN}+ ".join([*known, last if worked else BLANK])
