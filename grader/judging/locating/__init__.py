"""Finding the faulty line: change a copy of the student's code, and see whether it then passes.

Begin at search.py. Its suspects come from patterns.py, variables.py and edits.py. None of this decides a mark.
"""
