"""The pages for parents and teachers.

They lie behind the gate, and report on each player and on the class.
"""
