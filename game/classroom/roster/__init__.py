"""A class: its list of pupils, and each one's progress.

`reading` turns a file or pasted text into names, and `pupils` keeps the list.
"""
