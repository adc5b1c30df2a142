"""A class's game of PushPop: teams vote, every child answers, and the host sets the pace."""

from collections import Counter
from collections.abc import Collection

from game.core.chance import pick, stream
from game.maths.sums import Answer, Sum
from game.pushpop.state import Move, Phase
from game.rooms.actions import Choose, Decision, Throw
from game.rooms.matches import PushPopMatch, out_of_turn
from game.rooms.news import Began, Capped, Option, Share, Votes
from game.rooms.retelling import capped
from game.rooms.values import Stage


class Lesson(PushPopMatch):
    """Children are known here by their pupil ids, so a change of phone gives no second go."""

    def __init__(self, began: Began, seed: int) -> None:
        super().__init__(began, seed)
        self.chosen: Move | None = None
        self.answers: dict[str, Answer] = {}
        # By team.
        self.votes: dict[int, dict[str, Option]] = {seat: {} for seat in self.game.seats}
        # Every phone of a team asks for the same one.
        self._tallies: dict[int, tuple[Votes, ...]] = {}
        self.by_lot: tuple[int, ...] = ()
        self.last_round = self.ended = False
        self._showing_spread = False

    @property
    def stage(self) -> Stage:
        if self.chosen:
            return Stage.SPREAD if self._showing_spread else Stage.SUM
        return super().stage

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.chosen else super().waiting

    def vote(self, pupil: str, team: int, decision: Decision) -> None:
        """A child may change their vote until the host closes it."""
        self.votes[team][pupil] = self._checked(team, decision)
        self._count(team)

    def tally(self, team: int) -> tuple[Votes, ...]:
        """In the order of the hand, or of the moves."""
        return self._tallies.get(team, ())

    def answer(self, pupil: str, answer: Answer) -> Sum:
        """Returns the sum that was answered."""
        if self.chosen is None or self._showing_spread or pupil in self.answers:
            raise out_of_turn()
        self.answers[pupil] = answer
        return Sum(self.game.scores[self.chosen.target], self.chosen.card)

    def spread(self) -> tuple[Share, ...]:
        # Not in the order of arrival, which would tell who gave which.
        counted = Counter(sorted(self.answers.values()))
        return tuple(Share(*each) for each in counted.most_common())

    def forget(self, pupil: str) -> None:
        for team, votes in self.votes.items():
            if votes.pop(pupil, None):
                self._count(team)

    def go_on(self, teams: Collection[int]) -> None:
        """`teams` are the seats that vote, as against the computer's."""
        self.ended = False
        if self.chosen and self._showing_spread:
            self.chosen, self.answers, self._showing_spread = None, {}, False
            self.by_lot = ()
            self._deal_if_due()
        elif self.chosen:
            self._showing_spread = True
            self._move(self.chosen)
        elif voting := [seat for seat in self.waiting if seat in teams]:
            self._close_votes(voting)
        else:
            raise out_of_turn()

    def call_last_round(self) -> None:
        game = self.game
        if game.phase is Phase.OVER or self.last_round:
            raise out_of_turn()
        left = max(map(len, game.hands)) + (game.phase is Phase.MOVE)
        # Between rounds, the one about to be dealt is the last.
        cap = game.trick + (left or game.rules.hand_size(len(game.scores)))
        self.last_round = True
        if game.rules.cap is None or cap < game.rules.cap:
            self.game = capped(game, cap)
            self._tell(Capped(cap))

    def _choose(self, move: Move) -> None:
        self.chosen = move

    def _count(self, team: int) -> None:
        counted = Counter(self.votes[team].values())
        self._tallies[team] = tuple(Votes(option, counted[option]) for option in sorted(counted))

    def _close_votes(self, teams: list[int]) -> None:
        leading = {team: self._leading(team) for team in teams}
        self.by_lot = tuple(team for team in teams if len(leading[team]) > 1)
        moment = self.game.trick, self.stage.value
        for team, options in leading.items():
            card, target = pick(options, stream(self.seed, "lot", team, *moment))
            self.votes[team], self._tallies[team] = {}, ()
            self.decide(team, Throw(card) if target is None else Choose(card, target))

    def _leading(self, team: int) -> list[Option]:
        if tally := self.tally(team):
            most = max(each.votes for each in tally)
            return [each.option for each in tally if each.votes == most]
        game = self.game
        if game.phase is Phase.THROW:
            return [Option(card) for card in game.hands[team]]
        # Silence must not pop a team's own balloon.
        harmless = [move for move in game.moves if game.favours(team, move) >= 0]
        return [Option(move.card, move.target) for move in harmless or game.moves]
