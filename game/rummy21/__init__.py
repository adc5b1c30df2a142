"""Rummy 21, the Balinese game: its cards, rules, views and records."""
