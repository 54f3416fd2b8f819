"""Grading a class: a platform's download goes in; marks, feedback and a report come out.

Begin at grading.py, which uses the others in turn: downloads, marking, gradebook, feedback and report.
"""
