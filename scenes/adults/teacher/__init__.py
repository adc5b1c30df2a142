"""The teacher's pages: the class list, its progress, and paper.

`menu` is the way in, and `desk` holds the class book that they share.
"""
