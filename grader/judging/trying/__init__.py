"""Running a student's code on one input of their choice, and showing what it does there."""
