"""The report's sections on the game itself: its normal form, and what kind of game it is."""

from collections.abc import Callable, Mapping, Sequence
from functools import partial

from ai.lab.normal_form import normal_form
from cli.lab.html_page import Html, Section, Sheet, cell, note, paragraph, table, tag
from game.maths.cards import Card
from game.pushpop.rules import Rules
from game.pushpop.state import Trick

_PLAYERS = ("row", "column")
_CLASSES = (
    ("Non-cooperative", "The players make no binding agreements. Each plays for their own win."),
    ("Symmetric", "Both have the same choices and payoffs, so changing seats changes nothing."),
    ("Simultaneous", "Both cards are picked in secret, and revealed together."),
    ("Imperfect information", "Neither sees the other's hand, nor the cards left undealt."),
    (
        "Non-zero-sum in points",
        "One score changes at a time, so one's gain is no loss to the other.",
    ),
    ("Zero-sum in wins", "Every game has one winner and one loser."),
)

Form = Mapping[tuple[Card, Card], Trick]


def classification_section() -> Section:
    listed = table("PushPop for two players", ("class", "because"), _CLASSES, "words")
    return Section("Classification", [listed, note("All but the last are the thesis's classes.")])


def normal_form_section(rules: Rules, payoffs_at: Sequence[tuple[int, int]]) -> Section:
    forms = {scores: normal_form(rules, scores) for scores in payoffs_at}
    # Who wins, and with which move, is the same at any scores.
    any_form = forms[payoffs_at[0]]
    parts = [
        paragraph(
            "One trick as a matrix: the row player (R) throws a card on the left, and the column "
            "player (C) one from the top. Cards run from the weakest, so R wins below the "
            "diagonal. A cell gives the winner, and under it the priority move: “C ÷3” divides "
            "C's score by 3. The deck has one of each card, so the diagonal is empty."
        ),
        _matrix("Who wins, and the priority move", rules, any_form, _outcome),
        paragraph(
            "A payoff matrix gives the change in R's score above the change in C's, after the "
            "priority move. A dark cell with a star ends the game. Choose other scores with ",
            tag("code", "--scores A,B"),
            ".",
        ),
    ]
    for place, (scores, form) in enumerate(forms.items()):
        title = f"Payoffs when R has {scores[0]:,} and C has {scores[1]:,}"
        matrix = _matrix(title, rules, form, partial(_payoff, scores, rules.goal))
        parts.append(tag("details", tag("summary", title), matrix) if place else matrix)
    return Section("Normal form", parts, [_outcome_sheet(any_form), _payoff_sheet(forms)])


def _sign(card: Card) -> str:
    return f"{'+−×÷'[card.op]}{card.number}"


def _matrix(caption: str, rules: Rules, form: Form, fill: Callable[[Trick], Html]) -> Html:
    rows = [
        [_sign(row), *("" if row == column else fill(form[row, column]) for column in rules.deck)]
        for row in rules.deck
    ]
    return table(caption, ["R \\ C", *map(_sign, rules.deck)], rows, "cards")


def _outcome(trick: Trick) -> Html:
    move = f"{'RC'[trick.move.target]} {_sign(trick.move.card)}"
    return cell(tag("b", "RC"[trick.winner]), move, class_=f"{_PLAYERS[trick.winner]}-wins")


def _changes(scores: tuple[int, int], trick: Trick) -> list[int]:
    return [after - before for before, after in zip(scores, trick.scores, strict=True)]


def _payoff(scores: tuple[int, int], goal: int, trick: Trick) -> Html:
    ends = not 0 < trick.move.result < goal
    star = "★" if ends else ""
    row, column = (
        f"{change:+,}".replace("-", "−") + star if change else "0"
        for change in _changes(scores, trick)
    )
    return cell(row, column, class_="ends" if ends else f"{_PLAYERS[trick.winner]}-wins")


def _words(card: Card) -> str:
    """A card in words, because a spreadsheet would read +1 and -1 as numbers."""
    return f"{card.op.name.lower()} {card.number}"


def _outcome_sheet(form: Form) -> Sheet:
    rows = [
        (*map(_words, cards), _PLAYERS[winner], _words(move.card), _PLAYERS[move.target])
        for cards, (_, _, winner, move, _) in form.items()
    ]
    return Sheet("normal_form.csv", ("row_card", "column_card", "winner", "card", "target"), rows)


def _payoff_sheet(forms: Mapping[tuple[int, int], Form]) -> Sheet:
    rows: list[tuple[str | int, ...]] = [
        (*scores, *map(_words, cards), *_changes(scores, trick))
        for scores, form in forms.items()
        for cards, trick in form.items()
    ]
    header = "row_score column_score row_card column_card row_change column_change"
    return Sheet("payoffs.csv", header.split(), rows)
