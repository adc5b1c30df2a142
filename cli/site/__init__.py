"""The web site: building it, and writing it to a folder.

server/site.py serves what this builds.
"""
