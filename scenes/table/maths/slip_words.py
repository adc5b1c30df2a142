"""A slip in words: a kind sentence for the child, and a title for an adult."""

from game.maths.cards import DIVIDE
from game.maths.exact import AnySum
from game.maths.slips import Slip, SlipKind
from scenes.engine.i18n import N_, _
from scenes.engine.notation import sum_text

_TITLES = {
    SlipKind.FORGOT_REMAINDER: N_("Left out the remainder"),
    SlipKind.BIG_REMAINDER: N_("Remainder too big"),
    SlipKind.WRONG_OPERATION: N_("Wrong operation"),
    SlipKind.LOST_ZERO: N_("Lost a zero"),
    SlipKind.SMALLER_FROM_LARGER: N_("Smaller digit from larger"),
    SlipKind.MISSED_EXCHANGE: N_("Missed an exchange"),
    SlipKind.MISSED_CARRY: N_("Missed a carry"),
    SlipKind.NEIGHBOUR_FACT: N_("Neighbouring table fact"),
    SlipKind.SWAPPED_DIGITS: N_("Swapped digits"),
    SlipKind.WRONG_ADJUSTMENT: N_("Took 99 for 100 or 101"),
    SlipKind.OFF_BY_ONE: N_("Counted one too many or few"),
    SlipKind.OFF_BY_TEN: N_("Out by a ten or a hundred"),
    SlipKind.WRONG_COLUMN: N_("Wrong column"),
    SlipKind.PART_LEFT_OUT: N_("Left out a part"),
    SlipKind.GAVE_THE_SHARES: N_("Gave the number of shares"),
    SlipKind.IGNORED_SIGN: N_("Ignored the minus sign"),
    SlipKind.WRONG_WAY: N_("Counted the wrong way"),
    SlipKind.STOPPED_AT_ZERO: N_("Stopped at zero"),
    SlipKind.MISCOUNTED_ZERO: N_("Miscounted through zero"),
    SlipKind.ONE_PART_ONLY: N_("Found only one part"),
    SlipKind.GAVE_THE_REST: N_("Gave the rest"),
    SlipKind.UPSIDE_DOWN: N_("Mixed up top and bottom"),
    SlipKind.FRACTION_AS_AMOUNT: N_("Fraction as an amount"),
    SlipKind.TEN_PERCENT_ONLY: N_("Found only a tenth"),
    SlipKind.PERCENT_AS_AMOUNT: N_("Percentage as an amount"),
    SlipKind.DIVIDED_BY_PERCENT: N_("Divided by the percentage"),
    SlipKind.TENTHS_AS_WHOLES: N_("Tenths as wholes"),
    SlipKind.TOO_MANY_TENTHS: N_("Ten tenths not made a whole"),
    SlipKind.MISSED_WHOLE: N_("Missed passing a whole"),
    SlipKind.LOST_POINT: N_("Lost the decimal point"),
    SlipKind.SLID_WRONG_WAY: N_("Slid the wrong way"),
    SlipKind.ZEROS_ONLY: N_("Only crossed out zeros"),
    SlipKind.SLID_WRONG_DISTANCE: N_("Slid too few or many places"),
}
_SENTENCES = {
    SlipKind.FORGOT_REMAINDER: N_("Nearly! How many are left over?"),
    SlipKind.BIG_REMAINDER: N_("Too many left over. You can share more!"),
    SlipKind.LOST_ZERO: N_("Nearly! Did a zero get lost?"),
    SlipKind.SMALLER_FROM_LARGER: N_("Not enough ones to take from. Break up a ten!"),
    SlipKind.MISSED_EXCHANGE: N_("Nearly! You broke up a ten, so one less is left."),
    SlipKind.MISSED_CARRY: N_("Nearly! The ones make tens to carry."),
    SlipKind.SWAPPED_DIGITS: N_("Right digits! Check their order."),
    SlipKind.WRONG_ADJUSTMENT: N_("Nearly! A hundred is a little too far."),
    SlipKind.OFF_BY_ONE: N_("So close! Count again, slowly."),
    SlipKind.OFF_BY_TEN: N_("Nearly! Count the tens again."),
    SlipKind.WRONG_COLUMN: N_("Look again at what each digit is worth."),
    SlipKind.PART_LEFT_OUT: N_("A good start! There is another part to do."),
    SlipKind.GAVE_THE_SHARES: N_("That is how many shares. How big is each?"),
    SlipKind.IGNORED_SIGN: N_("Mind the sign! Above zero, or below?"),
    SlipKind.WRONG_WAY: N_("Other way! Plus goes right, minus goes left."),
    SlipKind.STOPPED_AT_ZERO: N_("Keep going! The numbers go on past zero."),
    SlipKind.MISCOUNTED_ZERO: N_("So close! Zero counts as a step, just once."),
    SlipKind.ONE_PART_ONLY: N_("That is one part. How many do you need?"),
    SlipKind.GAVE_THE_REST: N_("That is the rest. Find the coloured part."),
    SlipKind.UPSIDE_DOWN: N_("The bottom number says how many equal parts."),
    SlipKind.FRACTION_AS_AMOUNT: N_("Cut it into equal parts first."),
    SlipKind.TEN_PERCENT_ONLY: N_("That is a tenth. Now use it!"),
    SlipKind.PERCENT_AS_AMOUNT: N_("Percent means out of every hundred."),
    SlipKind.DIVIDED_BY_PERCENT: N_("Look at how many parts the bar has."),
    SlipKind.TENTHS_AS_WHOLES: N_("Those are tenths. Take smaller steps!"),
    SlipKind.TOO_MANY_TENTHS: N_("Nearly! Ten tenths make a new whole."),
    SlipKind.MISSED_WHOLE: N_("Look again when you get to a whole number."),
    SlipKind.LOST_POINT: N_("Nearly! Where does the decimal point go?"),
    SlipKind.SLID_WRONG_WAY: N_("Should it get bigger, or smaller?"),
    SlipKind.ZEROS_ONLY: N_("Keep sliding, past the decimal point!"),
    SlipKind.SLID_WRONG_DISTANCE: N_("Right digits! Count the places again."),
}
# For a slip to the left of the ones.
_FURTHER_LEFT = {
    SlipKind.SMALLER_FROM_LARGER: N_("Not enough tens to take from. Break up a hundred!"),
    SlipKind.MISSED_EXCHANGE: N_("Nearly! Check the digit you exchanged from."),
    SlipKind.MISSED_CARRY: N_("Nearly! Did you add what you carried?"),
}
_OFF_BY_A_HUNDRED = N_("Nearly! Count the hundreds again.")
_DID = (
    N_("It looks like you added."),
    N_("It looks like you subtracted."),
    N_("It looks like you multiplied."),
    N_("It looks like you divided."),
)
_DO = (N_("Try adding."), N_("Try subtracting."), N_("Try multiplying."), N_("Try dividing."))


def slip_title(slip: Slip | SlipKind) -> str:
    return _(_TITLES[slip.kind if isinstance(slip, Slip) else slip])


def slip_sentence(sum: AnySum, diagnosis: Slip | None) -> str:
    """Never gives the answer. With no diagnosis, it does not guess at one."""
    if diagnosis is None:
        return _("Not yet. Let’s look at it together.")
    kind, used, needed, place = diagnosis
    if kind is SlipKind.WRONG_OPERATION and used:
        return f"{_(_DID[used.card.op])} {_(_DO[sum.card.op])}"
    if kind is SlipKind.NEIGHBOUR_FACT and needed:
        # The fact behind a division holds its answer.
        if sum.card.op is DIVIDE:
            return _("Close! Check the {number} times table.").format(number=needed.card.number)
        return _("Close! Check {fact} again.").format(fact=sum_text(*needed, solved=False))
    if kind is SlipKind.OFF_BY_TEN:
        return _(_SENTENCES[kind] if place == 1 else _OFF_BY_A_HUNDRED)
    return _(_FURTHER_LEFT[kind] if place else _SENTENCES[kind])
