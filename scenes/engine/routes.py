"""The places that a screen can go to without importing them: `app.go(routes.Settings())`.

scenes/router.py opens each one. A route whose fields need a package's own types is in that package.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any

from game.catalog import Kind
from game.journey.world import World
from game.maths.cards import Op
from game.maths.exact import ExactSum
from game.maths.topics import Topic
from game.progress.player import Player

if TYPE_CHECKING:
    from game.classroom.plan import Plan


class Route:
    """A request to open a screen."""


class Games(Route):
    """The games that can be played outside the journey."""


@dataclass(frozen=True)
class ChooseGame(Route):
    """The choice of sums and opponent."""

    kind: Kind = Kind.PUSHPOP


class ChosenGame(Route):
    """A Race with the sums and the opponent that are already chosen."""


@dataclass(frozen=True)
class FirstGame(Route):
    """The guided game for a new player."""

    kind: Kind = Kind.PUSHPOP


@dataclass(frozen=True)
class SavedGame(Route):
    """The current player's unfinished game, or else the choice of a new one."""

    # None is the one that was played last.
    kind: Kind | None = None


class LinkedHunt(Route):
    """The game of Star Hunt that a link or the command line named."""


@dataclass(frozen=True)
class CodedGame(Route):
    """The game that a teacher's code deals. A bad code becomes a notice."""

    code: str


class EnterCode(Route):
    """The page for typing a teacher's code."""


@dataclass(frozen=True)
class Replay(Route):
    kind: Kind
    records: Sequence[Any]


class WatchBots(Route):
    """The choice of two bots to watch."""


class Habits(Route):
    """What Level 6 has learnt about the current player."""


@dataclass(frozen=True)
class HowToPlay(Route):
    offers_first_game: bool = False
    kind: Kind = Kind.PUSHPOP


class Settings(Route):
    """The device's settings, and the current player's."""


class Players(Route):
    """The list of this device's players."""


@dataclass(frozen=True)
class EditPlayer(Route):
    # None adds a new one.
    player: Player | None
    then: Callable[[Player], None]
    # In place of the usual words under the name.
    advice: str = ""


@dataclass(frozen=True)
class Journey(Route):
    """The map of a world."""

    # None is the world that the current player is in.
    world: World | None = None
    # The id of the stop that has just been played, from which the balloon flies on.
    came_from: str | None = None


@dataclass(frozen=True)
class PlayStop(Route):
    """The game at a stop of the journey, as it was left or else from its start."""

    stop: str


class WelcomeBack(Route):
    """What has changed for a child who played before the journey, and then its lesson."""


class PlayOn(Route):
    """Whatever the current player should do next: it is what Play does."""


class TodaysFlight(Route):
    """The day's three short games and puzzle."""


class Hangar(Route):
    """What coins buy, and the current player's badges."""


@dataclass(frozen=True)
class Facts(Route):
    """The current player's pictures of the tables and of addition."""

    # The picture to open. None opens that of the player's topic.
    op: Op | None = None


class ProgressCode(Route):
    """The code that carries a child's progress to their teacher."""


class Puzzles(Route):
    """The choice of a puzzle."""


@dataclass(frozen=True)
class FrontPage(Route):
    kind: Kind


class Together(Route):
    """The ways to play with other people."""


@dataclass(frozen=True)
class JoinRoom(Route):
    code: str


@dataclass(frozen=True)
class Classroom(Route):
    # The value of a link's `?class`: the page that a reload interrupted.
    page: str = ""


@dataclass(frozen=True)
class ClassPhones(Route):
    plan: "Plan"


@dataclass(frozen=True)
class ClassGame(Route):
    kind: Kind
    # Opens nothing unless the class has a match to finish.
    only_unfinished: bool = False


@dataclass(frozen=True)
class ClassHunt(Route):
    """Star Hunt on the projector, with no pupils' devices."""

    topic: Topic
    # With one, the class plays a rival.
    teams: int = 1
    # Sums to hang as golden stars, and to ask between rounds.
    wanted: tuple[ExactSum, ...] = ()


@dataclass(frozen=True)
class ClassAtOnce(Route):
    """A room in which every child plays their own games, and fuels the class's balloon."""

    topic: Topic


@dataclass(frozen=True)
class ClassVote(Route):
    """A room in which the class votes its way through Star Hunt."""

    topic: Topic
    teams: int = 1


@dataclass(frozen=True)
class SetHomework(Route):
    topic: Topic


class TakeReceipts(Route):
    """The page into which a chat or a mailbox is pasted. Go there only from behind the gate."""


@dataclass(frozen=True)
class OpenReceipt(Route):
    """Takes in the receipt that a link holds, or else says what it is."""

    link: str


@dataclass(frozen=True)
class DoHomework(Route):
    """A child's homework as it was left, or its receipt."""

    # None is the one that the current player should go on with.
    code: str | None = None


class SendToTeacher(Route):
    """The current player's homeworks, or their progress code if they have had none."""


@dataclass(frozen=True)
class ClassPaper(Route):
    topic: Topic


class Classes(Route):
    """The choice of the current class, and what can be done with one. It asks the gate itself."""


class ClassResults(Route):
    """Who has done what, and which facts they know. It asks the gate itself."""


class Adults(Route):
    """The adults' pages, behind the gate."""


class TeacherPages(Route):
    """The teacher's pages. Go there only from behind the gate."""
