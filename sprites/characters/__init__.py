"""The people, animals and robots who play, and the balloons that they ride.

`faces` puts a head and an expression together.
"""
