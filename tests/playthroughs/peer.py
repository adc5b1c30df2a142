"""Someone at another device, who speaks the protocol of docs/reference/protocol.md."""

from tests.playthroughs.network import Line


class Peer:
    def __init__(self, server, kind, **fields):
        """`kind` is "create" or "join"."""
        self._line, self._last_id = Line(server), 0
        self._room, self._play, self._hand, self._thrown = {}, {}, [], []
        self._line.send({"type": kind, "version": 1, "token": server.new_token(), **fields})
        assert self.room, f"the server refused to {kind}"

    @property
    def room(self):
        self._hear()
        return self._room

    @property
    def play(self):
        self._hear()
        return self._play

    @property
    def is_waited_for(self):
        return self.play.get("seat") in self.play.get("waiting", ())

    @property
    def plays_star_hunt(self):
        setup = self.room["setup"]
        return setup["kind"] == "starhunt" or setup.get("activity") == "hunt"

    def do(self, kind, **fields):
        assert self._attempt(kind, **fields), f"the server refused {kind} {fields}"

    def do_in_turn(self, kind, **fields):
        self.do(kind, turn=self.play["turn"], **fields)

    def decide(self, rng):
        """Something legal, by lot. In Rummy 21 it stands as soon as it may."""
        play = self.play
        game = "starhunt-" if self.plays_star_hunt else ""
        match play["stage"]:
            case "throw":
                options = [(f"{game}throw", {"card": card}) for card in self._hand]
                rng.shuffle(options)
            case "move":
                seats = range(len(self._thrown))
                cards = filter(None, self._thrown)
                options = [
                    (f"{game}choose", {"card": card, "target": seat})
                    for card in cards
                    for seat in seats
                ]
                rng.shuffle(options)
            case _:
                options = [("stand", {}), ("draw", {})]
        done = any(self._attempt(kind, turn=play["turn"], **fields) for kind, fields in options)
        assert done, f"the server refused all of {options}"

    def hang_up(self):
        self._line.close()

    def _attempt(self, kind, **fields):
        self._hear()
        self._last_id += 1
        self._line.send({"type": kind, "id": self._last_id, **fields})
        return not any(news["type"] == "error" for news in self._hear())

    def _hear(self):
        messages = self._line.take()
        for news in messages:
            self._room = news.get("room", self._room)
            self._play = {} if news.get("lobby") else news.get("play", self._play)
            for event in news.get("events", ()):
                kind = event["type"].removeprefix("starhunt-")
                if kind == "dealt":
                    self._hand = event.get("hand", [])
                elif kind == "thrown":
                    self._thrown = event["cards"]
                    self._hand = [card for card in self._hand if card not in self._thrown]
        return messages
