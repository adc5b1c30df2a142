"""A room whose host is a projector, and whose seats are teams of phones."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import replace
from datetime import date

from game.classroom.ids import derived_id
from game.classroom.lesson import MAX_SUMS
from game.classroom.receipt import read_receipt, write_receipt
from game.classroom.roster.names import MAX_PUPILS, checked_name, name_words
from game.core.rulebook import OutOfTurnError
from game.errors import IllegalError
from game.maths.exact import AnySum, ExactSum
from game.maths.sums import Answer, Sum
from game.progress.player import Player
from game.rooms import actions
from game.rooms.actions import Action
from game.rooms.answer_sheets import AnswerSheets
from game.rooms.class_games import sums_played
from game.rooms.class_match import ClassMatch
from game.rooms.listing import Relisted
from game.rooms.news import Began, Listed, Member, PlayView, RoomView, Work
from game.rooms.room import Opening, Person, Room
from game.rooms.values import MAX_PHONES, Kind, Reason, RefusedError, Setup, Stage

# Phones that have no name yet, beyond a full class: a child may be coming back on another.
_SPARE_PHONES = 40


def player_id(pupil: str) -> str:
    """Not the pupil's own id, under which the class book may count other answers."""
    return derived_id(0, "room-player", pupil)


class ClassRoom(Room[ClassMatch]):
    def __init__(self, opening: Opening) -> None:
        super().__init__(opening)
        # By pupil id.
        self.players: dict[str, Player] = dict(opening.pupils)
        # Those who have answered in this room, and those whom the host has listed.
        self.answered: set[str] = set()
        self.listed: set[str] = set()
        # Those who are known to have been in the class book.
        self.booked = set(self.players)
        # It never goes down, as new ids are made from it.
        self._ever_enrolled = len(self.players)
        self._earlier_sums: tuple[AnySum, ...] = ()
        self._sheets = AnswerSheets(self._seed)
        # Homework, by pupil and then by its id.
        self._receipts: dict[str, dict[str, str]] = {}
        self._handed_in = 0

    @property
    def abandoned(self) -> tuple[str, ...]:
        """Names that were typed on a phone that has gone, and that no list or answer keeps."""
        kept = self.booked | self.listed | self.answered | self._holders().keys()
        return tuple(pupil for pupil in self.players if pupil not in kept)

    def permit(self, person: Person, request: actions.Request) -> None:
        super().permit(person, request)
        if isinstance(request.action, actions.Claim):
            claimed = self._find(request.action.name, request.action.place)
            # Even if that phone is asleep: only the host can tell its child from a namesake.
            if claimed in self._holders():
                raise RefusedError(Reason.TAKEN, "another phone has that name")

    def relist(self, news: Relisted) -> None:
        for pupil in self.players.keys() & news.removed:
            self._strike_off(pupil)
        self.players.update(news.enrolled)
        self.booked.update(self.players.keys() & news.booked)
        for pupil, name in news.renamed:
            if pupil in self.players:
                self.players[pupil] = replace(self.players[pupil], name=name)
        for child in self._children():
            child.name = self.players[child.pupil or ""].name

    def room_view(self, person: Person) -> RoomView:
        view = super().room_view(person)
        if person.id == self.host:
            members = tuple(child.member for child in self._children())
            asking = self._asking(self.people.values())
            view = view._replace(handed_in=self._handed_in)
            return view._replace(members=members, asking=asking, strays=self._strays())
        if person.pupil:
            return view
        taken = {child.pupil for child in self._children() if child.present}
        names = (Listed(player.name, pupil in taken) for pupil, player in self.players.items())
        return view._replace(names=tuple(names), asking=self._asking([person]))

    def play_view(self, person: Person) -> PlayView | None:
        match, seat = self.match, person.seat
        if match is None:
            return None
        view = PlayView(
            self.games,
            self.turn,
            match.stage,
            seat,
            match.waiting,
            by_lot=match.by_lot,
            chosen=match.chosen,
            last_round=match.last_round,
            ended=match.ended,
        )
        if person.id == self.host:
            return self._with_counts(view, match)
        if seat is None or person.pupil is None:
            return view
        return view._replace(
            mine=match.votes[seat].get(person.pupil),
            votes=match.tally(seat),
            answer=match.answers.get(person.pupil),
        )

    def audience(self, person: Person, action: Action | None) -> Collection[int]:
        people = self.people.values()
        if person.id == self.host or isinstance(action, actions.Leave):
            return self.people.keys()
        if isinstance(action, actions.Decision):
            return [self.host, *(each.id for each in people if each.seat == person.seat)]
        return [person.id, *(each.id for each in people if each.pupil is None)]

    def idler(self) -> Person | None:
        if len(self.people) <= MAX_PHONES + _SPARE_PHONES:
            return None
        guests = (each for each in self.people.values() if each.id != self.host)
        return next((each for each in guests if not (each.present or each.pupil)), None)

    def progress(self, person: Person) -> tuple[Player, ...]:
        if person.id == self.host:
            return tuple(self.players[pupil] for pupil in sorted(self.answered))
        return (self.players[person.pupil],) if person.pupil else ()

    def work(self, person: Person) -> tuple[Work, ...]:
        pupils = sorted(self.answered) if person.id == self.host else ()
        everyone = (self._work_of(pupil) for pupil in pupils)
        return tuple(work for work in everyone if work.results or work.receipts)

    def _work_of(self, pupil: str) -> Work:
        player, receipts = self.players[pupil].id, self._receipts.get(pupil, {})
        return Work(player, self._sheets.of(player), tuple(receipts.values()))

    def _hand_in(self, pupil: str, text: str) -> None:
        receipt, own = read_receipt(text), self._receipts.get(pupil, {})
        results, kept = receipt.results, own.get(receipt.results.id)
        if kept is None or len(results.answers) > len(read_receipt(kept).results.answers):
            latest = [*(own | {results.id: write_receipt(receipt)}).items()]
            self._receipts[pupil] = dict(latest[-actions.MAX_RECEIPTS :])
            self._handed_in += 1
            self.answered.add(pupil)

    def _with_counts(self, view: PlayView, match: ClassMatch) -> PlayView:
        done, asked = [0] * self.setup.seats, [0] * self.setup.seats
        for child in self._children():
            team = child.seat or 0
            if match.chosen or team in view.waiting:
                has = child.pupil in (match.answers if match.chosen else match.votes[team])
                if has:
                    done[team] += 1
                if has or child.present:
                    asked[team] += 1
        spread = match.spread() if view.stage is Stage.SPREAD else ()
        earlier = self._earlier_sums if match.ended or view.stage is Stage.OVER else ()
        return view._replace(
            done=tuple(done),
            asked=tuple(asked),
            spread=spread,
            earlier=tuple(each for each in earlier if isinstance(each, Sum)),
            earlier_exact=tuple(each for each in earlier if isinstance(each, ExactSum)),
        )

    def _strays(self) -> tuple[str, ...]:
        """Without namesakes, as a removal by name could fall on the wrong one."""
        if self.match or self.is_playing or not (unlisted := self.booked - self.listed):
            return ()
        namesakes = Counter(name_words(player.name) for player in self.players.values())
        names = (player.name for pupil, player in self.players.items() if pupil in unlisted)
        return tuple(name for name in names if namesakes[name_words(name)] == 1)

    def _asking(self, people: Iterable[Person]) -> tuple[Member, ...]:
        return tuple(
            each.member._replace(name=self.players[each.asks_for].name)
            for each in people
            if each.asks_for and each.present
        )

    def _receive(self, person: Person) -> None:
        if len(self.people) > MAX_PHONES + _SPARE_PHONES:
            raise RefusedError(Reason.FULL, f"a class has {MAX_PHONES} phones at most")
        person.name = ""

    def _sit(self, person: Person, seat: int, asker: Person) -> None:
        if person.pupil is None:
            raise IllegalError("only a child with a name can join a team")
        person.seat = seat

    def _reseat(self, setup: Setup) -> None:
        if setup.open_seats != self.setup.open_seats:
            for place, child in enumerate(self._children()):
                child.seat = place % len(setup.open_seats)

    def _begin(self, seed: int) -> ClassMatch:
        if self.match:
            self._earlier_sums = (*self._earlier_sums, *sums_played(self.match.game))[-MAX_SUMS:]
        return ClassMatch(Began(self.setup, tuple(range(self.setup.seats))), seed)

    def _apply(self, person: Person, action: Action, day: date) -> None:
        match, pupil, team = self.match, person.pupil, person.seat
        if isinstance(action, actions.Claim):
            self._claim(person, action)
        elif isinstance(action, actions.Reclaim):
            self._reclaim(person, action)
        elif isinstance(action, actions.Allow):
            self._allow(self._other(person, action.member), action.allowed)
        elif isinstance(action, actions.Roster):
            self._list(action.names)
        elif pupil and isinstance(action, actions.HandIn):
            self._hand_in(pupil, action.receipt)
        elif match and isinstance(action, actions.Next):
            match.go_on(self.setup.open_seats)
        elif match and isinstance(action, actions.LastRound):
            match.call_last_round()
        elif match and isinstance(action, actions.EndNow):
            match.ended = action.ended
        elif match and pupil and team is not None and isinstance(action, actions.Decision):
            match.vote(pupil, team, action)
        elif match and pupil and (given := self._answer_in(action)):
            settled = match.answer(pupil, given).answered_once(given, day)
            self.players[pupil] = settled.record(self.players[pupil])
            self._sheets.note(self.players[pupil].id, settled)
            self.answered.add(pupil)
        else:
            raise OutOfTurnError

    def _answer_in(self, action: Action) -> Answer | None:
        """Each game has its own action for an answer."""
        if self.setup.game is Kind.PUSHPOP and isinstance(action, actions.Solve):
            return Answer(action.result, action.remainder)
        if self.setup.game is Kind.STARHUNT and isinstance(action, actions.SolveExact):
            return Answer(action.result)
        return None

    def _claim(self, person: Person, claim: actions.Claim) -> None:
        if person.pupil or person.id == self.host:
            raise OutOfTurnError
        pupil = self._find(claim.name, claim.place)
        self._check_room_for(pupil)
        if pupil is None:
            [pupil] = self._enrol([checked_name(claim.name)])
        self._seat(person, pupil, claim.avatar)

    def _reclaim(self, person: Person, reclaim: actions.Reclaim) -> None:
        pupil = self._find(reclaim.name, reclaim.place)
        if person.pupil or person.id == self.host or pupil is None:
            raise OutOfTurnError
        person.asks_for = pupil

    def _allow(self, asker: Person, allowed: bool) -> None:
        if asker.asks_for is None:
            raise OutOfTurnError
        if allowed:
            self._check_room_for(asker.asks_for)
            self._seat(asker, asker.asks_for, asker.avatar)
        asker.asks_for = None

    def _check_room_for(self, pupil: str | None) -> None:
        holders = self._holders()
        if pupil not in holders and len(holders) >= MAX_PHONES:
            raise RefusedError(Reason.FULL, f"a class has {MAX_PHONES} phones at most")

    def _seat(self, person: Person, pupil: str, avatar: int) -> None:
        if former := self._holders().get(pupil):
            super()._dismiss(former, Reason.REPLACED)
        sizes = Counter(child.seat for child in self._children())
        person.seat = former.seat if former else min(self.setup.open_seats, key=sizes.__getitem__)
        player = self.players[pupil] = replace(self.players[pupil], avatar=avatar)
        person.pupil, person.name, person.avatar, person.asks_for = pupil, player.name, avatar, None

    def _strike_off(self, pupil: str) -> None:
        if holder := self._holders().get(pupil):
            self._dismiss(holder, Reason.REMOVED)
        for person in self.people.values():
            if person.asks_for == pupil:
                person.asks_for = None
        self._sheets.forget(self.players.pop(pupil).id)
        self._receipts.pop(pupil, None)
        for pupils in (self.answered, self.listed, self.booked):
            pupils.discard(pupil)

    def _find(self, name: str, place: int | None) -> str | None:
        words = name_words(name)
        fitting = {
            at: pupil
            for at, (pupil, player) in enumerate(self.players.items())
            if name_words(player.name) == words
        }
        return fitting[place] if place in fitting else next(iter(fitting.values()), None)

    def _list(self, names: Iterable[str]) -> None:
        unmatched = [(name_words(each.name), pupil) for pupil, each in self.players.items()]
        known, new = [], []
        for name in map(checked_name, names):
            words = name_words(name)
            if found := next((each for each in unmatched if each[0] == words), None):
                unmatched.remove(found)
                known.append(found[1])
            else:
                new.append(name)
        self.listed.update(known, self._enrol(new))

    def _enrol(self, names: list[str]) -> list[str]:
        if len(self.players) + len(names) > MAX_PUPILS:
            raise RefusedError(Reason.FULL, f"a class's list holds {MAX_PUPILS} names")
        enrolled = []
        for name in names:
            pupil = derived_id(self._seed, "pupil", self._ever_enrolled)
            self._ever_enrolled += 1
            self.players[pupil] = Player(player_id(pupil), name)
            enrolled.append(pupil)
        return enrolled

    def _dismiss(self, person: Person, why: Reason) -> None:
        super()._dismiss(person, why)
        if person.id == self.host:
            self.is_closed = True
        if self.match and person.pupil:
            self.match.forget(person.pupil)

    def _is_bot(self, seat: int) -> bool:
        return seat not in self.setup.open_seats

    def _sees(self, person: Person) -> int | None:
        return person.seat

    def _children(self) -> list[Person]:
        return [person for person in self.people.values() if person.pupil]

    def _holders(self) -> dict[str | None, Person]:
        return {child.pupil: child for child in self._children()}
