"""The older spellings of public names, which docs/reference/python.md lists.

Python finds these modules as if they lay in `scenes/`. Nothing in the project imports them.
"""
