"""The cards, keypads and pictures of the topics that go beyond counting numbers."""

from tests.scenes.table.maths.topics import at_a_sum


def tour(open_game):
    for topic, wrong in (("negatives", -13), ("fractions", 1), ("powers-of-10", 987_000)):
        game = at_a_sum(open_game(), topic)
        game.type(str(wrong))
        yield f"{topic}-typing", game
        game.press("ok")
        yield f"{topic}-picture", game
