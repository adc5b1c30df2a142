"""The chooser, and each kind of puzzle."""

from dataclasses import replace

from tests.game.journey.stationed import at_stop
from tests.scenes.puzzles.solver import solve_puzzle


def tour(open_game):
    game = open_game()
    game.walk("games", "puzzles")
    yield "chooser-new", game
    game.press("puzzle1")
    yield "reach", game
    game.press("hint")
    yield "reach-hint", game
    game.press(f"use{game.step.attempt.playable[0]}")
    game.enter((99, 0))
    yield "reach-sum", game
    game.play_until("puzzle-card", "puzzle-solved")
    solve_puzzle(game)
    yield "solved", game

    game = open_game()
    solved = {number: 1 + number % 3 for number in range(1, 71)}
    game.app.change_player(lambda player: at_stop("times-7", replace(player, puzzles=solved)))
    game.walk("games", "puzzles", "puzzle71")
    for _ in range(3):
        game.press(f"use{game.step.attempt.playable[0]}")
        game.enter((0, 0))
        game.play_until("puzzle-card")
    yield "reach-trail", game
    game.walk("pause", "all-puzzles")
    game.dismiss()
    yield "chooser-last", game
    game.press("puzzle71")
    solve_puzzle(game)
    game.press("all-puzzles")
    game.dismiss()
    game.walk("puzzle72", "hint")
    yield "win-cards", game
    loser = next(move for move in game.step.moves if not game.step.attempt.puzzle.wins(move))
    game.walk(f"use{loser.card}", f"move{loser.card}>{loser.target}")
    game.play_until("puzzle-move")
    game.press(f"use{loser.card}")
    yield "win-tried", game
    solve_puzzle(game)
    yield "win-solved", game
