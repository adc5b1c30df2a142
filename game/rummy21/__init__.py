"""Rummy 21, the Balinese game: its cards, rules, views and records.

`play` leads from one immutable `Deal` to the next.
"""
