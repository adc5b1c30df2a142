"""PushPop: its rules, its state, each seat's view, and records.

`play` leads from one immutable `Game` to the next.
"""
