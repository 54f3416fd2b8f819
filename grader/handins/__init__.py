"""From one student's files, however they were handed in, to a program for each exercise."""
