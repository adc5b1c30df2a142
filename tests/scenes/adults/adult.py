"""What an adult does."""


def pass_gate(game, year=1985):
    assert game.where == "gate"
    game.settle()
    game.enter((year,))
