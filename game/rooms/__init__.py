"""Rooms as plain values: what is sent, a table's and a class's rules, and what each is told.

The server and the client add the sockets.
"""
