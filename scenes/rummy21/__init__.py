"""Rummy 21 on screen: its menus, its presenters, and their steps.

`presenter` shows the events, and `playing` adds the questions.
"""
