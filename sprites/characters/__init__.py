"""The people, animals and robots who play, and the balloons that they ride.

`heads` finds their drawings, which `faces`, `figures` and `balloons` join into ever larger wholes.
"""
