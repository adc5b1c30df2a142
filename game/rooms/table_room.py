"""A room with one person or one bot in each seat."""

from datetime import date

from game.core.rulebook import OutOfTurnError
from game.errors import IllegalError
from game.rooms import actions
from game.rooms.actions import Action
from game.rooms.match import Match
from game.rooms.news import Began, PlayView, RoomView
from game.rooms.room import Person, Room
from game.rooms.values import Mode, Reason, RefusedError, Setup


class TableRoom(Room[Match]):
    def room_view(self, person: Person) -> RoomView:
        members = tuple(each.member for each in self.people.values())
        return super().room_view(person)._replace(members=members)

    def play_view(self, person: Person) -> PlayView | None:
        match, seat = self.match, self._sees(person)
        if match is None:
            return None
        mine = None if seat is None else match.down.get(seat)
        return PlayView(self.games, self.turn, match.stage, seat, match.waiting, mine)

    def teammates(self, person: Person) -> list[int]:
        teams = self._teams()
        side = {each.id: teams[each.seat or 0] for each in self.people.values()}
        return [other for other in side if other != person.id and side[other] == side[person.id]]

    def _receive(self, person: Person) -> None:
        if self.is_playing:
            raise RefusedError(Reason.STARTED, "the game has started")
        person.seat = self._free_seat(self.setup)
        if person.seat is None:
            raise RefusedError(Reason.FULL, "every seat is taken")

    def _sit(self, person: Person, seat: int, asker: Person) -> None:
        sitter = self._seated().get(seat, person)
        if sitter is not person and asker.id != self.host:
            raise RefusedError(Reason.TAKEN, "someone is sitting there")
        sitter.seat, person.seat = person.seat, seat

    def _reseat(self, setup: Setup) -> None:
        if len(self.people) > len(setup.open_seats):
            raise RefusedError(Reason.FULL, f"{len(self.people)} people need more seats than that")
        for person in self.people.values():
            if person.seat not in setup.open_seats:
                person.seat = self._free_seat(setup)

    def _begin(self, seed: int) -> Match:
        seated = self._seated()
        players = tuple(
            seated[seat].member._replace(present=True, stood_in=False) if seat in seated else None
            for seat in range(self.setup.seats)
        )
        return Match(Began(self.setup, self._teams(), players), seed)

    def _apply(self, person: Person, action: Action, day: date) -> None:
        seat = self._sees(person)
        if isinstance(action, actions.StandIn):
            self._other(person, action.member).stood_in = True
        elif isinstance(action, actions.TakeBack):
            person.stood_in = False
        elif isinstance(action, actions.Dress):
            person.outfit = action.outfit
        elif not isinstance(action, actions.Decision):
            raise IllegalError("that is for a class, and this is a table")
        elif self.match is None or seat is None or person.stood_in:
            raise OutOfTurnError
        else:
            self.match.decide(seat, action)

    def _dismiss(self, person: Person, why: Reason) -> None:
        super()._dismiss(person, why)
        self.is_closed = not self.people
        if person.id == self.host and self.people:
            self.host, self.deputy = min(self.people), None

    def _is_bot(self, seat: int) -> bool:
        person = self._seated().get(seat)
        return person is None or person.stood_in

    def _sees(self, person: Person) -> int | None:
        # Someone who sat down after the game must not be shown what their seat had held.
        players = self.match.began.players if self.match else ()
        return next((each.seat for each in players if each and each.id == person.id), None)

    def _seated(self) -> dict[int | None, Person]:
        return {person.seat: person for person in self.people.values()}

    def _free_seat(self, setup: Setup) -> int | None:
        seated = self._seated()
        return next((seat for seat in setup.open_seats if seat not in seated), None)

    def _teams(self) -> tuple[int, ...]:
        if self.match and self.is_playing:
            return self.match.began.teams
        seats, seated = range(self.setup.seats), self._seated()
        if self.setup.mode is Mode.TOGETHER:
            return tuple(0 if seat in seated else 1 for seat in seats)
        return tuple(seat % 2 if self.setup.mode is Mode.PAIRS else seat for seat in seats)
