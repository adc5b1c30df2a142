"""Players and what they have done: answers, games, puzzles and habits.

Mastery, reviews, rewards and the adults' report are worked out from that.
"""
