"""What an adult can do about each slip."""

from game.maths.slips import SlipKind
from scenes.engine.i18n import N_, _

_ADVICE = {
    SlipKind.FORGOT_REMAINDER: N_(
        "The sharing is right, but what is left over is missing. Share out real things, and "
        "count what stays."
    ),
    SlipKind.BIG_REMAINDER: N_(
        "So many are left over that everyone could get one more. Ask: can we go round again?"
    ),
    SlipKind.WRONG_OPERATION: N_(
        "The answer belongs to another sign. Read the sum aloud together first."
    ),
    SlipKind.LOST_ZERO: N_(
        "A zero is missing from the answer. Ask first roughly how big the answer should be."
    ),
    SlipKind.SMALLER_FROM_LARGER: N_(
        "With too few ones to take from, the digits get turned round. Use coins, and change a "
        "ten for ten ones."
    ),
    SlipKind.MISSED_EXCHANGE: N_(
        "A ten is exchanged for ten ones, but still counted among the tens. Use coins, and count "
        "the tens that stay."
    ),
    SlipKind.MISSED_CARRY: N_(
        "The ones make a new ten, which gets lost. Use coins, and change ten ones for a ten."
    ),
    SlipKind.NEIGHBOUR_FACT: N_(
        "The answer is one step off in a times table. Count up that table together."
    ),
    SlipKind.SWAPPED_DIGITS: N_(
        "The digits are right, but in the wrong order. Ask which one counts the tens."
    ),
    SlipKind.WRONG_ADJUSTMENT: N_(
        "Jumping 100 goes one too far, so one step back is needed. Pay 99 with 100, and get 1 back."
    ),
    SlipKind.OFF_BY_ONE: N_(
        "Often the starting number is counted too. Move along a ruler, and count the hops."
    ),
    SlipKind.OFF_BY_TEN: N_(
        "One jump too many or too few was made. Count in tens or hundreds together, from "
        "any number."
    ),
    SlipKind.WRONG_COLUMN: N_(
        "Tens or hundreds were counted as something smaller. Make both numbers with coins first."
    ),
    SlipKind.PART_LEFT_OUT: N_(
        "A number was split, and only one part was used. Write down both parts, and tick each off."
    ),
    SlipKind.GAVE_THE_SHARES: N_(
        "The answer says how many share, not what each gets. Deal real things out onto plates."
    ),
    SlipKind.IGNORED_SIGN: N_(
        "A minus sign was dropped or added. Find both numbers on a thermometer."
    ),
    SlipKind.WRONG_WAY: N_(
        "Adding goes up and subtracting goes down, below zero too. Ride an imaginary lift "
        "to the basement."
    ),
    SlipKind.STOPPED_AT_ZERO: N_(
        "The counting ended at zero. Count on through it together, along a thermometer."
    ),
    SlipKind.MISCOUNTED_ZERO: N_(
        "Zero may have been skipped, or counted twice. Go to zero first, and ask how much is left."
    ),
    SlipKind.ONE_PART_ONLY: N_(
        "One equal part was found, but more are needed. Share out real things, and pick "
        "up that many heaps."
    ),
    SlipKind.GAVE_THE_REST: N_(
        "The answer is what stays when the part is taken away. Colour the part on a strip of paper."
    ),
    SlipKind.UPSIDE_DOWN: N_(
        "The bottom number cuts into equal parts, and the top one counts them. Fold a "
        "strip of paper."
    ),
    SlipKind.FRACTION_AS_AMOUNT: N_(
        "The bottom number was given, or taken away. Share real things into that many equal heaps."
    ),
    SlipKind.TEN_PERCENT_ONLY: N_(
        "Finding a tenth is a good first step. Ask how many tenths the percentage makes."
    ),
    SlipKind.PERCENT_AS_AMOUNT: N_(
        "The percentage was used as a plain number. Ask first: is it more or less than half?"
    ),
    SlipKind.DIVIDED_BY_PERCENT: N_(
        "Dividing by the percentage works only for ten. Ask how many of it make a hundred."
    ),
    SlipKind.TENTHS_AS_WHOLES: N_(
        "Tenths were counted as whole ones. Compare millimetres and centimetres on a ruler."
    ),
    SlipKind.TOO_MANY_TENTHS: N_(
        "Ten tenths or more were written after the point. Count millimetres past a "
        "centimetre on a ruler."
    ),
    SlipKind.MISSED_WHOLE: N_(
        "The count passes a whole number, so the ones must change. Follow it along a ruler."
    ),
    SlipKind.LOST_POINT: N_(
        "The digits are right, but the point is missing. Ask first roughly how big the "
        "answer should be."
    ),
    SlipKind.SLID_WRONG_WAY: N_(
        "Zeros were added in dividing, or the number shrank in multiplying. Ask first: "
        "bigger or smaller?"
    ),
    SlipKind.ZEROS_ONLY: N_(
        "Crossing out zeros works only until they run out. Slide digit cards past a decimal point."
    ),
    SlipKind.SLID_WRONG_DISTANCE: N_(
        "Each zero in 10, 100 or 1,000 slides the digits one place. Move digit cards a "
        "place at a time."
    ),
}


def slip_advice(kind: SlipKind) -> str:
    return _(_ADVICE[kind])
