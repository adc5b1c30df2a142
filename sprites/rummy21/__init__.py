"""The art of Rummy 21: playing cards, and a table in Bali.

All of it is drawn by code, in the colours of `colours`.
"""
