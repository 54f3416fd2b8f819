"""Grading a class: a platform's download goes in; marks, feedback and a report come out.

Begin at run.py. It takes the folders in turn: downloads, marking, gradebooks, publishing.
"""
