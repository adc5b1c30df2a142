"""Class mode: the teacher's rules, their code and link, the pupil picker and the lesson.

`roster` holds the class list and each pupil's progress.
"""
