"""A child’s skills and rewards.

`scene` is the child's own page, and `islands` the map of skills on it.
"""
