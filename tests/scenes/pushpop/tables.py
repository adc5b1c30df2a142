"""Seats the current player at a table of PushPop, without the menus."""

from scenes.pushpop.games import new_session, resume


def new_table(app, rules, others, teams=None):
    return resume(app, new_session(app, rules, others, teams))
