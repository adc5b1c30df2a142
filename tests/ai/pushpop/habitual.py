"""Players with habits. Level 6 was designed and tuned against these. All move as Level 4 does."""

from ai.pushpop import tactics
from ai.pushpop.calls import ask_move, ask_throw
from ai.pushpop.levels import Level4
from ai.pushpop.past import past_tricks
from ai.pushpop.profiler.learning import learn
from ai.pushpop.profiler.model import Model, choice_of
from game.core.chance import derive, pick, shuffled, stream
from game.maths.cards import ADD, MULTIPLY, SUBTRACT
from game.progress.habits import Profile
from game.pushpop import play


class Choosy(Level4):
    """Throws any one of its `options`, so that a rival can be told its true habit."""

    def throw(self, view):
        return pick(self.options(view), self.rng)


class Strongest(Level4):
    def throw(self, view):
        return view.hand[-1]


class Weakest(Level4):
    def throw(self, view):
        return view.hand[0]


class MostlyStrongest(Level4):
    def throw(self, view):
        return view.hand[-1] if self.rng.random() < 0.75 else pick(view.hand, self.rng)


class StrongestWhenBehind(Level4):
    def throw(self, view):
        behind = view.scores[view.seat] < view.scores[tactics.opponent(view)]
        return view.hand[-1 if behind else 0]


class TimesFirst(Choosy):
    def options(self, view):
        return [card for card in view.hand if card.op is MULTIPLY] or view.hand


class BigOpener(Choosy):
    def options(self, view):
        return view.hand if view.thrown else view.hand[-1:]


class SecondStrongest(Level4):
    def throw(self, view):
        return view.hand[-2:][0]


class SumsFirst(Level4):
    """Its + and − cards from the biggest down, and then the others from the smallest up."""

    def throw(self, view):
        sums = [card for card in view.hand if card.op in (ADD, SUBTRACT)]
        return sums[-1] if sums else view.hand[0]


class Revenge(Level4):
    """Its biggest card after losing a trick, and otherwise its smallest."""

    def throw(self, view):
        lost = view.thrown and view.thrown[-1][view.seat] != max(view.thrown[-1])
        return view.hand[-1 if lost else 0]


class JustAbove(Level4):
    """The smallest card that beats the rival's last one, or else its smallest."""

    def throw(self, view):
        last = view.thrown[-1][tactics.opponent(view)] if view.thrown else view.hand[0]
        return next((card for card in view.hand if card > last), view.hand[0])


class Waltz(Level4):
    """Biggest, middle and smallest, round and round."""

    def throw(self, view):
        return view.hand[(-1, len(view.hand) // 2, 0)[view.trick % 3]]


class Favourites(Level4):
    """Goes by a private list of the cards, in no order that means anything."""

    def throw(self, view):
        return min(view.hand, key=shuffled(view.rules.deck, stream(7, "favourites")).index)


class LuckyCards(Level4):
    """Throws a 3 or +1 as soon as it can, and otherwise its smallest."""

    def throw(self, view):
        lucky = [card for card in view.hand if card.number == 3 or str(card) == "+1"]
        return pick(lucky or view.hand[:1], self.rng)


class Ambush(Level4):
    """Its smallest card, except on the third and fourth tricks of a round."""

    def throw(self, view):
        return view.hand[-1 if len(view.thrown) in (2, 3) else 0]


class Staircase(Level4):
    """Starts anywhere, and climbs from its own last card. From the top it starts at the bottom."""

    def throw(self, view):
        if not view.thrown:
            return pick(view.hand, self.rng)
        last = view.thrown[-1][view.seat]
        return next((card for card in view.hand if card > last), view.hand[0])


class NextSign(Level4):
    """Goes round +, −, × and ÷ from its own last card, with the biggest of each."""

    def throw(self, view):
        wanted = view.thrown[-1][view.seat].op + 1 if view.thrown else 0
        return min(reversed(view.hand), key=lambda card: (card.op - wanted) % 4)


DESIGN = (
    Strongest,
    Weakest,
    MostlyStrongest,
    StrongestWhenBehind,
    SecondStrongest,
    SumsFirst,
    Revenge,
    JustAbove,
    Waltz,
    Favourites,
    LuckyCards,
    Ambush,
    Staircase,
    NextSign,
)
# These leave most of their throws to chance.
WEAK = (TimesFirst, BigOpener)


def game_of(rules, factories, seed, teams=None):
    bots = [make(stream(seed, "bot", seat)) for seat, make in enumerate(factories)]
    return play_game(rules, bots, seed, teams)


def play_game(rules, bots, seed, teams=None):
    game = play.new_game(rules, len(bots), teams)
    while not game.outcome:
        if game.phase is play.DEAL:
            game = play.deal_seeded(game, seed)
        cards = [ask_throw(bots[n], game, n) if game.hands[n] else None for n in game.seats]
        game = play.throw(game, cards)
        game = play.move(game, ask_move(bots[game.mover], game, game.mover))
    return game


def profile_after(player, games, rules, profile=None, seed=0):
    """What the recorder learns of `player`, who sits in seat 1 against Level 4."""
    profile = profile or Profile()
    for number in range(games):
        profile = learn(profile, game_of(rules, (Level4, player), derive(seed, number)), 1)
    return profile


def foretold(profile, player, rules):
    """The mean chance that the profile gives to the player's throws, in three new games."""
    model = Model(profile.weights)
    chances = [
        model.learn(choice_of(past.before_throw, past.trick.throws[1]), rate=0)
        for seed in range(3)
        for past in past_tricks(game_of(rules, (Level4, player), seed), 1)
        if len(past.before_throw.hand) > 1
    ]
    return sum(chances) / len(chances)
