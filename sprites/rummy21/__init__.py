"""The art of Rummy 21: playing cards, and a table in Bali."""
