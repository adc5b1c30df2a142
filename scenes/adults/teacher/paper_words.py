"""The words on paper. They live here so that they are translated with the rest."""

from game.maths.cards import Op
from game.pushpop.rules import Rules
from scenes.engine.i18n import N_, _, number, sign

KINDS = {"cards": N_("Cards"), "rules": N_("Rules and score sheet"), "worksheet": N_("Worksheet")}
CUT = N_("Cut along the dashed lines. One deck is enough for one table.")
SHEET = N_("Sheet {page} of {pages}")
STRONGER = N_("Same number? From weakest to strongest:")
TRICK, SUM, START, WINNER = N_("Trick"), N_("Sum"), N_("Start"), N_("Winner")
NAME, DATE = N_("Name"), N_("Date")
ANSWER_KEY = N_("Answer key")
SEED = N_("Set {seed}")
WORK_OUT = N_("Work out the new score.")
WHICH_CARD = N_("Which card was used? Write its sign and its number.")
WHICH_MOVE = N_("You won the trick! Work out all four moves. Tick the one that wins the game.")
HOW_TO_WIN = N_("You win if your score reaches {goal} or more, or if their score reaches 0.")
MY_SCORE, THEIR_SCORE = N_("My score"), N_("Their score")
CLASS_PROGRESS, WHO_NEEDS_HELP = N_("Class progress"), N_("Who needs help")
ANSWERS, RIGHT = N_("Answers given"), N_("Right first time")
MISSING_LETTERS = N_("Names with letters that this font lacks")
MISSING_NOTE = N_(
    "Each such letter is shown as a dot, and here by its Unicode number."
    " The CSV report has the names in full."
)
SITE_TITLE = N_("PushPop on paper")
SITE_INTRO = N_(
    "All of these print well in black and white. Each worksheet’s second page is its answer key."
)


def rules_in_words(rules: Rules, seats: int) -> list[str]:
    example = _("7 {sign} 2 is 3, remainder 1: the new score is 3.")
    steps = [
        _("Everyone starts on {start}. Shuffle, and deal {hand} cards each. Put the rest aside."),
        _("Everyone picks a card in secret. Show them together. The bigger number wins the trick."),
        _("The winner uses any one of those cards on any one score. Write down the sum."),
        _("A score can’t go below 0.")
        + (f" {_('Drop any remainder.')} {example}" if Op.DIVIDE in rules.operations else ""),
        _("No cards left? Shuffle them all and deal again. The scores stay."),
        _("Reach {goal} or more, and you win. On 0, you pop and lose.")
        if seats == 2
        else _(
            "Reach {goal} or more, and you win. On 0, you pop and are out. The last one left wins."
        ),
    ]
    if rules.cap:
        steps.append(_("After {cap} tricks, the highest score wins. If it is a tie, play on."))
    facts = {
        "start": number(rules.start),
        "goal": number(rules.goal),
        "hand": rules.hand_size(seats),
        "cap": rules.cap,
        "sign": sign(Op.DIVIDE),
    }
    return [step.format(**facts) for step in steps]
