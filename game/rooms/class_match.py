"""A class's Race or Star Hunt: teams vote, every child answers, and the host sets the pace."""

from collections import Counter
from collections.abc import Collection

from game.classroom.lesson import last_round_cap
from game.core.chance import pick, stream
from game.core.rulebook import Decision, Event, OutOfTurnError
from game.maths.sums import Answer
from game.progress.exercise import Exercise
from game.pushpop.events import Capped
from game.pushpop.rulebook import capped
from game.rooms.class_games import ClassGame, exercise_of, harmless_moves
from game.rooms.match import Match
from game.rooms.news import Began, Option, Share, Vote, Votes
from game.rooms.values import Kind, Stage


class ClassMatch(Match):
    """Children are known here by their pupil ids, so a change of phone gives no second go."""

    def __init__(self, began: Began, seed: int) -> None:
        super().__init__(began, seed)
        # The move whose sum the class is working out, or is being shown.
        self.chosen: Option | None = None
        self.answers: dict[str, Answer] = {}
        # By team.
        self.votes: dict[int, dict[str, Option]] = {seat: {} for seat in range(began.setup.seats)}
        # Every phone of a team asks for the same one.
        self._tallies: dict[int, tuple[Votes, ...]] = {}
        self.by_lot: tuple[int, ...] = ()
        self.last_round = self.ended = False
        self._showing_spread = False
        # The call of the last round, and its place in the story.
        self._capping: tuple[int, Capped] | None = None

    @property
    def game(self) -> ClassGame:
        game: ClassGame = self.session.state.game
        return game

    @property
    def stage(self) -> Stage:
        if self.chosen:
            return Stage.SPREAD if self._showing_spread else Stage.SUM
        return super().stage

    @property
    def waiting(self) -> tuple[int, ...]:
        return () if self.chosen else super().waiting

    def decide(self, seat: int, decision: Decision) -> None:
        """A move is only chosen here. It is made once the class has worked out its sum."""
        option = self._check(seat, decision)
        if option.target is not None:
            self.chosen = option
        else:
            super().decide(seat, decision)

    def vote(self, pupil: str, team: int, decision: Decision) -> None:
        """A child may change their vote until the host closes it."""
        self.votes[team][pupil] = self._check(team, decision)
        self._count(team)

    def tally(self, team: int) -> tuple[Votes, ...]:
        """In the order of the hand, or of the moves."""
        return self._tallies.get(team, ())

    def answer(self, pupil: str, answer: Answer) -> Exercise:
        """Takes a child's answer, and returns the sum that it is to."""
        if self.chosen is None or self._showing_spread or pupil in self.answers:
            raise OutOfTurnError
        self.answers[pupil] = answer
        return exercise_of(self.game, self.chosen)

    def spread(self) -> tuple[Share, ...]:
        # Not in the order of arrival, which would tell who gave which.
        counted = Counter(sorted(self.answers.values()))
        return tuple(Share(*each) for each in counted.most_common())

    def forget(self, pupil: str) -> None:
        for team, votes in self.votes.items():
            if votes.pop(pupil, None):
                self._count(team)

    def go_on(self, teams: Collection[int]) -> None:
        """The host's Next. `teams` are the seats that vote, as against the computer's."""
        self.ended = False
        if self.chosen and self._showing_spread:
            self.chosen, self.answers, self._showing_spread = None, {}, False
            self.by_lot = ()
            self.session = self.session.after()
        elif self.chosen:
            self._showing_spread = True
            self._apply(self.game.trick_winner, self.chosen.decision)
        elif voting := [seat for seat in self.waiting if seat in teams]:
            self._close_votes(voting)
        else:
            raise OutOfTurnError

    def call_last_round(self) -> None:
        """Only the Race has a last round. Star Hunt always ends on its goal."""
        if self.session.is_over or self.last_round or self.began.setup.game is not Kind.PUSHPOP:
            raise OutOfTurnError
        self.last_round, setup, cap = True, self.session.setup, last_round_cap(self.session)
        if setup.rules.cap is None or cap < setup.rules.cap:
            self._capping = len(self._story()), Capped(cap)
            self.session = self.session.with_setup(setup._replace(rules=capped(setup.rules, cap)))

    def _story(self) -> tuple[Event, ...]:
        story = super()._story()
        if self._capping is None:
            return story
        place, event = self._capping
        return (*story[:place], event, *story[place:])

    def _check(self, seat: int, decision: Decision) -> Option:
        """The decision as a vote, if the seat could make it now."""
        if self.chosen or not isinstance(decision, Vote):
            raise OutOfTurnError
        self.session.apply(seat, decision)
        return Option.of(decision)

    def _count(self, team: int) -> None:
        counted = Counter(self.votes[team].values())
        self._tallies[team] = tuple(Votes(option, counted[option]) for option in sorted(counted))

    def _close_votes(self, teams: list[int]) -> None:
        leading = {team: self._leading(team) for team in teams}
        self.by_lot = tuple(team for team in teams if len(leading[team]) > 1)
        vote = self.game.trick, self.stage.value
        for team, options in leading.items():
            option = pick(options, stream(self.session.deals.seed, "lot", team, *vote))
            self.votes[team], self._tallies[team] = {}, ()
            self.decide(team, option.decision)

    def _leading(self, team: int) -> list[Option]:
        if tally := self.tally(team):
            most = max(each.votes for each in tally)
            return [each.option for each in tally if each.votes == most]
        game = self.game
        if not game.moves:
            return [Option(card) for card in game.hands[team]]
        # Silence must not pop a team's own balloon.
        return harmless_moves(game, team) or [Option(each.card, each.target) for each in game.moves]
