from game.puzzles.reach import solve


def puzzle_act(game):
    """One step of the shortest way from where the puzzle stands."""
    if game.where == "puzzle-card":
        attempt = game.step.attempt
        way = solve(attempt.puzzle._replace(start=attempt.score, cards=attempt.cards_left))
        game.press(f"use{way[0].card}" if way else "undo")
    elif game.where == "puzzle-move":
        puzzle = game.step.attempt.puzzle
        card, target, _ = next(filter(puzzle.wins, puzzle.moves))
        if f"use{card}" in game.ids:
            game.press(f"use{card}")
        game.press(f"move{card}>{target}")
    else:
        game.act()


def solve_puzzle(game):
    while game.where != "puzzle-solved":
        puzzle_act(game)
