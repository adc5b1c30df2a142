"""Checks the method on a game small enough for OpenSpiel to find an exact best response.

The tree is made by the real rules, and the strategy is read from the plain-Python network, so
everything between training and play is checked too.
"""

from collections.abc import Iterator
from itertools import combinations

from ai.pushpop.nash.strategy import Judge, best_move, throw_chances
from game.maths.cards import Op
from game.pushpop import play
from game.pushpop.rules import Rules
from game.pushpop.state import Game
from game.pushpop.view import view_of


def small_rules(hand: int) -> Rules:
    """Eight cards and one round, which the goal, a pop and the cap can each end."""
    return Rules(numbers=(2, 3), operations=tuple(Op), hand=hand, start=6, goal=30, cap=hand)


def exploitability(judge: Judge, rules: Rules) -> tuple[float, float]:
    """How exploitable the judge's strategy is, and random play. A win is 1, and a loss is -1.

    The game stops after one round. Scores that are level then count as 0, an even chance.
    """
    import pyspiel

    tree = _Tree(judge)
    game = pyspiel.load_efg_game("\n".join(tree.lines(rules)))
    uniform = pyspiel.UniformRandomPolicy(game)
    # OpenSpiel calls an information set player-player-number-name, and numbers the actions itself.
    table = {
        key: list(zip((action for action, _ in actions), tree.chances[name], strict=True))
        for key, actions in uniform.policy_table().items()
        for name in [key.rpartition("-")[2]]
    }
    return pyspiel.exploitability(game, table), pyspiel.exploitability(game, uniform)


class _Tree:
    """The game in Gambit's format. Seat 1 throws second, without seeing seat 0's card."""

    def __init__(self, judge: Judge) -> None:
        self._judge = judge
        self._numbers: tuple[dict[object, int], ...] = ({}, {})
        self._last_prizes: dict[object, int] = {}
        self.chances: dict[str, list[float]] = {}

    def lines(self, rules: Rules) -> Iterator[str]:
        size = rules.hand_size(2)
        deals = [
            (hand, other)
            for hand in combinations(rules.deck, size)
            for other in combinations([card for card in rules.deck if card not in hand], size)
        ]
        yield 'EFG 2 R "PushPop" { "0" "1" } ""'
        outcomes = " ".join(f'"deal{index}" 1/{len(deals)}' for index in range(len(deals)))
        yield f'c "" 1 "" {{ {outcomes} }} 0'
        for hands in deals:
            yield from self._trick(play.deal(play.new_game(rules), hands))

    def _trick(self, game: Game) -> Iterator[str]:
        if game.phase is not play.THROW or len(game.hands[0]) == 1:
            prize = self._last_trick(game) if game.phase is play.THROW else _prize(game)
            yield f't "" {prize + 2} "" {{ {prize} {-prize} }}'
            return
        yield self._decision(game, 0)
        for card in game.hands[0]:
            yield self._decision(game, 1)
            for other in game.hands[1]:
                thrown = play.throw(game, (card, other))
                assert thrown.mover is not None
                yield self._decision(thrown, thrown.mover)
                for move in thrown.moves:
                    yield from self._trick(play.move(thrown, move))

    def _last_trick(self, game: Game) -> int:
        """Nothing is hidden at the last move, so the tree need not branch if it is made well."""
        key = game.hands, game.scores
        if key in self._last_prizes:
            return self._last_prizes[key]
        game = play.throw(game, [hand[0] for hand in game.hands])
        assert game.mover is not None
        made = play.move(game, best_move(view_of(game, game.mover), self._judge))
        best = (min if game.mover else max)(_prize(play.move(game, move)) for move in game.moves)
        if _prize(made) != best:
            raise AssertionError(f"the last move is not the best one in {game}")
        return self._last_prizes.setdefault(key, best)

    def _decision(self, game: Game, seat: int) -> str:
        view = view_of(game, seat)
        # A best response may recall the whole game.
        numbers = self._numbers[seat]
        number = numbers.setdefault((view, game.history), len(numbers) + 1)
        name = f"{seat}/{number}"
        if name not in self.chances and view.moves:
            best = best_move(view, self._judge)
            self.chances[name] = [float(move == best) for move in view.moves]
        elif name not in self.chances:
            self.chances[name] = throw_chances(view, self._judge)
        actions = " ".join(f'"{index}"' for index in range(len(self.chances[name])))
        return f'p "" {seat + 1} {number} "{name}" {{ {actions} }} 0'


def _prize(game: Game) -> int:
    return int(game.has_won(0)) - int(game.has_won(1))
