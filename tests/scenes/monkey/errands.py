"""Where the monkey likes to go. Chance alone would seldom get past the menus."""

from typing import NamedTuple

from game.launch import Launch
from game.rooms.values import Kind


class Errand(NamedTuple):
    # The ids of controls to press when they show. `a|b` is either, and `a?` may never show.
    presses: str = ""
    # How many events it stays for, at most.
    events: int = 250
    # What the game is opened with. None leaves it running.
    launch: Launch | None = None
    # A room that others have opened, whose link opens the game.
    invited_to: Kind | None = None
    # What `pushpop replay` is given.
    replay: str | None = None
    # Whether a child with a long history comes, and becomes the current player.
    veteran: bool = False
    # Whether it starts on the map, to which Play leads only on some days.
    on_map: bool = False


def next_press(wanted, ids):
    """Takes the next id off the list, if it shows."""
    for place, choices in enumerate(wanted):
        if found := next((each for each in choices.rstrip("?").split("|") if each in ids), None):
            del wanted[: place + 1]
            return found
        if not choices.endswith("?"):
            break
    return None


# The id of the player in the sample export.
VETERAN = "0123456789ab"
_SHORT = Launch(preset="within20")
_HUNT = Launch(topic="times-6-7-8")
ERRANDS = {
    "wander": Errand(events=400),
    "game": Errand("games new-pushpop|pushpop start", 1200),
    "short-game": Errand("games new-pushpop|pushpop level2 start", 1200, _SHORT),
    "result": Errand(
        "games new-pushpop|pushpop level6 start scores? look-back? replay?", 1500, _SHORT
    ),
    "resume": Errand("resume", 500),
    "friend": Errand("games new-pushpop|pushpop friend start", 500, veteran=True),
    "group": Errand("games new-pushpop|pushpop more group start", 700),
    "sizes": Errand("games new-pushpop|pushpop size", 60, _SHORT),
    "pair": Errand("rooms pair start", 300),
    "habits": Errand("games new-pushpop|pushpop more habits", 80),
    "watch": Errand("games new-pushpop|pushpop more watch start", 300),
    "code": Errand("rooms code", 200),
    "code-link": Errand("", 400, Launch(code="P200-56VQ")),
    "homework": Errand("", 1200, Launch(code="HGE0-82DP-9WM1")),
    "set-homework": Errand("settings class homework receipts", 120),
    "stop": Errand("play", 1200, veteran=True, on_map=True),
    "flight": Errand("flight play", 900, veteran=True, on_map=True),
    "puzzles": Errand("games puzzles", 700),
    "far-puzzle": Errand("games puzzles puzzle72", 300, veteran=True),
    "veteran": Errand("", 200, veteran=True, on_map=True),
    "hangar": Errand("hangar", 200, veteran=True),
    "report": Errand(f"settings adults {VETERAN}", 150, veteran=True),
    "rules": Errand("games new-pushpop|pushpop pause? how", 80, veteran=True),
    "settings": Errand("settings", 100),
    "players": Errand("players add", 200),
    "import": Errand("players import", 100),
    "map": Errand("worlds world-meadow stop-add-10", 120, veteran=True, on_map=True),
    "story": Errand("worlds story onward", 120, veteran=True, on_map=True),
    "facts": Errand("facts tab-multiply part1-5 sum1x7", 250, veteran=True, on_map=True),
    "send": Errand("rooms send", 60),
    "adults": Errand("settings adults", 200),
    "class-list": Errand("settings adults teacher list paste", 300),
    "take-in": Errand("settings adults teacher take", 200),
    "results": Errand("settings adults teacher results", 100),
    "teacher": Errand("settings adults teacher", 300),
    "rummy": Errand("games rummy21 play", 1200),
    "rummy-menus": Errand("games rummy21", 200),
    "rummy-seats": Errand("games rummy21 new seat1", 200),
    "rummy-resume": Errand("games rummy21 resume", 500),
    "class-setup": Errand("settings class more", 200),
    "classes": Errand("settings class classes", 250),
    "one-class": Errand("settings class classes edit0", 250),
    "class-front": Errand("settings class", 300),
    "class-paper": Errand("settings class paper hardest", 80),
    "class-rules": Errand("settings class more own-rules goal", 150),
    "class-share": Errand("settings class more share address", 80),
    "class-game": Errand("settings class more deal", 900),
    "class-teams": Errand("settings class more teams2 deal", 600),
    "class-hunt": Errand("settings class project board", 900),
    "class-hunt-teams": Errand("settings class project board-teams", 600),
    "class-names": Errand("settings class more teams3 name0", 60),
    "class-resume": Errand("settings class resume", 400),
    "class-puzzle": Errand("settings class more puzzle", 400),
    "class-rummy": Errand("settings class more rummy21", 900),
    "class-phones": Errand("settings class more phones network? deal", 1000),
    "class-vote": Errand("settings class project vote network? deal", 1000),
    "class-at-once": Errand("settings class project at-once network? deal", 400),
    "class-lobby": Errand("settings class more phones network? pupils", 200),
    "host": Errand("rooms make network? start", 1000),
    "host-options": Errand("rooms make local? options done start pause people", 600),
    "other-server": Errand("rooms make server", 120),
    "join": Errand("rooms join", 500),
    "guest": Errand("", 1200, invited_to=Kind.PUSHPOP),
    "guest-talks": Errand("say", 400, invited_to=Kind.PUSHPOP),
    "guest-rummy": Errand("", 900, invited_to=Kind.RUMMY21),
    "pupil": Errand("", 900, invited_to=Kind.CLASS),
    "new-pupil": Errand("type-name", 300, invited_to=Kind.CLASS),
    "replay": Errand("", 150, replay="records-v1.jsonl"),
    "replay-rummy": Errand("", 150, replay="rummy21-records-v1.jsonl"),
    "hunt": Errand("", 1200, Launch(topic="negatives", twists=("apart", "head-start"))),
    "hunt-lesson": Errand("games starhunt", 400),
    "hunt-topics": Errand("old-game? pause home games new-starhunt topic", 200, _HUNT),
    "hunt-friend": Errand("old-game? pause home games new-starhunt friend start", 700, _HUNT),
    "hunt-rules": Errand("old-game? pause how", 60, _HUNT),
}
