"""Players with habits. Level 6 was designed and tuned against these. All move as Level 4 does."""

from ai.pushpop import tactics
from ai.pushpop.asking import ask_move, ask_throw
from ai.pushpop.levels import Level4
from ai.pushpop.profiler.learning import learn
from game.chance import derive, pick, stream
from game.habits.profile import Profile
from game.pushpop import play
from game.pushpop.cards import MULTIPLY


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


class TimesFirst(Level4):
    def throw(self, view):
        return pick([card for card in view.hand if card.op is MULTIPLY] or view.hand, self.rng)


class BigOpener(Level4):
    def throw(self, view):
        return pick(view.hand, self.rng) if view.thrown else view.hand[-1]


DESIGN = (Strongest, Weakest, MostlyStrongest, StrongestWhenBehind, TimesFirst, BigOpener)


def game_of(rules, factories, seed, teams=None):
    bots = [make(stream(seed, "bot", seat)) for seat, make in enumerate(factories)]
    game = play.new_game(rules, len(bots), teams)
    while not game.outcome:
        if game.phase is play.DEAL:
            game = play.deal(game, play.seeded_hands(game, seed))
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
